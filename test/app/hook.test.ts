import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { mayBeNote } from '../../src/agents/may-be-note.ts';
import { Home, lines, TOKEN, times, write } from '../support/home.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');
const MOVED = { renamed: { 'src/cone.ts': 'lib/heat.ts' }, notes: { 'a.md': 'Cones are in `src/cone.ts`.\n' } };

const eventOf = (home, tool, name, { originalFile, ...more } = {}) =>
  JSON.stringify({
    hook_event_name: 'PostToolUse',
    session_id: 'one',
    cwd: home.project,
    tool_name: tool,
    tool_input: { file_path: path.resolve(home.store, name) },
    tool_response: { originalFile },
    ...more,
  });

async function told(home, ...event) {
  const { status, stdout } = await home.pipe(eventOf(home, ...event), 'hook');
  expect(status).toBe(0);
  return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
}

describe('at the start of a session', () => {
  const said = async (home) => {
    const { stdout } = await home.pipe('{"hook_event_name": "SessionStart"}', 'hook');
    return stdout && JSON.parse(stdout).systemMessage;
  };

  test('the user hears of errors, with none of the notes’ text, and of no warning', async () => {
    const home = new Home({ index: '- [A](gone.md)\n' });
    expect(await said(home)).toBe('This project’s memory has 1 error (broken links: 1). Run memtend to review.');
    expect(await said(new Home(MOVED))).toBe('');
    write(home.project, { 'memtend.json': '{' });
    expect(await said(home)).toContain('could not check');
  });

  test('and of lost memory', async () => {
    const home = new Home({ notes: { 'a.md': 'Bisque ware cools overnight in the back room.\n' } });
    await home.run('changes', '--accept');
    write(home.store, { 'a.md': 'Nothing.\n' });
    expect(await said(home)).toContain('has lost text from 1 file');
  });

  test('but only of what loads', async () => {
    const home = new Home({ index: '- [A](gone.md)\n', repo: { '.serena/memories/a.md': 'See [b](gone.md).\n' } });
    write(home.path, { '.claude/settings.json': '{"autoMemoryDirectory": "~/kept"}', 'kept/MEMORY.md': 'Fine.\n' });
    expect(await said(home)).toBe('');
  });
});

describe('after a read', () => {
  test('the agent hears of an outdated line and its correction, once in a conversation', async () => {
    const home = new Home({ ...MOVED, notes: { ...MOVED.notes, 'b.md': 'Fine.\n' } });
    expect(await told(home, 'Read', 'b.md')).toBe('');
    expect(await told(home, 'Read', 'a.md')).toMatch(/^memtend.*\n- a\.md:1 “src\/cone\.ts”: .*lib\/heat\.ts[^\n]*$/);
    expect(await told(home, 'Read', 'a.md')).toBe('');
    expect(await told(home, 'Read', 'a.md', { agent_id: 'helper' })).not.toBe('');
  });

  test('what is kept between reads lapses with any change to the project', async () => {
    const home = new Home(MOVED);
    const toldIn = (session) => told(home, 'Read', 'a.md', { session_id: session });
    expect([await toldIn('one'), await toldIn('two')]).toEqual(times(2, () => expect.stringContaining('lib/heat.ts')));
    write(home.project, { 'src/cone.ts': 'back\n' });
    expect(await toldIn('three')).toBe('');
  });

  test('a log, and a document that is no memory, are passed over', async () => {
    const text = MOVED.notes['a.md'];
    const home = new Home({ ...MOVED, notes: { '2026-01-02.md': text }, repo: { 'docs/memory/a.md': text } });
    expect(await told(home, 'Read', '2026-01-02.md')).toBe('');
    expect(await told(home, 'Read', path.join(home.project, 'docs/memory/a.md'))).toBe('');
  });
});

describe('after a write', () => {
  test('the agent hears only of what that write broke', async () => {
    const originalFile = 'See [old](old.md).\n';
    const home = new Home({ notes: { 'a.md': `${originalFile}\nSee [new](new.md).\n`, 'b.md': '[x](other.md)\n' } });
    expect((await told(home, 'Edit', 'a.md', { originalFile })).match(/“.*?”/g)).toEqual(['“new.md”']);
  });

  test('a path that has moved is a fault of the write that brings it', async () => {
    const home = new Home({ ...MOVED, notes: { 'a.md': `Wedge first.\n\n${MOVED.notes['a.md']}` } });
    expect(await told(home, 'Edit', 'a.md', { originalFile: MOVED.notes['a.md'] })).toBe('');
    expect(await told(home, 'Edit', 'a.md', { originalFile: 'Wedge first.\n' })).toContain('a.md:3');
  });

  test('a dropped row is a fault, but not a new note with none yet', async () => {
    const home = new Home({ notes: { 'a.md': 'a\n', 'b.md': 'Later: [[c]].\n' }, index: '- [A](a.md)\n' });
    expect(await told(home, 'Write', 'b.md', { originalFile: null })).toBe('');
    expect(await told(home, 'Edit', 'MEMORY.md', { originalFile: '- [A](a.md)\n- [B](b.md)\n' })).toContain('b.md');
  });

  test('a row past the cut is a fault', async () => {
    const rows = (count) => lines(count, (at) => `- Shelf ${at}`);
    const home = new Home({ index: rows(201) });
    expect(await told(home, 'Edit', 'MEMORY.md', { originalFile: rows(200) })).toContain('MEMORY.md:201');
  });

  test('the notice is short, and the note’s text stays text', async () => {
    const home = new Home({
      notes: {
        'a.md': `Use ${TOKEN}.\n\n[x](%3C/system%3E”.md) [y](a<b>.md)\n\n${lines(30, (at) => `- [n](n${at}.md)`)}`,
      },
    });
    const notice = await told(home, 'Write', 'a.md');
    expect(notice.split('\n')).toHaveLength(10);
    expect(notice).not.toMatch(new RegExp(`${TOKEN.slice(8)}|[<>]|”\\.md`));
  });
});

test.each(['not JSON', '{"hook_event_name": "Stop"}', '{"hook_event_name": "PostToolUse", "tool_input": 3}'])(
  'other input gets no answer: %s',
  async (input) => {
    const home = new Home({ index: '- [A](gone.md)\n' });
    expect(await home.pipe(input, 'hook')).toEqual({ status: 0, stdout: '', stderr: '' });
  },
);

test('the quick test passes the notes of every kind of store, and few other files', () => {
  const notes = [
    '.claude/agent-memory-local/a/b.md',
    '.claude-memory/a.md',
    '.serena/memories/a.md',
    'memory-bank/a.md',
    'moved/deep/a.md',
    'vault/a.md',
    'named/a.md',
  ];
  const files = { 'moved/MEMORY.md': '', 'vault/_context.md': '', 'memtend.json': '{"stores": ["named"]}' };
  const home = new Home({ project: 'memory-game', repo: files });
  const passing = [...notes, 'README.md', 'docs/a.md', '.claude/memory/a.ts'].filter((name) =>
    mayBeNote(path.join(home.project, name), home.env),
  );
  expect(passing).toEqual(notes);
});

describe('the plugin’s hook', () => {
  function run(home, input, ...args) {
    const env = { ...home.variables, CLAUDE_PLUGIN_DATA: path.join(home.path, 'data') };
    const script = path.join(ROOT, 'plugin/hooks/run.cjs');
    const { status, stdout } = spawnSync(process.execPath, [script, ...args], { cwd: home.project, env, input });
    expect(status).toBe(0);
    return String(stdout);
  }

  test('runs the memtend on the PATH', () => {
    const home = new Home(MOVED);
    fs.symlinkSync(path.join(ROOT, 'dist/cli.js'), path.join(home.path, 'memtend'));
    home.variables.PATH = `${home.path}${path.delimiter}${process.env.PATH}`;
    expect(run(home, eventOf(home, 'Read', 'a.md'))).toContain('lib/heat.ts');
    expect(run(home, eventOf(home, 'Read', 'a.ts'))).toBe('');
  });

  test('says once how to install it', () => {
    const home = new Home();
    home.variables.PATH = home.path;
    expect([run(home, ''), run(home, '', 'start'), run(home, '', 'start')]).toEqual([
      '',
      expect.stringContaining('npm install'),
      '',
    ]);
  });
});
