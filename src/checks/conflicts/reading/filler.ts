import type { Word } from './words.ts';

/** One of several things that could fill a place in a sentence. */
export interface Filler {
  /** A `noun` is any word after a preposition, and a `word` is one of a table of alternatives. */
  readonly sort: 'amount' | 'path' | 'name' | 'noun' | 'word';
  /** Only fillers of one family are rivals. */
  readonly family: string;
  /** In one form, so that "60s" equals "1 minute". */
  readonly value: string;
  readonly written: string;
  readonly words: readonly Word[];
}
