import { checkExample, checkTable } from '../support/check-table.ts';
import { registry, table } from '../support/registry.ts';
import { row, vault } from '../support/vault.ts';

checkTable('table-columns', {
  'two rows glued together': {
    ...registry(table('| DEC-1 | a || DEC-2 | b |')),
    finds: ['index.md:3'],
    safe: false,
    fixed: { 'index.md': table('| DEC-1 | a |', '| DEC-2 | b |') },
  },
  'glued on one pipe': {
    ...registry(table('| DEC-1 | a | DEC-2 | b |')),
    finds: ['index.md:3'],
    fixed: { 'index.md': table('| DEC-1 | a |', '| DEC-2 | b |') },
  },
  'escaped pipes and code': { ...registry(table('| DEC-1 | a \\| b |', '| DEC-2 | `a | b` |')), finds: [] },
  'a short row in MEMORY.md': { index: table('| a |'), finds: ['MEMORY.md:3'] },
  'a loose backtick in a vault': vault(row('`[D] Fire'), true, { severity: 'warning' }),
});

checkExample('table-columns', (text) => ({ index: table(text) }));
