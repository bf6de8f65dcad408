import { insertLineAfter } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, removalFix } from '../../actions/fixes.ts';
import { groupBy } from '../../memory/collections.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import { type Check, type Draft, defineCheck, placeOf, relatedAt } from '../check.ts';
import { archiveTableOf, pointerTableOf, type Retirement, type RetirementTable } from './retirements.ts';

/** Both tables open with old, new, chain and date. */
const SHARED_COLUMNS = 4;
const SUMMARY = { pointer: 4, archive: 5 };

function addCounterpart(
  { row }: Retirement,
  { file, table }: RetirementTable,
  from: number,
  to: number,
  where: string,
): Fix | undefined {
  if (!file || !table) return undefined;
  const cells = table.header.cells.map(
    (_, at) =>
      row.cells[at < SHARED_COLUMNS ? at : at === Math.min(to, table.header.cells.length - 1) ? from : -1]?.text ?? '—',
  );
  return editFix('add', `Add it to ${where}`, () => [
    insertLineAfter(file, table.rows.at(-1)?.line ?? table.header.line + 1, `| ${cells.join(' | ')} |`),
  ]);
}

function unpaired(own: RetirementTable, other: RetirementTable, isArchive: boolean): Draft[] {
  const [mine, theirs] = [own, other].map(({ entries }) => groupBy(entries, ({ id }) => id));
  const where = isArchive ? 'the pointer table' : 'the archive';
  return [...(mine ?? [])].flatMap(([id, entries]) =>
    entries.slice(theirs?.get(id)?.length ?? 0).map((entry): Draft => {
      const { file, row } = entry;
      const first = entries[0] as Retirement;
      if (entry === first) {
        const [from, to] = isArchive ? [SUMMARY.archive, SUMMARY.pointer] : [SUMMARY.pointer, SUMMARY.archive];
        return {
          ...placeOf(file, row),
          subject: id,
          message: `${id} is retired here, but ${where} has no row for it.`,
          fixes: () => [addCounterpart(entry, other, from, to, where)],
        };
      }
      return {
        ...placeOf(file, row),
        subject: id,
        message: `${id} already has a row at line ${first.row.line}.`,
        related: [relatedAt(file, first.row, 'the first row')],
        fixes: () => [removalFix(file, row, 'Remove this row')],
      };
    }),
  );
}

export const archiveSymmetry: Check = defineCheck({
  id: 'archive-symmetry',
  title: 'Unpaired retirements',
  severities: ['error'],
  needs: [],
  finds: 'a retired decision that the registry’s pointer table and its archive do not both list exactly once',
  why: 'A reader of one of them cannot tell that the decision is retired, or why.',
  spares: 'A registry that has neither, and the archive’s "Migration history" table.',
  fixes: 'Add the missing row; remove a repeated one.',
  example: {
    given: 'The row stands in the registry’s "Superseded (archived)" table. The archive has a row for DEC-1 alone.',
    flagged: '| DEC-2 | DEC-3 | — | 2026-04-02 | Electric |',
    spared: '| DEC-1 | DEC-2 | — | 2026-04-02 | Gas |',
  },
  run(store) {
    const registry = registryOf(store);
    if (!registry) return [];
    const [pointers, archive] = [pointerTableOf(registry), archiveTableOf(registry)];
    return [...unpaired(pointers, archive, false), ...unpaired(archive, pointers, true)];
  },
});
