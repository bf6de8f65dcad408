import { once } from '../collections.ts';
import { escapeRegExp, phraseList } from './words.ts';

// A run is so short that compiling its patterns takes about as long as using them. These compile quickly, or seldom.

export type Matcher = Pick<RegExp, 'test'>;

/** For a pattern with Unicode classes, which are slow to build even if it is never used. */
export function onFirstUse(make: () => RegExp): Matcher {
  const pattern = once(make);
  return { test: (text) => pattern().test(text) };
}

/** Tests a text in any case against a pattern in lower case. With the `i` flag, it would take twice as long to compile. */
export const inAnyCase = (pattern: Matcher): Matcher => ({ test: (text) => pattern.test(text.toLowerCase()) });

/** A pattern for any phrase of a table, as whole words in a text in lower case. */
export function phrasePattern(phrases: string): RegExp {
  const choices = phraseList(phrases.toLowerCase()).map((phrase) =>
    escapeRegExp(phrase).replaceAll(' ', '\\s+').replaceAll("'", "['’]"),
  );
  return new RegExp(`(?<![a-z0-9])(?:${choices.join('|')})(?![a-z0-9])`);
}

/** The same for a text in any case. */
export const anyPhrase = (phrases: string): Matcher => inAnyCase(onFirstUse(() => phrasePattern(phrases)));

const NOT_ASCII = /[^\0-\x7f]/;

/** In any script. Most texts are settled without a Unicode class. */
export const hasLetter = (text: string): boolean =>
  /[A-Za-z]/.test(text) || (NOT_ASCII.test(text) && /\p{L}/u.test(text));

export const hasLetterOrDigit = (text: string): boolean =>
  /[A-Za-z\d]/.test(text) || (NOT_ASCII.test(text) && /[\p{L}\p{N}]/u.test(text));
