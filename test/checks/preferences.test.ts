import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isPlainProse } from '../../src/checks/suggestions/credentials.ts';
import { FORMS } from '../../src/checks/suggestions/preference-forms.ts';
import { preferencesIn } from '../../src/checks/suggestions/preferences.ts';

/** Scores a set of invented, model-labelled messages. */
function score(set) {
  const file = path.join(import.meta.dirname, '../fixtures', set, 'preferences.jsonl');
  const rows = fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const flagged = rows.filter(({ text }) => preferencesIn(text).some(isPlainProse));
  const countReal = (some) => some.filter(({ preference }) => preference).length;
  return { rows: rows.length, real: countReal(rows), flagged: flagged.length, right: countReal(flagged) };
}

test('the messages that guided the forms are still told apart', () => {
  const { real, flagged, right } = score('tuned');
  expect(right / flagged).toBeGreaterThanOrEqual(0.97);
  expect(right / real).toBeGreaterThanOrEqual(0.8);
});

// The held-out set has no floor, so that nothing is ever tuned to it. This only keeps the published figure true.
test('the figure for the held-out messages', () => {
  expect(score('held-out')).toMatchInlineSnapshot(`
    {
      "flagged": 64,
      "real": 80,
      "right": 64,
      "rows": 160,
    }
  `);
});

test.each(FORMS.map(({ example }) => example))('"%s" is a preference', (example) => {
  expect(preferencesIn(example)).not.toEqual([]);
});
