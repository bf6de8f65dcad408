import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { askLsof } from '../../src/actions/write/open-handles.ts';
import { undoChange } from '../../src/actions/write/undo.ts';
import { applyFix } from '../support/check-table.ts';
import { failWithFullDisk, stepping, withFault } from '../support/faults.ts';
import { Home, snapshot } from '../support/home.ts';

const BEFORE = '- [A](a-b.md)\n';
const AFTER = '- [A](a_b.md)\n';

async function misspelt({ isHardLinked = false, index = BEFORE } = {}) {
  const home = new Home({ notes: { 'a_b.md': 'x\n' }, index });
  const file = path.join(home.store, 'MEMORY.md');
  if (isHardLinked) fs.linkSync(file, path.join(home.path, 'twin.md'));
  const [finding] = await home.findings('broken-link');
  return { home, file, fix: () => applyFix(home, finding) };
}

const isTheSwap = (file, name, args) => name === 'renameSync' && args[1] === file;

test.each([false, true])('an append at any step of a write is kept (hard link: %s)', async (isHardLinked) => {
  const outcomes = new Set();
  for (let at = 1; ; at++) {
    const { home, file, fix } = await misspelt({ isHardLinked });
    const { steps, refusal } = stepping((step) => step === at && fs.appendFileSync(file, '- late\n'), fix);
    if (steps < at) break;
    expect(snapshot(home.store), `step ${at}`).toEqual({
      'MEMORY.md': `${refusal ? BEFORE : AFTER}- late\n`,
      'a_b.md': 'x\n',
    });
    outcomes.add(refusal?.replace(file, ''));
  }
  expect(outcomes).toEqual(new Set([undefined, ': it changed while memtend was writing, so nothing was written.']));
});

test('a rewrite in the instant before the swap wins', async () => {
  const { home, file, fix } = await misspelt();
  let hasWritten = false;
  const { refusal } = stepping((_, name, args) => {
    if (!hasWritten && isTheSwap(file, name, args)) fs.writeFileSync(file, 'All new.\n');
    hasWritten ||= isTheSwap(file, name, args);
  }, fix);
  expect(refusal).toMatch(/it changed while/);
  expect(snapshot(home.store)).toEqual({ 'MEMORY.md': 'All new.\n', 'a_b.md': 'x\n' });
});

test.each([
  ['appended', 'a', { 'MEMORY.md': `${BEFORE}- late\n` }],
  ['rewrote', 'w', { 'MEMORY.md': BEFORE, 'MEMORY (conflicted copy).md': '- late\n' }],
])('after a kill, undo brings out what a program %s in that instant', async (_, flag, files) => {
  const { home, file, fix } = await misspelt();
  let isDead = false;
  stepping((_, name, args) => {
    if (isDead) failWithFullDisk();
    isDead = isTheSwap(file, name, args);
    if (isDead) fs.writeFileSync(file, '- late\n', { flag });
  }, fix);
  undoChange(home.env);
  const left = Object.entries(snapshot(home.store)).map(([name, text]) => [name.replace(/ \w+\)/, ')'), text]);
  expect(Object.fromEntries(left)).toEqual({ ...files, 'a_b.md': 'x\n' });
});

test.each([false, true])('a file that is open for writing is refused (hard link: %s)', async (isHardLinked) => {
  const { home, file, fix } = await misspelt({ isHardLinked });
  const [reading, writing] = [fs.openSync(file, 'r'), fs.openSync(file, 'a')];
  expect(fix).toThrow(`(process ${process.pid}) has it open for writing, so nothing was written.`);
  fs.writeSync(writing, '- later\n');
  fs.closeSync(writing);
  fix();
  fs.closeSync(reading);
  expect(snapshot(home.store)).toEqual({ 'MEMORY.md': `${AFTER}- later\n`, 'a_b.md': 'x\n' });
});

test.skipIf(spawnSync('lsof', ['-v']).error)('lsof tells a writer from a reader', async () => {
  const { home, file } = await misspelt();
  const other = path.join(home.store, 'a_b.md');
  const handles = [fs.openSync(other, 'r'), fs.openSync(file, 'a')];
  expect([askLsof([other]), askLsof([other, file])]).toEqual([
    undefined,
    { file, program: expect.stringContaining(`(process ${process.pid})`) },
  ]);
  handles.forEach(fs.closeSync);
});

test('a disk that fills up as a hard-linked file grows leaves it as it was', async () => {
  const { home, file } = await misspelt({ isHardLinked: true, index: '# Index\n' });
  const [orphan] = await home.findings('orphan');
  const { refusal } = stepping(
    (_, name, [target, bytes]) => {
      if (target !== file || !/^(?:append|write)/.test(name)) return;
      fs.writeFileSync(file, bytes.subarray(0, 5), { flag: name === 'appendFileSync' ? 'a' : 'r+' });
      failWithFullDisk();
    },
    () => applyFix(home, orphan),
  );
  expect([refusal, home.read('MEMORY.md')]).toEqual([
    `${file}: the disk is full, so nothing was written.`,
    '# Index\n',
  ]);
});

test.each([
  ['grows', '- [A](a-b.md)\n- tail\n', 'a-much-longer-name.md'],
  ['shrinks', '- [A](a-b.md)\n- tail\n', 'a.md'],
])('after a kill as a hard-linked file %s, undo restores it', async (_, index, value) => {
  const { home } = await misspelt({ isHardLinked: true, index });
  const [finding] = await home.findings('broken-link');
  const patch = finding.fixes()[0].build('');
  const fix = { title: 'Retarget', build: () => ({ edits: [{ ...patch.edits[0], text: value }] }) };
  for (let step = 1; withFault(step, true, () => applyFix(home, finding, fix)); step++) {
    withFault(0, false, () => undoChange(home.env));
    expect(snapshot(home.store), `step ${step}`).toEqual({ 'MEMORY.md': index, 'a_b.md': 'x\n' });
  }
});
