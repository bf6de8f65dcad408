import fs from 'node:fs';
import { expect, test } from 'vitest';
import { anyPhrase, hasLetter, hasLetterOrDigit } from '../../src/memory/text/matchers.ts';

test('a phrase is found in any case, as whole words, however it is wrapped', () => {
  const gone = anyPhrase("No longer, doesn't exist, gelöscht");
  const texts = ['It is NO\nLONGER here', 'It doesn’t exist', 'GELÖSCHT', 'a piano longer than that'];
  expect(texts.map((text) => gone.test(text))).toEqual([true, true, true, false]);
});

test('letters and digits count in any script, and signs in none', () => {
  const texts = ['a', 'ж', '窑', '7', '٧', '— ✅', ''];
  expect(texts.filter(hasLetter)).toEqual(['a', 'ж', '窑']);
  expect(texts.filter(hasLetterOrDigit)).toEqual(['a', 'ж', '窑', '7', '٧']);
});

test('no pattern for a text in lower case holds a capital, which could never match', () => {
  const files = fs.readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const patterns = files.flatMap((name) =>
    Array.from(fs.readFileSync(`src/${name}`, 'utf8').matchAll(/inAnyCase\(\s*(\/.*\/)/g), ([, pattern]) => pattern),
  );
  expect(patterns.length).toBeGreaterThan(0);
  expect(patterns.filter((pattern) => /(?<!\\)[A-Z]/.test(pattern))).toEqual([]);
});
