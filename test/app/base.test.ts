import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home, snapshot, TOKEN, write } from '../support/home.ts';

const NOTE = '.claude/memory/a.md';
const OLD_FAULTS = 'Cones are in `lib/old.ts`.\n\nSee [the log](gone.md).\n';
const SOUND = '\nHeat is set in `lib/heat.ts`.\n';

/** A branch off a main whose note has two faults already. */
function onBranch(more = {}) {
  const home = new Home({
    repo: { 'lib/heat.ts': 'b\n', [NOTE]: OLD_FAULTS + SOUND },
    deleted: ['lib/old.ts'],
    ...more,
  });
  home.git('checkout', '-qb', 'work');
  return home;
}

const placesOf = async (home, ...args) =>
  (await home.report('--base', 'main', ...args)).findings.map(
    ({ check, file, line }) => `${check} ${path.basename(file)}:${line}`,
  );

test('a branch that breaks nothing passes, and nothing is left behind', async () => {
  const home = onBranch();
  const before = snapshot(path.join(home.project, '.git'));
  expect(await home.run('check', '--repo', '--strict', '--base', 'main')).toMatchObject({
    status: 0,
    stdout: 'CLEAN: nothing found in 1 note (new since main)\n',
  });
  expect(snapshot(path.join(home.project, '.git'))).toEqual(before);
  expect(fs.readdirSync(os.tmpdir()).filter((name) => name.startsWith('memtend-base'))).toEqual([]);
});

test.each([
  ['committed', (home) => [home.git('mv', 'lib/heat.ts', 'lib/fire.ts'), home.commit()]],
  ['staged', (home) => home.git('mv', 'lib/heat.ts', 'lib/fire.ts')],
  ['only on disk', (home) => fs.rmSync(path.join(home.project, 'lib/heat.ts'))],
])('a change to the code that is %s answers for the line that it made false', async (_, change) => {
  const home = onBranch();
  change(home);
  expect(await placesOf(home, '--repo')).toEqual(['stale-path a.md:5']);
});

test('old faults stay old when their lines move, are reworded or their note is renamed', async () => {
  const home = onBranch();
  write(home.project, { [NOTE]: `Read [this](gone.md).\n\n${OLD_FAULTS.replace('Cones', 'The cones')}` });
  expect(await placesOf(home, '--repo')).toEqual(['broken-link a.md:1']);
  home.git('checkout', '.');
  home.git('mv', NOTE, '.claude/memory/b.md');
  expect(await placesOf(home, '--repo')).toEqual([]);
});

test('a secret in the place of another is new', async () => {
  const home = onBranch({ repo: { [NOTE]: `Tag with ${TOKEN}.\n` } });
  write(home.project, { [NOTE]: `Tag with ${TOKEN.replace('q7', 'r8')}.\n` });
  expect(await placesOf(home, '--repo')).toEqual(['secret a.md:1']);
});

test('what main gained after the branch left it does not count', async () => {
  const home = onBranch();
  home.git('checkout', '-q', 'main');
  home.commit({ [NOTE]: SOUND });
  home.git('checkout', '-q', 'work');
  expect(await placesOf(home, '--repo')).toEqual([]);
});

test('the user’s own store is held against the code before and after', async () => {
  const home = onBranch({ notes: { 'own.md': `${OLD_FAULTS}${SOUND}\nThe dial is \`~/dev/kiln/lib/heat.ts\`.\n` } });
  expect(await placesOf(home)).toEqual([]);
  home.git('rm', '-q', 'lib/heat.ts');
  home.commit();
  expect((await placesOf(home)).sort()).toEqual(['stale-path a.md:5', 'stale-path own.md:5', 'stale-path own.md:7']);
});

test('an unknown ref, an option for a ref, no repository and a shallow clone are each explained', async () => {
  const home = onBranch();
  const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });
  expect(await home.run('check', '--base', 'nowhere')).toMatchObject(refusal('no branch, tag or commit "nowhere"'));
  expect(await home.run('check', '--base=--all')).toMatchObject(refusal('no branch, tag or commit "--all"'));
  expect(await new Home().run('check', '--base', 'main')).toMatchObject(refusal('needs a git repository'));
  home.commit({ 'lib/new.ts': 'c\n' });
  home.cwd = path.join(home.path, 'shallow');
  home.git('clone', '-q', '--depth=1', '--no-single-branch', `file://${home.project}`, home.cwd);
  expect(await home.run('check', '--base', 'origin/main')).toMatchObject(refusal('git fetch --unshallow'));
});

test('--repo gives an author, whatever else is on their disk, what it gives a fresh clone', async () => {
  const home = onBranch();
  home.git('rm', '-q', 'lib/heat.ts');
  home.commit();
  const clone = path.join(home.path, 'clone');
  home.git('clone', '-q', '--single-branch', home.project, clone);
  write(home.project, {
    'lib/old.ts': 'a\n',
    '.claude/memory/gone.md': '[x](nowhere.md)\n',
    '.git/info/exclude': 'gone.md\n',
    'memtend.json': '{"ignore": ["**"]}',
  });
  const own = (await home.run('check', '--repo', '--quiet')).stdout;
  home.cwd = clone;
  expect((await home.run('check', '--repo', '--quiet')).stdout).toBe(own);
  expect(own).toContain('1 error, 2 warnings');
});
