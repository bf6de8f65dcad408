import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replace } from '../../src/actions/build/text-edits.ts';
import { textsAfter } from '../../src/actions/place.ts';
import { diffTexts, previewEdits } from '../../src/actions/preview.ts';
import { unifiedDiff } from '../../src/app/reports/unified-diff.ts';
import { Document } from '../../src/memory/document.ts';
import { PLAIN_UTF8 } from '../../src/memory/text/encoding.ts';
import { lines } from '../support/home.ts';

const patchOf = (diffs) => unifiedDiff(diffs, '/', 'plain').text;

test('the diff that is shown makes the edit, among repeated lines too', () => {
  const text = (maxLength) =>
    fc.array(fc.constantFrom('a\n', 'a\n', 'b\n', 'c'), { maxLength, size: 'max' }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text(40), fc.array(fc.tuple(fc.nat(25), fc.nat(5), text(2)), { maxLength: 3 }), (before, steps) => {
      const note = new Document('/a.md', { text: before, format: PLAIN_UTF8 }, 0);
      let at = 0;
      const edits = steps.flatMap(([skip, length, inserted]) => {
        const start = at + skip;
        at = start + length;
        return at <= before.length ? replace(note, { start, end: at }, inserted) : [];
      });
      expect(applyPatch(before, patchOf(previewEdits(edits)))).toBe(textsAfter(edits).get('/a.md') ?? before);
    }),
    { numRuns: 1000 },
  );
});

test('a change too large to search is shown whole', () => {
  const [before, after] = [lines(1100, (at) => `a${at}`), `${lines(1100, (at) => `b${at}`)}end`];
  expect(applyPatch(before, patchOf([diffTexts('/a.md', PLAIN_UTF8, before, after)]))).toBe(after);
});
