import { escapeRegExp } from '../../memory/text/words.ts';
import type { Statement } from './statements.ts';

/** What a statement says about one subject. Rules and memories are read into the same form. */
export interface Claim {
  readonly statement: Statement;
  /** Claims are compared only when they share one of these. */
  readonly keys: readonly string[];
}

export interface Clash {
  readonly why: string;
  /** For a match that is less than plain, the shared words that it rests on. */
  readonly restsOn?: readonly string[] | undefined;
  /** The memory's text put right, where that is certain. */
  readonly reword?: ((text: string) => string | undefined) | undefined;
}

/** One way in which two statements can contradict each other. */
export interface ClaimKind<C extends Claim = Claim> {
  read(statement: Statement, side: 'rule' | 'memory'): C[];
  clash(rule: C, memory: C): Clash | undefined;
  /** Whether a rule backs the memory. If one does, it is the rules that disagree, or that cover two cases. */
  supports(rule: C, memory: C): boolean;
  /** Whether a note's claim is definite enough to stand as a rule for another note's. */
  binds(claim: C, other?: C): boolean;
}

/** "Oracle Cloud" is not Oracle, nor "Apache 2.0" Apache. */
export const goesOnAsAnotherName = (name: string, after: string): boolean =>
  /^[A-Z][a-zA-Z]+$/.test(name) && /^ (?:[A-Z][a-z]|\d\.\d licen)/.test(after);

export const swapWord =
  (from: string, to: string) =>
  (text: string): string =>
    text.replace(new RegExp(`(?<![\\w-])${escapeRegExp(from)}(?![\\w-])`, 'g'), () => to);
