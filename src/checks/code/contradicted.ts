import { insert, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, removeSentenceFix, rewordFix } from '../../actions/fixes.ts';
import { GONE, ONLY_NAMES_BEFORE, USES_BEFORE } from '../../claims/lexicon.ts';
import { isInOtherLanguage, isPlain, type Reading, readingAt } from '../../claims/reading.ts';
import { isCalledGone, isInPassing, mayBeRecord, standsInAccount, tellsStory } from '../../claims/records.ts';
import { standingAt } from '../../claims/standing.ts';
import { statementAt } from '../../claims/statements.ts';
import type { Severity } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { isInside } from '../../memory/paths.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { escapeRegExp } from '../../memory/text/words.ts';
import type { Answer, Contradiction } from '../../project/answer.ts';
import type { Project } from '../../project/project.ts';
import { wasAddedAfter, wasWrittenAfter } from '../../project/written-after.ts';
import type { Context } from '../check.ts';

// What the checks of claims have in common: which claims count, and the fixes for one that the project contradicts.

/** Another name further from a claim than this is not set against it. */
const REACH = 400;

/** Whether a warning is due. A note that may know of the change, or that the reader cannot read, gets advice. */
export async function severityOfGone(
  store: Store,
  note: Document,
  claim: Span,
  gone: Contradiction,
  project: Project,
): Promise<Severity> {
  const isRule = store.location.holdsInstructions === true;
  if (gone.correction !== undefined) return !isRule && tellsStory(note, claim) ? 'info' : 'warning';
  const isPlainProse = spanAt(note.outline.codeSpans, claim.start) === undefined;
  const isUnread = isInOtherLanguage(note) && (!isRule || isPlainProse);
  const isKnown =
    (isRule ? tellsStory(note, claim) : mayBeRecord(note, claim)) || isCalledGone(note, note.slice(claim));
  if (gone.mayBeForeign || isUnread || isKnown || standsInAccount(note, claim) || isInPassing(note, claim))
    return 'info';
  // Rules that came later are mostly copied from elsewhere, and mean a namesake.
  return isRule && gone.commit && (await wasAddedAfter(project, note.path, gone.commit)) ? 'info' : 'warning';
}

/** A store outside the repository serves every branch. One inside it changes with the branch. */
export const servesAllBranches = (store: Store, project: Project): boolean =>
  !project.judgesChange && !isInside(project.root, store.path);

export function isContradiction<C extends Contradiction>(
  answer: Answer<C> | undefined,
  { caveat }: Context,
): answer is C {
  if (answer?.verdict === 'unknown' && answer.reason) caveat(answer.reason);
  return answer?.verdict === 'contradicted';
}

/** How a claim is meant, or undefined where it stands in a log. */
export const readingOutsideLogs = (store: Store, note: Document, claim: Span): Reading | undefined =>
  standingAt(store, note, claim.start) === 'log' ? undefined : readingAt(note, claim);

export function isToldOfToday(store: Store, note: Document, claim: Span): boolean {
  const reading = readingOutsideLogs(store, note, claim);
  return reading !== undefined && isPlain(reading);
}

/** The part of a statement or a block that is near a claim. */
export const nearIn = (whole: Span, claim: Span): Span => ({
  start: Math.max(whole.start, claim.start - REACH),
  end: Math.min(whole.end, claim.end + REACH),
});

/** A paragraph that also gives today's name or value knows of the change. */
export function alsoNames(note: Document, claim: Span, text: string | undefined): boolean {
  const statement = statementAt(note, claim.start);
  if (text === undefined || !statement) return false;
  // A number may be of anything, and the lines of a code block each speak for themselves.
  const whole = statement.block.kind === 'code' || !/[a-z]{2}/i.test(text) ? statement : statement.block;
  const near = note.slice(nearIn(whole, claim));
  return new RegExp(`(?<![\\w/.-])${escapeRegExp(text)}(?!/?[\\w-]|\\.\\w)`).test(near);
}

/** The note's description says that this very name is gone. */
function isAboutRemovalOf(note: Document, name: string): boolean {
  const clauses = note.header?.text('description')?.split(/;|\s[—–]\s|\.\s/) ?? [];
  return clauses.some((clause) => clause.includes(name) && GONE.test(clause.replaceAll(name, '')));
}

/** A name that was written after it had left is there to speak of that, unless the sentence plainly uses it. */
export async function speaksOfRemoval(
  note: Document,
  claim: Span,
  { commit, correction }: Contradiction,
  project: Project,
): Promise<boolean> {
  if (commit && correction === undefined && isAboutRemovalOf(note, note.slice(claim))) return true;
  if (!commit || USES_BEFORE.test(readingAt(note, claim).before)) return false;
  return wasWrittenAfter(project, note.path, note.slice(claim), commit);
}

function saysNothingElse(note: Document, claim: Span): boolean {
  const statement = statementAt(note, claim.start);
  if (statement?.block.kind !== 'paragraph') return false;
  const { before, after } = readingAt(note, claim);
  const code = spanAt(note.outline.codeSpans, claim.start);
  const isOnlyName =
    (!code || !/\s/.test(note.slice(code))) &&
    spansIn(note.outline.codeSpans, statement).length <= 1 &&
    spansIn(note.outline.links, statement).length === 0;
  const isAlone = statement.start === statement.block.start && statement.end === statement.block.end;
  return isOnlyName && isAlone && !/[\p{L}\p{N}:]/u.test(after) && ONLY_NAMES_BEFORE.test(before);
}

export const correctionFix = (note: Document, claim: Span, text: string): Fix =>
  editFix('correct', `Change it to ${text}`, () => [replace(note, claim, text)]);

/** Keeps the sentence's other facts, and stops the agent from looking for what is gone. */
function markFix(note: Document, claim: Span, { commit }: Contradiction): Fix | undefined {
  const statement = statementAt(note, claim.start);
  if (!commit || !statement || statement.block.kind === 'code') return undefined;
  // In prose the name may go on with a line number, a glob or a call.
  const rest =
    /^(?:[\w:/*.-]*[\w/]|\*)?(?:\([^()\s]*\))?/.exec(
      note.text.slice(claim.end, Math.min(statement.end, claim.end + 80)),
    )?.[0] ?? '';
  const code = spanAt(note.outline.codeSpans, claim.start);
  const end = code?.end ?? claim.end + rest.replace(/\*$/, '').length;
  const name = note.slice(claim);
  const start =
    code?.start ??
    claim.start -
      (/\S*$/.exec(note.text.slice(Math.max(statement.start, claim.start - 80), claim.start))?.[0].length ?? 0);
  // Behind `start(timer)` or stop/start, a bare mark would also be taken for the other name's.
  const hasCompany = /[a-z]/i.test(note.slice({ start, end }).replace(name, ''));
  const mark = ` (${hasCompany ? `${name} ` : ''}removed in ${commit.hash})`;
  return editFix('mark', 'Mark it as removed', () => [insert(note, end, mark)]);
}

/** For a name that is gone with no successor. Removal comes first only where the sentence says nothing else. */
export function fixesForGone(note: Document, claim: Span, contradiction: Contradiction): (Fix | undefined)[] {
  const keeping = [rewordFix(note, claim.start), markFix(note, claim, contradiction)];
  const removal =
    statementAt(note, claim.start)?.block.kind === 'paragraph' ? removeSentenceFix(note, claim.start) : undefined;
  return saysNothingElse(note, claim) ? [removal, ...keeping] : [...keeping, removal];
}

/** In such a sentence the old name may be the right one, so a correction is only offered second. */
export const isHardToRead = (note: Document, claim: Span): boolean =>
  isInOtherLanguage(note) || mayBeRecord(note, claim);

/** A correction comes first, unless it is in doubt. */
export function withRewording(
  correction: Fix | undefined,
  note: Document,
  claim: Span,
  isInDoubt: boolean,
): (Fix | undefined)[] {
  const reword = rewordFix(note, claim.start);
  return isInDoubt ? [reword, correction] : [correction, reword];
}

/** The correction if the project shows one, and else the fixes for what is gone. */
export function fixesFor(
  note: Document,
  claim: Span,
  contradiction: Contradiction,
  isInDoubt = false,
): (Fix | undefined)[] {
  if (contradiction.correction === undefined) return fixesForGone(note, claim, contradiction);
  const correction = correctionFix(note, claim, contradiction.correction);
  return withRewording(
    correction,
    note,
    claim,
    isInDoubt || contradiction.mayBeOther === true || isHardToRead(note, claim),
  );
}

/** All that one commit removed is one decision, and so is each rename. */
export const causeOf = (name: string, { correction, commit }: Contradiction): string | undefined =>
  correction === undefined ? commit && `removed in ${commit.hash}` : `${name} is ${correction} now`;
