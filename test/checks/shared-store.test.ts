import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkExample } from '../support/check-table.ts';
import { Home, typed, write } from '../support/home.ts';

function alsoRunIn(name, prepare) {
  return {
    project: 'kiln-api',
    notes: { 'a.md': 'Fire on Fridays.\n' },
    setUp(home) {
      home.enter(name);
      home.session([typed('hello')]);
      prepare?.(home);
      home.enter('dev/kiln-api');
    },
  };
}

checkExample('shared-store', (text) => alsoRunIn(text.trim().slice('~/'.length)));

test('both projects are named, with the way out', async () => {
  const [{ message, store }] = await new Home(alsoRunIn('dev/kiln_api')).findings('shared-store');
  expect(message).toMatch(/~\/dev\/kiln-api and ~\/dev\/kiln_api .* autoMemoryDirectory/);
  expect(store.isCurrent).toBe(true);
});

test.each([
  ['is gone', ({ project }) => fs.rmSync(project, { recursive: true })],
  ['is a subfolder of a repository', (home) => home.git('init', '-q', path.dirname(home.project))],
  [
    'has a store elsewhere',
    ({ project }) => write(project, { '.claude/settings.local.json': '{"autoMemoryDirectory":"~/own"}' }),
  ],
])('nothing is shared with a project that %s', async (_, prepare) => {
  expect(await new Home(alsoRunIn('dev/kiln/api', prepare)).findings('shared-store')).toEqual([]);
});
