import { anyPhrase, phrasePattern } from '../../memory/text/matchers.ts';
import { wordList, wordSet } from '../../memory/text/words.ts';

/** Shorthand, and what is meant. */
export const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/’/g, "'"],
  [/\bdont\b/gi, "don't"],
  [/\bu\b/g, 'you'],
  [/\bur\b/g, 'your'],
  [/\b(?:pls|plz)\b/gi, 'please'],
  [/\bf(?:or|r)m now on\b/gi, 'from now on'],
  [/\bevr(?=y|\b)/gi, 'ever'],
  [/(?<=\b(?:go|(?:stop|quit) \w{2,20}))i(?:n'?|gn)(?= )/gi, 'ing'],
  [/\bfwd\b/gi, 'forward'],
  [/\beverytime\b/gi, 'every time'],
];

/** Cues that are still understood with one letter wrong, missing, extra or swapped. */
export const OFTEN_MISTYPED = wordList('always never should prefer remember everywhere forward future whenever');

/** Small talk before the point. It is cut from the proposed entry too. */
export const LEAD_IN =
  /^(?:[\W\d]+(?<![`"'.~/$])|(?:ok(?:ay)?|oh|and|also|but|so|btw|fyi|fwiw|ugh|nah|hey|yo|dude|uh|um|personally|hmm?|ya|yeah|yes|please|again|actually|seriously|honestly|nope|no(?=[,.!])|one more thing|by the way|just so you know)\b)+/i;

/** Says outright that what follows is to last. For a text in lower case. */
export const LASTING = phrasePattern(`
  from now on, from here on, from today, starting today, starting now, going forward, moving forward, henceforth, next time,
  in future, in the future, for the future, for future, all future, any future, later sessions, future sessions, every session,
  as a rule, new rule, general rule, house rule, standing rule, standing instruction, standing request, in general, as a general,
  new policy, our policy, team policy, our convention, the convention, team convention, house style, a habit, my preference is,
  keep in mind, bear in mind, make a note, note for later, your memory, your default, told you, how many times, like i said,
  as i said, ever again, never again, under no circumstances, no exceptions, that goes for, permanently,
  after today, the habit, like ever, every single time, given the choice, general point, general note, general preference,
  across the board, in any project, in every project, in all my, cut it out, knock it off
`);

/** Limits what is asked to the task in hand. */
export const PASSING = anyPhrase(`
  for now, right now, this time, this once, just once, today, tonight, yet, temporarily, for the moment, for the time being,
  this pr, this commit, this run, this one, this task, this session, this ticket, this change, this file, this function, this test,
  this branch, while we, while i, until i, until we, until the, on line, in this case
`);

export const IDIOMS = anyPhrase(`
  never mind, nevermind, than never, never seen, never heard, never thought, never got, never did, you never know, never say never,
  don't worry, no problem, no worries, always happy, always a pleasure
`);

/** Someone else's habit or words. */
export const THIRD_PARTY = anyPhrase(`
  says, saying, according to, last job, old job, old team, previous team, coworker, colleague, their, they always, they never,
  most people, used to, he said, she said, they said
`);

/** How a fault is told. */
export const FAULT = anyPhrase(`
  crash, crashes, crashing, fails, failing, hangs, freezes, broken, times out, doesn't work, isn't working, no idea why, not sure why,
  for some reason, i get, i always get, we get, we always get, getting, receive, shows up, ends up, end up
`);

export const WIDE_SCOPE =
  /\b(?:in|on|for|across) (?:this|our|the whole|all(?: of)? (?:our|my)|any|my|every) (?:repo|repository|projects?|codebase|code ?base|team|app|org|company|monorepo|code)\b|\beverywhere\b|\baround here\b|\bproject-wide\b|\bin all (?:our|my)\b|\bby default\b|\bevery time\W*$|, ever\W*$/i;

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
