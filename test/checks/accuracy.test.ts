import { expect, test } from 'vitest';
import { GROUNDS, SIGNS } from '../../src/checks/conflicts/tables/points.ts';
import { signsOf, weigh } from '../../src/checks/conflicts/weighing/weigh.ts';
import { FORMS } from '../../src/checks/suggestions/preference-forms.ts';
import { preferencesIn } from '../../src/checks/suggestions/preferences.ts';
import { pairsIn, score } from '../support/accuracy.ts';

// The held-out set has no floor here, so that nothing is ever tuned to it.
test.each([
  ['tuned', 'conflicts', 0.94, 0.74],
  ['tuned', 'preferences', 0.95, 0.9],
  ['idiomatic', 'conflicts', 0.88, 0.7],
  ['idiomatic', 'preferences', 0.95, 0.7],
])('the %s %s keep their precision and recall', (set, kind, precision, recall) => {
  const { real, flagged, right } = score(set, kind);
  expect(right / flagged).toBeGreaterThanOrEqual(precision);
  expect(right / real).toBeGreaterThanOrEqual(recall);
});

test('weighing stops early only for a pair that cannot reach the bar', () => {
  const pairs = pairsIn('idiomatic');
  expect(pairs.length).toBeGreaterThan(100);
  for (const pair of pairs) {
    const points = signsOf(pair).reduce((total, sign) => total + SIGNS[sign], GROUNDS[pair.clash.ground]);
    expect([weigh(pair, points), weigh(pair, points + 1)]).toEqual([points, undefined]);
  }
});

test.each(FORMS.map(({ example }) => example))('"%s" is a preference', (example) => {
  expect(preferencesIn(example)).not.toEqual([]);
});
