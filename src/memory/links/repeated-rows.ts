import { groupBy } from '../collections.ts';
import type { Document } from '../document.ts';
import type { Store } from '../stores/store.ts';
import { squash } from '../text/lines.ts';
import { type PointerRow, pointerRowsOf } from './index-rows.ts';

export interface RepeatedRow {
  readonly row: PointerRow;
  readonly first: PointerRow;
  readonly isExact: boolean;
}

export const standsAlone = ({ block }: PointerRow): boolean => block.kind === 'row' || block.item?.parts === 1;

/** Rows for a target that an earlier row already has. A row that only cites a note at its end is content, not a row. */
export function repeatedRows(store: Store, index: Document): RepeatedRow[] {
  const textOf = ({ block }: PointerRow): string => squash(index.slice(block));
  const rows = pointerRowsOf(store).filter(
    ({ block, pointer }) =>
      (block.item || block.kind === 'row') && !/\p{L}/u.test(index.text.slice(block.start, pointer.start)),
  );
  return [...groupBy(rows, (row) => `${row.target?.path ?? textOf(row)}#${row.address}`).values()].flatMap((group) => {
    const twins = group.length > 1 ? groupBy(group, textOf) : undefined;
    return group.slice(1).map((row) => {
      const twin = twins?.get(textOf(row))?.[0];
      return twin && twin !== row
        ? { row, first: twin, isExact: true }
        : { row, first: group[0] as PointerRow, isExact: false };
    });
  });
}
