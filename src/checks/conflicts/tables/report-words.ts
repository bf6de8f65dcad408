import { anyPhrase } from '../../../memory/text/words.ts';

/** The sentence tells of what was. */
export const HISTORY = anyPhrase(`
  used to, previously, formerly, originally, at the time, was, were, had, until, migrated, switched to, switched from, switched away, switched over, upgraded, moved off,
  moved from, moved away, tried, dropped, replaced, renamed, removed, deleted, retired, obsolete, deprecated, superseded, no longer used, no longer needed,
  once upon a time, started life, began life, raised from, lowered from, incident, postmortem, post-mortem, swapped out, ported, finished porting, date from, dates from, left over, leftovers, decommissioned, rewrote, last year, last month, last week, last sprint, ago, ran, went, wrote, took, began, started out, hid, broke, caused, reached for, corrected me, is gone, are gone, long gone,
  the old, leftover, historically, in the past, came from, we once, once used, once was, before the, evaluated, considered using,
  rejected, scrapped, shipped with, became, did not, didn't, crept, grew, began as, stuck with, era, relic, debris, got pulled up, fossil, hangover, holdover, remnant, back then, those days, years back
`);

/** The sentence quotes a message, or tells what goes wrong. */
export const MISHAP = anyPhrase(`
  if you see, if you spot, if you find, symptom, traceback, stack trace, error message, known error, failed with,
  ignore that, ignore those, tell you to, pasted, err!, warning:, enoent, by mistake,
  accidentally, mistakenly, mistake, wrong tool, gotcha, bad:, wrong:, tempting, tempted, old habit, muscle memory, my fingers, got corrected, told off, flagged my, reviewer flagged, habit to break, a complaint, out of habit, substitute,
  equivalent of, comparison, compared to, compared with, drags in, pulls in, — too slow, — too heavy, — too complex, mismatch
`);

/** Wherever it stands, even in a remark, one of these puts the whole sentence in the past. */
export const OUTDATED = anyPhrase(
  'back when, no longer applies, no longer true, no longer the case, (outdated), (obsolete), outdated:',
);

export const NOT_SETTLED = anyPhrase(`
  maybe, might, could, would be, would have, you'd have, would mean, would need, would make, would let, would help, consider, considering, perhaps, proposal, proposed, someday, idea, todo:, evaluating, for example, whether
`);

export const OTHER_PROJECT =
  /\b(?:other|another|different|separate|sibling|vendor's|client's|upstream|downstream|third-party|team's|consumers?|customers?|contributors?)\b(?:(?! \w+ in(?:to)? the)[\w' -]{0,30}\b(?:repo|repository|project|team|codebase)s?\b|\s+(?:\w+ )?(?:uses?|installs?|runs?)\b)|\b(?:customers|partners) (?:get|call)\b|^\W*over (?:in|at|on)\b|\bin a (?:scratch|temp\w*|throwaway) (?:dir|folder)/i;

/** Notes under such a heading, or in a file of such a name, list what is wrong with the code or what a review saw. */
export const FAULT_LIST =
  /\b(?:known[ _-](?:issues|bugs|problems)|violations|findings|tech(?:nical)?[ _-]debt|(?:review|session)[ _-]log|audit|timeline)\b/i;

/** A clause with one of these tells what goes wrong, and does not call for it. */
export const GOES_WRONG = anyPhrase(`
  fails, will fail, prints, says, suggests, complains, warns, means, breaks, will break, corrupts, annoys, times out on, hangs, chokes,
  doesn't work, does not work, won't work, causes, leads to, gets rejected, gets reverted, gets overwritten, is closed, is a mistake, is wrong, shows up, appears, is no use, gets the, won't get past, waiting to happen, fails the build, tells you, defaults to, lacking, does nothing, turns away, rejects, refuses
`);

/** The clause tells what comes of a thing, or what is wrong with it. */
export const DOES_HARM = anyPhrase(`
  swallows, depend on, leaks, kills, loses, leaves, exhausts, breaks, blocks, hides, masks, slows, ruins, wipes, reverts, drops, crashes, fails
  costs, bloats, defeats, causes, makes, gets you, would, will, risk, risks, risky, dangerous, unsafe to, unfit, fragile, brittle, predictable
  a bug, bug waiting, trap, footgun, regret, bounced, suspended, get wiped, gets wiped, useless
`);

/** The note puts a habit or an example right. */
export const PUTS_RIGHT = anyPhrase(`
  rewrite, convert, translate, swap, replace, wrong, come across, turned into, any you find, resist, ignore, habit, tend to, often show, snippets, tutorial, tutorials
  examples, online, upstream, hence, which is why, that's why, stick to, stick with, it is.
`);

/** Verbs that may be in the past: irregular ones, and "-ed" between a subject and an object. */
export const PAST_VERBS = [
  anyPhrase('sat, got, gave, came, took, spent, lost, saw, found, told, said, bit, held, chose, threw, won, paid'),
  /\b(?!(?:is|are|be|been|being|gets?|stays?|all|always|never|not|an?|the|and|of|for|with|to|in|on|\w+ly) )\w+[`*]* \w{3,}(?<!e)ed (?:the|an?|on|us|it|my|our|in \d)\b/,
];

/** "Tags are never moved" and "delete the old one" tell of the present. "It is deprecated" does not. */
export const SEEMS_HISTORY =
  /\b(?!(?:is|are) (?:deprecated|retired|superseded|replaced|removed|renamed)\b)(?:is|are|be|being|gets?|stays?)(?: (?:never|not|always|only|all|then))? [\w-]+ed(?:,? (?:or|and) \w+ed)*\b|\bthe old ones?\b/gi;

/** "We deployed by hand until May", "2024: …" and "it once pulled in jQuery". */
export const DATED = [
  /^\W*(?!An? |The )\S+ \w+(?<!e)ed\b.*\b(?:until|up to|before|back in|in 20\d\d)\b/,
  /^\W*20\d\d\W*:|\b[Ii]n 20\d\d\b/,
  /(?<=\w )(?<!at )once \w+ed (?:in|on|a|the|to)\b/,
];

export const ERROR_TEXT = /ERR!|(?<!-)\berror(?::| [A-Z]+\d)|Error\b:|\bE(?:CONN|ADDR)[A-Z]+\b/;

/** Code with two of these is a message that a program printed, and no command. */
export const WORDS_OF_A_MESSAGE =
  / (?:the|is|are|was|not|does|could|cannot|please|your?|to|an?|that|has|no|but|requires|found|refused)(?= |`)/gi;

/** A count that was taken on some day sets nothing. */
export const MEASURED =
  /\b(?:passing|passed|failing|total|currently|so far|as of|about|around|roughly|pending|received|saw)\b|[~±]\d|\d\+/i;

const CODE_OR_DEED = String.raw`(?:(?:an?|the|any) )?(?:\w+ )?(?:\x60§+\x60|\w+ing\b[^,]{0,30})(?: (?:in|on) (?:an? |the )?\S+)?`;
const DOES = '(?:can(?! be)|would|(?!is|as|was|has|goes|belongs|stays|lives|plus)[a-z]+s)';

/** "`eval` runs anything" and "pickling in a worker loses the handle", with code masked. */
export const TELLS_WHAT_IT_DOES = new RegExp(String.raw`^\W*${CODE_OR_DEED} ${DOES} `, 'i');

/** Denials in other languages. Read as English, such a ban would seem to call for what it names. */
export const FOREIGN_DENIAL =
  /(?<![\p{L}-])(?:jamais|pas|niemals|nie|nicht|keine?n?|statt|nunca|não|evit[ae]r?|mai|niet|nooit|geen|inte|aldrig|ikke|не|нельзя|никогда|ні)(?![\p{L}-])|[不勿别別禁]|ない|ません|마세요|않|금지/iu;
