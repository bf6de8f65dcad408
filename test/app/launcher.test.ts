import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home } from '../support/home.ts';

const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

test('only the build of Node that made the code cache uses it', () => {
  const cacheAfter = (setUp) => {
    const program = `${setUp}; console.log(require(${JSON.stringify(CLI)}).cacheFile)`;
    const output = execFileSync(process.execPath, ['-e', program, 'cli.js', 'explain'], { env: new Home().variables });
    return /^.*\.cache$/m.exec(output)[0];
  };
  expect(fs.existsSync(cacheAfter(''))).toBe(true);
  expect(fs.existsSync(cacheAfter("Object.defineProperty(process, 'version', { value: 'v20.0.0' })"))).toBe(false);
});
