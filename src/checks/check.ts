import type { Fix } from '../actions/edit.ts';
import type { Config, Severity } from '../memory/config/config.ts';
import type { Document } from '../memory/document.ts';
import type { Environment } from '../memory/environment.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { digest } from '../memory/text/hash.ts';
import type { Span } from '../memory/text/spans.ts';
import type { Project } from '../project/project.ts';
import type { Workspace } from './workspace.ts';

/**
 * What a check reads beyond its store. `files` is the project's file list and `history` its git log; `clock` marks a
 * finding that can appear only because time has passed.
 */
export type Need = 'files' | 'history' | 'instructions' | 'transcripts' | 'state' | 'stores' | 'clock';

export interface RunOptions {
  readonly isHealth: boolean;
  readonly strict: boolean;
  readonly sinceDays: number | undefined;
}

export interface Context extends RunOptions {
  readonly workspace: Workspace;
  readonly env: Environment;
  readonly config: Config;
  /** Undefined when the store's project is unknown or gone. */
  readonly project: Project | undefined;
  /** Records what could not be checked, and why. */
  readonly caveat: (text: string) => void;
}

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
  /** Best first. Called only when someone looks. */
  readonly fixes?: () => readonly (Fix | undefined | false)[];
}

/** This one declaration feeds the pipeline, `explain`, SARIF and the docs. */
export interface Check {
  readonly id: string;
  readonly title: string;
  /** The severities that it gives, the usual one first. */
  readonly severities: readonly [Severity, ...Severity[]];
  readonly needs: readonly Need[];
  readonly inHealth?: true;
  /** What it finds, as a phrase. */
  readonly finds: string;
  /** Why that matters, in one sentence. */
  readonly why: string;
  readonly spares: string;
  readonly fixes: string;
  run(store: Store, context: Context): readonly Draft[] | Promise<readonly Draft[]>;
}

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
  readonly isDismissed: boolean;
  readonly fixes: () => readonly Fix[];
}

export const keyOf = (check: Check, identity: string): string => digest(check.id, identity).slice(0, 32);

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
