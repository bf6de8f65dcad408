import { setField } from '../../actions/build/header-edits.ts';
import { editFix } from '../../actions/fixes.ts';
import { groupBy, unique } from '../../memory/collections.ts';
import type { Row } from '../../memory/markdown/tables.ts';
import { ARCHIVE_NAME, decisionIdsIn, registryOf } from '../../memory/stores/registry.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Check, defineCheck, keyPlace, relatedAt } from '../check.ts';
import { archiveTableOf } from './retirements.ts';

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

interface KeyRule {
  readonly key: string;
  readonly wanted: string;
  holds(values: readonly string[]): boolean;
  /** The value that the archive's row implies. */
  proposal(row: Row): string | undefined;
}

const KEY_RULES: readonly KeyRule[] = [
  {
    key: 'status',
    wanted: 'be "superseded"',
    holds: ([value]) => value === 'superseded',
    proposal: () => 'superseded',
  },
  {
    key: 'superseded_by',
    wanted: 'name its successor',
    holds: (values) => values.length > 0,
    proposal: ({ cells }) => {
      const ids = unique(decisionIdsIn(cells[1]?.text ?? ''));
      return ids.length > 0 ? `[${ids.join(', ')}]` : undefined;
    },
  },
  {
    key: 'archived_to',
    wanted: `be ${ARCHIVE_NAME}`,
    holds: ([value]) => value === ARCHIVE_NAME,
    proposal: () => ARCHIVE_NAME,
  },
  {
    key: 'archived_at',
    wanted: 'be a YYYY-MM-DD date',
    holds: ([value = '', another]) => ISO_DATE.test(value) && another === undefined,
    proposal: ({ cells }) => cells.find(({ text }) => ISO_DATE.test(text))?.text,
  },
];

export const decisionFrontmatter: Check = defineCheck({
  id: 'decision-frontmatter',
  title: 'Retired decisions’ headers',
  severities: ['error'],
  needs: [],
  finds:
    'an archived decision whose file lacks `status: superseded`, `superseded_by`, `archived_to` or a dated `archived_at`',
  why: 'An agent that opens the file takes a retired decision for a current one.',
  spares: 'Decisions that the archive names only as successors, and those with no file.',
  fixes: 'Set the key to what the archive’s row says.',
  example: {
    given: 'The archive lists DEC-1, and this is the header of its file.',
    flagged: '---\nstatus: active\n---',
    spared:
      '---\nstatus: superseded\nsuperseded_by: [DEC-2]\narchived_to: archive/superseded-decisions.archive.md\narchived_at: 2026-04-02\n---',
  },
  run(store) {
    const registry = registryOf(store);
    return [...groupBy(registry ? archiveTableOf(registry).entries : [], ({ id }) => id)].flatMap(([id, [entry]]) => {
      const note = registry?.decisions.get(id);
      if (!note || !entry) return [];
      return KEY_RULES.filter(({ key, holds }) => !holds(note.header?.list(key) ?? [])).map(
        ({ key, wanted, proposal }) => {
          const value = proposal(entry.row);
          const written = squash(note.header?.field(key)?.raw ?? '');
          // A date in another form may be the truer one, so it stays in sight.
          const kept = key === 'archived_at' && /\d/.test(written) ? ` # was: ${written}` : '';
          return {
            ...keyPlace(note, key),
            subject: key,
            message: `${id} is archived, so "${key}" must ${wanted}.`,
            related: [relatedAt(entry.file, entry.row, 'the archive’s row')],
            fixes: () => [
              value !== undefined && editFix('set', `Set ${key}: ${value}`, () => [setField(note, key, value + kept)]),
            ],
          };
        },
      );
    });
  },
});
