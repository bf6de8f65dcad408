import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { whyOutOfBounds } from '../../src/actions/write/bounds.ts';
import { applyFix } from '../support/check-table.ts';
import { Home, write } from '../support/home.ts';

const misspelt = (index) => new Home({ notes: { 'a_b.md': 'x\n' }, index });
const indexOf = (home) => path.join(home.store, 'MEMORY.md');
const FACT = 'Glazed pots must dry on the open rack until they stop feeling cold against a cheek.';

test.each([
  ['\uFEFF# T  \r\n\n- 🔥 [A](a-b.md)\t\r\nend', 'utf8'],
  ['\uFEFF- [Ä](a-b.md)\r\n', 'utf16le'],
  ['- [Café](a-b.md)\n', 'latin1'],
])('only the span changes in %j as %s', async (text, encoding) => {
  const home = misspelt(Buffer.from(text, encoding));
  await home.run('fix', '--yes');
  expect(fs.readFileSync(indexOf(home))).toEqual(Buffer.from(text.replace('a-b', 'a_b'), encoding));
});

test('bytes that do not decode survive a fix, and an undo after other edits', async () => {
  const stray = (link, end = '') =>
    Buffer.from(`caf\xe9 \xe2\x82 \xef\xbf\xbd [\xc3\xa9](${link}) \xff\n${end}`, 'latin1');
  const home = misspelt(stray('a-b.md'));
  await home.run('fix', '--yes');
  expect(fs.readFileSync(indexOf(home))).toEqual(stray('a_b.md'));
  write(home.store, { 'MEMORY.md': stray('a_b.md', 'na\xefve\n') });
  await home.run('undo');
  expect(fs.readFileSync(indexOf(home))).toEqual(stray('a-b.md', 'na\xefve\n'));
});

test('an edit that would move such bytes as text is refused', async () => {
  const row = `- [A](a_b.md) - A topic that is long enough. ${'Detail of the caf\xe9 that stands nowhere else. '.repeat(8)}\n`;
  const home = misspelt(Buffer.from(row, 'latin1'));
  const [finding] = await home.findings('long-row');
  expect(() => applyFix(home, finding)).toThrow(/would garble bytes that are not UTF-8/);
});

test('a symbolic link, a hard link and the mode survive', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  const [real, twin] = ['synced.md', 'twin.md'].map((name) => path.join(home.path, name));
  fs.renameSync(indexOf(home), real);
  fs.linkSync(real, twin);
  fs.chmodSync(real, 0o640);
  fs.symlinkSync(real, indexOf(home));
  await home.run('fix', '--yes');
  expect([fs.readlinkSync(indexOf(home)), fs.statSync(real).mode & 0o777, fs.readFileSync(twin, 'utf8')]).toEqual([
    real,
    0o640,
    '- [A](a_b.md)\n',
  ]);
});

test('the system says whether a read-only file can be written', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  fs.chmodSync(indexOf(home), 0o444);
  const isRoot = process.getuid() === 0;
  expect((await home.run('fix', '--yes')).status).toBe(isRoot ? 0 : 1);
  expect([home.read('MEMORY.md'), fs.statSync(indexOf(home)).mode & 0o777]).toEqual([
    isRoot ? '- [A](a_b.md)\n' : '- [A](a-b.md)\n',
    0o444,
  ]);
});

test('an edit follows its line, and is refused if that was rewritten', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  const [finding] = await home.findings('broken-link');
  write(home.store, { 'MEMORY.md': '- [A](a-b.md) matters\n' });
  expect(() => applyFix(home, finding)).toThrow(/line 1 has changed/);
  write(home.store, { 'MEMORY.md': 'new\n- [A](a-b.md)\nnewer\n' });
  applyFix(home, finding);
  expect(home.read('MEMORY.md')).toBe('new\n- [A](a_b.md)\nnewer\n');
});

test('a removal is refused once the other copy has gone', async () => {
  const home = new Home({ notes: { 'a.md': `One. ${FACT}\n`, 'b.md': `Two. ${FACT}\n` } });
  const [finding] = await home.findings('duplicate');
  write(home.store, { 'a.md': 'One.\n' });
  expect(() => applyFix(home, finding)).toThrow(/no longer there/);
});

test('undo keeps later lines, or refuses and saves the old text', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  await home.run('fix', '--yes');
  write(home.store, { 'MEMORY.md': 'All new.\n' });
  const { status, stderr } = await home.run('undo');
  expect([status, fs.readFileSync(/is in (\S+)/.exec(stderr)[1], 'utf8')]).toEqual([1, '- [A](a-b.md)\n']);
  write(home.store, { 'MEMORY.md': 'Top\n- [A](a_b.md)\nlater\n' });
  await home.run('undo');
  expect(home.read('MEMORY.md')).toBe('Top\n- [A](a-b.md)\nlater\n');
});

test.each([
  ['its settings', (home) => write(home.project, { '.claude/settings.json': '{"autoMemoryDirectory": "~/private"}' })],
  ['a link', (home) => fs.symlinkSync(path.join(home.path, 'private'), path.join(home.project, '.claude-memory'))],
])('a repository cannot steer a write outside itself by %s', async (_, setUp) => {
  const home = new Home({
    repo: {},
    files: { 'private/MEMORY.md': '- [A](a-b.md)\n', 'private/a_b.md': 'x\n' },
    setUp,
  });
  const read = () => fs.readFileSync(path.join(home.path, 'private/MEMORY.md'), 'utf8');
  await home.run('fix', '--yes');
  expect(read()).toBe('- [A](a-b.md)\n');
  expect([(await home.run('fix', '~/private', '--yes')).status, read()]).toEqual([0, '- [A](a_b.md)\n']);
});

test('a dead process’s lock does not block', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  write(home.env.stateDir, { [`locks/${spawnSync('true').pid}`]: '' });
  expect((await home.run('fix', '--yes')).status).toBe(0);
});

test('old changes are pruned from the history', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  await home.run('fix', '--yes');
  fs.utimesSync(path.join(home.env.stateDir, 'journal/1.applied.json'), 0, 0);
  write(home.store, { 'MEMORY.md': '- [A](a-b.md)\n' });
  await home.run('fix', '--yes');
  expect(fs.readdirSync(path.join(home.env.stateDir, 'journal'))).toEqual(['2.applied.json', 'masked.json']);
});

test('undo names the project and the files', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  await home.run('fix', '--yes');
  expect((await home.run('undo')).stdout).toMatch(/^Undid change 1 in ~\/dev\/kiln: .*\n {2}~\/.*\/MEMORY\.md\n$/);
});

test.each([
  ['a file', 'CLAUDE.md', 'private/rules.md', 'CLAUDE.md'],
  ['a folder', '.claude', 'private', '.claude/rules.md'],
])('a fix that names a file of the repository does not follow %s that is a link out of it', (_, link, target, name) => {
  const home = new Home({ repo: {}, files: { 'private/rules.md': 'x\n' } });
  fs.symlinkSync(path.join(home.path, target), path.join(home.project, link));
  const why = (file, boundary) =>
    whyOutOfBounds({
      store: { path: home.store, project: home.project, boundary },
      patch: { edits: [{ file }], reaches: [file] },
    });
  const file = path.join(home.project, name);
  expect(why(file)).toMatch(/the repository leads to .*private\/rules\.md/);
  expect(why(file, [home.project])).toMatch(/the repository leads to/);
  expect(why(file, [home.project, path.join(home.path, 'private')])).toBeUndefined();
  expect(why(path.join(home.project, 'AGENTS.md'))).toBeUndefined();
});

test('undo does not follow a link that has taken a file’s place', async () => {
  const home = misspelt('- [A](a-b.md)\n');
  await home.run('fix', '--yes');
  fs.renameSync(home.store, path.join(home.path, 'elsewhere'));
  fs.symlinkSync(path.join(home.path, 'elsewhere'), home.store);
  expect(await home.run('undo')).toMatchObject({ status: 1, stderr: expect.stringContaining('a link now leads') });
});
