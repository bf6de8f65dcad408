import { changed, checkExample, checkTable, inNote } from '../support/check-table.ts';

const member = (dependencies) => JSON.stringify({ dependencies });
const needs = (dependencies) => ({ 'package.json': member(dependencies) });
const RAISED = changed(
  needs({ kilnkit: '^2.4.1', next: '^14.1.0', glaze: '^5.0.10' }),
  needs({ kilnkit: '^3.0.2', next: '^15.2.0', glaze: '^5.0.12' }),
);
const GO = changed({ 'go.mod': 'module a\n\ngo 1.21\n' }, { 'go.mod': 'module a\n\ngo 1.24\n' });
const NUMBER = changed({ 'a.py': 'MAX_CONES = 3\n', 'test_a.py': 'MAX_CONES = 1\n' }, { 'a.py': 'MAX_CONES = 5\n' });

checkTable('stale-value', {
  'another package’s version is no correction': inNote('The shop uses kilnkit 2.4.', [1], {
    ...changed(
      { 'shop/package.json': member({ kilnkit: '^2.4.1' }), 'till/package.json': member({ kilnkit: '^3.0.2' }) },
      { 'shop/package.json': member({}) },
    ),
    message: /no longer in shop\/package.json/,
    value: 'The shop does without.',
    fixed: { 'a.md': 'The shop does without.\n' },
  }),
  'a version of four numbers': inNote('The shop uses kilnkit 4.8.0.76.', [1], {
    ...changed({ 'requirements.txt': 'kilnkit==4.8.0.76\n' }, { 'requirements.txt': 'kilnkit>=4.9\n' }),
    message: /was 4.8.0.76 until/,
  }),
  'a range takes today’s sign': inNote('The shop uses kilnkit ^2.4.1.', [1], {
    ...changed(needs({ kilnkit: '^2.4.1' }), needs({ kilnkit: '~3.0.2' })),
    fixed: { 'a.md': 'The shop uses kilnkit ~3.0.2.\n' },
  }),
  'what a value would mean, and the settings of one run': inNote(
    '`MAX_CONES` (3 = one shelf) is a field.\n\nTrial two: `MAX_CONES=3, rows=2`.',
    [],
    NUMBER,
  ),
  'a number that the sentence has twice is reworded': inNote('`MAX_CONES = 3` and `rows: 3` stand apart.', [1], {
    ...NUMBER,
    value: 'Both are five.',
    fixed: { 'a.md': 'Both are five.\n' },
    clearsOnlyWithFirstFix: true,
  }),
  'a version within a command, or in a condition': inNote(
    'Try it: `echo "kilnkit": "2.4.1" > list`.\n\nPin the gauge when using kilnkit 2.4.\n\nFor old ovens, use kilnkit 2.4.',
    [],
    RAISED,
  ),
  'the story of a fix': inNote('**Root cause:** `MAX_CONES = 3`.', [1], { ...NUMBER, severity: 'info' }),
  'a bare version in a note on one topic': inNote('Version 1.0.0, stable.\n\nVersion 1.0.0-beta.2, early.', [1], {
    ...changed({ 'package.json': '{ "version": "1.0.0" }' }, { 'package.json': '{ "version": "1.1.0" }' }),
    severity: 'info',
  }),
  'a version that the sentence has twice is reworded': inNote('We use kilnkit 2.4 (the lock has 2.4.1).', [1], {
    ...RAISED,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'a dependency': inNote('Pots are drawn with `kilnkit` 2.4.', [1], {
    ...RAISED,
    fixed: { 'a.md': 'Pots are drawn with `kilnkit` 3.0.\n' },
  }),
  'a product’s name in a table': inNote('| Part | Tool |\n| --- | --- |\n| Web | Next.js 14 |', [3], RAISED),
  'a range that holds, a version never had, a bound, a remark and a change': inNote(
    'We use glaze ^5.0.10.\n\nWe use kilnkit 1.9.\n\nIt needs kilnkit 2.4+.\n\nkilnkit 2.4 has no timer.\n\nFrom kilnkit 2.4 to 3.0.',
    [],
    RAISED,
  ),
  'what one version does, in any language': inNote(
    'Next 14 caches all pages.\n\nThe probe never starts on Next 14.\n\nLa sonda tace su Next 14.',
    [],
    RAISED,
  ),
  'a crate': inNote(
    'We use `clay_rs` 0.4.',
    [1],
    changed(
      { 'Cargo.toml': '[dependencies]\nclay_rs = { version = "0.4" }\n' },
      { 'Cargo.toml': '[dependencies]\nclay_rs = "0.6"\n' },
    ),
  ),
  'a version file': inNote('We are on Node 18.', [1], changed({ '.nvmrc': 'v18.2.0\n' }, { '.nvmrc': '22\n' })),
  'a constant': inNote('It stops at `MAX_CONES = 3`.', [1], {
    ...NUMBER,
    fixed: { 'a.md': 'It stops at `MAX_CONES = 5`.\n' },
  }),
  'an override, and a value never had': inNote('Set `MAX_CONES=3` to save clay.\n\n`MAX_CONES` is 1.', [], NUMBER),
  'a figure that follows from it': inNote('`MAX_CONES = 3` (about 90 minutes).', [1], {
    ...NUMBER,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'two definitions': inNote(
    '`MAX_CONES` is 3.',
    [],
    changed(NUMBER.repo, { 'a.py': 'MAX_CONES = 5\n', 'b.py': 'MAX_CONES = 7\n' }),
  ),
});

checkExample('stale-value', (text) => ({ ...GO, notes: { 'a.md': text } }));

const NEXT = changed(
  { 'package.json': '{"dependencies": {"next": "14.0.3"}}' },
  { 'package.json': '{"dependencies": {"next": "15.1.0"}}' },
);

checkTable('stale-value', {
  'the version that a section is about': inNote('## Next.js 14\n\nPages go in one folder.', [1], {
    ...NEXT,
    severity: 'info',
  }),
  'a patch release is advice, and is corrected': inNote('We use next 14.0.3.', [1], {
    ...changed(NEXT.repo, { 'package.json': '{"dependencies": {"next": "14.0.4"}}' }),
    severity: 'info',
    fixed: { 'a.md': 'We use next 14.0.4.\n' },
  }),
  'a version with its reason is reworded first': inNote(
    'We use next 14.0.3 (its router is what the shop pages are made for).',
    [1],
    {
      ...NEXT,
      fixed: { 'a.md': 'the kiln is sold\n' },
    },
  ),
  'a prerelease is named as one': inNote('We use next 14.0.3.', [1], {
    ...changed(NEXT.repo, { 'package.json': '{"dependencies": {"next": "15.0.0-rc.1"}}' }),
    fixed: { 'a.md': 'We use next 15.0.0-rc.1.\n' },
  }),
  'a later series is a warning': inNote('We use next 14.0.3.', [1], { ...NEXT, severity: 'warning' }),
  'the version that had a hole': inNote('Incident: next@14.0.3 CVE-2025-1111', [], NEXT),
});
