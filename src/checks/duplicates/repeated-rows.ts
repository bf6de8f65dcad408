import { removeLines } from '../../actions/build/removal.ts';
import { stillThere } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { LAST_COPY } from '../../actions/fixes.ts';
import { groupBy } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type PointerRow, pointerRowsOf } from '../../memory/links/index-rows.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Draft, placeOf, relatedAt } from '../check.ts';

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

function dropRowFix(
  index: Document,
  title: string,
  row: PointerRow,
  kept: PointerRow,
  isExact: boolean,
): Fix | undefined {
  const edit = standsAlone(row) ? removeLines(index, row.block, { keepHeading: isExact }) : undefined;
  const build: Fix['build'] = () => ({ edits: edit ? [edit] : [], requires: [stillThere(index, kept.block)] });
  return edit && { kind: 'remove', title, safe: isExact, caution: isExact ? undefined : LAST_COPY, build };
}

export function reportRepeatedRow(index: Document, { row, first, isExact }: RepeatedRow): Draft {
  const line = index.lineAt(first.block.start);
  return {
    ...placeOf(index, row.block),
    subject: squash(index.slice(row.block)),
    message: isExact ? `The same row stands at line ${line}.` : `Line ${line} already points at this note.`,
    related: [relatedAt(index, first.block, 'the other row')],
    fixes: () => [
      dropRowFix(index, 'Remove this row', row, first, isExact),
      !isExact && dropRowFix(index, 'Remove the other row', first, row, false),
    ],
  };
}
