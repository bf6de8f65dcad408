import { anyPhrase, wordList, wordSet } from '../../memory/text/words.ts';

/** Shorthand, and what is meant. */
export const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/’/g, "'"],
  [/\b(?:nevr|nver|neve|nevre)\b/gi, 'never'],
  [/\b(?:form|frm) now on\b/gi, 'from now on'],
  [/\bevr\b/gi, 'ever'],
  [/\bgoi(?:ng|gn|n) (?:fwd|forwards?)\b/gi, 'going forward'],
  [/\b(?:evry|every)time\b/gi, 'every time'],
  [/\bevry(?=(?:thing|where)?\b)/gi, 'every'],
  [/\bgoin fo\w{3,5}\b/gi, 'going forward'],
  [/\bshu?l?d\b/gi, 'should'],
  [/\brealy\b/gi, 'really'],
  [/(?<=\b(?:stop|quit) \w{2,})in'?(?= )/gi, 'ing'],
  [/\b(?:rmbr|rmb)\b/gi, 'remember'],
  [/\bw\/o(?= )/gi, 'without'],
  [/\bdont\b/gi, "don't"],
  [/\bu\b/g, 'you'],
  [/\bur\b/g, 'your'],
  [/\b(?:pls|plz)\b/gi, 'please'],
  [/(?<=\b(?:stop|quit) \w+)ign\b/gi, 'ing'],
];

/** Cues that are still understood with one letter wrong, missing, extra or swapped. */
export const OFTEN_MISTYPED = wordList('always prefer remember everywhere forward future whenever convention');

/** Small talk before the point. It is cut from the proposed entry too. */
export const LEAD_IN =
  /^(?:[\W\d]+(?<![`"'.~/$])|(?:ok(?:ay)?|oh|and|also|but|so|btw|fyi|fwiw|ugh|nah|hey|yo|dude|uh|um|personally|hmm?|ya|yeah|yes|please|again|actually|seriously|honestly|nope|no(?=[,.!])|one more thing|by the way|just so you know)\b)+/i;

/** Says outright that what follows is to last. */
export const LASTING = anyPhrase(`
  from now on, going forward, moving forward, from here on, from this point, in future, in the future, for the future, all future, any future,
  for future, henceforth, next time, new rule, new policy, that's permanent, keep for later, for future reference, goes for everything, as a rule, house rule, rule of thumb, ground rule, standing rule, standing instruction,
  as a general, general point, general rule, general note, in general, generally speaking, as a habit, in the habit, make it a habit,
  our convention, the convention is, convention here, team convention, house style, our policy, team policy, company policy, our standard,
  the rule is, the rule here, the norm, my preference is, keep in mind, bear in mind, for the record, make a note, note for later, your memory,
  not how we do, doesn't fly, told you, keep telling you, how many times, like i said, as i said, like ever, ever again, never again,
  under no circumstances, starting today, starting now, from today, that goes for, now or later, now and always, no exceptions,
  standing order, standing request, make it policy, make it a rule, make a habit, later sessions, future sessions, next sessions, every session,
  across the board, permanently, without fail, for the last time, how many more times, that's the convention, general preference, personal preference,
  your default, has to stop, cut it out, knock it off, knock off, any other day, still to come, not just today, from here onward, from here onwards,
  after today, remember this for good, and for good, the standard:, make this the standard, make that the standard, policy as of, standing thing, as always in my, as with any,
  this and all other, i've asked before, in any project, in every project, in all my, is my preference, my taste is, works best for me, given the choice,
  drop the habit, break the habit, in mind for any, every single time
`);

/** Limits what is asked to the task in hand. */
export const PASSING = anyPhrase(`
  for now, right now, this time, this once, just once, today, tonight, yet, temporarily, for the moment, for the time being, this pr, this commit,
  this run, this one, this task, this session, this ticket, this change, this file, this function, this test, this branch, this demo, for a sec,
  while we, while i, until i, until we, until the, on line, in this case
`);

export const IDIOMS = anyPhrase(`
  never mind, nevermind, than never, never seen, never heard, never thought, never would, never knew, never did, don't worry, no problem,
  no worries, always happy, always a pleasure, you never know, always wondered, always meant, always wanted, never got, never say never, never a dull
`);

/** Someone else's habit or words. */
export const THIRD_PARTY = anyPhrase(`
  says, saying, according to, last job, old job, old team, previous team, coworker, colleague, contractor, a customer, their, they always,
  they never, most people, used to, he said, she said, they said
`);

/** How a fault is told. */
export const FAULT = anyPhrase(`
  crash, crashes, crashing, fails, failing, hangs, freezes, broken, a bug where, no idea why, not sure why, for some reason, i get, i always get,
  we get, we always get, getting, receive, times out, goes away, reloads, doesn't work, isn't working, shows up, ends up, end up
`);

export const WIDE_SCOPE =
  /\b(?:in|on|for|across) (?:this|our|the whole|all(?: of)? (?:our|my)|any|my|every) (?:repo|repository|projects?|codebase|code ?base|team|app|shop|org|company|house|monorepo|code|docs|services?|machine)\b|\beverywhere\b|\baround here\b|\bproject-wide\b|\bin all (?:our|my)\b|\bby default\b|\bevery time\W*$|, ever\W*$|\bwith me\b|\bat this (?:company|shop)\b/i;

/** Verbs with which a team describes its own ways. */
export const CUSTOM_VERBS = wordList(`
  use keep write put name store deploy rebase squash merge commit push run do follow prefer mock test ship format prefix indent pin allow require
  avoid say call tag log support release handle wrap sort stick track check like
`);

/** What a convention is about. */
export const STYLE_WORDS = anyPhrase(`
  lowercase, uppercase, snake_case, camelcase, kebab-case, pascalcase, imperative, english, plural, singular, prefixed, suffixed, sorted, alphabetical,
  named, written in, indented, utc
`);

export const ORDERS = wordSet(`
  use run add write keep make create put start end commit push merge rebase squash mock edit change update leave skip pin install call import ask
  tell show let check give explain include name prefix log open delete remove touch regenerate bump mention answer reply respond format lint test
  read sort wrap stick avoid prefer go do be don't never always please just remember follow document return throw handle send set default treat
`);

/** Verbs that open a single job, even when it reaches over the whole project. */
export const ONE_JOB = wordSet(
  'rename replace find search fix remove delete update change add list check look grep make convert there',
);

/** Negations, which are noted apart, and verbs that say nothing of the subject. */
export const EMPTY_WORDS =
  /\b(?:don't|not|never|stop|quit|no|avoid|hate|us(?:e[sd]?|ing)|writ(?:e|ten|ing)|add(?:ed|ing)?|put|keep|kept|make|repo|project)\b/gi;

/** Words of emphasis that do not change what a preference is. */
export const EMPHASIS =
  /\b(?:from now on|going forward|in (?:the )?future|remember(?: that| to)?|again|please|always|make sure|i prefer|btw)\b/gi;
