import type { Store } from '../../memory/stores/store.ts';
import { RULE_WORD } from './duplicate-words.ts';
import {
  blockRangeOf,
  hasListNeighbour,
  type Passage,
  standTogether,
  termsOnlyIn,
  textOf,
  wordsIn,
} from './passages.ts';
import type { Copy } from './runs.ts';

// What a copy is worth where it stands, which decides its severity and its first fix.

/** In words. */
const LONG_PASSAGE = 30;

const fillsItsBlock = ({ block, start, end }: Passage): boolean => start <= block.start && end >= block.end;

const opensLongerBlock = ({ block, start, end }: Passage): boolean => start === block.start && end < block.end;

/** The label of a passage that opens a longer block. What follows needs it for its subject. */
export const sharedLabelOf = (passage: Passage): string =>
  opensLongerBlock(passage) ? (/^\*\*[^*]+(?::\*\*|\*\*:) /.exec(textOf(passage))?.[0] ?? '') : '';

const isAllOfItsNote = (passage: Passage): boolean =>
  passage.document.outline.blocks.every(
    ({ kind, start, end }) => kind === 'heading' || (start >= passage.start && end <= passage.end),
  );

/** An item whose copy is elsewhere. Without it the list would pass for complete, or its lead-in would lead to nothing. */
function isPartOfOwnList(passage: Passage, kept: Passage): boolean {
  const { block } = passage;
  const isWholeItem = block.item !== undefined && fillsItsBlock(passage);
  return isWholeItem && !standTogether(passage, kept) && (block.lead !== undefined || hasListNeighbour(passage));
}

/** A pointer to the copy that stays takes the place of a note's only text, of an item in a list, and of text that the text after it builds on. */
export function needsPointer(store: Store, gone: Passage, kept: Passage): boolean {
  const { document, block } = gone;
  if (!store.at(document.path) || block.kind === 'row' || kept.document === document) return false;
  const isExplained = gone.start === block.start && /^\s*\*\*Why\b/.test(document.text.slice(gone.end, gone.end + 20));
  const isItem = document !== store.index && store.at(kept.document.path) !== undefined && isPartOfOwnList(gone, kept);
  return isAllOfItsNote(gone) || isExplained || isItem || sharedLabelOf(gone) !== '';
}

/** Whether removing the copy would take more than a turn of phrase with it. */
export const saysMore = ({ copy, original, isExact }: Copy): boolean =>
  !isExact && termsOnlyIn(copy, original) > Math.max(1, termsOnlyIn(original, copy));

/**
 * Whether an owner would surely cut it. A brief restatement may well be wanted where it stands: a note gives the rule
 * that it explains, a paragraph or a list its parts, and a text says again in other words what matters most.
 */
export function isSurelyWaste(store: Store, { copy, original, isExact }: Copy): boolean {
  const isOfRule = !store.at(original.document.path);
  const isWholeEntry = fillsItsBlock(copy);
  const isInPlace =
    isOfRule || !isWholeEntry || isPartOfOwnList(copy, original) || (!isExact && copy.document === original.document);
  return (
    (isOfRule && copy.document === store.index && (isWholeEntry || RULE_WORD.test(textOf(copy)))) ||
    (isOfRule && isAllOfItsNote(copy)) ||
    (isExact && standTogether(copy, original) && (isWholeEntry || copy.block === original.block)) ||
    wordsIn(copy) >= (isInPlace ? 2 * LONG_PASSAGE : LONG_PASSAGE)
  );
}

/**
 * With no pointer in its place, an item leaves its list short, and a first sentence takes the subject of the next. What
 * opens a section of a note leaves the rest without its premise, a lead-in its list, and a long stretch of a paragraph
 * breaks its thread.
 */
function leavesGap(store: Store, { copy, original }: Copy): boolean {
  const { document, block, start } = copy;
  const [first, next] = blockRangeOf(copy);
  const isTextAt = (at: number): boolean => (document.outline.blocks[at]?.kind ?? 'heading') !== 'heading';
  const opensSection = start === block.start && !isTextAt(first - 1) && isTextAt(next);
  const isNeeded =
    opensLongerBlock(copy) ||
    /[:：][\s*_]*$/.test(textOf(copy)) ||
    (!fillsItsBlock(copy) && wordsIn(copy) >= LONG_PASSAGE) ||
    (document !== store.index && (opensSection || isPartOfOwnList(copy, original)));
  return isNeeded && !needsPointer(store, copy, original);
}

/** Waste can go without a thought, and so can an exact copy of what another file says, unless its place needs it. */
export function isBestRemoved(store: Store, one: Copy): boolean {
  const { copy, original, isExact } = one;
  const isPlain =
    isExact &&
    copy.document !== original.document &&
    !isPartOfOwnList(copy, original) &&
    (copy.document !== store.index || needsPointer(store, copy, original));
  // One word of its own may be all that a passage is there for, as in a list of look-alike commands.
  const saysNothingElse = isExact || termsOnlyIn(copy, original) === 0;
  return (isPlain || isSurelyWaste(store, one)) && saysNothingElse && !leavesGap(store, one);
}
