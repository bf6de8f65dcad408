import type { Fix } from '../actions/edit.ts';
import type { Config, Severity } from '../memory/config/config.ts';
import type { Document } from '../memory/document.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { digest } from '../memory/text/hash.ts';
import type { Span } from '../memory/text/spans.ts';
import type { Supplies } from './supplies.ts';

export type Need = keyof Supplies;

/** What a check gets besides its store: the configuration, and only the supplies that it declares. */
export type Context<N extends Need = never> = Pick<Supplies, N> & {
  readonly config: Config;
  /** Records what could not be checked, and why. */
  readonly caveat: (text: string) => void;
};

export interface Place {
  readonly file: string;
  /** From 1; null for a whole file. */
  readonly line: number | null;
  readonly endLine?: number;
}

export interface Related extends Place {
  /** What this place is to the finding, such as "the other copy". */
  readonly role: string;
  readonly text?: string;
}

/** A finding as a check reports it. */
export interface Draft extends Place {
  readonly subject: string;
  readonly message: string;
  readonly severity?: Severity;
  readonly related?: readonly Related[];
  readonly evidence?: readonly string[];
  /** Orders findings of one check, highest first, before file and line do. */
  readonly rank?: number;
  /** Stands in for file and subject in the key, where those two are not stable or not unique. */
  readonly identity?: string;
  /** A project besides the store's own whose list should show the finding. */
  readonly alsoConcerns?: string | undefined;
  /** What broke it, as a phrase: "`old/` moved to `new/`". Findings with one cause are one decision. */
  readonly cause?: string | undefined;
  /** Of the warnings in one file that share this, all but the first are `info`. */
  readonly oncePer?: string | undefined;
  /** Best first. Called only when someone looks. */
  readonly fixes?: () => readonly (Fix | undefined | false)[];
}

/** A text that is flagged and a look-alike that is spared. The check's test runs both. */
export interface Example {
  /** What else is so, and where the text stands if not in a note: "`pack.sh` was deleted." */
  readonly given?: string;
  readonly flagged: string;
  readonly spared: string;
}

/** This one declaration feeds the pipeline, `explain`, SARIF and the docs. */
export interface Check<N extends Need = Need> {
  readonly id: string;
  readonly title: string;
  /** The severities that it gives, the usual one first. */
  readonly severities: readonly [Severity, ...Severity[]];
  readonly needs: readonly N[];
  readonly inHealth?: true;
  /** It also judges instruction files. */
  readonly readsInstructions?: true;
  /** It judges what a text says, which in a log or on finished work is at most `info`, and in synced text nothing. */
  readonly judgesStatements?: true;
  /** What it finds, as a phrase. */
  readonly finds: string;
  /** Why that matters, in one sentence. */
  readonly why: string;
  readonly spares: string;
  readonly fixes: string;
  readonly example: Example;
  readonly run: (store: Store, context: Context<NoInfer<N>>) => readonly Draft[] | Promise<readonly Draft[]>;
}

/** Lets the compiler hold `run` to the declared `needs`. */
export const defineCheck = <N extends Need = never>(check: Check<N>): Check => check;

export interface Finding extends Place {
  /** Unique. It survives other lines moving, and changes with any text on its own lines. */
  readonly id: string;
  /** Stands for check, file and subject. Dismissals and the selection use it. */
  readonly key: string;
  readonly check: Check;
  readonly severity: Severity;
  readonly store: StoreLocation;
  readonly subject: string;
  readonly message: string;
  readonly related: readonly Related[];
  readonly evidence: readonly string[];
  readonly rank: number;
  readonly alsoConcerns?: string | undefined;
  readonly cause?: string | undefined;
  readonly isDismissed: boolean;
  readonly fixes: () => readonly Fix[];
}

export const keyOf = (check: Pick<Check, 'id'>, identity: string): string => digest(check.id, identity).slice(0, 32);

export function placeOf(document: Document, { start, end }: Span): Place & { line: number } {
  return { file: document.path, line: document.lineAt(start), endLine: document.lineAt(Math.max(start, end - 1)) };
}

export const wholeFile = ({ path }: { readonly path: string }): Place => ({ file: path, line: null });

/** A header key's line, or the whole file if the key is absent. */
export const keyPlace = (note: Document, key: string): Place => ({
  file: note.path,
  line: note.header?.field(key)?.line ?? null,
});

export const relatedAt = (document: Document, span: Span, role: string): Related => ({
  ...placeOf(document, span),
  role,
  text: document.slice(span),
});
