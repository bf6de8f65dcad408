import { wordSet } from './words.ts';

export const STOP_WORDS = wordSet(`
  a about again all also always am an and any anything are as at be been being both but by can could did do does doing
  each either ever every everything for from had has have he her here his how i i'd i'll i'm i've if in into is it it's
  its itself just may me might more much must my of on one ones or our ours own please really shall she should so some
  something such than that that's the their them then there there's these they thing things this those through to too
  us very via was we we'll we're we've were what whatever when whenever where which while who whom why will with would
  you you'll you're you've your yours
`);
