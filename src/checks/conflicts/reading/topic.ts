import { perObject, sum } from '../../../memory/collections.ts';
import type { Clause } from './clauses.ts';
import { isGeneral, isPlatform } from './lexicon.ts';
import { neighboursOf, type Statement } from './statements.ts';
import type { Word } from './words.ts';

/** The terms that tell one subject from another. */
export const specific = (terms: readonly string[]): string[] =>
  terms.filter((term) => !isGeneral(term) && !isPlatform(term));

export const termsIn = (words: readonly Word[]): Set<string> => new Set(words.map(({ term }) => term));

export const telling = (words: readonly Word[]): Word[] => words.filter(({ isTelling }) => isTelling);

export const among = (words: readonly Word[], terms: ReadonlySet<string>): Word[] =>
  words.filter(({ term }) => terms.has(term));

export const besides = (words: readonly Word[], terms: ReadonlySet<string>): Word[] =>
  words.filter(({ term }) => !terms.has(term));

/** A plain word weighs 1, and each term counts once. With `terms`, only the words among those are weighed. */
export function weightOf(words: readonly Word[], terms?: ReadonlySet<string>): number {
  let total = 0;
  for (let at = 0, word = words[0]; word; word = words[++at]) {
    if (terms && !terms.has(word.term)) continue;
    let first = 0;
    while (words[first]?.term !== word.term) first++;
    if (first === at) total += word.weight;
  }
  return total;
}

/** How many words' worth are among some terms. A general word, or one part of a long path, is too little to count. */
export const countAmong = (words: readonly Word[], terms: ReadonlySet<string>): number =>
  Math.round(weightOf(words, terms) - 0.01);

/** The share of some words that is among some terms. Of no words, all are. */
export const shareOf = (words: readonly Word[], terms: ReadonlySet<string>): number =>
  words.length === 0 ? 1 : weightOf(words, terms) / weightOf(words);

/** Whether all of some words are among some terms, but for a general one or two. */
export const areAmong = (words: readonly Word[], terms: ReadonlySet<string>): boolean => shareOf(words, terms) >= 0.85;

export const termsOfClause = perObject(({ words }: Clause): ReadonlySet<string> => termsIn(words));

/** The words that say what a statement is about: not its reasons, remarks and exceptions. */
export const subjectOf = perObject(({ clauses }: Statement): Word[] =>
  clauses.flatMap(({ role, words }) => (role === 'aside' || role === 'exception' ? [] : words)),
);

export const sizeOf = perObject((statement: Statement): number => weightOf(subjectOf(statement)));

/** All that a statement speaks of, with its heading and the line that introduces it. */
export const topicOf = perObject(
  ({ clauses, frame }: Statement): ReadonlySet<string> => termsIn([...clauses, frame].flatMap(({ words }) => words)),
);

/** The same, with the sentences next to it. */
export const widerTopicOf = perObject(
  (statement: Statement): ReadonlySet<string> => new Set(neighboursOf(statement).flatMap((one) => [...topicOf(one)])),
);

export const termCountOf = ({ clauses }: Statement): number => sum(clauses.map(({ terms }) => terms.length));

/** A longer sentence explains something, and shares a few words with some rule by chance. */
const MAX_SENTENCE_TERMS = 14;

export const isBrief = (statement: Statement): boolean => termCountOf(statement) <= MAX_SENTENCE_TERMS;

/** The end of a clause that says where it holds: "in tests", "inside `src/`". */
export const placesIn = ({ text }: Clause): string =>
  /\b(?:in|inside|within|under|into) (?!this |the (?:repo|project|codebase)\b)(.*)/.exec(text)?.[1] ?? '';
