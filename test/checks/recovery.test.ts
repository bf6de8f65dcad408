import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyFix } from '../support/check-table.ts';
import { Home, snapshot, write } from '../support/home.ts';

function moved(to, notes) {
  const home = new Home({ notes: { 'clay.md': 'Clay is bought in `src/clay.ts`.\n', 'team.md': 'Old words.\n' } });
  const old = home.store;
  fs.rmSync(home.project, { recursive: true });
  home.enter(to);
  home.commit();
  if (notes) home.remember(notes);
  return { home, old };
}

describe('stranded-store', () => {
  test('copies into the namesake, overwrites nothing, ends, and is undone', async () => {
    const { home, old } = moved('code/kiln', { 'team.md': 'New words.\n' });
    const [oldBefore, before] = [snapshot(old), snapshot(home.path)];
    const findings = await home.findings();
    expect(findings.map(({ check, severity }) => [check.id, severity])).toEqual([['stranded-store', 'warning']]);
    applyFix(home, findings[0]);
    expect([home.read('team.md'), home.read('team-moved.md')]).toEqual(['New words.\n', 'Old words.\n']);
    expect(home.read('MEMORY.md')).toBe('- [Note 0](team.md)\n- [Note 0](clay.md)\n- [Note 1](team-moved.md)\n');
    expect(snapshot(old)).toEqual(oldBefore);
    expect(await home.findings()).toEqual([]);
    await home.run('undo');
    expect(snapshot(home.path)).toEqual(before);
  });

  test('with no successor it is advice, and takes the folder from --value', async () => {
    const { home } = moved('code/oven');
    const [{ id, severity }] = await home.findings('stranded-store');
    expect(severity).toBe('info');
    expect((await home.run('fix', '--id', id, '--yes')).status).toBe(2);
    expect((await home.run('fix', '--id', id, '--value', home.project, '--yes')).status).toBe(0);
    expect(home.read('team.md')).toBe('Old words.\n');
    expect(await home.findings('stranded-store')).toEqual([]);
  });
});

describe('lost-memory', () => {
  const NOTES = {
    'a.md': 'Refunds above fifty euros need the owner to approve them.\n',
    'b.md': 'Labels print in grey on the small printer.\n',
  };
  async function reviewed(change) {
    const home = new Home({ notes: NOTES });
    await home.run('changes', '--accept');
    fs.rmSync(path.join(home.store, 'a.md'));
    write(home.store, change);
    return home;
  }

  test('a deleted note outlives later reviews, and comes back with its row', async () => {
    const home = await reviewed({ 'MEMORY.md': '- [Note 1](b.md)\n' });
    expect((await home.run('changes', '--accept')).stdout).toMatch(
      /0 added, 1 rewritten, 1 deleted[\s\S]*-Refunds above[\s\S]*1 lost note/,
    );
    applyFix(home, (await home.findings('lost-memory'))[0]);
    expect([home.read('a.md'), home.read('MEMORY.md')]).toEqual([
      NOTES['a.md'],
      '- [Note 1](b.md)\n- [Note 0](a.md)\n',
    ]);
    expect(await home.findings()).toEqual([]);
  });

  test.each([
    ['renamed', { 'c.md': NOTES['a.md'] }],
    ['merged', { 'b.md': NOTES['b.md'] + NOTES['a.md'] }],
    ['reworded', { 'c.md': 'The owner approves any refund above fifty euros.\n' }],
  ])('a %s note is not lost', async (_, change) => {
    expect(await (await reviewed(change)).findings('lost-memory')).toEqual([]);
  });

  test('an overwritten note comes back beside its name', async () => {
    const home = await reviewed({ 'a.md': 'Something else entirely.\n' });
    applyFix(home, (await home.findings('lost-memory'))[0]);
    expect([home.read('a.md'), home.read('a-restored.md')]).toEqual(['Something else entirely.\n', NOTES['a.md']]);
  });

  test('our own edits are no change', async () => {
    const home = new Home({ notes: { 'a_b.md': 'x\n' }, index: '- [A](a-b.md)\n' });
    await home.run('changes', '--accept');
    await home.run('fix', '--yes');
    expect((await home.run('changes')).stdout).toContain('no changes');
  });
});
