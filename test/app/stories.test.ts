// Whole stories with the built program.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, startInTerminal } from '../../scripts/terminal.mjs';
import { Home, lines, write } from '../support/home.ts';

const MISSPELT = { notes: { 'a_b.md': 'x\n' }, index: '- [A](a-b.md)\n' };

async function start(home, variables = {}) {
  const screen = startInTerminal([], { cwd: home.cwd, env: { ...home.variables, ...variables } });
  onTestFinished(() => screen.kill('SIGKILL'));
  await screen.sees(/\+ - \[A\]\(a_b\.md\)[\s\S]*q quit/);
  await sleep(200);
  return screen;
}

test('apply, resize and quit, with a summary and a baseline, also under CI=true', async () => {
  const home = new Home(MISSPELT);
  const screen = await start(home, { CI: 'true' });
  screen.press('y');
  await screen.sees(/✓ Point at/);
  expect(screen.output()).not.toContain('\x1b[2J');
  screen.resize(80, 24);
  await screen.sees(/^╭ error .*╮$/m);
  screen.press('q');
  await screen.sees(/Fixed 1 finding:\s+1 {2}Broken links\s+Nothing is left[\s\S]*memtend undo/);
  expect([await screen.exited, screen.terminal.buffer.active.type]).toEqual([0, 'normal']);
  expect((await home.run('changes')).stdout).toContain('no changes');
});

test.each([
  ['Ctrl-C', (screen) => screen.press('\x03'), 130],
  ['SIGTERM', (screen) => screen.kill('SIGTERM'), 143],
])('%s gives the terminal back', async (_, stop, exitCode) => {
  const screen = await start(new Home(MISSPELT));
  stop(screen);
  await screen.sees(/No note was changed/);
  expect([await screen.exited, screen.terminal.buffer.active.type]).toEqual([exitCode, 'normal']);
});

test('the editor gets the terminal, and the screen comes back', async () => {
  const home = new Home(MISSPELT);
  write(home.path, { 'edit.sh': 'echo "editing $1"; read words; echo "- [A](a_b.md) $words" > "$2"\n' });
  const screen = await start(home, { EDITOR: `sh ${home.path}/edit.sh` });
  screen.press('o');
  await screen.sees(/editing \+1/);
  screen.press('by hand\r');
  await screen.sees(/in good shape/);
  expect(home.read('MEMORY.md')).toBe('- [A](a_b.md) by hand\n');
});

test('Ctrl-C in the editor leaves only the editor', async () => {
  const screen = await start(new Home(MISSPELT), { EDITOR: 'echo editing; read words; :' });
  screen.press('o');
  await screen.sees(/editing/);
  screen.press('\x03');
  await screen.sees(/Checked again/);
});

test('a suspended screen gives the terminal back, and takes it again', async () => {
  const screen = await start(new Home(MISSPELT));
  screen.press('\x1a');
  await screen.sees(/^\s*$/);
  await sleep(300);
  screen.kill('SIGCONT');
  await screen.sees(/Findings[\s\S]*Resumed/);
  screen.press('q');
  expect(await screen.exited).toBe(1);
});

test('NO_COLOR leaves out colour', async () => {
  expect((await start(new Home(MISSPELT), { NO_COLOR: '1' })).output()).not.toMatch(/\x1b\[3\dm/);
});

test('a closed pipe is no error', () => {
  const home = new Home({ index: lines(3000, (at) => `- [A](gone${at}.md)`) });
  const { stdout, stderr } = spawnSync('sh', ['-c', '"$0" "$1" check | head -1', process.execPath, CLI], {
    cwd: home.cwd,
    env: home.variables,
    encoding: 'utf8',
  });
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^Read 1 index/), '']);
});

test('the hook needs no input', () => {
  const { cwd, variables: env } = new Home(MISSPELT);
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'hook'], { cwd, env, input: '', encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, expect.stringContaining('1 error')]);
});

test('writers that start together do not interleave', async () => {
  const home = new Home({ notes: MISSPELT.notes, index: lines(4, (at) => `- [A${at}](a-b.md#L${at})`) });
  const writers = (await home.findings('broken-link')).map(({ id }) =>
    spawn(process.execPath, [CLI, 'fix', '--id', id, '--yes'], { cwd: home.cwd, env: home.variables, stdio: 'ignore' }),
  );
  await Promise.all(writers.map((writer) => once(writer, 'exit')));
  expect(home.read('MEMORY.md')).toBe(lines(4, (at) => `- [A${at}](a_b.md#L${at})`));
});
