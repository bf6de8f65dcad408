import { compactionFix } from '../../actions/compact/compaction.ts';
import { type LongRow, longRowsOf } from '../../actions/compact/long-rows.ts';
import { registryFixes } from '../../actions/compact/registry-trims.ts';
import { formatCount } from '../../memory/text/words.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';

/** Offering the whole file with every row would make a report grow with the square of its long rows. */
const isFirstOfItsFile = (row: LongRow, at: number, rows: readonly LongRow[]): boolean =>
  rows[at - 1]?.index !== row.index;

export const longRow: Check = defineCheck({
  id: 'long-row',
  title: 'Long rows',
  severities: ['warning'],
  needs: [],
  finds: 'a pointer row of an index or a registry that is over 200 characters',
  why: 'A row is loaded every time, and only needs to say whether to open the file.',
  spares:
    'A line that is content and no pointer, a row with several links, a row whose length is its title and file name, and a registry row that fits without its `Amends`, `Supersedes` and `Related` clauses.',
  fixes:
    'Compact the row to a topic that ends at a natural break. Each cut sentence is looked for where the row points; a missing one is appended to the note (in a registry, to `_log.md`). The fix is safe when nothing has to be appended.',
  run(store, { config }) {
    return longRowsOf(store, config.limits.rowCharacters).map((row, at, rows) => ({
      ...placeOf(row.index, row.span),
      subject: row.name,
      message: `The row is ${formatCount(row.length)} characters long; the limit is ${config.limits.rowCharacters}.`,
      fixes: () => {
        const compaction = row.compaction();
        if (!compaction) return [];
        const wholeFile =
          isFirstOfItsFile(row, at, rows) && row.index !== store.index
            ? registryFixes(store, row.index, rows, { withPreambles: false })
            : [];
        return [
          compactionFix(store, 'Compact the row', [compaction], { mayBeSafe: true }),
          wholeFile.length > 1 && wholeFile[0],
        ];
      },
    }));
  },
});
