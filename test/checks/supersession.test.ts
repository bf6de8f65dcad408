import { checkExample, checkTable, withHeader } from '../support/check-table.ts';

checkTable('supersession', {
  'a missing target': {
    notes: { 'a.md': withHeader('superseded_by: rota-two.md'), 'rota_two.md': 'x\n' },
    finds: ['a.md:2'],
    severity: 'error',
  },
  'a cycle': {
    notes: { 'a.md': withHeader('superseded_by: b.md'), 'b.md': withHeader('superseded_by: a.md') },
    finds: ['a.md:2', 'b.md:2'],
  },
  'a chain': {
    notes: { 'a.md': withHeader('superseded_by: b.md'), 'b.md': withHeader('superseded_by: c.md'), 'c.md': 'c\n' },
    finds: ['a.md:2'],
    severity: 'warning',
    fixed: { 'a.md': withHeader('superseded_by: c.md') },
  },
});

checkExample('supersession', (text) => ({ notes: { 'a.md': text, 'rota.md': 'Fridays.\n' } }));
