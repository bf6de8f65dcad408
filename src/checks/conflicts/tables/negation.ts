import { anyPhrase, phraseList, wordSet } from '../../../memory/text/words.ts';

/** Each of these turns round what follows it. Two cancel out, as in "don't forget" and "never disable". */
export const NEGATORS = phraseList(`
  not, never, no, nobody, no one, none, neither, nothing, nowhere, don't, dont, doesn't, isn't, aren't, can't, cannot, won't, mustn't, shouldn't, needn't, didn't, hasn't, haven't, wasn't, refuse, refuses, reject, rejects, deny, denies, decline, declined, turn down, turns down, turned down, failing to, away from, keep away from, keep away, lacking
  avoid, avoids, avoiding, zero, skip, skips, skipping, omit, omits, omitting, bypass, bypassing, disable, disables, disabling, forget, forgetting, forbid, forbids, ban, bans
  strip, strips, stripping, stay away from, steer clear of, refrain from, turn off, turning off, switch off, switching off, hate, hates, dislike, dislikes, leave out, leaving out, leave off
  without, under no circumstances, resist, hands off, exclude, excluding, neglect, give up on, fail to, no need for, forgo, ditch, opt out of, opting out of, free of, lack, lacks, ignore, ignoring, deactivate
`);

/** Each of these turns round what stands before it. */
export const VERDICTS = phraseList(`
  avoided, skipped, bypassed, omitted, stripped, disabled, forbidden, banned, prohibited, disallowed, discouraged, off limits, blocked, turned off, switched off, deactivated
  unnecessary, rejected, refused, ruled out, off the table, frowned on, frowned upon, out of the question, unsupported, unacceptable, unwelcome, unwanted, unneeded, no go
  no place, no business, won't get past review, doesn't get past review, won't be accepted, be missing, review blocker, excluded, left out, left off, out of bounds, not an option, overkill, pointless, clutter, a waste, waste, wastes, unfit, ugly, noisy, no no, no nos, isn't a goal, waste of time, bloat, taboo, outlawed, vetoed, a hard no, a firm no, a big no, a no no
  invalid, unmaintained, prevented, is optional, are optional, is noise, are noise, just noise, a smell, code smell, anti pattern, antipattern, is a bug, are a bug, stays out, stay out, get bounced, gets bounced, unset, can wait, redundant, tedious
`);

/** These hold a word of denial, and deny nothing. */
export const SEEMS_NEGATIVE = phraseList(`
  no longer than, no more than, no less than, no fewer than, not only, not just, not exceed, no matter, no more and no less, or not, not negotiable, aren't optional, isn't optional, non negotiable, not optional
  not up for, and forget, without exception, without fail, nothing extra, nothing else, nowhere else, nothing but, or nothing, no other, nothing more, zero downtime, no doubt, not even, if not, why not
`);

/** A verb, and the words that make it a denial further on: "leave the semicolons off". */
export const SPLIT_DENIALS: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  [
    'off',
    wordSet(
      'leave leaves leaving left turn turns turned turning switch switched switching keep keeps kept stay stays remain remains be is are take with',
    ),
  ],
  ['out', wordSet('stay stays move leave leaves leaving left keep keeps kept keeping take opt opting opts rip')],
  ['away', wordSet('keep keeps kept')],
  ['alone', wordSet('leave leaves left')],
  ['untouched', wordSet('leave leaves left stay stays')],
  ['clear', wordSet('keep keeps stay stays')],
  ['free', wordSet('keep keeps stay stays')],
]);

/** Before "off" or "out", these make a verb that denies nothing. */
export const PHRASAL_VERBS = wordSet(`
  kick kicks kicked sign signs signed branch branches branched hang hangs hand hands handing one based cut work works go goes come comes moving
  roll rolls rolled spell spelled comment commented time times timed check checked lay laid fill sort figure find carry turns brown drop opt
`);

/** To do one of these to a thing is to be against it. */
export const RIDDING = wordSet(`
  delete deletes deleting deleted remove removes removing removed drop drops dropping dropped clear cleared clearing discard discarded wipe purge
  replace replacing swap expand eliminate revert uninstall gitignore gitignored
`);

/** The value that switches a setting off, in code. */
export const OFF_VALUES = wordSet('false off no disable disabled never');

/** These only look as if "un" denied the rest. */
export const NOT_UNDONE = wordSet(
  'united unified unlimited unexpected unused unrelated undefined underscored underlined unwrapped unpacked uninstalled unlocked untouched unloaded unmounted undisclosed unfinished',
);

/** Verdicts that are one even before a noun. */
export const VERDICTS_ANYWHERE = wordSet('waste wastes banned forbidden prohibited');

/** After a denial, these leave nothing more to deny: "X is not allowed". */
export const PERMITS = wordSet('allowed ok permitted acceptable welcome needed required wanted used necessary');

/** Denials that switch something off, and do not forbid. */
export const SAYS_OFF = /^(?:off|out|disabl|skip|bypass|omit)/;

/** Headings that ban what follows, with no word of denial. */
export const BAN_HEADINGS = anyPhrase(
  "red flags, pet peeves, anti-patterns, antipatterns, review blockers, merge blockers, don'ts, donts, no-nos, no-gos, send back, sends back",
);

/** In a heading, these stand for the list under it. */
export const LIST_NOUNS = wordSet('following pattern patterns practice practices list');

/** With one of these, a heading that denies only tells how things stand. */
export const NOT_A_BAN = anyPhrase(`
  yet, if, when, skip, skips, skipped, skipping, without, optional, blocked, disabled, excluded, invalid, cannot, can't, isn't, didn't, was, were
  found, working, implemented, done, fixed, covered, tested, installed, started, verified, needed, required, issue, issues, findings
`);

export const CONTRAST_COLUMN = /\| *\W*(?:don['’]t|instead of|old|wrong|bad|before|avoid|never|not)\W* *\|/i;
