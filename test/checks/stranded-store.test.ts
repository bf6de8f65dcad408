import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyFix, checkExample } from '../support/check-table.ts';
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

checkExample('stranded-store', (text) => ({
  index: text,
  setUp(home) {
    fs.rmSync(home.project, { recursive: true });
    home.enter('code/kiln');
    home.remember({}, 'Fire on Fridays.\n');
  },
}));

describe('after a move', () => {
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

describe('beside the store in force', () => {
  const NOTES = { 'clay.md': 'Clay is bought by the tonne.\n' };
  const movedTo = (folder) => JSON.stringify({ autoMemoryDirectory: folder });

  test('the store that a setting overrides is copied there, and no longer speaks for the project', async () => {
    const home = new Home({ repo: {}, notes: NOTES, files: { '.claude/settings.json': movedTo('~/brain') } });
    const [finding] = await home.findings('stranded-store');
    expect([finding.store.isCurrent, finding.alsoConcerns]).toEqual([false, home.project]);
    applyFix(home, finding);
    expect(snapshot(path.join(home.path, 'brain'))).toEqual(snapshot(home.store));
    expect(await home.findings('stranded-store')).toEqual([]);
  });

  test('a store under the name of a subfolder is copied to the repository’s', async () => {
    const home = new Home({ repo: {} });
    const inForce = home.store;
    home.enter('dev/kiln/oven');
    home.remember(NOTES);
    applyFix(home, (await home.findings('stranded-store'))[0]);
    expect(snapshot(inForce)).toEqual(snapshot(home.store));
  });

  test('a repository’s setting steers no copy out of it, until the user names the folder', async () => {
    const files = { 'brain/MEMORY.md': '- Be brief.\n' };
    const home = new Home({ repo: { '.claude/settings.json': movedTo('~/brain') }, notes: NOTES, files });
    const [{ id }] = await home.findings('stranded-store');
    const copy = async (...value) => (await home.run('fix', '--id', id, '--yes', ...value)).status;
    expect([await copy(), await copy('--value', home.project)]).not.toContain(0);
    expect(snapshot(path.join(home.path, 'brain'))).toEqual({ 'MEMORY.md': '- Be brief.\n' });
    expect(await copy('--value', '~/brain')).toBe(0);
    expect(await home.findings('stranded-store')).toEqual([]);
  });
});
