import { removeLines } from '../../actions/build/removal.ts';
import { stillThere } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { LAST_COPY } from '../../actions/fixes.ts';
import type { Document } from '../../memory/document.ts';
import type { PointerRow } from '../../memory/links/index-rows.ts';
import { type RepeatedRow, standsAlone } from '../../memory/links/repeated-rows.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Draft, placeOf, relatedAt } from '../check.ts';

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
