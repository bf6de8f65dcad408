import { stemOf } from '../../../memory/text/terms.ts';
import { subjectTerms } from '../clauses.ts';
import type { Statement } from '../statements.ts';
import { IMPERATIVES, WEAK_WORDS } from '../tables/grammar.ts';
import { SETTING_WORDS } from '../tables/scopes.ts';

/** A value that a clause gives to something. */
export interface Setting {
  readonly name: string;
  /** In one form, so that "60s" equals "1 minute". */
  readonly value: string;
  readonly written: string;
  /** For a kind of setting that a project has several of, the words that say which. */
  readonly owner?: readonly string[];
  /** Those of them that narrow it, as "read" in "read timeout" and "uploads" in "timeout for uploads". */
  readonly qualifiers?: readonly string[] | undefined;
  /** What a variable is set for, where the sentence says. */
  readonly purpose?: readonly string[];
  /** "Node 18 or later". */
  readonly isFloor?: boolean;
}

const SETTING_TERMS = new Set([...SETTING_WORDS, ...WEAK_WORDS].map(stemOf));

export const ownerIn = (text: string): string[] =>
  subjectTerms(text).filter((term) => !/^\d/.test(term) && !SETTING_TERMS.has(term));

const qualifiersIn = (text: string): string[] =>
  [
    ...text.matchAll(/(?<=\b(?:for|of|on|in|per|to|during|with) (?:the |an? )?)[\w-]+|[\w-]+(?= ([a-z][\w-]*))/gi),
  ].flatMap(({ 0: word, 1: next, index }) =>
    (next === undefined || ownerIn(next).length > 0) && !(index === 0 && IMPERATIVES.has(word.toLowerCase()))
      ? ownerIn(word)
      : [],
  );

export const ownedBy = (text: string): Pick<Setting, 'owner' | 'qualifiers'> => ({
  owner: ownerIn(text),
  qualifiers: qualifiersIn(text),
});

/** A label such as "Dev server:" belongs to the value after it. */
export const labelled = (text: string, { text: whole }: Statement): string =>
  `${/^[^:;]{1,50}:\W*$/.exec(whole.slice(0, Math.max(0, whole.indexOf(text))))?.[0] ?? ''} ${text}`;
