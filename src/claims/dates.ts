import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { type Sentence, sentenceAt } from '../memory/markdown/sentences.ts';
import { findDates, type WrittenDate } from '../memory/text/dates.ts';
import { spanAt } from '../memory/text/spans.ts';
import { DATE_OF_EVENT_BEFORE, DONE_WORD, HOLDS_NOW, SETTLED } from './lexicon.ts';

/** A sentence that says how things stand, with the newest date that it gives for that. */
export interface DatedClaim {
  readonly sentence: Sentence;
  readonly date: WrittenDate;
}

/** A word further from the date than this is not what the date is for. */
const REACH = 70;

function sightingIn(note: Document, sentence: Sentence): WrittenDate | undefined {
  const text = note.slice(sentence);
  const [newest] = findDates(text).sort((a, b) => b.day - a.day);
  if (!newest) return undefined;
  const date = { ...newest, start: sentence.start + newest.start, end: sentence.start + newest.end };
  const { codeSpans, struck, links } = note.outline;
  if ([codeSpans, struck, links].some((spans) => spanAt(spans, date.start))) return undefined;
  const before = text.slice(Math.max(0, newest.start - REACH), newest.start);
  const near = (before + text.slice(newest.start, newest.end + REACH)).replace(/`[^`]*`/g, '');
  const isOver = SETTLED.test(text) || DONE_WORD.test(text);
  return HOLDS_NOW.test(near) && !isOver && !DATE_OF_EVENT_BEFORE.test(before) ? date : undefined;
}

export const datedClaimsOf = perObject((note: Document): DatedClaim[] => {
  const dated = new Set(Array.from(note.text.matchAll(/20\d\d/g), ({ index }) => sentenceAt(note, index)));
  return [...dated].flatMap((sentence) => {
    const date = sentence && sightingIn(note, sentence);
    return date ? [{ sentence, date }] : [];
  });
});
