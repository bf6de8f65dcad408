import { visibleText } from '../../memory/markdown/visible-text.ts';
import { wordsOrCharactersOf } from '../../memory/text/words.ts';

export interface HashedWords {
  /** Chinese and Japanese are hashed by the character, and their words are estimated. */
  readonly isRough: boolean;
  readonly wordCount: number;
  /** One number for each distinct word. */
  readonly ids: readonly number[];
}

/** A character that is neither ASCII nor a dash, quote, arrow or symbol. */
const NEEDS_SPLITTING = /[\u0080-\u200f\u2019\u2c00-\ud7ff\uf900-\ufdff\uff00-\uffff]/;
const CJK_CHARACTER = /[\u3040-\u9fff]/g;
/** A little more than in real documents, so that a sentence of just enough words is still compared. */
const WORDS_PER_CHARACTER = 0.7;
/** Past this many words, looking through the list for each is slower than a set. */
const SHORT = 64;
const APOSTROPHE = 39;
const FULL_STOP = 46;

/** For each ASCII letter or digit, its lower case. For other characters, 0. */
const LOWER = Uint8Array.from({ length: 128 }, (_, code) =>
  /[a-z\d]/i.test(String.fromCharCode(code)) ? code | 32 : 0,
);

/** Filled anew for each text, so that the list that is kept has no room to spare. */
const found: number[] = [];

/** "don't" and "1.5" are one word each. */
function joins(mark: number, next: number): boolean {
  const isDigit = next >= 48 && next <= 57;
  return mark === FULL_STOP ? isDigit : mark === APOSTROPHE && !isDigit && next < 128 && LOWER[next] !== 0;
}

/**
 * The words of `wordsOrCharactersOf`, as numbers. Most text is hashed where it stands, which is several times quicker than
 * making a string of each word. Two words with one hash can only make a candidate of a pair, never a finding on their own.
 */
export function hashWords(written: string): HashedWords {
  const visible = visibleText(written);
  const isSplit = NEEDS_SPLITTING.test(visible);
  const text = isSplit ? wordsOrCharactersOf(visible).join(' ') : visible;
  let distinct = 0;
  let wordCount = 0;
  let bits = 0;
  let hash = 0;
  let isInWord = false;
  for (let at = 0, end = text.length; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : 32;
    const letter = code < 128 ? (LOWER[code] as number) : isSplit ? code : 0;
    if (letter !== 0 || (isInWord && code !== 32 && at + 1 < end && joins(code, text.charCodeAt(at + 1)))) {
      hash = Math.imul(hash ^ letter, 0x01000193);
      isInWord = true;
    } else if (isInWord) {
      const id = (hash ^ (hash >>> 15)) & 0x3fffffff;
      // One bit a word spares most of them the search of the list.
      const mayBeKnown = distinct < SHORT && (bits & (1 << id)) !== 0;
      if (!mayBeKnown || found.lastIndexOf(id, distinct - 1) < 0) found[distinct++] = id;
      bits |= 1 << id;
      wordCount++;
      hash = 0;
      isInWord = false;
    }
  }
  const ids = found.slice(0, distinct);
  const characters = isSplit ? (text.match(CJK_CHARACTER)?.length ?? 0) : 0;
  if (characters > 0) wordCount -= Math.round(characters * (1 - WORDS_PER_CHARACTER));
  return { isRough: characters > 0, wordCount, ids: ids.length > SHORT ? [...new Set(ids)] : ids };
}
