import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Sources } from '../../src/project/sources.ts';
import { Home } from '../support/home.ts';

test.each([[['Kiln.test.ts']], [['Kiln', 'Kiln.test.ts']], [['Kiln', 'Kiln.test', 'Kiln.test.ts', 'test.ts']]])(
  'a name is found whatever others are sought with it: %j',
  (names) => {
    const home = new Home({ repo: { 'run.ts': "run('Kiln.test.ts');\n" } });
    const sought = new Map([...names, 'Kiln.test.t', 'iln'].map((name) => [name, 1]));
    expect([...new Sources(home.project, ['run.ts']).linesWith(sought).keys()].sort()).toEqual(names);
  },
);

test('links, pipes, folders and large data files are passed over', () => {
  const data = `"fireKiln"${' '.repeat(2 ** 19)}`;
  const home = new Home({ repo: { 'big.json': data, 'sub/a.ts': 'fireKiln();\n', 'z.json': '\n"fireKiln"' } });
  fs.symlinkSync('sub/a.ts', path.join(home.project, 'link.ts'));
  execFileSync('mkfifo', [path.join(home.project, 'pipe.ts')]);
  const sources = new Sources(home.project, ['link.ts', 'pipe.ts', 'sub', 'big.json', 'z.json']);
  const lines = sources.linesWith(new Map([['fireKiln', 9]])).get('fireKiln');
  expect(lines.map(({ file, line }) => [file, line()])).toEqual([['z.json', 2]]);
});
