import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkTable, inNote } from '../support/check-table.ts';
import { Home, times, write } from '../support/home.ts';

const DELETED = { deleted: ['lib/cone.ts'] };

checkTable('stale-path', {
  'a rename, with its line suffix': inNote('Set in `src/a.ts:12`.', [1], {
    renamed: { 'src/a.ts': 'src/$&b.ts' },
    message: /Renamed to src\/\$&b\.ts in [\da-f]{7}/,
    safe: true,
    fixed: { 'a.md': 'Set in `src/$&b.ts:12`.\n' },
  }),
  'a chain of renames': inNote('Set in `src/a.ts`.', [1], {
    renamed: { 'src/a.ts': 'src/b.ts' },
    setUp(home) {
      home.git('mv', 'src/b.ts', 'src/c.ts');
      home.commit();
    },
    fixed: { 'a.md': 'Set in `src/c.ts`.\n' },
  }),
  'a moved folder': inNote('Ovens live in `old/ovens/`.', [1], {
    renamed: { 'old/ovens/a.ts': 'new/ovens/a.ts' },
    fixed: { 'a.md': 'Ovens live in `new/ovens/`.\n' },
  }),
  'a deletion takes only its sentence': inNote('Cones melt. Limits are in `lib/cone.ts`. Keep spares.', [1], {
    ...DELETED,
    safe: false,
    fixed: { 'a.md': 'Cones melt. Keep spares.\n' },
  }),
  'words of the past that tell of the present': inNote(
    '`lib/cone.ts` is used to test heat.\n\nUse `lib/cone.ts` instead of guessing.\n\nDeleted pots are listed by `lib/cone.ts`.',
    [1, 3, 5],
    DELETED,
  ),
  'plans, other repositories and other languages': inNote(
    'TODO: create `lib/cone.ts`.\n\nIn the billing repo, see `lib/cone.ts`.\n\n`lib/cone.ts` wurde gelöscht.\n\nWe got rid of `lib/cone.ts`.',
    [],
    DELETED,
  ),
  'a retrospective, and a session log': {
    ...DELETED,
    notes: { 'retros/a.md': 'See `lib/cone.ts`.\n', 'b.md': '## Session 2026-01-02\n### Heat\nSee `lib/cone.ts`.\n' },
    finds: [],
  },
  'a sentence that names both ends of a move': inNote(
    '`cfg/a.yml` is the wrong place; it belongs in `conf/a.yml`.',
    [],
    { renamed: { 'cfg/a.yml': 'conf/a.yml' } },
  ),
  'a file that became a folder': inNote('See `lib/cone.ts`.', [1], {
    ...DELETED,
    repo: { 'lib/cone/mod.ts': 'x' },
    safe: false,
    fixed: { 'a.md': 'See `lib/cone/`.\n' },
  }),
  'the bare name of a file that is now ignored': inNote('Keep `local.json` private.', [], {
    deleted: ['conf/local.json'],
    setUp: (home) => home.commit({ '.gitignore': 'conf/local.json\n' }),
  }),
  backslashes: inNote('See `lib\\cone.ts`.', [1], DELETED),
  'an alias and a route': inNote('Import from `~/parts/Button`.\n\nRoute `/home/feed` lists pots.'),
  'a note that gives the new name itself': inNote('`lib/cone.ts` is now `lib/gauge.ts`.', [], DELETED),
  'other words for a removal': inNote(
    '`lib/cone.ts` is decommissioned.\n\nAny note on `lib/cone.ts` is stale.\n\nВидалено: `lib/cone.ts`.',
    [],
    DELETED,
  ),
  'the findings of a past audit': {
    ...DELETED,
    notes: { 'phase5_audit_findings.md': 'See `lib/cone.ts`.\n' },
    finds: [],
  },
  'a file of which only a part is superseded': inNote('`lib/cone.ts` (step 2 superseded by the gauge)', [1], DELETED),
  'history and struck text': inNote('We removed `lib/cone.ts`.\n\n~~See `lib/cone.ts`.~~', [], DELETED),
  'a long sentence is not taken for a dated log line': inNote(
    `${'→ '.repeat(60)}\`lib/cone.ts\` sets limits.`,
    [1],
    DELETED,
  ),
  'a bare name in a note on another repository': inNote(
    'Kilnwatch is a separate repo.\n\nIt has `cone.ts`.',
    [],
    DELETED,
  ),
  'still on the default branch': inNote('Limits are in `lib/cone.ts`.', [], {
    repo: { 'lib/cone.ts': 'x' },
    setUp(home) {
      home.git('checkout', '-q', '-b', 'topic');
      home.git('rm', '-q', 'lib/cone.ts');
      home.commit();
    },
  }),
  'routes, branches, packages and placeholders': inNote(
    '`/api/v1/kilns`, `origin/main`, `@types/node`, `src/<name>.ts`, `dist/a.js`, and/or.',
    [],
    { repo: { 'src/a.ts': '' } },
  ),
  'a home path': inNote('The script is ~/old/fire.sh now.', [1]),
  'a home path with spaces': inNote('See `~/My Glazes/blue.txt`.', [], { files: { 'My Glazes/blue.txt': '' } }),
  'other machines and network paths': inNote('On the server it is `/opt/kiln-9/run`.\n\nSee `/net/host/a.txt`.'),
  'without git, from the disk': inNote('Limits are in `lib/cone.ts`.', [1], {
    setUp: (home) => write(home.project, { 'lib/other.ts': '' }),
  }),
});

const SYMBOLS = {
  repo: { 'a.ts': 'export function heatUp() {}\nexport function coolDown() {}\n' },
  setUp: (home) => home.commit({ 'a.ts': 'export function heatUp() {}\n' }),
};

checkTable('dead-symbol', {
  'one that was removed': inNote(
    'Call `heatUp()`.\n\nThen call `coolDown()`.\n\nUse `queueMicrotask()`.',
    [3],
    SYMBOLS,
  ),
  'as a component': inNote('Render `<coolDown />`.', [1], SYMBOLS),
  'one that the note knows is gone': inNote('`coolDown()` was removed.', [], SYMBOLS),
});

test('the number of git calls does not grow with a project’s stores', async () => {
  async function callsWith(stores) {
    const home = new Home({ deleted: times(stores, (at) => `src/old${at}.ts`) });
    for (const at of times(stores, Number))
      write(home.project, { [`.claude/agent-memory/a${at}/MEMORY.md`]: `Firing is in \`src/old${at}.ts\`.\n` });
    write(home.path, { 'bin/git': `#!/bin/sh\necho >> "$HOME/calls"\nPATH=\${PATH#*:} exec git "$@"\n` });
    fs.chmodSync(path.join(home.path, 'bin/git'), 0o755);
    home.variables.PATH = `${path.join(home.path, 'bin')}:${home.variables.PATH}`;
    expect(await home.findings('stale-path')).toHaveLength(stores);
    return fs.statSync(path.join(home.path, 'calls')).size;
  }
  expect(await callsWith(8)).toBe(await callsWith(1));
});
