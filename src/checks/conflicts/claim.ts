import type { Clause } from './reading/clauses.ts';
import type { Statement } from './reading/statements.ts';
import type { Word } from './reading/words.ts';
import type { Rewording } from './rewording.ts';
import type { Ground, Signs } from './tables/points.ts';

/** What a statement says about one subject. Rules and memories are read into the same form. */
export interface Claim {
  readonly statement: Statement;
  /** The clause that says it, where one does. */
  readonly clause?: Clause;
  /** Claims are compared only when they share one of these. */
  readonly keys: readonly string[];
}

/** A difference between two claims. Whether it is a conflict is decided by weighing. */
export interface Clash {
  readonly ground: Ground;
  readonly why: string;
  /** What this kind of claim alone can tell for and against a conflict. */
  readonly signs?: Signs;
  /** The words that differ, which are no part of the subject. */
  readonly values?: readonly Word[];
  /** The memory's text put right, where that is certain. */
  readonly reword?: Rewording | undefined;
}

export interface Pair {
  /** In a rule, or in an earlier note. */
  readonly rule: Claim;
  readonly memory: Claim;
  readonly clash: Clash;
}

/** One way in which two statements can contradict each other. */
export interface ClaimKind<C extends Claim = Claim> {
  read(statement: Statement, side: 'rule' | 'memory'): C[];
  clash(rule: C, memory: C): Clash | undefined;
  /** Whether a rule backs the memory. If one does, it is the rules that disagree, or that cover two cases. */
  supports?(rule: C, memory: C): boolean;
  /** Whether a note's claim is definite enough to stand as a rule for another note's. Without this, none is. */
  binds?(claim: C, other?: C): boolean;
}

/** "Oracle Cloud" is not Oracle, nor "Apache 2.0" Apache. */
export const goesOnAsAnotherName = (name: string, after: string): boolean =>
  /^[A-Z][a-zA-Z]+$/.test(name) && /^ (?:[A-Z][a-z]|\d\.\d licen)/.test(after);
