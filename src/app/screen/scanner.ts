import { setTimeout as sleep } from 'node:timers/promises';
import type { Check } from '../../checks/check.ts';
import { checkStore, compareFindings, type StoreResult } from '../../checks/pipeline.ts';
import { changesSince } from '../../checks/recovery/review.ts';
import { isSlow } from '../../checks/selection.ts';
import { groupBy, isPresent, once, unique } from '../../memory/collections.ts';
import type { StoreLocation } from '../../memory/stores/store.ts';
import type { Workspace } from '../../memory/workspace.ts';
import type { Scan } from '../cli/scan.ts';
import type { Action } from './reducer.ts';
import { type Checked, isInScope, type Scope } from './state.ts';

/** Slow stages that end within this time are shown with the quick one, so that the list does not jump. */
const GRACE_MS = 150;
/** Between stores, so that keys are read and the frame counts as drawn. */
const PAUSE_MS = 2;

const stageOf = (check: Check): string =>
  check.needs.includes('transcripts') ? 'transcripts' : isSlow(check) ? 'git history' : 'notes';

/** Runs the pipeline for the screen: quick checks first, and slow ones joining when they are done. */
export class Scanner {
  workspace: Workspace;
  readonly #scan: Scan;
  readonly #dispatch: (action: Action) => void;
  readonly #fail: (error: unknown) => void;
  /** The latest run for each store. An earlier one's results describe text that has changed. */
  readonly #runs = new Map<string, Set<string>>();
  #waiting: StoreLocation[] = [];

  constructor(scan: Scan, dispatch: (action: Action) => void, fail: (error: unknown) => void) {
    this.workspace = scan.workspace;
    this.#scan = scan;
    this.#dispatch = dispatch;
    this.#fail = fail;
  }

  #reportProgress(): void {
    const stages = unique([...this.#runs.values()].flatMap((pending) => [...pending]));
    const { length } = this.workspace.locations;
    const stores = this.#waiting.length > 0 ? `store ${length - this.#waiting.length + 1} of ${length}` : undefined;
    const progress =
      stores || stages.length > 0 ? `Checking ${[stores, ...stages].filter(isPresent).join(', ')}` : undefined;
    this.#dispatch({ type: 'set', values: { progress } });
  }

  /** Resolves with what is ready soon. The rest is dispatched as it comes. */
  async check(location: StoreLocation): Promise<Checked> {
    const { workspace } = this;
    const store = workspace.store(location);
    const { limits } = workspace.configOf(location).config;
    const stages = groupBy(this.#scan.checks, stageOf);
    const pending = new Set(stages.keys());
    const parts: StoreResult[] = [];
    let isHandedOver = false;
    const changes = once(() => {
      const baseline = workspace.baselineOf(store.path);
      return baseline && changesSince(store, baseline);
    });
    const soFar = (): Checked => ({
      store,
      limits,
      changes,
      findings: parts.flatMap(({ findings }) => findings).sort(compareFindings),
      caveats: unique(parts.flatMap(({ caveats }) => caveats)),
    });
    this.#runs.set(location.path, pending);

    const run = async (stage: string): Promise<void> => {
      parts.push(await checkStore(workspace, store, stages.get(stage) ?? [], this.#scan.options));
      pending.delete(stage);
      if (!isHandedOver || this.#runs.get(location.path) !== pending) return;
      this.#dispatch({ type: 'results', result: soFar() });
      this.#reportProgress();
    };
    await run('notes');
    const slow = Promise.all([...pending].map(run)).catch(this.#fail);
    await Promise.race([slow, sleep(GRACE_MS, undefined, { ref: false })]);
    // The caller dispatches this result before the next turn, and later stages must come after it.
    setImmediate(() => {
      isHandedOver = true;
      if (parts.length > handed && this.#runs.get(location.path) === pending)
        this.#dispatch({ type: 'results', result: soFar() });
      this.#reportProgress();
    });
    const handed = parts.length;
    return soFar();
  }

  /** Checks every store, those that are on the screen first. */
  async checkAll(scope: Scope): Promise<void> {
    const { locations } = this.workspace;
    const waiting = locations.toSorted((a, b) => Number(isInScope(b, scope)) - Number(isInScope(a, scope)));
    this.#waiting = waiting;
    for (let location = waiting[0]; location && this.#waiting === waiting; location = waiting[0]) {
      const result = await this.check(location);
      waiting.shift();
      if (result.store === this.workspace.store(location)) this.#dispatch({ type: 'results', result });
      this.#reportProgress();
      await sleep(PAUSE_MS);
    }
  }

  async reopen(): Promise<void> {
    this.workspace = await this.workspace.reopen();
    this.#dispatch({ type: 'set', values: { locations: this.workspace.locations, progress: 'Reading the notes' } });
  }

  /** Checks again what a write to `files` may have changed. */
  recheck(files: readonly string[], own: readonly StoreLocation[]): Promise<Checked[]> {
    const affected = [...this.workspace.refresh(files), ...own];
    return Promise.all(
      [...groupBy(affected, ({ path }) => path).values()].flatMap(([location]) =>
        location ? [this.check(location)] : [],
      ),
    );
  }

  stop(): void {
    this.#waiting = [];
    this.#runs.clear();
  }
}
