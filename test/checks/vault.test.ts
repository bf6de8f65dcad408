import { expect, test } from 'vitest';
import { checkTable } from '../support/check-table.ts';
import { Home } from '../support/home.ts';

const context = (row, header = '| # | Artifact | Priority | Date |') =>
  `## Active Reasoning Artifacts\n${header}\n|---|---|---|---|\n${row}\n`;
const row = (artifact) => `| 1 | ${artifact} | settled | 2026-03-10 |`;
const vault = (text, isFound, more = {}) => ({
  index: null,
  notes: { '_context.md': context(text) },
  finds: isFound ? ['_context.md:4'] : [],
  ...more,
});
const becomes = (text) => ({ fixed: { '_context.md': context(text) } });

checkTable('artifact-invalidation', {
  'appended inside the code span': vault(
    row('`[D] Fire on Fridays`'),
    true,
    becomes(row('`[D] Fire on Fridays — invalidates if the kiln is sold`')),
  ),
  'a typed pipe does not split the row': vault(row('[I] Studies if any agree'), true, {
    value: 'invalidates if a | b',
    ...becomes(row('[I] Studies if any agree — invalidates if a \\| b')),
  }),
  'any of the three forms': vault(row('[D] Fire — DIES IF wet'), false),
});

checkTable('artifact-activation', {
  none: vault(row('[S] Teach'), true),
  'the older form': vault(row('[S] Teach — activates when asked'), false),
  'the older form, strictly': vault(row('[S] Teach — activates when asked'), true, {
    config: { strictActivation: true },
    ...becomes(row('[S] Teach — Activation: when asked')),
  }),
  'the setting alone': vault(row('[S] Teach — activates when asked'), true, {
    files: { '.config/memtend/memtend.json': '{"strictActivation": true}' },
  }),
});

checkTable('artifact-fix', {
  '"prefix:" is no fix': vault(row('[E] Wrong prefix: am'), true),
  'a fix': vault(row('[E] Crack — Fix: slower'), false),
});

checkTable('artifact-number', {
  'the next free one': vault(
    '| | [E] a fix: b | settled | 2026-03-10 |\n| 7 | [E] a fix: c | settled | 2026-03-10 |',
    true,
    { fixed: { '_context.md': expect.stringContaining('| 8 | [E] a fix: b') } },
  ),
});

checkTable('artifact-priority', { empty: vault('| 1 | [E] a fix: b || 2026-03-10 |', true) });

checkTable('artifact-date', {
  'what the cell said is kept': vault(
    '| 1 | [E] a fix: b | settled | soon |',
    true,
    becomes('| 1 | [E] a fix: b | settled | 2026-06-15 (soon) |'),
  ),
  'a date in another form': vault(
    '| 1 | [E] a fix: b | settled | 22/03/2026 |',
    true,
    becomes('| 1 | [E] a fix: b | settled | 2026-03-22 (22/03/2026) |'),
  ),
  'an ambiguous one is not guessed': vault(
    '| 1 | [E] a fix: b | settled | 10/03/2026 |',
    true,
    becomes('| 1 | [E] a fix: b | settled | 2026-06-15 (10/03/2026) |'),
  ),
  'columns in another order': {
    index: null,
    notes: {
      '_context.md': context('| 2026-03-10 | 1 | settled | [E] a fix: b |', '| Date | # | Priority | Artifact |'),
    },
    finds: [],
  },
});

checkTable('table-columns', { 'a loose backtick': vault(row('`[D] Fire'), true, { severity: 'warning' }) });

test('the report counts artifacts, and says when a table has none', async () => {
  const home = new Home({
    files: { 'vault/a/_context.md': context(row('[E] a fix: b')), 'vault/b/_context.md': context(row('D Fire')) },
  });
  home.variables.MEMENTO_VAULT_ROOT = `${home.path}/vault`;
  const { read, stores } = await home.report();
  expect(read.artifacts).toBe(1);
  expect(stores[0].notChecked).toEqual(['b/_context.md has rows but no [D], [I], [E] or [S] artifacts']);
});
