// The samples were written by release 0.1.0 in the home folder /tmp/ann: two safe fixes, a redaction, a "reviewed today",
// a dismissal of clay.md's broken link, and a baseline, in which suppliers.md is Windows-1252.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home, snapshot, write } from '../support/home.ts';

const SAMPLES = path.resolve(import.meta.dirname, '../fixtures/state-0.1.0');
const MADE_IN = '/tmp/ann';

const hashOf = (length, ...parts) =>
  createHash('sha256')
    .update(`${parts.join('\0')}\0`)
    .digest('hex')
    .slice(0, length);

/** All in the state that depends on the home folder, worked out as that release did. */
const tiedTo = (home) => [
  hashOf(24, `${home}/notes`),
  hashOf(32, 'broken-link', `${home}/notes/clay.md`, 'gone.md'),
  btoa(`memtend reviews, version 1\n2026-06-15 "${home}/notes/clay.md"\n`),
  home,
];

function upgraded() {
  const home = new Home();
  home.store = path.join(home.path, 'notes');
  fs.cpSync(path.join(SAMPLES, 'notes'), home.store, { recursive: true });
  home.age('clay.md', 200);
  const state = snapshot(path.join(SAMPLES, 'state'));
  const moves = tiedTo(MADE_IN).map((text, at) => [text, tiedTo(home.path)[at]]);
  // A copy has new file times.
  for (const [file, { editedAt }] of Object.entries(JSON.parse(state['edit-times.json']).files))
    moves.push([
      `${file}":{"editedAt":${editedAt}`.replace(MADE_IN, home.path),
      `${file}":{"editedAt":${fs.statSync(file.replace(MADE_IN, home.path)).mtimeMs}`.replace(MADE_IN, home.path),
    ]);
  const moved = (text) => moves.reduce((result, [from, to]) => result.replaceAll(from, to), text);
  for (const [name, text] of Object.entries(state))
    write(home.env.stateDir, { [moved(name)]: Buffer.from(moved(text), 'latin1') });
  return home;
}

const placesOf = ({ findings }, id) =>
  findings.filter(({ check }) => check === id).map(({ file }) => path.basename(file));

test('dismissals, reviews and edit times still hold', async () => {
  const home = upgraded();
  const report = await home.report(home.store);
  expect([report.counts.dismissed, placesOf(report, 'broken-link')]).toEqual([1, []]);
  expect(placesOf(report, 'stale-file').sort()).toEqual(['MEMORY.md', 'firing.md', 'keys.md']);
});

test('every change of the journal can be undone', async () => {
  const home = upgraded();
  for (const id of [3, 2, 1]) expect((await home.run('undo')).stdout).toContain(`Undid change ${id}: `);
  expect(home.read('firing.md')).toContain('(glaze-recipes.md)');
  expect(home.read('keys.md')).not.toContain('REDACTED');
  expect(placesOf(await home.report(home.store), 'stale-file')).toContain('clay.md');
});

test('an old redaction is forgotten', async () => {
  const home = upgraded();
  const journal = path.join(home.env.stateDir, 'journal');
  for (const name of fs.readdirSync(journal)) fs.utimesSync(path.join(journal, name), 0, 0);
  expect((await home.run('undo', '--list')).stdout).toMatch(/2 .* expired +Redact it/);
});

test('the baseline restores a note that was Windows-1252, as UTF-8', async () => {
  const home = upgraded();
  expect(placesOf(await home.report(home.store), 'lost-memory')).toEqual([]);
  fs.rmSync(path.join(home.store, 'suppliers.md'));
  const { id } = (await home.report(home.store)).findings.find(({ check }) => check === 'lost-memory');
  await home.run('fix', home.store, '--id', id, '--yes');
  expect(home.read('suppliers.md')).toBe('The café by the bridge sells stoneware on Saturdays, and delivers it too.\n');
});
