import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { relativeName } from '../../src/memory/paths.ts';

test('a relative name is the one that Node gives', () => {
  const tail = fc.array(fc.constantFrom('/', '/', '/a', '.', '/..', 'b', '/.c'), { maxLength: 6 });
  fc.assert(
    fc.property(tail, tail, (one, other) => {
      const folder = `/${one.join('')}`;
      const file = folder + other.join('');
      expect(relativeName(folder, file)).toBe(path.relative(folder, file));
    }),
    { numRuns: 2000 },
  );
});
