import type { TextFormat } from '../memory/text/encoding.ts';
import type { Span, Splice } from '../memory/text/spans.ts';

/** Replaces a range of a file. `base` is the text that was scanned; its lines around the range are the anchor. */
export interface Replacement extends Splice {
  readonly kind: 'replace';
  readonly file: string;
  readonly base: string;
  /** Of `start`, in `base`. */
  readonly line: number;
  readonly format: TextFormat;
}

export interface Creation {
  readonly kind: 'create';
  readonly file: string;
  readonly text: string;
  readonly format: TextFormat;
}

export type Edit = Replacement | Creation;

/** What must still be there once a fix is made: a file, and perhaps some words in it. */
export interface Requirement {
  readonly file: string;
  readonly text?: string;
  /** Where the words stood at the scan, so that no other fix of a batch edits them. */
  readonly span?: Span;
}

/** A fix, built: all that preview and apply need. */
export interface Patch {
  readonly edits: readonly Edit[];
  readonly requires?: readonly Requirement[];
  /** Files or folders outside the finding's store that the fix names to the user, and so may write. */
  readonly reaches?: readonly string[];
}

export interface FixInput {
  readonly prompt: string;
  /** A proposal that the user may edit. Without one, the user must give the text. */
  readonly initial?: string;
  /** Where there is no proposal, the text that the user starts from. */
  readonly draft?: string;
}

/** One part of a plan, which the user may leave out. */
export interface Step {
  readonly id: string;
  readonly title: string;
  /** What it takes off the loaded index. */
  readonly saves: { readonly lines: number; readonly characters: number };
  readonly isLeftOut: boolean;
}

export interface Plan {
  /** Worked out only when called. Steps that are left out stay listed. */
  steps(): readonly Step[];
  /** The same fix, planned anew without these steps. Others may take their place. */
  without(ids: ReadonlySet<string>): Fix;
}

export interface Fix {
  readonly kind: string;
  readonly title: string;
  /** Whether it may be made in bulk, without a look at each. */
  readonly safe: boolean;
  readonly input?: FixInput;
  /** Why the screen asks once more. */
  readonly caution?: string | undefined;
  /** What the user should know besides the diff. */
  readonly advice?: string;
  readonly plan?: Plan;
  /** Throws a UserError for a value that it cannot use. */
  build(value: string): Patch;
}

export const needsValue = (fix: Fix): boolean => fix.input !== undefined && fix.input.initial === undefined;
