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
