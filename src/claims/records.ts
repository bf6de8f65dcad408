import { isPresent, perObject, unique } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { folderOf, withoutLeadingDots } from '../memory/path-set.ts';
import { isOnOnePieceOfWork, isPreference } from '../memory/stores/notes.ts';
import type { Store } from '../memory/stores/store.ts';
import { findDates } from '../memory/text/dates.ts';
import { maskCode } from '../memory/text/mask-code.ts';
import { type Span, spanAt, spansIn } from '../memory/text/spans.ts';
import {
  HOLDS_NOW,
  LABELLED_DEED,
  NAMES_A_CHANGE,
  NEEDLESS_AFTER,
  OF_ONE_CHANGE,
  PART_OF_STORY,
  PAST_TENSE,
  RULED_OUT_BEFORE,
  SAYS_ABSENT,
  USES_BEFORE,
} from './lexicon.ts';
import { isInOtherLanguage, readingAt } from './reading.ts';
import { statementAt } from './statements.ts';

const LONGEST_LABEL = 40;
/** In characters. */
const LONGEST_ENTRY = 300;
const LEAST_JOURNAL_DAYS = 5;

/** Tells of a fault, a day or a change, and does not say that it holds now. */
export function tellsStory(note: Document, claim: Span): boolean {
  const { before, after, clause, frame } = readingAt(note, claim);
  const around = `${before} ${after}`;
  const opening = note.slice(statementAt(note, claim.start)?.block ?? claim).slice(0, LONGEST_LABEL);
  const isStory =
    PART_OF_STORY.test(opening) ||
    PAST_TENSE.test(clause) ||
    OF_ONE_CHANGE.test(frame) ||
    NAMES_A_CHANGE.test(around) ||
    findDates(around).length > 0;
  return isStory && !HOLDS_NOW.test(around);
}

/** A long paragraph, or one with a date or a verb of the past, gives an account, in which any sentence may be of that time. */
export function standsInAccount(note: Document, claim: Span): boolean {
  const block = spanAt(note.outline.blocks, claim.start);
  if (!block || block.kind === 'code') return false;
  if (block.end - block.start > LONGEST_ENTRY) return true;
  if (LABELLED_DEED.test(note.slice(block))) return true;
  const prose = maskCode(note.slice(block));
  return (PAST_TENSE.test(prose) || findDates(prose).length > 0) && !HOLDS_NOW.test(prose);
}

/** A ban, a choice or a lesson holds whatever has become of the names that it mentions in passing. */
export function isInPassing(note: Document, claim: Span): boolean {
  const { before, after } = readingAt(note, claim);
  return (
    RULED_OUT_BEFORE.test(before) || NEEDLESS_AFTER.test(after) || (isPreference(note) && !USES_BEFORE.test(before))
  );
}

/** Such a sentence is as likely to record what was done, or was to be done, as to say what is. */
export const mayBeRecord = (note: Document, claim: Span): boolean =>
  isOnOnePieceOfWork(note) || tellsStory(note, claim);

const isJournal = perObject(
  ({ text }: Document): boolean => unique(findDates(text).map(({ day }) => day)).length >= LEAST_JOURNAL_DAYS,
);

/** A plan, a report, or a note that has grown day by day. In any language, much of it was written of another time. */
export function isAccount(store: Store, note: Document): boolean {
  // In English the reader tells an instruction file's rules from its entries.
  if (store.location.holdsInstructions) return isInOtherLanguage(note) && isJournal(note);
  return note !== store.index && !isPreference(note) && (isOnOnePieceOfWork(note) || isJournal(note));
}

/** The names in those sentences of a note that say that something is not there, or need not be. */
const absentNamesOf = perObject((note: Document): Set<string> => {
  const sentences = unique(Array.from(note.text.matchAll(SAYS_ABSENT), ({ index }) => statementAt(note, index)));
  const spans = sentences.filter(isPresent).flatMap((sentence) => spansIn(note.outline.codeSpans, sentence));
  return new Set(spans.map((span) => note.slice(span).replace(/^`|\/?(?:\(\))?`$/g, '')));
});

/** Whether the note says somewhere that the name, or its folder, is not there. Its other mentions then know of that. */
export function isCalledGone(note: Document, name: string): boolean {
  const own = withoutLeadingDots(name).replace(/\/$/, '');
  return absentNamesOf(note).has(own) || absentNamesOf(note).has(folderOf(own));
}
