import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Home, snapshot, TOKEN, write } from '../support/home.ts';

const MISSPELT = { notes: { 'a_b.md': 'x\n' }, index: '- [A](a-b.md)\n' };
const WARNED = { notes: { 'a.md': 'The script is `~/gone/run.sh`.\n' } };

test.each([
  [{ notes: { 'a.md': 'a\n' } }, [], 0],
  [WARNED, [], 0],
  [WARNED, ['--strict'], 1],
  [MISSPELT, [], 1],
  [MISSPELT, ['--skip', 'broken-link'], 0],
])('exit code %#', async (store, flags, status) => {
  expect((await new Home(store).run('check', ...flags)).status).toBe(status);
});

test.each([
  [['check', '--stricct'], /Did you mean "--strict"/],
  [['check', '--only', 'stale-paht'], /Did you mean "stale-path"/],
  [['check', '--format', 'jsn'], /Did you mean "json"/],
  [['check', '--format'], /needs a value/],
  [['check', '--since', 'soon'], /number of days/],
  [['check', 'no/such'], /no\/such: no such file/],
  [['helth'], /Did you mean "health"/],
  [['fix', '--value', 'x'], /need --id/],
  [['undo', 'x'], /whole number/],
  [['check', '--output', 'STORE/a_b.md'], /will not overwrite/],
  [['check', '--repo', '--output', 'STORE/a_b.md'], /will not overwrite/],
  [['check', '--repo', '--only', 'stale-file'], /does not run under --repo/],
])('bad usage is one line and exit 2: %j', async (args, message) => {
  const home = new Home(MISSPELT);
  const { status, stderr } = await home.run(...args.map((arg) => arg.replace('STORE', home.store)));
  expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
  expect(stderr).toMatch(message);
});

test('read-only commands write nothing, state included', async () => {
  const home = new Home(MISSPELT);
  const before = snapshot(home.path);
  for (const command of ['check', 'health', 'fix', 'changes', 'hook'])
    expect((await home.run(command)).stdout).not.toBe('');
  expect([snapshot(home.path), fs.existsSync(home.env.stateDir)]).toEqual([before, false]);
});

test('a home with no memory says where memtend looked', async () => {
  expect(await new Home().run()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/~\/\.claude\/projects[\s\S]*memtend demo/),
  });
});

test('the demo has something for every stage, sees nothing of the real home, and leaves nothing', async () => {
  const home = new Home({ index: '- [Mine](mine.md)\n' });
  const { findings } = JSON.parse((await home.run('demo', '--format', 'json')).stdout);
  const stages = [
    'broken-link',
    'stale-path',
    'duplicate',
    'index-size',
    'conflict',
    'repeated-command',
    'stated-preference',
    'long-row',
    'proposal',
  ];
  expect(findings.map(({ check }) => check)).toEqual(expect.arrayContaining(stages));
  expect(findings.filter(({ file }) => file.startsWith(home.path))).toEqual([]);
  expect(findings.filter(({ message }) => message.startsWith('Sample proposal'))).toHaveLength(2);
  expect(findings.filter(({ file }) => fs.existsSync(file))).toEqual([]);
});

test('fix keeps to the current project unless told --all', async () => {
  const home = new Home(MISSPELT);
  const other = home.store;
  home.enter('dev/other');
  home.remember(MISSPELT.notes, MISSPELT.index);
  await home.run('fix', '--yes');
  expect([home.read('MEMORY.md'), snapshot(other)['MEMORY.md']]).toEqual(['- [A](a_b.md)\n', MISSPELT.index]);
  await home.run('fix', '--all', '--yes');
  expect(snapshot(other)['MEMORY.md']).toBe('- [A](a_b.md)\n');
});

test('an id survives other lines moving, and changes with its own', async () => {
  const home = new Home(MISSPELT);
  const idWith = async (index) => {
    write(home.store, { 'MEMORY.md': index });
    return (await home.findings('broken-link'))[0].id;
  };
  const id = await idWith('- [A](a-b.md)\n');
  expect(await idWith('# Top\n- [A](a-b.md)\n')).toBe(id);
  expect(await idWith('- [A](a-b.md) now\n')).not.toBe(id);
});

test.each([
  [{ 'a.md': 40, 'b.md': 40 }, 'HEALTHY'],
  [{ 'a.md': 40, 'b.md': 40, 'c.md': 40 }, 'NEEDS ATTENTION'],
  [{ 'a.md': 90 }, 'NEEDS ATTENTION'],
  [{ 'a.md': 90, 'b.md': 90 }, 'ACTION REQUIRED'],
])('health with ages %j is %s', async (ages, status) => {
  const home = new Home({ notes: { 'a.md': 'a\n', 'b.md': 'b\n', 'c.md': 'c\n' } });
  for (const [name, days] of Object.entries(ages)) home.age(name, days);
  expect((await home.run('health')).stdout).toContain(`\n${status}: `);
  expect(JSON.parse((await home.run('health', '--format', 'json')).stdout).status).toBe(status);
});

test('--repo sees only the working tree, also with a git hook’s variables', async () => {
  const home = new Home({
    ...MISSPELT,
    deleted: ['lib/a.ts'],
    repo: { '.claude/memory/MEMORY.md': 'See `~/gone/x.sh`.\n\nSee `lib/a.ts`.\n\nStatus 2020-01-01: active.\n' },
  });
  Object.assign(home.variables, { GIT_DIR: '/nowhere', GIT_INDEX_FILE: '/nowhere/index' });
  expect((await home.report('--repo')).findings.map(({ subject }) => subject)).toEqual(['lib/a.ts']);
});

test('--repo gives the same in a clone, which lacks what git ignores', async () => {
  const home = new Home({
    repo: {
      '.gitignore': 'own.md\n',
      '.claude/memory/MEMORY.md': '- [Own](own.md)\n',
      '.claude/memory/own.md': '[x](gone.md)\n',
    },
  });
  expect((await home.report('--repo')).findings).toEqual([]);
  home.git('clone', '-q', '.', '../clone');
  home.cwd = path.join(home.path, 'dev/clone');
  expect((await home.report('--repo')).findings).toEqual([]);
});

test('a code project with no store is not taken for one', async () => {
  const home = new Home({ repo: { 'package.json': '{}', 'README.md': '[x](gone.md)\n' } });
  expect(await home.run('check', '.')).toMatchObject({ status: 0, stdout: expect.stringContaining('No memory found') });
});

test('a misspelt ignore and a check that is off are said', async () => {
  const home = new Home({
    notes: { 'a.md': '<!-- memtend-ignore brokenlink -->\nx\n' },
    files: { '.config/memtend/memtend.json': '{"severity": {"orphan": "off"}}' },
  });
  expect((await home.run('check', '--only', 'orphan')).stdout).toMatch(/Did you mean "broken-link".*orphan is off/);
});

describe('configuration', () => {
  const configured = (config, store = WARNED) =>
    new Home({ ...store, files: { '.config/memtend/memtend.json': JSON.stringify(config) } });

  test.each([
    [{ severity: { 'stale-path': 'error' } }, ['error']],
    [{ severity: { 'stale-path': 'off' } }, []],
    [{ ignore: ['a.*'] }, []],
  ])('%j', async (config, severities) => {
    expect((await configured(config).findings()).map(({ severity }) => severity)).toEqual(severities);
  });

  test.each([
    [{ limits: { indexLine: 1 } }, /"limits.indexLine".*Did you mean "indexLines"/],
    [{ severity: { orphan: 'warn' } }, /Did you mean "warning"/],
    [{ overlap: 3 }, /"overlap" must be/],
  ])('a mistake is named: %j', async (config, message) => {
    expect(await configured(config).run('check')).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('comments switch a check off for a block or a file', async () => {
    const line = WARNED.notes['a.md'];
    const home = new Home({
      notes: {
        'a.md': `<!-- memtend-ignore stale-path -->\n${line}\n${line}`,
        'b.md': `${line}\n<!-- memtend-ignore-file stale-path -->\n`,
      },
    });
    expect((await home.findings('stale-path')).map(({ file, line: at }) => [path.basename(file), at])).toEqual([
      ['a.md', 4],
    ]);
  });
});

test('no output holds a secret or a control character', async () => {
  const home = new Home({
    notes: { 'a_b.md': `${TOKEN} [x](a-b.md) \x1b[2J [y](\x07\x1b]0.md)\n`, 'c.md': `${TOKEN} [x](a-b.md)\x9b\n` },
  });
  const formats = ['text', 'json', 'markdown', 'sarif', 'github'].map((format) => ['check', '--format', format]);
  for (const args of [...formats, ['fix'], ['health']]) {
    const { stdout } = await home.run(...args);
    expect(stdout).toContain('a-b.md');
    expect(stdout).not.toMatch(new RegExp(`${TOKEN.slice(8)}|[\x07\x1b\x9b]`));
  }
  expect((await home.run('fix')).stderr).toContain('will not apply');
});

test('a configured store that is not there is named', async () => {
  const home = new Home({ notes: { 'a.md': 'Fine.\n' }, repo: { 'memtend.json': '{"stores": ["notse"]}' } });
  const { status, stderr } = await home.run('check');
  expect(stderr).toContain('memtend.json names the store ~/dev/kiln/notse, which is not a folder.');
  expect(status).toBe(0);
});

test.each(['text', 'summary', 'json', 'markdown', 'sarif', 'github'])(
  'a %s report replaces the last one',
  async (format) => {
    const home = new Home(MISSPELT);
    const save = () => home.run('check', '--format', format, '--output', '~/report.md');
    await save();
    expect(await save()).toMatchObject({ status: 1, stderr: '' });
  },
);

test('an ignore comment may give a reason and no check', async () => {
  const home = new Home({ notes: { 'a.md': '<!-- memtend-ignore: made later -->\n[Log](log.md)\n' } });
  expect(await home.findings('broken-link')).toEqual([]);
});
