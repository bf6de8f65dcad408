import { cached, once } from '../../../memory/collections.ts';
import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { stemOf } from '../../../memory/text/terms.ts';
import { wordList } from '../../../memory/text/words.ts';
import { EVERYDAY_WORDS } from '../tables/everyday-words.ts';
import { GENERAL_WORDS, LIGHT_WORDS, PLATFORM_WORDS, PREPOSITIONS } from '../tables/general-words.ts';
import { SYNONYMS } from '../tables/synonyms.ts';
import { phraseFinder } from './tokens.ts';

const ROOT_LENGTH = 7;

const roots = new Map<string, string>();

/** The stemmer leaves "deploy" and "deployment" apart, and "Jinja" and "Jinja2". A root does not. */
export const rootOf = (word: string): string =>
  cached(roots, word, () =>
    stemOf(word.replace(/^([a-z]{4,})\d+$/, '$1'))
      .replace(/y$/, 'i')
      .slice(0, ROOT_LENGTH),
  );

const synonyms = once(() =>
  phraseFinder(
    SYNONYMS.flatMap((phrases) =>
      phrases.map((phrase) => [phrase.split(' ').map(rootOf), rootOf(phrases[0] ?? '')] as const),
    ),
  ),
);

/** The term that stands for the word or phrase at a place in a list of roots, and how many roots it takes up. */
export const termAt = (list: readonly string[], at: number): { value: string; length: number } =>
  synonyms()(list, at) ?? { value: list[at] ?? '', length: 1 };

export const termOf = (word: string): string => termAt([rootOf(word)], 0).value;

/** Makes a test of whether a term is that of a word in a table. The table is read on first use. */
export function termTest(words: string | Iterable<string>): (term: string) => boolean {
  const terms = once(() => new Set([...(typeof words === 'string' ? wordList(words) : words)].map(termOf)));
  return (term) => terms().has(term);
}

const isGeneralWord = termTest(GENERAL_WORDS);
const isEveryday = termTest(EVERYDAY_WORDS);

export const isPlatform = termTest(PLATFORM_WORDS);

export const isGeneral = (term: string): boolean => isGeneralWord(term) || /^\d/.test(term);

export const isRare = (term: string): boolean => !isEveryday(term) && !isGeneral(term);

export const isLight = (word: string): boolean =>
  word.length < 2 || STOP_WORDS.has(word) || LIGHT_WORDS.has(word) || PREPOSITIONS.has(word);
