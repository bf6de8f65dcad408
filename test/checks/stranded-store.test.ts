import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyFix } from '../support/check-table.ts';
import { Home, snapshot } from '../support/home.ts';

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
