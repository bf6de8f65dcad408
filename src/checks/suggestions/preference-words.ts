import { anyPhrase, wordSet } from '../../memory/text/words.ts';

/** Common slips, and what was meant. */
export const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/’/g, "'"],
  [/\b(?:alwasy|allways|alway|alwyas|alwys)\b/gi, 'always'],
  [/\b(?:nevr|nver|neve)\b/gi, 'never'],
  [/\b(?:form|frm) now on\b/gi, 'from now on'],
  [/\b(?:prefere|perfer|preffer)\b/gi, 'prefer'],
  [/\bdont\b/gi, "don't"],
  [/\bu\b/g, 'you'],
  [/\b(?:pls|plz)\b/gi, 'please'],
];

/** Small talk before the point. It is cut from the proposed entry too. */
export const LEAD_IN =
  /^(?:[\W\d]+(?<![`"'.~/$])|(?:ok(?:ay)?|oh|and|also|but|so|btw|fyi|fwiw|ugh|hey|hmm|ya|yeah|yes|please|again|actually|seriously|nope|no(?=[,.!])|one more thing|by the way|just so you know)\b)+/i;

/** Says outright that what follows is to last. */
export const LASTING = anyPhrase(`
  from now on, going forward, moving forward, from here on, in future, in the future, for the future, for future reference, henceforth,
  next time, new rule, as a rule, house rule, rule of thumb, ground rule, standing rule, as a general, general point, general rule, in general,
  our convention, the convention is, convention here, house style, our policy, our standard, my preference, keep in mind, bear in mind,
  make a note, note for later, your memory, not how we do, told you, keep telling you, how many times, like ever, ever again
`);

/** Limits what is asked to the task in hand. */
export const PASSING = anyPhrase(`
  for now, right now, this time, this once, just once, today, tonight, yet, temporarily, for the moment, for the time being, this pr, this commit,
  this run, this one, this task, this session, this ticket, this change, this file, this function, this test, this branch, this demo, for a sec,
  while we, while i, until i, until we, until the, on line, in this case
`);

export const IDIOMS = anyPhrase(`
  never mind, nevermind, as always, than never, never seen, never heard, never thought, never would, never knew, don't worry, no problem, no worries,
  never again will, always happy, always a pleasure, you never know, always wondered
`);

/** Someone else's habit or words. */
export const THIRD_PARTY = anyPhrase(`
  says, said, according to, last job, old job, old team, previous team, coworker, colleague, contractor, their, they always, they never, most people, used to
`);

/** How a fault is told. */
export const FAULT = anyPhrase(`
  crash, crashes, crashing, fails, failing, hangs, freezes, broken, bug, no idea why, not sure why, for some reason, i get, i always get, we get, we always get,
  receive, times out, goes away, reloads, doesn't work, isn't working, shows up, ends up, end up
`);

export const WIDE_SCOPE =
  /\b(?:in|on|for|across) (?:this|our|the whole|all(?: of)? (?:our|my)|any|my|every) (?:repo|repository|projects?|codebase|code ?base|team|app|shop|org|company|house|monorepo|code|docs|services?|machine)\b|\beverywhere\b|\baround here\b|\bproject-wide\b|\bin all (?:our|my)\b|\bby default\b|\bevery time\W*$|, ever\W*$/i;

/** Verbs with which a team describes its own ways. */
export const CUSTOM_VERBS =
  'use|keep|write|put|name|store|deploy|rebase|squash|merge|commit|push|run|do|follow|prefer|mock|test|ship|format|prefix|indent|pin|allow|require|avoid|call|tag|log|support|release|handle|wrap|sort';

export const ORDERS = wordSet(`
  use run add write keep make create put start end commit push merge rebase squash mock edit change update leave skip pin install call import ask
  tell show let check give explain include name prefix log open delete remove touch regenerate bump mention answer reply respond format lint test
  read sort wrap stick avoid prefer go do be don't never always please just remember follow document return throw handle send set default treat
`);

/** Negations, which are noted apart, and verbs that say nothing of the subject. */
export const EMPTY_WORDS =
  /\b(?:don't|not|never|stop|quit|no|avoid|hate|us(?:e[sd]?|ing)|writ(?:e|ten|ing)|add(?:ed|ing)?|put|keep|kept|make|repo|project)\b/gi;

/** Words of emphasis that do not change what a preference is. */
export const EMPHASIS =
  /\b(?:from now on|going forward|in (?:the )?future|remember(?: that| to)?|again|please|always|make sure|i prefer|btw)\b/gi;
