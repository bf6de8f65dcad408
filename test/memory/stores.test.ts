import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home, write } from '../support/home.ts';

const BROKEN = '- [Gone](gone.md)\n';

test.each([
  ['a subagent’s', 'dev/kiln/.claude/agent-memory/reviewer'],
  ['a user subagent’s', '.claude/agent-memory/reviewer'],
  ['a project’s own', 'dev/kiln/.claude-memory'],
  ['the shared', 'shared-memory/core'],
  ['autoMemoryDirectory’s', 'brain', { '.claude/settings.json': '{"autoMemoryDirectory": "~/brain"}' }],
  ['a configured', 'extra', { '.config/memtend/memtend.json': '{"stores": ["~/extra"]}' }],
])('finds %s store', async (_, folder, files = {}) => {
  const home = new Home({ repo: {}, files: { ...files, [`${folder}/MEMORY.md`]: BROKEN } });
  expect((await home.findings()).map(({ file }) => file)).toEqual([path.join(home.path, folder, 'MEMORY.md')]);
});

test('a project is found by encoding paths, whatever its name', async () => {
  const home = new Home({ project: 'My_Apps/a.b (x)', index: BROKEN });
  home.cwd = home.path;
  expect((await home.report()).stores).toMatchObject([{ path: home.store, project: home.project }]);
});

test('an unknown project is said, and its relative paths are not judged', async () => {
  const home = new Home({ files: { '.claude/projects/-somewhere/memory/MEMORY.md': 'See `src/gone.ts`.\n' } });
  const { stores, findings } = await home.report();
  expect([stores[0].project, findings]).toEqual([null, []]);
  expect(stores[0].notChecked[0]).toMatch(/project is unknown/);
});

test('a linked store counts once', async () => {
  const home = new Home({ repo: { '.claude/memory/MEMORY.md': BROKEN } });
  fs.mkdirSync(home.logs, { recursive: true });
  fs.symlinkSync(path.join(home.project, '.claude/memory'), home.store);
  expect(await home.findings()).toHaveLength(1);
});

test('a worktree shares its main tree’s memory', async () => {
  const home = new Home({ repo: {}, index: BROKEN });
  home.git('worktree', 'add', '-q', '../topic');
  home.cwd = path.join(home.path, 'dev/topic');
  expect((await home.findings())[0].store.isCurrent).toBe(true);
});

const TEXT = '---\nname: café\n---\n[[café]] [x](no.md)\n';

test.each([
  ['a BOM and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['bare returns', TEXT.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('a note with %s gives the findings of a clean one', async (_, bytes) => {
  const findings = await new Home({ notes: { 'Ä b.MD': bytes } }).findings();
  expect(findings.map(({ check, line }) => [check.id, line])).toEqual([['broken-link', 4]]);
});

test('nothing in a header or in git’s configuration is run', async () => {
  const home = new Home({ deleted: ['lib/a.ts'] });
  const proof = path.join(home.path, 'ran');
  write(home.project, { '.git/info/attributes': '* diff=x\n' });
  for (const key of ['core.fsmonitor', 'diff.x.textconv', 'diff.external', 'core.pager'])
    home.git('config', key, `touch ${proof}; cat`);
  home.remember({
    'a.md': `---js\n{ a: require('fs').writeFileSync('${proof}', '') }\n---\nSee \`lib/a.ts\` and \`someName()\`.\n`,
  });
  expect((await home.findings('stale-path')).map(({ subject }) => subject)).toContain('lib/a.ts');
  expect(fs.existsSync(proof)).toBe(false);
});
