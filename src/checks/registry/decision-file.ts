import { RESERVED } from '../../actions/compact/row-words.ts';
import type { Document } from '../../memory/document.ts';
import { tablesOf } from '../../memory/markdown/tables.ts';
import { decisionIdsIn, registryOf } from '../../memory/stores/registry.ts';
import { stemOfFile } from '../../memory/stores/store.ts';
import { spanAt } from '../../memory/text/spans.ts';
import { type Check, type Draft, defineCheck, placeOf } from '../check.ts';

function reservedIds(file: Document): string[] {
  const rows = tablesOf(file).flatMap((table) => table.rows);
  const inRows = rows
    .filter((row) => RESERVED.test(file.slice(row)) || row.cells.some(({ text }) => /^\W*reserved\W*$/i.test(text)))
    .flatMap((row) => decisionIdsIn(file.slice(row)).slice(0, 1));
  const inProse = [...file.text.matchAll(new RegExp(RESERVED, 'gi'))].flatMap(({ index }) => {
    const block = file.isTextAt(index) && !spanAt(rows, index) ? spanAt(file.outline.blocks, index) : undefined;
    return block ? decisionIdsIn(file.text.slice(block.start, index)).slice(-1) : [];
  });
  return [...inRows, ...inProse];
}

const loggedIds = (log: Document | undefined): string[] =>
  (log?.outline.headings ?? []).flatMap(({ text }) => /^DEC-\d{4}-\d\d-\d\d[\d-]*/.exec(text)?.[0] ?? []);

export const decisionFile: Check = defineCheck({
  id: 'decision-file',
  title: 'Decisions with no file',
  severities: ['error'],
  needs: [],
  finds: 'a decision id in a registry’s table that has no `decisions/<id>.md`',
  why: 'The registry promises a decision that nobody can read.',
  spares:
    'Ids in prose, reserved ids ("reserved, no file"), a date-style id with a heading in `_log.md`, and older registries that keep every decision in `_log.md`.',
  fixes: 'None: the file may be lost, and only you know what it said.',
  example: {
    given: 'The row stands in a registry whose `decisions` folder has no DEC-3.md.',
    flagged: '| DEC-3 | Fire with gas |',
    spared: '| DEC-3 | reserved, no file |',
  },
  run(store) {
    const registry = registryOf(store);
    if (!registry || (registry.decisions.size === 0 && registry.log)) return [];
    const unread = store.unreadable.map((file) => stemOfFile(file.path));
    const known = new Set([
      ...registry.decisions.keys(),
      ...unread,
      ...registry.files.flatMap(reservedIds),
      ...loggedIds(registry.log),
    ]);
    const drafts: Draft[] = [];
    for (const file of registry.files) {
      for (const row of tablesOf(file).flatMap(({ rows }) => rows)) {
        for (const id of decisionIdsIn(file.slice(row))) {
          if (!known.has(id))
            drafts.push({ ...placeOf(file, row), subject: id, message: `decisions/${id}.md does not exist.` });
          known.add(id);
        }
      }
    }
    return drafts;
  },
});
