import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import type { Span } from '../text/spans.ts';
import { vocabulary } from '../text/vocabulary.ts';
import { wordsOf } from '../text/words.ts';
import type { Block } from './outline.ts';
import { sentencesOf } from './sentences.ts';

/** A sentence or a block, split into words once for all the checks that compare texts. */
export interface Passage extends Span {
  readonly document: Document;
  readonly block: Block;
  readonly wordCount: number;
  readonly ids: readonly number[];
}

/** The address of a link is markup, not wording. */
export const visibleText = (text: string): string =>
  text.includes('](') ? text.replace(/\]\([^()\s]*\)/g, ']') : text;

const found: number[] = [];

export function passageOf(document: Document, { start, end }: Span, block: Block): Passage {
  const plainCount = vocabulary.readPlain(document.text, start, end, found);
  const wordCount =
    plainCount >= 0 ? plainCount : vocabulary.readWords(wordsOf(visibleText(document.text.slice(start, end))), found);
  // A copy is exactly as large as it needs to be, which a list that grew is not.
  return { document, block, start, end, wordCount, ids: found.slice() };
}

export const passagesOf = perObject((document: Document): Passage[] =>
  sentencesOf(document).map((sentence) => passageOf(document, sentence, sentence.block)),
);
