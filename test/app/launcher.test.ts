import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home } from '../support/home.ts';

const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

/** Undefined where no cache was offered. */
function isCacheRejected(name, setUp = '') {
  const program = `${setUp}; const { tuneForShortRun, compile } = require(${JSON.stringify(CLI)});
    tuneForShortRun(); console.log(compile('${name}').cachedDataRejected)`;
  return String(execFileSync(process.execPath, ['-e', program], { env: new Home().variables })).trim();
}

test.runIf(process.versions.node.startsWith('20.'))('a limit on the heap holds, and does not void the cache', () => {
  const program = `const { tuneForShortRun, compile } = require(${JSON.stringify(CLI)}); tuneForShortRun();
    console.log(compile('memtend').cachedDataRejected, v8.getHeapStatistics().heap_size_limit < 3e8)`;
  const env = { ...new Home().variables, NODE_OPTIONS: '--max-old-space-size=200' };
  expect(String(execFileSync(process.execPath, ['-e', program], { env }))).toBe('false true\n');
});

test('a library keeps its cache after the tuning for a long run', () => {
  expect(isCacheRejected('yaml', `require(${JSON.stringify(CLI)}).tuneForLongRun()`)).toBe('false');
});

test.each(['memtend', 'quick', 'yaml'])('only the build of Node that made the code cache of %s uses it', (name) => {
  expect(isCacheRejected(name)).toBe('false');
  expect(isCacheRejected(name, "Object.defineProperty(process, 'version', { value: 'v20.0.0' })")).toBe('undefined');
});
