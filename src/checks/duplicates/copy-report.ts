import path from 'node:path';
import { removePassage } from '../../actions/build/removal.ts';
import { linkTo, replace, stillThere } from '../../actions/build/text-edits.ts';
import type { Fix, Replacement } from '../../actions/edit.ts';
import { editsInstructions, rewordFix } from '../../actions/fixes.ts';
import { isPresent } from '../../memory/collections.ts';
import { nameFrom } from '../../memory/links/references.ts';
import { shareSection } from '../../memory/markdown/outline.ts';
import { titleOf } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Draft, placeOf, relatedAt } from '../check.ts';
import { RULE_WORD } from './duplicate-words.ts';
import { blockRangeOf, hasListNeighbour, type Passage, termsOnlyIn, textOf } from './passages.ts';
import type { Copy } from './runs.ts';
import { hashWords } from './word-hashes.ts';

const WORDED_DIFFERENTLY = 'The copy that stays is worded a little differently.';
const COPIES_LISTED = 10;
/** In words. */
const LONG_PASSAGE = 30;

/** The label of a passage that opens a longer block. What follows needs it for its subject. */
const sharedLabelOf = (passage: Passage): string =>
  passage.start === passage.block.start && passage.end < passage.block.end
    ? (/^\*\*[^*]+(?::\*\*|\*\*:) /.exec(textOf(passage))?.[0] ?? '')
    : '';

const isAllOfItsNote = (passage: Passage): boolean =>
  passage.document.outline.blocks.every(
    ({ kind, start, end }) => kind === 'heading' || (start >= passage.start && end <= passage.end),
  );

const standTogether = (one: Passage, other: Passage): boolean =>
  one.document === other.document && shareSection(one.block, other.block);

/** An item whose copy is elsewhere. Without it the list would pass for complete, or its lead-in would lead to nothing. */
function isPartOfOwnList(passage: Passage, kept: Passage): boolean {
  const { block, start, end } = passage;
  const isWholeItem = block.item !== undefined && start <= block.start && end >= block.end;
  return isWholeItem && !standTogether(passage, kept) && (block.lead !== undefined || hasListNeighbour(passage));
}

/** A pointer to the copy that stays takes the place of a note's only text, of an item in a list, and of text that the text after it builds on. */
function pointerEdit(store: Store, gone: Passage, kept: Passage): Replacement | undefined {
  const { document, block } = gone;
  const isExplained = gone.start === block.start && /^\s*\*\*Why\b/.test(document.text.slice(gone.end, gone.end + 20));
  const label = sharedLabelOf(gone);
  const isItem = document !== store.index && store.at(kept.document.path) !== undefined && isPartOfOwnList(gone, kept);
  if (!(isAllOfItsNote(gone) || isExplained || isItem || label) || block.kind === 'row' || kept.document === document)
    return undefined;
  const where = store.at(kept.document.path)
    ? linkTo(titleOf(kept.document), nameFrom(store, document, kept.document))
    : `the rule in ${path.basename(kept.document.path)}`;
  return replace(document, gone, `${label}See ${where}.`);
}

function removeCopyFix(store: Store, which: string, { copy, original, isExact }: Copy): Fix | undefined {
  const pointer = store.at(copy.document.path) && pointerEdit(store, copy, original);
  const edit =
    pointer ?? removePassage(copy.document, { start: copy.start + sharedLabelOf(copy).length, end: copy.end });
  return (
    edit && {
      kind: 'remove',
      title: pointer ? `Replace ${which} with a pointer` : `Remove ${which}`,
      safe: false,
      caution: isExact ? undefined : WORDED_DIFFERENTLY,
      build: () => ({ edits: [edit], requires: [stillThere(original.document, original)] }),
    }
  );
}

/** Whether removing the copy would take more than a turn of phrase with it. */
const saysMore = ({ copy, original, isExact }: Copy): boolean =>
  !isExact && termsOnlyIn(copy, original) > Math.max(1, termsOnlyIn(original, copy));

/**
 * Whether an owner would surely cut it. A brief restatement may well be wanted where it stands: a note gives the rule
 * that it explains, a list its items, and a text says again in other words what matters most.
 */
function isSurelyWaste(store: Store, { copy, original, isExact }: Copy): boolean {
  const isOfRule = !store.at(original.document.path);
  const isWholeEntry = copy.start <= copy.block.start && copy.end >= copy.block.end;
  const isInPlace = isPartOfOwnList(copy, original) || (!isExact && copy.document === original.document);
  return (
    (isOfRule && copy.document === store.index && (isWholeEntry || RULE_WORD.test(textOf(copy)))) ||
    (isOfRule && isAllOfItsNote(copy)) ||
    (isExact && standTogether(copy, original)) ||
    hashWords(textOf(copy)).wordCount >= (isInPlace ? 2 * LONG_PASSAGE : LONG_PASSAGE)
  );
}

/** An exact copy of what stands elsewhere can go without a thought, unless its list needs it. */
const isPlainCopy = (store: Store, { copy, original, isExact }: Copy): boolean =>
  isExact && ![store.index, original.document].includes(copy.document) && !isPartOfOwnList(copy, original);

/**
 * With no pointer in its place, an item leaves its list short, and a first sentence takes the subject of the next. What
 * opens a section of a note leaves the rest without its premise.
 */
function leavesGap(store: Store, { copy, original }: Copy): boolean {
  const { document, block, start, end } = copy;
  const [first, next] = blockRangeOf(copy);
  const isTextAt = (at: number): boolean => (document.outline.blocks[at]?.kind ?? 'heading') !== 'heading';
  const opensSection = start === block.start && !isTextAt(first - 1) && isTextAt(next);
  const isNeeded =
    (start === block.start && end < block.end) ||
    (document !== store.index && (opensSection || isPartOfOwnList(copy, original)));
  return isNeeded && !pointerEdit(store, copy, original);
}

/** One copy a file: two removals in one file could together empty it, or overlap. */
function removeAllFix(store: Store, copies: readonly Copy[]): Fix | undefined {
  const firstInEachFile = new Map(copies.toReversed().map((one) => [one.copy.document, one]));
  const fixes = [...firstInEachFile.values()].map((one) => removeCopyFix(store, '', one)).filter(isPresent);
  if (fixes.length < 2 || copies.some(saysMore)) return undefined;
  return {
    kind: 'remove-all',
    title: `Remove the copy from all ${fixes.length} notes`,
    safe: false,
    caution: fixes.find(({ caution }) => caution)?.caution,
    build: () => {
      const patches = fixes.map((fix) => fix.build(''));
      return { edits: patches.flatMap(({ edits }) => edits), requires: patches[0]?.requires ?? [] };
    },
  };
}

/** One finding for all the copies of one passage, at the first of them. `rule` is given if the passage is in one. */
export function reportCopies(store: Store, copies: readonly Copy[], rule: { isManaged: boolean } | undefined): Draft {
  const [first, ...more] = copies as [Copy, ...Copy[]];
  const { copy, original, isExact } = first;
  const other = relatedAt(original.document, original, rule ? 'the rule' : 'the other copy');
  const where =
    original.document === copy.document
      ? `line ${other.line}`
      : `${rule ? path.basename(other.file) : store.nameOf(original.document)}:${other.line}`;
  const elsewhere = more.length > 0 ? `, and in ${more.length} more ${more.length > 1 ? 'places' : 'place'}` : '';

  const isWaste = isSurelyWaste(store, first);

  function fixes(): (Fix | undefined | false)[] {
    const canEditOther = !rule?.isManaged && !store.readOnlyAdvice(other.file);
    const removeOther =
      canEditOther && removeCopyFix(store, `the copy at ${where}`, { ...first, copy: original, original: copy });
    const removals = [removeAllFix(store, copies), removeCopyFix(store, 'this copy', first)];
    const reword = copy.block.kind !== 'code' && rewordFix(copy.document, copy.start);
    const leavesPointer =
      isExact && !isPartOfOwnList(copy, original) && pointerEdit(store, copy, original) !== undefined;
    const canGo =
      (isWaste || leavesPointer || isPlainCopy(store, first)) && !saysMore(first) && !leavesGap(store, first);
    return [
      ...(canGo ? [...removals, reword] : [reword, ...removals]),
      removeOther && rule ? editsInstructions(removeOther, original.document) : removeOther,
    ];
  }

  return {
    ...placeOf(copy.document, copy),
    subject: squash(textOf(copy)),
    severity: isWaste ? 'warning' : 'info',
    message: `${isExact ? 'The same' : 'Nearly the same'} text stands at ${where}${rule ? ', which is always loaded' : ''}${elsewhere}.`,
    related: [
      other,
      ...more.slice(0, COPIES_LISTED).map((one) => relatedAt(one.copy.document, one.copy, 'another copy')),
    ],
    fixes,
  };
}
