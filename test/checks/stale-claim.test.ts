import { checkExample, checkTable, inNote } from '../support/check-table.ts';

checkTable('stale-claim', {
  'a row of data': inNote('| Case | Input |\n|---|---|\n| in progress | Status: 2025-01-03 |', [3], {
    severity: 'info',
  }),
  'a date in a long lesson': inNote(
    `As of 2025-01-03 a timer that is currently running ${'is kept by the fake clock and '.repeat(7)}fires late.`,
    [1],
    { severity: 'info' },
  ),
  'an old status': inNote('Status (3 Jan 2026): the backfill is running.', [1], {
    value: 'The backfill is over.',
    fixed: { 'a.md': 'The backfill is over.\n' },
  }),
  'the date of a release or an event': inNote('Current release: v2.1.0 (2025-03-02).\n\nStatus: opened 2025-01-04.'),
  'a dated heading over the current state is advice': inNote('## Current state (2026-01-02)', [1], {
    severity: 'info',
  }),
  'a figure with its date is advice': inNote('We own 14 kilns as of 2026-01-02.', [1], { severity: 'info' }),
  'the day on which a guide was made': inNote('**Created:** December 2024, **Status:** Active'),
  'a stamp with no work under way is advice': inNote('Status 2026-01-02: agreed with Ann.', [1], { severity: 'info' }),
  'in Chinese': inNote('当前状态（2026年1月2日）：迁移进行中。', [1]),
  'when a thing began or ended': inNote('The law applies as of 1 January 2025.\n\nEliminated as of 2026-01-02.'),
  'a recent one, and history': inNote('Status 2026-06-01: active.\n\nOn 2024-01-01 we chose gas.'),
  'a check against the plan that was current then': inNote(
    'Checked 2026-01-05 against current plan.\n\nAs of 2026-01-05 it is verified.',
  ),
});

checkExample('stale-claim');
