import path from 'node:path';
import type { Document } from '../memory/document.ts';
import { findDates } from '../memory/text/dates.ts';
import type { Span } from '../memory/text/spans.ts';
import {
  GONE_AFTER,
  HOLDS_NOW,
  NAMES_A_CHANGE,
  OF_ONE_CHANGE,
  ONE_PIECE_OF_WORK,
  PART_OF_STORY,
  PAST_TENSE,
} from './lexicon.ts';
import { readingAt } from './reading.ts';
import { statementAt } from './statements.ts';

const LONGEST_LABEL = 40;
const MOST_MENTIONS = 10;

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

/** Such a sentence is as likely to record what was done, or was to be done, as to say what is. */
export const mayBeRecord = (note: Document, claim: Span): boolean =>
  ONE_PIECE_OF_WORK.test(path.basename(note.path)) || tellsStory(note, claim);

/** Whether the note says somewhere that the name is gone. Its other mentions then lead up to that. */
export function isCalledGone(note: Document, name: string): boolean {
  let start = note.text.indexOf(name, note.bodyStart);
  for (let read = 0; start >= 0 && read < MOST_MENTIONS; read++) {
    if (GONE_AFTER.test(readingAt(note, { start, end: start + name.length }).after)) return true;
    start = note.text.indexOf(name, start + name.length);
  }
  return false;
}
