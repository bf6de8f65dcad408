// What version 1 of each format stored. These texts are never changed: a later release must still open them.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home, write } from '../support/home.ts';

const hash = (...parts) =>
  createHash('sha256')
    .update(parts.map((part) => `${part}\0`).join(''))
    .digest('hex');
const stored = (home, name, value) =>
  write(home.env.stateDir, { [name]: typeof value === 'string' ? value : JSON.stringify(value) });

test('journal, version 1', async () => {
  const home = new Home({ index: 'after\n' });
  const file = path.join(home.store, 'MEMORY.md');
  const files = [{ path: file, realPath: file, before: 'YmVmb3JlCg==', after: 'YWZ0ZXIK' }];
  stored(home, 'journal/7.applied.json', {
    version: 1,
    id: 7,
    time: '2026-06-01T10:00:00.000Z',
    title: 'A fix',
    stores: [home.store],
    files,
    folders: [],
  });
  expect((await home.run('undo', '--list')).stdout).toMatch(/7 {2}2026-06-01 10:00 UTC {2}applied +A fix/);
  await home.run('undo');
  expect(home.read('MEMORY.md')).toBe('before\n');
});

test('dismissals, version 1', async () => {
  const home = new Home({ index: '- [A](a.md)\n- [B](b.md)\n' });
  const file = path.join(home.store, 'MEMORY.md');
  stored(home, 'dismissals.json', {
    version: 1,
    dismissed: { [hash('broken-link', file, 'a.md').slice(0, 32)]: { check: 'broken-link', file, date: '2026-06-01' } },
  });
  expect((await home.findings()).map(({ subject }) => subject)).toEqual(['b.md']);
});

test('baseline, version 1', async () => {
  const home = new Home({ index: 'x\n' });
  const format = { encoding: 'utf-8', bom: false, bareReturns: false };
  const baseline = {
    version: 1,
    store: home.store,
    date: '2026-06-01',
    notes: { 'a.md': { text: 'Clay is grey.\n', format } },
    lost: [{ name: 'b.md', text: 'Glaze is blue.\n', format }],
  };
  stored(home, `baselines/${hash(home.store).slice(0, 24)}.json`, baseline);
  expect((await home.findings('lost-memory')).map(({ subject }) => subject)).toEqual(['a.md', 'b.md']);
});

test('reviews and edit times, version 1', async () => {
  const home = new Home({ notes: { 'a.md': 'a\n', 'b.md': 'b\n' } });
  const [a, b] = ['a.md', 'b.md'].map((name) => path.join(home.store, name));
  home.age('a.md', 100);
  stored(home, 'reviews.txt', `memtend reviews, version 1\n2026-06-10 ${JSON.stringify(a)}\n`);
  stored(home, 'edit-times.json', {
    version: 1,
    files: { [b]: { editedAt: fs.statSync(b).mtimeMs, modifiedAt: Date.UTC(2026, 0, 1) } },
  });
  expect((await home.findings('stale-file')).map(({ subject }) => subject)).toEqual(['b.md']);
});

test.each([
  ['{"version": 2}', /newer memtend/],
  ['{"vers', /damaged/],
])('a file that cannot be understood is named and left alone: %s', async (text, cause) => {
  const home = new Home({ index: '- [A](a.md)\n' });
  stored(home, 'dismissals.json', text);
  expect(await home.run('check')).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(fs.readFileSync(path.join(home.env.stateDir, 'dismissals.json'), 'utf8')).toBe(text);
});
