import { countShared, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { visibleText } from '../../memory/markdown/passages.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import { squash } from '../../memory/text/lines.ts';
import type { Span } from '../../memory/text/spans.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { wordsOf } from '../../memory/text/words.ts';

/** A sentence or a block, split into words once. */
export interface Passage extends Span {
  readonly document: Document;
  readonly block: Block;
  readonly wordCount: number;
  /** Its distinct words, by number. */
  readonly ids: readonly number[];
}

/** Every word that has been met, numbered: numbers are quicker to compare, and smaller to keep. */
const numbers = new Map<string, number>();

export const countKnownWords = (): number => numbers.size;

export function passageOf(document: Document, { start, end }: Span, block: Block): Passage {
  const words = wordsOf(visibleText(document.text.slice(start, end)));
  const ids: number[] = [];
  for (const word of words) {
    let id = numbers.get(word);
    if (id === undefined) {
      id = numbers.size;
      numbers.set(word, id);
    }
    ids.push(id);
  }
  return { document, block, start, end, wordCount: words.length, ids: [...new Set(ids)] };
}

export const passagesOf = perObject((document: Document): Passage[] =>
  sentencesOf(document)
    .filter(({ block }) => block.kind !== 'heading')
    .map((sentence) => passageOf(document, sentence, sentence.block)),
);

export const textOf = (passage: Passage): string => passage.document.slice(passage);

/** Equal for passages that differ only in wrapping, emphasis and a closing full stop. */
export const plainTextOf = (passage: Passage): string =>
  squash(passage.block.kind === 'code' ? textOf(passage) : textOf(passage).replace(/\*\*|[.!]$/g, ''));

/** How many meaningful words one passage has that the other lacks. */
export function termsOnlyIn(passage: Passage, other: Passage): number {
  const own = termsOf(visibleText(textOf(passage)));
  return own.size - countShared(own, termsOf(visibleText(textOf(other))));
}

/** A block as a whole, which is compared by its text and not by its words. */
export const wholeBlock = (document: Document, block: Block): Passage => ({
  document,
  block,
  start: block.start,
  end: block.end,
  wordCount: 0,
  ids: [],
});
