import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { applyFix, checkExample, checkTable, inNote } from '../support/check-table.ts';
import { Home, lines, times, write } from '../support/home.ts';

const DELETED = { deleted: ['lib/cone.ts'] };

checkTable('stale-path', {
  'a rename, with its line suffix': inNote('Set in `src/a.ts:12`.', [1], {
    renamed: { 'src/a.ts': 'src/$&b.ts' },
    message: /Renamed to src\/\$&b\.ts in [\da-f]{7}/,
    safe: true,
    fixed: { 'a.md': 'Set in `src/$&b.ts:12`.\n' },
  }),
  'a file that a command makes': inNote('```sh\ntouch a.ts \\\n  lib/cone.ts\necho 6 > lib/cone.ts\n```', [], DELETED),
  'a file that is read after one is made': inNote('```sh\nmkdir out && node lib/cone.ts\n```', [2], DELETED),
  'a file whose absence the note allows for': inNote(
    'Follow `lib/cone.ts`.\n\nIf `lib/cone.ts` is missing, ask.',
    [1],
    {
      ...DELETED,
      severity: 'info',
    },
  ),
  'a folder with a space, once': inNote('Kept in `docs/Old Glazes/`.', [1], { deleted: ['docs/Old Glazes/a.txt'] }),
  'in a dated paragraph': inNote('Seen 2026-03-02 on the big kiln. Two callers, `lib/cone.ts` among them.', [1], {
    ...DELETED,
    severity: 'info',
  }),
  'in a long paragraph': inNote(`See \`lib/cone.ts\`.${' The glaze runs.'.repeat(20)}`, [1], {
    ...DELETED,
    severity: 'info',
  }),
  'a move into a backup, beside a living copy': inNote('The rules are in `docs/rules.md`.', [1], {
    renamed: { 'docs/rules.md': 'backup-may/rules.md' },
    setUp: (home) => home.commit({ 'guide/rules.md': 'Newer rules.\n' }),
    safe: false,
  }),
  'any file of that name': inNote('Nested `cones.txt` files override it.', [], {
    renamed: { 'cones.txt': 'heat.txt' },
  }),
  'a name to give to a new file': inNote('For a service, create its test at `t/test_kiln.py`.', [1], {
    renamed: { 't/test_kiln.py': 't/test_kiln_door.py' },
    safe: false,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'what a build makes': inNote('The build compiles the forms to `lib/cone.ts`.', [], DELETED),
  'the name of a layer': inNote('Forms live in `views/forms/`.', [], {
    deleted: ['views/forms/a.ts', 'shop/views/forms/b.ts'],
  }),
  'the target of an old move': inNote('- old/cone.ts → lib/cone.ts', [], DELETED),
  'a list of new files': inNote('Twelve tests; new test files: lib/cone.ts', [], DELETED),
  'a move into an archive, beside a living copy': inNote('The rules are in `docs/rules.md`.', [1], {
    renamed: { 'docs/rules.md': 'docs/_archive/rules.md' },
    setUp: (home) => home.commit({ 'guide/rules.md': 'Newer rules.\n' }),
    safe: false,
    value: 'There are no rules.',
    fixed: { 'a.md': 'There are no rules.\n' },
  }),
  'a path from the folder that everything moved into, in notes that came later': {
    renamed: { 'apps/till/a.ts': 'shop/apps/till/a.ts' },
    setUp(home) {
      const others = times(4, (at) => [`.claude/memory/n${at}.md`, `Note ${at}.\n`]);
      home.commit({ ...Object.fromEntries(others), '.claude/memory/a.md': 'Sums are in `apps/till/a.ts`.\n' });
      home.store = `${home.project}/.claude/memory`;
    },
    finds: ['a.md:1'],
    severity: 'info',
    safe: false,
  },
  'a sentence that tells of the move': inNote('We went from `old/ovens/` to a flat `ovens2/` folder.', [], {
    renamed: { 'old/ovens/a.ts': 'ovens2/a.ts' },
  }),
  'a list of what to delete': inNote(
    '**Delete**: `lib/dial.ts`, `lib/cone.ts`\n\nRemove:\n- `lib/cone.ts`',
    [],
    DELETED,
  ),
  'a sentence that sets the path against its new place': inNote(
    'It is in `kiln/v1/spec/a.ts`, unlike `spec/kiln/`.',
    [1],
    {
      renamed: { 'spec/kiln/a.ts': 'app/kiln/v1/spec/a.ts' },
      value: 'It is in the app.',
      fixed: { 'a.md': 'It is in the app.\n' },
    },
  ),
  'a rule file that says it is superseded': {
    ...DELETED,
    rules: '# Cones\n\n> Superseded by the timer.\n\nLimits are in `lib/cone.ts`.\n',
    finds: ['../../../../dev/kiln/CLAUDE.md:5'],
    severity: 'info',
  },
  'what is said of one file that became a folder': inNote('`lib/cone.ts` is a single file.', [1], {
    repo: { 'lib/cone.ts': 'cone\n' },
    setUp(home) {
      home.git('rm', '-q', 'lib/cone.ts');
      home.commit({ 'lib/cone/a.ts': 'other\n' });
    },
    value: 'Cones have a folder.',
    fixed: { 'a.md': 'Cones have a folder.\n' },
  }),
  'counted from the folder above the project': inNote('It is in `kiln/app/src/heat/`.', [], {
    deleted: ['kiln/app/src/heat/stray.ts'],
    setUp: (home) => home.commit({ 'app/src/heat/a.ts': 'a\n' }),
  }),
  'said to be outside the repository': inNote('Run `lib/cone.ts` (external to the repo).', [], DELETED),
  'a list of what is no longer used, in Chinese': inNote(
    '不再使用以下目录:\n- `old/ovens/`\n\n不再使用这些：\n- `old/ovens/`',
    [],
    {
      renamed: { 'old/ovens/a.ts': 'new/ovens/a.ts' },
    },
  ),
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
  'a sentence with other facts is reworded, not removed': inNote(
    'Cones melt. Limits are in `lib/cone.ts`, and must stay whole.',
    [1],
    {
      ...DELETED,
      value: 'Limits must stay whole.',
      fixed: { 'a.md': 'Cones melt. Limits must stay whole.\n' },
    },
  ),
  'a sentence that says nothing else is removed': inNote('- Cones melt.\n- Limits are in `lib/cone.ts`.', [2], {
    ...DELETED,
    safe: false,
    fixed: { 'a.md': '- Cones melt.\n' },
  }),
  'a line that introduces a list is reworded': inNote('Read `lib/cone.ts`:\n\n- Cones melt.', [1], {
    ...DELETED,
    fixed: { 'a.md': 'the kiln is sold\n\n- Cones melt.\n' },
  }),
  'a moved folder, in a language whose bans are not read': inNote(
    'Der Ofen ist nicht kalt, und `pots/raw/` tabu.',
    [1],
    {
      renamed: { 'pots/raw/a.ts': 'ware/raw/a.ts' },
      fixed: { 'a.md': 'the kiln is sold\n' },
    },
  ),
  'a moved folder that the sentence does not plainly use': inNote('Rebuild after changing `pots/raw/`.', [1], {
    renamed: { 'pots/raw/a.ts': 'ware/raw/a.ts' },
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'a folder of data that is only empty for now': inNote('Put the readings in `kiln/data/`.', [1], {
    deleted: ['kiln/data/a.csv'],
    severity: 'info',
  }),
  'a folder to be made when it is needed': inNote(
    '## Folders (create if missing)\n\n- `rules/glazes/` holds the glazes',
    [],
    {
      deleted: ['rules/glazes/a.txt'],
    },
  ),
  'anywhere below a heading on recent changes': inNote(
    '## Recent major changes\n\n### Kiln\n\n- `bin/pack.sh`: quotes',
    [],
    {
      deleted: ['bin/pack.sh'],
    },
  ),
  'a bare name does not become one that any folder has': inNote('The form is in `glaze-form.tsx`.', [1], {
    renamed: { 'pages/glaze-form.tsx': 'pages/glaze-form/index.tsx' },
    fixed: { 'a.md': 'The form is in `pages/glaze-form/index.tsx`.\n' },
  }),
  'a string in code may count from the new folder': inNote("Load it with `asset('static/kiln.js')`.", [1], {
    renamed: { 'static/kiln.js': 'src/static/kiln.js' },
    severity: 'info',
    safe: false,
  }),
  'a folder that a build copies into': inNote('The pages are copied into `web/public/admin/` for a release.', [], {
    deleted: ['web/public/admin/a.html'],
  }),
  'a ticked task, and what stands under it': inNote('- [x] `bin/pack.sh` — quotes\n  - `bin/pack.sh` — flags', [1, 2], {
    deleted: ['bin/pack.sh'],
    severity: 'info',
  }),
  'under a ticked heading': inNote('## [x] Packing\n\nRun `bin/pack.sh`.', [3], {
    deleted: ['bin/pack.sh'],
    severity: 'info',
  }),
  'an open task under a ticked one': inNote('- [x] Packing\n  - [ ] Run `bin/pack.sh` on the uploads.', [2], {
    deleted: ['bin/pack.sh'],
    severity: 'warning',
  }),
  'below a heading on what one session did': inNote(
    '## Completed this session\n\n### Kiln\n\n`bin/pack.sh`: quotes',
    [],
    {
      deleted: ['bin/pack.sh'],
    },
  ),
  'what may come later': inNote(
    'A packer (`bin/pack.sh`) may be added.\n\n- `bin/pack.sh` (packs uploads - future feature)',
    [],
    {
      deleted: ['bin/pack.sh'],
    },
  ),
  'a move into a folder of parked code is not safe': inNote('Run `bin/pack.sh` on the uploads.', [1], {
    renamed: { 'bin/pack.sh': '_parked/bin/pack.sh' },
    safe: false,
  }),
  'a line of a file that became a folder is reworded first': inNote('The typo is at line 40 in `lib/cones.py`.', [1], {
    repo: { 'lib/cones/low.py': 'LOW = 4\n' },
    deleted: ['lib/cones.py'],
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'an example in Korean': inNote('이름은 짧게 (예: `bin/pack.sh`)', [], { deleted: ['bin/pack.sh'] }),
  'a folder that is only empty for now': inNote('Put new posts in `site/_drafts/`.', [1], {
    deleted: ['site/_drafts/a.md'],
    severity: 'info',
  }),
  'a file that only looks like the old one': inNote('Empty the kiln named in `site/north.yml` at will.', [1], {
    repo: { 'site/north.yml': `${lines(9, (at) => `key${at}: 1`)}name: north\n` },
    setUp(home) {
      home.git('rm', '-q', 'site/north.yml');
      home.commit({ 'site/south.yml': `${lines(9, (at) => `key${at}: 1`)}name: south\n` });
    },
    value: 'Empty no kiln.',
    fixed: { 'a.md': 'Empty no kiln.\n' },
    safe: false,
  }),
  'an empty file proves no move': inNote('Glazes register in `blue/__init__.py`.', [1], {
    repo: { 'blue/__init__.py': '' },
    setUp: (home) => [home.git('mv', 'blue', 'red'), home.commit()],
    safe: false,
  }),
  'a ban on a name, and a quoted error': inNote('Never add `src/a.js`.\n\nIt fails with "cannot load src/a.js".', [], {
    renamed: { 'src/a.js': 'src/a.ts' },
  }),
  'a ban on a file that moved': inNote('Never edit `src/gen.ts`.', [1], {
    renamed: { 'src/gen.ts': 'lib/gen.ts' },
    safe: false,
  }),
  'a name with a line break is not written': inNote('See `src/a.ts` and keep it short.', [1], {
    renamed: { 'src/a.ts': 'src/a\nb.ts' },
    safe: false,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'a move under a new prefix': inNote('Heats are in `data/heat.csv`.', [1], {
    renamed: { 'data/heat.csv': 'old/data/heat.csv' },
    fixed: { 'a.md': 'Heats are in `old/data/heat.csv`.\n' },
  }),
  'a glob, and a folder in prose': inNote('Lint `src/oven/*.ts`.\n\nOvens are in src/oven today.', [1, 3], {
    renamed: { 'src/oven/a.ts': 'lib/oven/a.ts' },
    fixed: { 'a.md': 'Lint `lib/oven/*.ts`.\n\nOvens are in src/oven today.\n' },
  }),
  'a shell block': inNote('```sh\nnode lib/cone.ts out/new.csv\n# formerly\nnode lib/cone.ts\n```', [2], DELETED),
  'a file name in prose': inNote('The limits are tested by cone.ts every night.', [1], DELETED),
  'a bare name that the code still opens': inNote('`cone.ts` is made by the user.', [], {
    ...DELETED,
    repo: { 'a.js': "load('cone.ts');\n" },
  }),
  'advice under a heading with a word of the past': inNote(
    '## When a firing is completed\n\nRun `lib/cone.ts`.',
    [3],
    DELETED,
  ),
  'a sample of a naming style, and a name that every project has': inNote(
    'Files are kebab-case, as in `cone.ts`.\n\nA crate starts at `main.rs`.',
    [],
    { deleted: ['lib/cone.ts', 'src/main.rs'] },
  ),
  'part of the path of a deleted data file': inNote('The vendor ships `data/heat.csv`.', [], {
    deleted: ['fixtures/data/heat.csv'],
  }),
  'the end of a moved path, beside its folder': inNote('`old/` holds `data/heat.csv`.', [], {
    renamed: { 'data/heat.csv': 'old/data/heat.csv' },
  }),
  'a folder whose files are now ignored': inNote('Types are in `made/`.', [], {
    deleted: ['made/db/a.ts'],
    setUp: (home) => home.commit({ '.gitignore': '/made/db\n' }),
  }),
  'a fault that its note closes': inNote('It starts in `lib/cone.ts`.\n\n**RESOLVED** in May.', [1], {
    ...DELETED,
    severity: 'info',
  }),
  'a purpose is no past': inNote(
    'Run `lib/cone.ts` so that removed pots are counted.\n\nHistorically we ran `lib/cone.ts`.',
    [1],
    DELETED,
  ),
  'finished work is advice': inNote('**Step 2 DONE.** Limits are in `lib/cone.ts`.', [1], {
    ...DELETED,
    severity: 'info',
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
  'a file that became a folder': inNote('See `lib/cone.ts:82`.', [1], {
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
  'in a note that has grown day by day': inNote(
    `See \`lib/cone.ts\`.\n\n${lines(5, (at) => `- Ofen, am 2025-03-0${at + 1}`)}`,
    [1],
    { ...DELETED, severity: 'info' },
  ),
  'in a note with a few dates': inNote(
    `See \`lib/cone.ts\`.\n\n${lines(4, (at) => `- Ofen, am 2025-03-0${at + 1}`)}`,
    [1],
    { ...DELETED, severity: 'warning' },
  ),
  'a rename in a plan': {
    notes: { 'cone-plan.md': 'See `lib/cone.ts`.\n' },
    renamed: { 'lib/cone.ts': 'src/cone.ts' },
    finds: ['cone-plan.md:1'],
    severity: 'info',
  },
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

checkExample('stale-path', (text) => ({ notes: { 'a.md': text }, deleted: ['bin/pack.sh'] }));

test('one moved folder has one fix for all its mentions', async () => {
  const home = new Home({
    renamed: { 'plan/a.txt': 'docs/a.txt', 'plan/b.txt': 'docs/b.txt' },
    notes: { 'a.md': 'See `plan/a.txt` and `plan/b.txt`.\n', 'b.md': 'See `plan/b.txt`.\n' },
  });
  const [first] = await home.findings('stale-path');
  applyFix(
    home,
    first,
    first.fixes().find(({ title }) => /all 3/.test(title)),
  );
  expect([home.read('a.md'), home.read('b.md')]).toEqual([
    'See `docs/a.txt` and `docs/b.txt`.\n',
    'See `docs/b.txt`.\n',
  ]);
});

test('when git refuses, its reason is given and nothing is guessed', async () => {
  const home = new Home({ repo: { 'src/a.ts': '' }, notes: { 'a.md': 'See `src/b.ts`.\n' } });
  write(home.path, { 'bin/git': '#!/bin/sh\necho "fatal: not yours" >&2\nexit 128\n' });
  fs.chmodSync(path.join(home.path, 'bin/git'), 0o755);
  home.variables.PATH = `${path.join(home.path, 'bin')}:${home.variables.PATH}`;
  const { findings, stores } = await home.report('--only', 'stale-path');
  expect(findings).toEqual([]);
  expect(stores[0].notChecked).toEqual(['git failed (not yours), so what needed it is not judged']);
});

test('one missing object leaves the renames as they are', async () => {
  const home = new Home({
    repo: { 'big.txt': lines(99, String) },
    renamed: { 'a/x.ts': 'b/y.ts' },
    notes: { 'a.md': 'See `a/x.ts`.\n' },
  });
  const blob = home.git('rev-parse', 'HEAD:big.txt').trim();
  home.git('rm', '-q', 'big.txt');
  home.commit({ 'bigger.txt': lines(100, String) });
  fs.rmSync(path.join(home.project, '.git/objects', blob.slice(0, 2), blob.slice(2)));
  expect((await home.findings('stale-path'))[0].message).toMatch('Renamed to b/y.ts');
});

test.each([
  ['memory-bank/testing.md', 'warning'],
  ['memory-bank/core/techContext.md', 'warning'],
  ['memory-bank/features/glaze.md', 'info'],
])('in %s a moved file is a finding of severity %s', async (name, severity) => {
  const home = new Home({
    repo: { [name]: 'Cones are in `lib/cone.ts`.\n' },
    renamed: { 'lib/cone.ts': 'src/cone.ts' },
  });
  expect((await home.findings('stale-path')).map((finding) => finding.severity)).toEqual([severity]);
});

checkTable('stale-path', {
  'a command that brings a deleted file back is no claim that it is there': inNote(
    '```sh\ngit checkout 4f9a2c1 -- lib/cone.ts\n```',
    [],
    DELETED,
  ),
  'the text of an error stays as it was printed': inNote('```\nError: cannot load "lib/cone.ts"\n```', [], DELETED),
  'a note whose title says that a program made it is not the owner’s to mend': inNote(
    '# Map (auto-generated)\n\nSee `lib/cone.ts`.',
    [],
    DELETED,
  ),
  'a list of what is left out need not exist': inNote('- Excludes: `.git`, `lib/cone.ts`', [], DELETED),
});

test('a new name is not offered first where another file has the old one', async () => {
  const home = new Home({
    repo: { 'old/firings.txt': 'all\n' },
    renamed: { 'docs/firings.txt': 'docs/2501_firings.txt' },
    notes: { 'a.md': 'Each firing goes in `docs/firings.txt`.\n' },
  });
  const [finding] = await home.findings('stale-path');
  expect(finding.fixes().map(({ kind, safe }) => `${kind} ${safe}`)).toEqual([
    'reword false',
    'retarget false',
    'retarget false',
  ]);
});

test('a table that has changed since it moved is not pointed at unseen', async () => {
  const home = new Home({
    renamed: { 'in/pots.csv': 'data/pots.csv' },
    notes: { 'a.md': 'The 70 pots are in `in/pots.csv`.\n' },
  });
  const firstFix = async () => (await home.findings('stale-path'))[0].fixes()[0];
  expect(await firstFix()).toMatchObject({ kind: 'retarget', safe: true });
  home.commit({ 'data/pots.csv': 'other rows\n' });
  expect(await firstFix()).toMatchObject({ kind: 'reword', safe: false });
});

test.each(['docs/memory-bank', 'cline_docs'])('%s is read as a memory bank when it is named', async (bank) => {
  const text = 'Cones are in `lib/cone.ts`.\n';
  const home = new Home({
    repo: { [`${bank}/active-context.md`]: text, [`${bank}/progress.md`]: text },
    renamed: { 'lib/cone.ts': 'src/cone.ts' },
  });
  const { findings } = await home.report('--only', 'stale-path', bank);
  expect(findings.map(({ file }) => path.basename(file))).toEqual(['active-context.md']);
});

test('a rule that was added after the deletion gets advice, and an older one a warning', async () => {
  const home = new Home({ ...DELETED, rules: 'See `lib/cone.ts`.\n' });
  home.commit({ '.claude/rules/cones.md': 'See `lib/cone.ts`.\n' });
  expect((await home.findings('stale-path')).map(({ file, severity }) => [path.basename(file), severity])).toEqual([
    ['CLAUDE.md', 'warning'],
    ['cones.md', 'info'],
  ]);
});

test('what one line lost in one commit gets one warning, and a deed that is done gets advice', async () => {
  const home = new Home({
    deleted: ['lib/cone.ts', 'lib/kiln.ts'],
    notes: { 'a.md': 'See `lib/cone.ts` and `lib/kiln.ts`.\n\n- **Cones:** Tidied up the tables of `lib/cone.ts`.\n' },
  });
  expect((await home.findings('stale-path')).map(({ line, severity }) => `${line} ${severity}`)).toEqual([
    '1 warning',
    '1 info',
    '3 info',
  ]);
});

test('a script that was rewritten in TypeScript is offered, as a guess', async () => {
  const home = new Home({
    repo: { 'src/kiln.ts': 'let cone: 6;\n' },
    deleted: ['lib/kiln.js'],
    notes: { 'a.md': 'Firing is in `lib/kiln.js`.\n' },
  });
  const [finding] = await home.findings('stale-path');
  expect(finding.fixes().findIndex(({ title }) => title.includes('src/kiln.ts'))).toBeGreaterThan(0);
});

test('the block that a framework writes into the instructions is not judged', async () => {
  const line = 'The tests start in `tests/First.php`.';
  const rules = `<laravel-boost-guidelines>\n\n${line}\n\n</laravel-boost-guidelines>\n\n${line}\n`;
  const home = new Home({ repo: { 'CLAUDE.md': rules }, deleted: ['tests/First.php'] });
  expect((await home.findings('stale-path')).map(({ line }) => line)).toEqual([7]);
});

const INTO_PACKAGE = { renamed: { 'src/start.ts': 'apps/kiln/src/start.ts' } };

checkTable('stale-path', {
  'a moved path that another package has too': inNote('## Wheel\n\nIt opens in `src/start.ts`.', [], {
    ...INTO_PACKAGE,
    repo: { 'apps/wheel/src/start.ts': 'spin\n' },
  }),
  'a moved path that another package had too is not safe': inNote('## Wheel\n\nIt opens in `src/start.ts`.', [3], {
    ...INTO_PACKAGE,
    deleted: ['apps/wheel/src/start.ts'],
    safe: false,
  }),
  'a moved path in a note with a section on its package': inNote(
    '## Kiln (`apps/kiln/`)\n\nIt fires.\n\n## Steps\n\nIt opens in `src/start.ts`.',
    [7],
    { ...INTO_PACKAGE, severity: 'info', safe: false },
  ),
});

test('a rule for a language that the project does not use is not judged', async () => {
  const rule = (glob) => `---\npaths:\n  - "${glob}"\n---\nChecks go in \`checks/unit/\`.\n`;
  const home = new Home({
    repo: { '.claude/rules/dart.md': rule('**/*.dart'), '.claude/rules/go.md': rule('**/*.go'), 'kiln.go': 'x' },
    deleted: ['checks/unit/a.go'],
  });
  expect((await home.findings('stale-path')).map(({ file }) => path.basename(file))).toEqual(['go.md']);
});

checkTable('stale-path', {
  'a move into an archive is reworded first': inNote('Follow `docs/rules.md`.', [1], {
    renamed: { 'docs/rules.md': 'docs__archived_2025/rules.md' },
    safe: false,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'one of two choices is advice': inNote('Set it up in `lib/cone.ts` or `cone.json`.', [1], {
    ...DELETED,
    severity: 'info',
  }),
  'what a path is said not to be is advice': inNote('`lib/cone.ts` is not a module.', [1], {
    ...DELETED,
    severity: 'info',
  }),
  'a build that left git is advice': inNote('Start `dist/kiln.js`.', [1], {
    deleted: ['dist/kiln.js'],
    severity: 'info',
  }),
});

const SHELF = lines(20, (at) => `export const shelf${at} = ${at};`);

checkTable('stale-path', {
  'a file that changed its name and its content is reworded first': inNote('- `lib/stock.ts` lists it all', [1], {
    repo: { 'lib/stock.ts': SHELF },
    setUp(home) {
      home.git('rm', '-q', 'lib/stock.ts');
      home.commit({ 'lib/stock-cups.ts': `${SHELF}// cups\n`, 'lib/stock-bowls.ts': `${SHELF}// only bowls\n` });
    },
    fixed: { 'a.md': '- the kiln is sold\n' },
  }),
});

test('the log of a memory bank that lies among the rules is not judged', async () => {
  const text = 'Firing is in `lib/cone.ts`.\n';
  const bank = { '.clinerules/memory-bank/progress.md': text, '.clinerules/memory-bank/techContext.md': text };
  const home = new Home({ repo: bank, deleted: ['lib/cone.ts'] });
  expect((await home.findings('stale-path')).map(({ file }) => path.basename(file))).toEqual(['techContext.md']);
});

checkTable('stale-path', {
  'a rename that takes a file out of use is reworded first': inNote('Settings: `etc/cones.json`.', [1], {
    renamed: { 'etc/cones.json': 'etc/cones.DEPRECATED.json' },
    safe: false,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'a column of what was replaced': inNote(
    '| Old way | Today |\n|---|---|\n| `lib/cone.ts` | timers |\n| timers | `lib/cone.ts` |',
    [4],
    DELETED,
  ),
});

test('instructions that are a journal in another language get advice', async () => {
  const entries = lines(5, (at) => `- Am 2026-03-0${at + 1} ist der Ofen mit der Tür und der Uhr nicht warm.`);
  const home = new Home({
    repo: { 'CLAUDE.md': `${entries}\nDer Brand ist in \`lib/cone.ts\`.\n` },
    renamed: { 'lib/cone.ts': 'src/cone.ts' },
  });
  expect((await home.findings('stale-path')).map(({ severity }) => severity)).toEqual(['info']);
});

checkTable('stale-path', {
  'a sentence that has the file’s new name too': inNote('`cone.ts` heißt `heat.ts`.', [], {
    renamed: { 'lib/cone.ts': 'lib/heat.ts' },
  }),
});
