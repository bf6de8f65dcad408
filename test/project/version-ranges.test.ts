import fc from 'fast-check';
import semver from 'semver';
import { expect, test } from 'vitest';
import { rangesMeet } from '../../src/project/version-ranges.ts';

const numbers = (most) => fc.array(fc.nat(2), { minLength: 1, maxLength: most }).map((list) => list.join('.'));
const range = fc
  .tuple(
    fc.constantFrom('', 'v', '^', '~', '>='),
    fc.oneof(
      numbers(3),
      numbers(2).map((start) => `${start}.x`),
    ),
  )
  .map((parts) => parts.join(''));

test('plain ranges meet where semver says that they do', () => {
  fc.assert(
    fc.property(range, range, (one, other) => {
      expect(rangesMeet(one, other)).toBe(semver.intersects(one, other));
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['2.4', '>=2.1,<3', true],
  ['3.1', '>=2.1,<3', false],
  ['1.9', '^1.2 || ^2', true],
  ['1.9', 'workspace:*', true],
  ['4.8.0.76', '>=4.9', false],
  ['4.9.0.80', '>=4.9', true],
  ['4.8.0.76', '>=4.9,<5', false],
  ['1_000', '^2.1', true],
])('%s against %s', (claimed, declared, meets) => expect(rangesMeet(claimed, declared)).toBe(meets));
