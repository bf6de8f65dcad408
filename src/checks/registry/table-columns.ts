import { insert, replace } from '../../actions/build/text-edits.ts';
import type { Edit } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { isPresent } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type Cell, type Row, tablesOf } from '../../memory/markdown/tables.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import { squash } from '../../memory/text/lines.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, type Draft, defineCheck, placeOf } from '../check.ts';
import { artifactsOf } from '../vault/artifacts.ts';

/** The places at which a row holds several of the header's width, with or without an empty cell between them. */
function seamsOf(row: Row, width: number): { cell: Cell; isShared: boolean }[] {
  const seamsEvery = (step: number): Cell[] =>
    row.cells.filter((_, at) => at % step === step - 1 && at < row.cells.length - 1);
  const gaps = seamsEvery(width + 1);
  if ((row.cells.length + 1) % (width + 1) === 0 && gaps.every(({ text }) => text === ''))
    return gaps.map((cell) => ({ cell, isShared: false }));
  const shapeOf = (cell: Cell | undefined): string => (cell?.text ?? '').replace(/\d+/g, '0').slice(0, 5);
  const isRepeated =
    row.cells.length % width === 0 &&
    row.cells.every((cell, at) => at % width !== 0 || shapeOf(cell) === shapeOf(row.cells[0]));
  return isRepeated ? seamsEvery(width).map((cell) => ({ cell, isShared: true })) : [];
}

function raggedRows(file: Document): Draft[] {
  return tablesOf(file).flatMap(({ header, rows }) =>
    rows
      .filter((row) => row.cells.length !== header.cells.length)
      .map((row) => {
        const seams = seamsOf(row, header.cells.length);
        const indent = file.text.slice(file.lineSpan(row.line).start, row.start);
        const split = (): Edit[] =>
          seams.map(({ cell, isShared }) =>
            isShared ? insert(file, cell.outer.end, `|\n${indent}`) : replace(file, cell.outer, `\n${indent}`),
          );
        return {
          ...placeOf(file, row),
          subject: squash(file.slice(row)),
          message: `The row has ${plural(row.cells.length, 'cell')}, and its header ${header.cells.length}.${seams.length > 0 ? ' It looks like rows glued together.' : ''}`,
          fixes: () => [seams.length > 0 && editFix('split', 'Split the rows', split)],
        };
      }),
  );
}

export const tableColumns: Check = defineCheck({
  id: 'table-columns',
  title: 'Malformed table rows',
  severities: ['error', 'warning'],
  needs: [],
  finds:
    'a row of a registry file or an index with more or fewer cells than its header; (a warning) a vault artifact with under four cells, no closing pipe or an unpaired backtick',
  why: 'Markdown hides the extra cells, so an entry can vanish from view.',
  spares: 'Escaped pipes, pipes in code spans, and tables in fenced code.',
  fixes: 'Split rows that were glued together.',
  example: {
    given: 'The row stands under a header of two cells, in an index.',
    flagged: '| DEC-1 | Fire with gas || DEC-2 | Glaze by dipping |',
    spared: '| DEC-1 | Log with `kiln | tee` |',
  },
  run: (store) => [
    ...[store.index, ...(registryOf(store)?.files ?? [])].filter(isPresent).flatMap(raggedRows),
    ...artifactsOf(store).flatMap(({ note, row, malformation }) =>
      malformation
        ? [
            {
              ...placeOf(note, row),
              severity: 'warning' as const,
              subject: squash(note.slice(row)),
              message: `The row ${malformation}, so its artifact was not checked.`,
            },
          ]
        : [],
    ),
  ],
});
