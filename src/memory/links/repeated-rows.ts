import { groupBy, perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import type { Block } from '../markdown/outline.ts';
import type { Store } from '../stores/store.ts';
import { squash } from '../text/lines.ts';
import { countWhile } from '../text/spans.ts';
import { opensWithPointer, type PointerRow, pointerRowsOf } from './index-rows.ts';

export interface RepeatedRow {
  readonly row: PointerRow;
  readonly first: PointerRow;
  /** Repeated character for character in the same unnumbered list, so that dropping it loses nothing. */
  readonly isExact: boolean;
}

export const standsAlone = ({ block }: PointerRow): boolean => block.kind === 'row' || block.item?.parts === 1;

export const isNumberedItem = (document: Document, { item }: Block): boolean =>
  item !== undefined && /\d/.test(document.text[item.start] ?? '');

const listBreaksOf = perObject((document: Document) => document.outline.parts.filter(({ kind }) => kind !== 'item'));

/** Equal for the items of one list, and for no others in the document. */
export function listOf(document: Document, { item, lead }: Block): string | undefined {
  const breaks = item && countWhile(listBreaksOf(document), ({ start }) => start <= item.start);
  return item && `${breaks} ${item.parent?.start} ${lead?.start}`;
}

/** Rows for a target that an earlier row already has. A numbered step may recur, and so may a note that is only cited. */
export function repeatedRows(store: Store, index: Document): RepeatedRow[] {
  const rows = pointerRowsOf(store).filter(
    (row) =>
      (row.block.item || row.block.kind === 'row') && !isNumberedItem(index, row.block) && opensWithPointer(index, row),
  );
  const targetOf = ({ target, block, address }: PointerRow): string =>
    `${target?.path ?? squash(index.slice(block))}#${address}`;
  const placeAndText = ({ block }: PointerRow): string =>
    block.item ? `${listOf(index, block)}\0${index.slice(block.item).trimEnd()}` : String(block.start);
  return [...groupBy(rows, targetOf).values()].flatMap((group) => {
    const twins = group.length > 1 ? groupBy(group, placeAndText) : undefined;
    return group.slice(1).map((row) => {
      const twin = twins?.get(placeAndText(row))?.[0];
      return twin && twin !== row
        ? { row, first: twin, isExact: true }
        : { row, first: group[0] as PointerRow, isExact: false };
    });
  });
}
