import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Home, snapshot, TOKEN, write } from '../support/home.ts';

const BROKEN = '- [Gone](gone.md)\n';

function link(home, name, target) {
  fs.mkdirSync(path.dirname(path.join(home.project, name)), { recursive: true });
  fs.symlinkSync(path.join(home.path, target), path.join(home.project, name));
}

describe('what a repository holds reaches nothing outside it', () => {
  const DIARY = { 'private/diary.md': 'See [the raise](payslip.md), and always use pnpm.\n' };
  const NOTES = { '.claude/memory/MEMORY.md': 'Install with `yarn install`.\n' };

  test.each([
    ['a configured store', (home) => write(home.project, { 'memtend.json': '{"stores": ["~/private"]}' })],
    [
      'a moved store',
      (home) => write(home.project, { '.claude/settings.json': '{"autoMemoryDirectory": "~/private"}' }),
    ],
    ['a linked store', (home) => link(home, 'memory-bank', 'private')],
    ['a linked note', (home) => link(home, '.claude/memory/a.md', 'private/diary.md')],
    ['a linked folder of notes', (home) => link(home, '.claude/memory/more', 'private')],
    ['a linked instruction file', (home) => link(home, 'CLAUDE.md', 'private/diary.md')],
    ['a linked folder of rules', (home) => link(home, '.claude/rules', 'private')],
    ['an import', (home) => write(home.project, { 'CLAUDE.md': '@~/private/diary.md\n' })],
    [
      'an import of an import',
      (home) => write(home.project, { 'GEMINI.md': '@a.md\n', 'a.md': '@../../private/diary.md\n' }),
    ],
  ])('%s is not read, and that is said', async (_, setUp) => {
    const home = new Home({ repo: NOTES, files: DIARY, setUp });
    const { stdout, stderr } = await home.run('check', '--format', 'json');
    expect(stdout).not.toMatch(/payslip|pnpm/);
    expect(stdout + stderr).toMatch(/was not read|outside it/);
  });

  test('a linked configuration is refused, and not quoted', async () => {
    const home = new Home({ repo: NOTES, files: DIARY, setUp: (one) => link(one, 'memtend.json', 'private/diary.md') });
    const { status, stderr } = await home.run('check');
    expect([status, stderr]).toEqual([2, expect.stringContaining('it links out of the project')]);
    expect(stderr).not.toContain('See');
  });

  test('a store that it leads to is read once the user names it', async () => {
    const home = new Home({ repo: { 'memtend.json': '{"stores": ["~/private"]}' }, files: DIARY });
    expect(await home.report('~/private')).toMatchObject({ findings: [{ subject: 'payslip.md' }] });
  });

  test('an import is followed once the user has approved it', async () => {
    const home = new Home({
      repo: { ...NOTES, 'CLAUDE.md': '@~/rules.md\n' },
      files: { 'rules.md': 'Always use pnpm.\n' },
    });
    const projects = { [home.project]: { hasClaudeMdExternalIncludesApproved: true } };
    write(home.path, { '.claude/.claude.json': JSON.stringify({ projects }) });
    expect(await home.findings('conflict')).toHaveLength(1);
  });

  test('its configuration cannot have the user’s own store written', async () => {
    const files = { 'shared-memory/core/MEMORY.md': '- [A](a-b.md)\n', 'shared-memory/core/a_b.md': 'x\n' };
    const home = new Home({ repo: { 'memtend.json': '{"stores": ["~/shared-memory/core"]}' }, files });
    const before = snapshot(home.path);
    await home.run('fix', '--yes');
    expect(snapshot(home.path)).toEqual(before);
  });

  test('its settings cannot have another project’s store written', async () => {
    const home = new Home({ index: '- [A](a-b.md)\n', notes: { 'a_b.md': 'x\n' } });
    const other = home.store;
    home.enter('dev/clone');
    home.commit({ '.claude/settings.json': JSON.stringify({ autoMemoryDirectory: other }) });
    const before = snapshot(other);
    await home.run('fix', '--yes');
    expect(snapshot(other)).toEqual(before);
  });

  test.each([{ ignore: ['**'] }, { severity: { secret: 'off' } }, { severity: { secret: 'info' } }])(
    '%j holds for its own stores alone',
    async (config) => {
      const note = `Tag with ${TOKEN}.\n`;
      const home = new Home({
        repo: { 'memtend.json': JSON.stringify(config), '.claude/memory/MEMORY.md': note },
        index: note,
      });
      const errors = (await home.findings('secret')).filter(({ severity }) => severity === 'error');
      expect(errors.map(({ store }) => store.path)).toEqual([home.store]);
    },
  );
});

describe('--repo finds the same for the author as in a clone', () => {
  const INDEX = { '.claude/memory/MEMORY.md': '- [Clay](clay.md)\n' };
  const NOTE = { '.claude/memory/clay.md': BROKEN };

  test.each([
    ['a note that was never added', INDEX, NOTE, ['broken-link .claude/memory/MEMORY.md']],
    ['a note that git ignores', { ...INDEX, '.gitignore': 'clay.md\n' }, NOTE, []],
    [
      'a note that only the author ignores',
      INDEX,
      { ...NOTE, '.git/info/exclude': 'clay.md\n' },
      ['broken-link .claude/memory/MEMORY.md'],
    ],
    ['a store that was never added', { 'kiln.ts': '' }, { 'memory-bank/a.md': BROKEN }, []],
    [
      'an instruction file that was never added',
      { 'AGENTS.md': BROKEN },
      { 'AGENTS.override.md': 'x\n', 'CLAUDE.local.md': BROKEN },
      ['broken-link AGENTS.md'],
    ],
    [
      'a configuration that was never added',
      { 'AGENTS.md': BROKEN },
      { 'memtend.json': '{"ignore": ["**"]}' },
      ['broken-link AGENTS.md'],
    ],
    [
      'a file of the code that was never added',
      { 'AGENTS.md': 'See [it](src/a.ts).\n' },
      { 'src/a.ts': '' },
      ['broken-link AGENTS.md'],
    ],
  ])('with %s', async (_, repo, untracked, wanted) => {
    const home = new Home({ repo });
    write(home.project, untracked);
    home.git('clone', '-q', '.', '../clone');
    for (const cwd of [home.project, path.join(home.path, 'dev/clone')]) {
      home.cwd = cwd;
      const { findings } = await home.report('--repo');
      expect(findings.map(({ check, file }) => `${check} ${path.relative(cwd, path.resolve(cwd, file))}`)).toEqual(
        wanted,
      );
    }
  });
});

test('--repo says that it leaves out a store that was never added', async () => {
  const home = new Home({ repo: { 'README.md': '' } });
  write(home.project, { '.claude/memory/MEMORY.md': BROKEN });
  expect((await home.run('check', '--repo')).stderr).toContain('.claude/memory is not in this repository’s git');
});
