import { countShared, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { listOf } from '../../memory/links/repeated-rows.ts';
import { type Block, shareSection } from '../../memory/markdown/outline.ts';
import { type Sentence, sentencesOf } from '../../memory/markdown/sentences.ts';
import { visibleText } from '../../memory/markdown/visible-text.ts';
import { squash } from '../../memory/text/lines.ts';
import { countWhile, type Span } from '../../memory/text/spans.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { type HashedWords, hashWords } from './word-hashes.ts';

/** A sentence or a block, split into words once. */
export interface Passage extends Span, HashedWords {
  readonly document: Document;
  readonly block: Block;
}

function passageOf(document: Document, { start, end, block }: Sentence): Passage {
  const { isRough, wordCount, ids } = hashWords(document.text.slice(start, end));
  return { document, block, start, end, isRough, wordCount, ids };
}

export const passagesOf = perObject((document: Document): Passage[] =>
  sentencesOf(document)
    .filter(({ block }) => block.kind !== 'heading')
    .map((sentence) => passageOf(document, sentence)),
);

export const textOf = (passage: Passage): string => passage.document.slice(passage);

/** Counted from its text, since a whole block and a run of sentences have no count of their own. */
export const wordsIn = (passage: Passage): number => hashWords(textOf(passage)).wordCount;

/** Equal for passages that differ only in wrapping, emphasis and a closing full stop. */
export const plainTextOf = perObject((passage: Passage): string =>
  squash(passage.block.kind === 'code' ? textOf(passage) : textOf(passage).replace(/\*\*|[.!]$/g, '')),
);

/** How many meaningful words one passage has that the other lacks. */
export function termsOnlyIn(passage: Passage, other: Passage): number {
  const own = termsOf(visibleText(textOf(passage)));
  return own.size - countShared(own, termsOf(visibleText(textOf(other))));
}

/** The numbers of the first block that a passage touches, and of the first one after it. */
export function blockRangeOf({ document, start, end }: Passage): [first: number, next: number] {
  const { blocks } = document.outline;
  return [countWhile(blocks, (one) => one.end <= start), countWhile(blocks, (one) => one.start < end)];
}

/** Whether the block above or below a passage in a list belongs to the same list. */
export function hasListNeighbour(passage: Passage): boolean {
  const { document, block } = passage;
  const [first, next] = blockRangeOf(passage);
  const { blocks } = document.outline;
  return [blocks[first - 1], blocks[next]].some(
    (other) => other && listOf(document, other) === listOf(document, block),
  );
}

export const standTogether = (one: Passage, other: Passage): boolean =>
  one.document === other.document && shareSection(one.block, other.block);

/** A block as a whole, which is compared by its text and not by its words. */
export const wholeBlock = (document: Document, block: Block): Passage => ({
  document,
  block,
  start: block.start,
  end: block.end,
  isRough: false,
  wordCount: 0,
  ids: [],
});
