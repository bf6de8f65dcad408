import { perObject, sum } from '../../memory/collections.ts';
import { type Clause, subjectTerms } from './clauses.ts';
import type { Statement } from './statements.ts';
import { CLASS_TERMS, GENERAL_TERMS, PLATFORM_TERMS } from './tables/general-words.ts';

/** The terms that tell one subject from another. */
export const specific = (terms: readonly string[]): string[] =>
  terms.filter(
    (term) => ![GENERAL_TERMS, CLASS_TERMS, PLATFORM_TERMS].some((set) => set.has(term)) && !/^\d/.test(term),
  );

/** Writes code as words: `gracePeriod` and `grace_period` both become "grace period". */
export const spelledOut = (text: string): string =>
  text.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])|_/g, ' ').replaceAll('`', '');

/** All that a statement speaks of, with its commands and the line that introduces it. */
export const topicOf = perObject(
  ({ text, frame, clauses }: Statement): ReadonlySet<string> =>
    new Set([...clauses.flatMap(({ terms }) => terms), ...subjectTerms(spelledOut(`${frame} ${text}`))]),
);

export const termCountOf = ({ clauses }: Statement): number => sum(clauses.map(({ terms }) => terms.length));

/** A longer sentence explains something, and shares a few words with some rule by chance. */
export const MAX_SENTENCE_TERMS = 14;

export const isBrief = (statement: Statement): boolean => termCountOf(statement) <= MAX_SENTENCE_TERMS;

/** The end of a clause that says where it holds: "in tests", "inside `src/`". */
export const placesIn = ({ text }: Clause): string =>
  /\b(?:in|inside|within|under|into) (?!this |the (?:repo|project|codebase)\b)(.*)/.exec(text)?.[1] ?? '';
