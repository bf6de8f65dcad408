import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeRegExp } from '../../src/memory/text/words.ts';
import { NameSearch } from '../../src/project/name-search.ts';

function placesOf(names, text, answer = 'more') {
  const places = Object.fromEntries(names.map((name) => [name, []]));
  new NameSearch(names).search(Buffer.from(text, 'latin1'), (name, start) => places[name].push(start) && answer);
  return places;
}

test('names are found where a pattern for each would find them', () => {
  const names = ['a', 'ab', 'Kiln', 'Kiln.ab', 'ab.Kiln', '$ab', '.ab', 'a_7', 'a-a'];
  const piece = fc.constantFrom('a', 'ab', 'Kiln', '.', '.', ' ', '$', '-', '_7', '\n', '\xe9');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const wanted = (name) =>
        Array.from(text.matchAll(new RegExp(`(?<!\\w)(?=${escapeRegExp(name)}(?![\\w$]))`, 'g')), ({ index }) => index);
      expect(placesOf(names, text)).toEqual(Object.fromEntries(names.map((name) => [name, wanted(name)])));
    }),
    { numRuns: 1000 },
  );
});

test('a name that has had enough is sought no more, while one with the same hash still is', () => {
  expect(placesOf(['ab', 'bA'], 'ab ab bA bA', 'enough')).toEqual({ ab: [0], bA: [6] });
});
