import type { Edit } from '../../actions/edit.ts';
import type { Finding } from '../../checks/check.ts';
import type { StoreResult } from '../../checks/pipeline.ts';
import type { Changes } from '../../checks/recovery/baselines.ts';
import type { Workspace } from '../../checks/workspace.ts';
import type { Environment } from '../../memory/environment.ts';
import type { StoreLocation } from '../../memory/stores/store.ts';
import type { Batch } from '../batches.ts';
import type { Line, Tone } from '../styled.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Whose findings the list shows: the current project's, every store's, or one store's by its path. */
export type Scope = 'project' | 'all' | { readonly store: string };

export type Mode = 'list' | 'filter' | 'edit' | 'plan' | 'confirm' | 'page' | 'batch' | 'stores' | 'fixes';

export interface Checked extends StoreResult {
  /** What others have done to the store since its last review. */
  readonly changes: () => Changes | undefined;
}

/** A fix that was applied in this run. It stays in the list, with a tick. */
export interface Applied {
  readonly slot: string;
  readonly finding: Finding;
  readonly title: string;
  readonly changeId: number;
  readonly edits: readonly Edit[];
}

/** What `u` takes back. */
export type Step =
  | { readonly kind: 'change'; readonly id: number }
  | { readonly kind: 'dismissal'; readonly findings: readonly Finding[]; readonly was: boolean };

/** A full-width view: the help, the health table, the index, or the preview of many fixes. */
export interface Page {
  readonly title: string;
  readonly lines: (width: number) => readonly Line[];
  /** The line to bring into view first. */
  readonly focus?: number | undefined;
  readonly batch?: Batch;
}

export interface Notice {
  readonly text: string;
  readonly tone: Tone;
}

export interface State {
  readonly size: Size;
  readonly env: Environment;
  readonly project: string | undefined;
  readonly locations: readonly StoreLocation[];
  readonly results: ReadonlyMap<string, Checked>;
  /** What is still being checked. */
  readonly progress: string | undefined;
  /** How to get a review, while notes await one. */
  readonly reviewHint: string | undefined;
  readonly scope: Scope;
  readonly mode: Mode;
  readonly page: Page | undefined;
  /** The slot of the selected row, which outlives a rescan. */
  readonly selected: string | undefined;
  /** Undefined until the user chooses a fix. Till then the first is shown. */
  readonly fixAt: number | undefined;
  /** What the user typed for the selected fix. */
  readonly value: string | undefined;
  /** The ids of the steps that the user has taken out of the selected plan. */
  readonly leftOut: ReadonlySet<string>;
  /** The id of the step under the cursor. */
  readonly planStep: string | undefined;
  readonly filter: string;
  readonly cursor: number;
  /** Undefined until the user scrolls, so that the change can be kept in view. */
  readonly scroll: number | undefined;
  /** Groups and causes that the user has folded or unfolded. */
  readonly toggled: ReadonlySet<string>;
  readonly skipped: ReadonlySet<string>;
  /** By key, what was dismissed or restored in this run. */
  readonly dismissed: ReadonlyMap<string, boolean>;
  readonly showsDismissed: boolean;
  /** The detail has the whole screen. */
  readonly isZoomed: boolean;
  readonly applied: readonly Applied[];
  readonly steps: readonly Step[];
  readonly notice: Notice | undefined;
}

export function initialState({ env, currentProject, locations }: Workspace, size: Size): State {
  return {
    size,
    env,
    project: currentProject,
    locations,
    results: new Map(),
    progress: 'Reading the notes',
    reviewHint: undefined,
    scope: locations.some(({ isCurrent }) => isCurrent) ? 'project' : 'all',
    mode: 'list',
    page: undefined,
    selected: undefined,
    fixAt: undefined,
    value: undefined,
    leftOut: new Set(),
    planStep: undefined,
    filter: '',
    cursor: 0,
    scroll: undefined,
    toggled: new Set(),
    skipped: new Set(),
    dismissed: new Map(),
    showsDismissed: false,
    isZoomed: false,
    applied: [],
    steps: [],
    notice: undefined,
  };
}

export const isInScope = ({ path, isCurrent }: StoreLocation, scope: Scope): boolean =>
  scope === 'all' || (scope === 'project' ? isCurrent : scope.store === path);

/** Instruction files have findings too, but they are no store of memory. */
export const memoryInScope = ({ locations, scope }: State): StoreLocation[] =>
  locations.filter((location) => isInScope(location, scope) && !location.holdsInstructions);

export const resultsInScope = ({ results, scope }: State): Checked[] =>
  [...results.values()].filter(({ store }) => isInScope(store.location, scope));
