import { expect, test } from 'vitest';
import { findRemovals } from '../../src/project/removals.ts';

const removing = (hash) =>
  Buffer.from(
    `\x01${hash}\n\ndiff --git a.ts a.ts\n--- a.ts\n+++ a.ts\n@@ -1 +0,0 @@\n-export function fireKiln() {}\n`,
  );

test('removals are newest first, whichever part of the history arrives first', async () => {
  const late = new Promise((resolve) => setImmediate(resolve, removing('bbbbbbb')));
  const found = await findRemovals({ parts: [late, Promise.resolve(removing('aaaaaaa'))] }, ['fireKiln']);
  expect(found.get('fireKiln').map(({ hash }) => hash)).toEqual(['bbbbbbb', 'aaaaaaa']);
});

test('half of the history is no answer', async () => {
  const parts = [Promise.resolve(undefined), Promise.resolve(removing('aaaaaaa'))];
  expect(await findRemovals({ parts }, ['fireKiln'])).toBeUndefined();
});

test('a control character in the code is not taken for the start of a commit', async () => {
  const patches = Buffer.from(removing('aaaaaaa').toString().replace('-export', "-const mark = '\x01';\n-export"));
  const found = await findRemovals({ parts: [Promise.resolve(patches)] }, ['fireKiln']);
  expect(found.get('fireKiln')).toMatchObject([{ hash: 'aaaaaaa', file: 'a.ts' }]);
});
