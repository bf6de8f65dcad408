import { stemsOf } from '../../../memory/text/terms.ts';
import { subjectTerms } from '../clauses.ts';
import type { Statement } from '../statements.ts';
import { IMPERATIVES, WEAK_WORDS } from '../tables/grammar.ts';
import { SETTING_WORDS } from '../tables/scopes.ts';
import { spelledOut } from '../topic.ts';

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

const SETTING_TERMS = stemsOf([...SETTING_WORDS, ...WEAK_WORDS]);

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

/** Writes a short setting in code as prose: `gracePeriod: 60` becomes "grace Period 60". */
export const inProse = (text: string): string =>
  text
    .replace(/-Xmx(?=\d)/g, 'heap ')
    .replace(
      /`(?:--|<)?([A-Za-z][\w.-]*)(?: ?[=:] ?|>|(?<=`--[\w-]+) )(?:heap )?"?(\d\w*)"?(?:<\/\w+>)?`/g,
      (_, key, value) => `${spelledOut(key)} ${value}`,
    )
    .replace(/`((?:heap )?\d\w*)`/g, '$1');

/** A label such as "Dev server:", or the cell before in a table's row, belongs to the value after it. */
export function labelled(text: string, { text: whole, block, frame }: Statement): string {
  if (block.kind === 'code') return `${frame.split('\n')[1] ?? ''} ${text}`;
  const before = whole.slice(0, Math.max(0, whole.lastIndexOf(text)));
  return `${/^[^:;]{1,60}:\W*$/.exec(before)?.[0].trimEnd() ?? /^\|? ?([^|]{1,40}?) ?\| ?$/.exec(before)?.[1] ?? ''} ${text}`;
}
