import { stemmer } from 'stemmer';
import { cached } from '../collections.ts';
import { STOP_WORDS } from './stop-words.ts';
import { wordsOf } from './words.ts';

const stems = new Map<string, string>();

export const stemOf = (word: string): string => cached(stems, word, () => stemmer(word));

/** The stems of the words that carry a text's meaning. */
export const termsOf = (text: string): Set<string> =>
  new Set(
    wordsOf(text)
      .filter((word) => !STOP_WORDS.has(word))
      .map(stemOf),
  );
