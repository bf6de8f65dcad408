import type { Commit } from './log.ts';

/** The project had it, and now has it otherwise. */
export interface Contradiction {
  readonly verdict: 'contradicted';
  readonly message: string;
  /** The commits and lines that show it. */
  readonly evidence: readonly string[];
  /** What the claim should say today, where the project shows that. */
  readonly correction?: string | undefined;
  /** The commit that made the claim false, unless that change is not committed. */
  readonly commit?: Commit | undefined;
  /** The project may only have used the name, or have had it in passing, so the claim may be about another's. */
  readonly mayBeForeign?: boolean;
  /** What is said of the old may be false of the correction: a rewritten function, a changed table, a look-alike file. */
  readonly mayBeOther?: boolean;
}

/** What the project says to a claim. An unknown has a reason only where something kept it from being checked. */
export type Answer<C extends Contradiction = Contradiction> =
  { readonly verdict: 'holds' } | { readonly verdict: 'unknown'; readonly reason?: string | undefined } | C;

export const HOLDS = { verdict: 'holds' } as const;

export const UNKNOWN = { verdict: 'unknown' } as const;
