import { checkExample, checkTable, withHeader } from '../support/check-table.ts';

checkTable('archive-ttl', {
  'over 180 days': {
    notes: {
      'archive/a.md': withHeader('archived_at: 2025-12-16'),
      'archive/b.md': withHeader('archived_at: 2025-12-17'),
      'archive/c.archive.md': withHeader('archived_at: 2020-01-01'),
    },
    finds: ['archive/a.md'],
  },
});

checkExample('archive-ttl', (text) => ({ notes: { 'archive/a.md': text } }));
