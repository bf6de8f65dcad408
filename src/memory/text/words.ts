const ASCII_WORD = /[a-z0-9]+(?:'[a-z]+|(?:\.\d+)+)?/g;
const MAY_BE_CJK = /[\u2e80-\ud8bf\uf900-\ufaff\uff66-\uff9f]/;
/** Dashes, quotation marks, arrows and signs part words as ASCII's own do. */
const NOT_ASCII = /[^\0-\x7f\u2010-\u2015\u201c-\u2026\u2190-\u22ff]/;

let segmenter: Intl.Segmenter | undefined;

// Intl.Segmenter is quadratic in the length of its input on Node 20, so it only ever sees short runs.
function byDictionary(run: string): string {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return ` ${Array.from(segmenter.segment(run), ({ segment }) => segment).join(' ')} `;
}

function split(text: string, spaceOut: (run: string) => string): string[] {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower.match(ASCII_WORD) ?? [];
  // These patterns stand here since Unicode classes are slow to build, and a run may never need them.
  const plain = lower.normalize('NFC').replaceAll('’', "'");
  const spaced = MAY_BE_CJK.test(plain)
    ? plain.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]{1,200}/gu, spaceOut)
    : plain;
  return spaced.match(/[\p{L}\p{N}\p{M}]+(?:'\p{L}+|(?:\.\d+)+)?/gu) ?? [];
}

/** The words of a text in lower case, without markup or punctuation. Chinese and Japanese are segmented. */
export const wordsOf = (text: string): string[] => split(text, byDictionary);

/** The same with each character of those two apart, which spares the dictionary. It takes 20 ms only to start. */
export const wordsOrCharactersOf = (text: string): string[] => split(text, (run) => ` ${[...run].join(' ')} `);

/** A form in which one passage can be sought in another, whatever their wrapping, case and markup. */
export const wording = (text: string): string => ` ${wordsOf(text).join(' ')} `;

/** Splits a table of words, written with spaces or line breaks between them. */
export const wordList = (words: string): string[] => words.trim().split(/\s+/);

export const wordSet = (words: string): ReadonlySet<string> => new Set(wordList(words));

export const escapeRegExp = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Splits a table of phrases, written with commas or line breaks between them. */
export const phraseList = (phrases: string): string[] => phrases.trim().split(/\s*[,\n]\s*/);

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const formatCount = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : nouns}`;
