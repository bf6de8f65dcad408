import { changed, checkExample, checkTable, inNote } from '../support/check-table.ts';

const scripts = (names, more) => JSON.stringify({ scripts: names, ...more });
const GONE = changed(
  { 'package.json': scripts({ build: 'tsc', preview: 'serve' }) },
  { 'package.json': scripts({ build: 'tsc' }) },
);

checkTable('dead-command', {
  'each runner': inNote(
    'Use `npm run build`.\n\nUse `npm run -s preview`.\n\nUse `pnpm preview`.\n\nUse `bun run preview`.\n\nUse `yarn other`.',
    [3, 5, 7],
    GONE,
  ),
  'a target that went with its file': inNote('Run `make glaze`.', [1], {
    repo: { Makefile: 'glaze:\n\techo\n', 'a.ts': '' },
    setUp(home) {
      home.git('rm', '-q', 'Makefile');
      home.commit();
    },
    message: /removed with Makefile/,
  }),
  'a script that went with a subproject which it does not name is advice': inNote('Run `npm run build`.', [1], {
    repo: { 'web/package.json': '{"scripts": {"build": "vite"}}', 'a.rs': '' },
    setUp(home) {
      home.git('rm', '-q', 'web/package.json');
      home.commit();
    },
    severity: 'info',
  }),
  'the past and a ban': inNote('We dropped `npm run preview`.\n\nNever use `npm run preview`.', [], GONE),
  'a program of that name': inNote(
    'Use `pnpm preview`.',
    [],
    changed(GONE.repo, { 'package.json': scripts({}, { devDependencies: { preview: '1.0.0' } }) }),
  ),
  'a workspace that lost it': inNote(
    'Use `cd web && npm run lint`.\n\nUse `pnpm --filter web lint`.\n\nUse `npm run lint`.',
    [1, 3],
    changed(
      { 'package.json': scripts({ lint: 'a' }), 'web/package.json': scripts({ lint: 'b' }) },
      { 'web/package.json': scripts({}) },
    ),
  ),
  'a renamed target': inNote('```sh\nmake fire-all HOT=1\n```', [2], {
    ...changed({ Makefile: 'fire-all:\n\t./fire\n' }, { Makefile: 'fire:\n\t./fire\n' }),
    fixed: { 'a.md': '```sh\nmake fire HOT=1\n```\n' },
  }),
  'a target that a pattern now makes': inNote(
    'Use `make fire-gas`.',
    [],
    changed({ Makefile: 'fire-gas:\n\t./a\n' }, { Makefile: 'fire-%:\n\t./b\n' }),
  ),
  'a recipe': inNote(
    'Use `just glaze blue`.',
    [1],
    changed({ justfile: 'glaze tint:\n  a\nup:\n  b\n' }, { justfile: 'up:\n  b\n' }),
  ),
  'a feature': inNote(
    'Use `cargo build --features gas,wood`.\n\nUse `cargo add kiln --features wood`.',
    [1],
    changed({ 'Cargo.toml': '[features]\ngas = []\nwood = []\n' }, { 'Cargo.toml': '[features]\ngas = []\n' }),
  ),
  'a manifest that cannot be read': inNote(
    'Use `npm run preview`.',
    [],
    changed(GONE.repo, { 'package.json': '{ "scripts": ' }),
  ),
});

checkExample('dead-command', (text) => ({ ...GONE, notes: { 'a.md': text } }));
