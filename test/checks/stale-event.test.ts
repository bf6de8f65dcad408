import { checkExample, checkTable, withHeader } from '../support/check-table.ts';

checkTable('stale-event', {
  'over thirty days': {
    notes: {
      'a.md': withHeader('type: project', 'event_date: 2026-05-15'),
      'b.md': withHeader('type: project', 'event_date: 2026-05-16'),
    },
    finds: ['a.md:3'],
  },
  'other types': { notes: { 'a.md': withHeader('type: reference', 'event_date: 2020-01-01') }, finds: [] },
});

checkExample('stale-event');
