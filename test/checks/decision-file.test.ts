import { checkExample, checkTable } from '../support/check-table.ts';
import { registry, table } from '../support/registry.ts';

checkTable('decision-file', {
  'once for each id, matched whole': {
    ...registry(table('| DEC-10 | a |', '| DEC-1 | Amends DEC-10 |')),
    finds: ['index.md:3'],
  },
  'prose, reserved and logged ids': {
    ...registry(
      `${table('| DEC-3 | reserved (no file) |', '| DEC-4 | a |', '| DEC-2026-04-18-01 | b |')}\nNext is DEC-9. DEC-4 is reserved-no-file.\n`,
      { 'decisions/_log.md': '### DEC-2026-04-18-01 — b\n' },
    ),
    finds: [],
  },
  'reserved seating declares nothing': { ...registry(table('| DEC-3 | Reserved seating |')), finds: ['index.md:3'] },
});

checkExample('decision-file', (text) => registry(table(text)));
