import { expect, test } from 'vitest';
import { FORMS } from '../../src/checks/suggestions/preference-forms.ts';
import { preferencesIn } from '../../src/checks/suggestions/preferences.ts';
import { score } from '../support/accuracy.ts';

// The held-out set has no floor here, so that nothing is ever tuned to it.
test.each([
  ['tuned', 'conflicts', 0.7],
  ['tuned', 'preferences', 0.9],
  ['idiomatic', 'conflicts', 0.4],
  ['idiomatic', 'preferences', 0.7],
])('the %s %s keep their precision and recall', (set, kind, recall) => {
  const { real, flagged, right } = score(set, kind);
  expect(right / flagged).toBeGreaterThanOrEqual(0.95);
  expect(right / real).toBeGreaterThanOrEqual(recall);
});

test.each(FORMS.map(({ example }) => example))('"%s" is a preference', (example) => {
  expect(preferencesIn(example)).not.toEqual([]);
});
