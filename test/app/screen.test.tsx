import { setTimeout as sleep } from 'node:timers/promises';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { CHECKS } from '../../src/checks/list.ts';
import { Home, lines, TOKEN, times, write } from '../support/home.ts';
import { ENTER, ESCAPE, open } from '../support/screen.tsx';

const index = (a, b) => `- [A](a${a}one.md)\n- [B](b${b}two.md)\n`;
const TWO_LINKS = { notes: { 'a_one.md': 'x\n', 'b_two.md': 'y\n' }, index: index('-', '-') };

test('apply moves on, skip leaves alone, and undo comes back', async () => {
  const home = new Home(TWO_LINKS);
  const { press, sees } = await open(home);
  await sees(/\+ - \[A\]\(a_one\.md\)/);
  await press('y');
  await sees(/✓ MEMORY\.md:1[\s\S]*\+ - \[B\]/);
  await press('n');
  await sees(/– MEMORY\.md:2[\s\S]*Every finding here has had an answer/);
  expect(home.read('MEMORY.md')).toBe(index('_', '-'));
  await press('u');
  await sees(/\+ - \[A\]/);
  expect(home.read('MEMORY.md')).toBe(index('-', '-'));
});

test('neither a paste nor a held key applies a fix that was not seen', async () => {
  const home = new Home(TWO_LINKS);
  const { press, stdin, sees } = await open(home);
  await press('jyyd');
  expect(home.read('MEMORY.md')).toBe(index('-', '-'));
  await sleep(100);
  for (const key of 'ky') stdin.write(key);
  await sees(/Too quick/);
  expect(home.read('MEMORY.md')).toBe(index('-', '-'));
});

test('a dismissal is kept, can be seen, and can be restored', async () => {
  const home = new Home(TWO_LINKS);
  await (await open(home)).press('d');
  expect(await home.findings()).toHaveLength(1);
  const { press, sees } = await open(home);
  await press('v', 'k');
  await sees(/× MEMORY\.md:1[\s\S]*d restore/);
  await press('d');
  expect(await home.findings()).toHaveLength(2);
});

test('the filter narrows what "all safe" takes, after one preview', async () => {
  const home = new Home(TWO_LINKS);
  const { press, sees } = await open(home);
  await press('/', 'b-two', ENTER, 'a');
  await sees(/1 fix in 1 file.*\n│ 1 safe fix/);
  expect(home.read('MEMORY.md')).toBe(index('-', '-'));
  await press('y');
  expect(home.read('MEMORY.md')).toBe(index('-', '_'));
});

test('removing the last copy asks once more', async () => {
  const home = new Home({ notes: { 'a.md': 'a\n' }, index: '- [A](a.md)\n- [Gone](gone.md) — words\n' });
  const { press, sees, choose } = await open(home);
  await choose(/Remove the row/);
  await press('y');
  await sees(/stands nowhere else\. Apply it\?/);
  await press('n');
  expect(home.read('MEMORY.md')).toContain('words');
  await press('y', 'y');
  expect(home.read('MEMORY.md')).toBe('- [A](a.md)\n');
});

test('a fix that needs words asks for them, and the diff follows the typing', async () => {
  const home = new Home({
    index: null,
    notes: {
      '_context.md':
        '## Active Reasoning Artifacts\n| # | Artifact | Priority | Date |\n|---|---|---|---|\n| 1 | [E] Crack | a | 2026-06-01 |\n',
    },
  });
  const { press, sees } = await open(home);
  await press('y', 'slowly', '\x7f', '\x7f');
  await sees(/\+ \| 1 \| \[E\] Crack — fix: slow \|/);
  await press(ENTER, 'y');
  expect(home.read('_context.md')).toContain('fix: slow |');
});

test('a fix is chosen from the menu, and its text edited', async () => {
  const home = new Home(TWO_LINKS);
  const { press, pick } = await open(home);
  await press('f');
  await pick(/Keep the text/);
  await press('e', '!', ENTER, 'y');
  expect(home.read('MEMORY.md')).toMatch(/^- A!\n/);
});

test('a file that changed is refused with the reason, and read again', async () => {
  const home = new Home(TWO_LINKS);
  const { press, sees } = await open(home);
  write(home.store, { 'MEMORY.md': '- [A](a-one.md) matters\n' });
  await press('y');
  await sees(/\+ - \[A\]\(a_one\.md\) matters[\s\S]*MEMORY\.md: line 1 has changed/);
});

test('the editor opens at the line, and its changes are checked', async () => {
  const home = new Home(TWO_LINKS);
  const { press, sees, outside } = await open(home);
  outside.edit.mockImplementation(() => write(home.store, { 'MEMORY.md': index('_', '_') }));
  await press('j', 'o');
  await sees(/in good shape/);
  expect(outside.edit).toHaveBeenCalledWith(`${home.store}/MEMORY.md`, 2);
});

test('it opens on the current project, and the picker leads to the others', async () => {
  const home = new Home(TWO_LINKS);
  home.enter('dev/oven');
  home.remember({ 'a.md': 'a\n' });
  const { press, sees, pick } = await open(home);
  await sees(/Other stores have 2 findings/);
  await press('s');
  await sees(/~\/dev\/oven +Claude Code +HEALTHY[\s\S]*~\/dev\/kiln +Claude Code +ACTION REQUIRED +2 errors/);
  await pick(/~\/dev\/kiln/);
  await sees(/Findings 1 of 2/);
});

test('a slow stage joins without moving the selection', async () => {
  let finish = () => {};
  const waiting = new Promise((resolve) => {
    finish = resolve;
  });
  const run = async (store) =>
    (await waiting) ?? [{ file: store.index.path, line: 1, subject: 'late', message: 'Late.' }];
  const slow = { ...CHECKS[0], id: 'slow', title: 'Slow', needs: ['sessions'], run };
  const { press, sees } = await open(new Home(TWO_LINKS), { checks: [...CHECKS, slow] });
  await sees(/Checking transcripts/);
  await press('j');
  finish();
  await sees(/Findings 3 of 3[\s\S]*\+ - \[B\]/);
});

test('changes since the last review are announced and shown', async () => {
  const home = new Home({ notes: { 'a.md': 'One.\n' } });
  await home.run('changes', '--accept');
  write(home.store, { 'a.md': 'One.\nTwo.\n' });
  const { press, sees } = await open(home);
  await sees(/1 file changed since your last review/);
  await press('c');
  await sees(/2 \+ Two\./);
});

test('the detail can have the whole screen', async () => {
  const { press, sees, frame } = await open(new Home(TWO_LINKS));
  await press('z');
  await sees(/z show the list/);
  expect(frame()).not.toContain('Findings');
});

test('much advice starts folded', async () => {
  const { press, sees } = await open(new Home({ notes: { 'a.md': lines(8, (at) => `- [[no${at}]]`) } }));
  await sees(/▸ Dangling wikilinks 8/);
  await press(' ');
  await sees(/Findings 1 of 8/);
});

test('the gauge, the index view, the health table and the help', async () => {
  const { press, sees } = await open(new Home({ index: lines(210, (at) => `- fact ${at + 1}`) }));
  await sees(/210→\d+\/200 lines/);
  await press('i');
  await sees(/fact 200 .*\n.*loading stops here.*\n.*fact 201/);
  await press(ESCAPE, 'h');
  await sees(/Health: NEEDS ATTENTION/);
  await press(ESCAPE, '?');
  await sees(/in your editor/);
});

test.each([
  [100, 30],
  [80, 24],
  [48, 16],
])('at %i by %i the borders are straight and the changed words are in view', async (columns, rows) => {
  const row = `- ${'窑🔥é👩‍🔬 '.repeat(9)}${times(60, (at) => `word${at}`).join(' ')} ${TOKEN}\x1b[2J [A](a-one.md)\n`;
  const { frame, press, sees } = await open(new Home({ notes: { 'a_one.md': 'x\n', '窑.md': row } }), {
    size: { columns, rows },
  });
  await press('j');
  await sees(/\+.*a_one\.md/);
  const drawn = frame().split('\n');
  expect(drawn).toHaveLength(rows - 1);
  expect(new Set(drawn.slice(1, -2).map((line) => stringWidth(line)))).toEqual(new Set([columns]));
  expect(frame()).not.toMatch(new RegExp(`${TOKEN.slice(8, 20)}|\x1b`));
});

test('a window that is too small gets a message, and no key writes', async () => {
  const home = new Home(TWO_LINKS);
  const { press, sees } = await open(home, { size: { columns: 40, rows: 10 } });
  await sees(/enlarge/);
  await press('y');
  expect(home.read('MEMORY.md')).toBe(index('-', '-'));
});

test('with several stores, it opens on the worst finding of all', async () => {
  const home = new Home({ notes: { 'a.md': 'See [[nothing-at-all]].\n' } });
  write(home.project, { '.claude/agent-memory/potter/MEMORY.md': '- [Gone](gone.md)\n' });
  const { sees } = await open(home);
  await sees(/Findings 1 of 2[\s\S]*❯ +potter:1 +gone\.md/);
});
