import { checkExample, checkTable, withHeader } from '../support/check-table.ts';

checkTable('stale-file', {
  'thirty days': {
    notes: { 'a.md': 'a\n', 'b.md': 'b\n' },
    setUp: (home) => [home.age('a.md', 30), home.age('b.md', 29)],
    finds: ['a.md'],
    severity: 'info',
  },
  'the header wins over the file': { notes: { 'a.md': withHeader('modified: 2026-01-01T10:00:00Z') }, finds: ['a.md'] },
  preferences: { notes: { 'a.md': withHeader('type: feedback') }, setUp: (home) => home.age('a.md', 400), finds: [] },
});

checkExample('stale-file', (text) => ({ notes: { 'a.md': text }, setUp: (home) => home.age('a.md', 60) }));
