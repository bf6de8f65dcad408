import { expect, test } from 'vitest';
import { interruptedNotice, undoChange } from '../../src/actions/write/undo.ts';
import { applyFix } from '../support/check-table.ts';
import { withFault } from '../support/faults.ts';
import { Home, lines, snapshot } from '../support/home.ts';

/** A plan that edits two files and makes two. */
async function oversized() {
  const row = `- [A](a.md) — A topic that is long enough. ${'Detail that stands nowhere else. '.repeat(8)}\n`;
  const home = new Home({
    notes: { 'a.md': 'a\n' },
    index: `${row}## One\n${lines(50, (at) => `- a${at}`)}## Two\n${lines(150, (at) => `- b${at}`)}`,
  });
  const [finding] = await home.findings('index-size');
  const before = snapshot(home.store);
  applyFix(home, finding);
  const after = snapshot(home.store);
  undoChange(home.env);
  return { home, finding, before, after };
}

function expectWholeFiles(now, before, after) {
  for (const name of Object.keys(after)) expect([before[name], after[name]], name).toContain(now[name]);
}

const tryUndo = (home) => withFault(0, false, () => undoChange(home.env));

test.each([
  ['a full disk', false],
  ['a kill', true],
])('%s at any step of a fix leaves whole files, and undo restores them', async (_, isKill) => {
  const { home, finding, before, after } = await oversized();
  let step = 1;
  for (; withFault(step, isKill, () => applyFix(home, finding)); step++) {
    const now = snapshot(home.store);
    expectWholeFiles(now, before, after);
    const isHalfway = [before, after].every((end) => Object.keys(after).some((name) => now[name] !== end[name]));
    if (isHalfway)
      expect([isKill, interruptedNotice(home.env)]).toEqual([true, expect.stringContaining('interrupted')]);
    tryUndo(home);
    expect(snapshot(home.store), `step ${step}`).toEqual(before);
  }
  expect(step).toBeGreaterThan(30);
});

test.each([
  ['a full disk', false],
  ['a kill', true],
])('%s at any step of an undo can be made good by another', async (_, isKill) => {
  const { home, finding, before, after } = await oversized();
  let step = 0;
  for (let isFaulty = true; isFaulty; ) {
    applyFix(home, finding);
    isFaulty = withFault(++step, isKill, () => undoChange(home.env));
    expectWholeFiles(snapshot(home.store), before, after);
    tryUndo(home);
    expect(snapshot(home.store), `step ${step}`).toEqual(before);
  }
  expect(step).toBeGreaterThan(15);
});
