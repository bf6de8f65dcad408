import { checkTable, inNote } from '../support/check-table.ts';

const header = (...keys) => `---\n${keys.join('\n')}\n---\nText.\n`;

checkTable('stale-claim', {
  'an old status': inNote('Status (3 Jan 2026): the backfill is running.', [1], {
    fixed: { 'a.md': 'Status (2026-06-15): the backfill is running.\n' },
  }),
  'in Chinese': inNote('当前状态（2026年1月2日）：迁移进行中。', [1]),
  'when a thing began or ended': inNote('The law applies as of 1 January 2025.\n\nEliminated as of 2026-01-02.'),
  'a recent one, and history': inNote('Status 2026-06-01: active.\n\nOn 2024-01-01 we chose gas.'),
  'a check against the plan that was current then': inNote(
    'Checked 2026-01-05 against current plan.\n\nAs of 2026-01-05 it is verified.',
  ),
});

checkTable('stale-file', {
  'thirty days': {
    notes: { 'a.md': 'a\n', 'b.md': 'b\n' },
    setUp: (home) => [home.age('a.md', 30), home.age('b.md', 29)],
    finds: ['a.md'],
    severity: 'info',
  },
  'the header wins over the file': { notes: { 'a.md': header('modified: 2026-01-01T10:00:00Z') }, finds: ['a.md'] },
  preferences: { notes: { 'a.md': header('type: feedback') }, setUp: (home) => home.age('a.md', 400), finds: [] },
});

checkTable('stale-event', {
  'over thirty days': {
    notes: {
      'a.md': header('type: project', 'event_date: 2026-05-15'),
      'b.md': header('type: project', 'event_date: 2026-05-16'),
    },
    finds: ['a.md:3'],
  },
  'other types': { notes: { 'a.md': header('type: reference', 'event_date: 2020-01-01') }, finds: [] },
});

checkTable('archive-ttl', {
  'over 180 days': {
    notes: {
      'archive/a.md': header('archived_at: 2025-12-16'),
      'archive/b.md': header('archived_at: 2025-12-17'),
      'archive/c.archive.md': header('archived_at: 2020-01-01'),
    },
    finds: ['archive/a.md'],
  },
});

checkTable('supersession', {
  'a missing target': {
    notes: { 'a.md': header('superseded_by: rota-two.md'), 'rota_two.md': 'x\n' },
    finds: ['a.md:2'],
    severity: 'error',
  },
  'a cycle': {
    notes: { 'a.md': header('superseded_by: b.md'), 'b.md': header('superseded_by: a.md') },
    finds: ['a.md:2', 'b.md:2'],
  },
  'a chain': {
    notes: { 'a.md': header('superseded_by: b.md'), 'b.md': header('superseded_by: c.md'), 'c.md': 'c\n' },
    finds: ['a.md:2'],
    severity: 'warning',
    fixed: { 'a.md': header('superseded_by: c.md') },
  },
});
