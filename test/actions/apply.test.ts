import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { undoChange } from '../../src/actions/write/undo.ts';
import { Refusal } from '../../src/memory/errors.ts';
import { applyFix } from '../support/check-table.ts';
import { Home, snapshot, write } from '../support/home.ts';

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

test('text that the encoding cannot hold is refused', async () => {
  const home = misspelt(Buffer.from('- [Café](a-b.md)\n', 'latin1'));
  const [{ id }] = await home.findings('broken-link');
  expect(await home.run('fix', '--id', id, '--value', '窑.md', '--yes')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot hold'),
  });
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
  expect([(await home.run('fix', '--yes')).status, read()]).toEqual([1, '- [A](a-b.md)\n']);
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
  expect(fs.readdirSync(path.join(home.env.stateDir, 'journal'))).toEqual(['2.applied.json']);
});

test('random fixes, outside edits and undos lose no text', async () => {
  const piece = fc.constantFrom(
    '- [A](a-b.md)',
    '- [B](b.md) — x',
    '- [G](gone.md)',
    `- ${FACT}`,
    'See ~/gone/a.sh now.',
    '## Part',
    '',
    'Plain words.',
  );
  const note = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => `${pieces.join('\n')}\n`);
  const step = fc.tuple(fc.constantFrom('fix', 'fix', 'stale fix', 'write', 'undo'), fc.nat(), fc.nat());
  const NAMES = ['MEMORY.md', 'a_b.md', 'b.md'];
  const refusable = (act) => {
    try {
      act();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return false;
    }
  };
  await fc.assert(
    fc.asyncProperty(note, note, note, fc.array(step, { maxLength: 10, size: 'max' }), async (index, a, b, steps) => {
      const home = new Home({ index, notes: { 'a_b.md': a, 'b.md': b } });
      const start = snapshot(home.store);
      const written = [];
      let open = 0;
      function writeOutside(which, where) {
        const own = home.read(NAMES[which % 3]).split('\n');
        written.push(`Outside ${written.length}.`);
        write(home.store, { [NAMES[which % 3]]: own.toSpliced(where % own.length, 0, written.at(-1)).join('\n') });
      }
      const removed = [];
      for (const [kind, which, where] of steps) {
        if (kind === 'write') writeOutside(which, where);
        else if (kind === 'undo') open -= Number(refusable(() => undoChange(home.env)));
        else {
          const fixes = (await home.findings()).flatMap((finding) => finding.fixes().map((fix) => [finding, fix]));
          const chosen = fixes[which % fixes.length];
          if (kind === 'stale fix') writeOutside(which, where);
          if (!chosen || !refusable(() => applyFix(home, ...chosen))) continue;
          open++;
          removed.push(...chosen[1].build('x').edits.map((edit) => edit.base?.slice(edit.start, edit.end)));
        }
        // Only text that a shown diff took out may be missing.
        const all = Object.values(snapshot(home.store)).join('') + removed.join('');
        for (const text of written) expect(all).toContain(text);
      }
      while (open > 0 && refusable(() => undoChange(home.env))) open--;
      if (open > 0) return expect(written).not.toEqual([]);
      const linesOf = (files) =>
        NAMES.map((name) =>
          files[name]
            .split('\n')
            .filter((line) => !line.startsWith('Outside'))
            .sort(),
        );
      expect(linesOf(snapshot(home.store))).toEqual(linesOf(start));
      for (const text of written) expect(Object.values(snapshot(home.store)).join('')).toContain(text);
    }),
    { numRuns: 60 },
  );
});
