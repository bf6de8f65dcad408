import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Check, Finding } from '../../checks/check.ts';
import { checkStore, compareFindings, type StoreResult } from '../../checks/pipeline.ts';
import { changesSince } from '../../checks/recovery/baselines.ts';
import { isSlow } from '../../checks/selection.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { groupBy, once, unique } from '../../memory/collections.ts';
import type { Store, StoreLocation } from '../../memory/stores/store.ts';
import type { Scan } from '../cli/scan.ts';
import { reviewHint } from '../review/unreviewed.ts';
import type { Action } from './reducer.ts';
import { type Checked, isInScope, type Scope } from './state.ts';

/** Slow stages that end within this time are shown with the quick one, so that the list does not jump. */
const GRACE_MS = 150;
/** Stores that are checked within this time are shown together, so that the selection starts on the worst finding. */
const OPENING_MS = 1000;
const FIRST_STAGE = 'notes';

const stageOf = (check: Check): string =>
  check.needs.includes('sessions') ? 'transcripts' : isSlow(check) ? 'git history' : FIRST_STAGE;

/** Before more work, so that a frame is drawn and counts as seen, which takes two turns of the event loop. */
async function pause(): Promise<void> {
  for (let turn = 0; turn < 3; turn++) await nextTurn();
}

/** One pass of the pipeline over one store. A stage that has not ended is stood in for by the pass before. */
class Pass {
  readonly pending: Map<string, Check[]>;
  readonly #parts: StoreResult[] = [];
  readonly #scan: Scan;
  readonly #base: Omit<Checked, 'findings' | 'caveats'>;
  readonly #earlier: readonly Finding[];

  constructor(scan: Scan, location: StoreLocation, stages: Map<string, Check[]>, earlier: Pass | undefined) {
    const { workspace } = scan;
    const store = workspace.store(location);
    const changes = once(() => {
      const baseline = location.holdsInstructions ? undefined : workspace.baselineOf(store.path);
      return baseline && changesSince(store, baseline);
    });
    this.pending = stages;
    this.#scan = scan;
    this.#base = { store, changes };
    this.#earlier = earlier?.result.findings ?? [];
  }

  async run(stage: string): Promise<void> {
    this.#parts.push(await checkStore(this.#scan.workspace, this.#base.store, this.pending.get(stage) ?? []));
    this.pending.delete(stage);
  }

  get store(): Store {
    return this.#base.store;
  }

  get result(): Checked {
    const waiting = new Set([...this.pending.values()].flat());
    const findings = [
      ...this.#parts.flatMap((part) => part.findings),
      ...this.#earlier.filter(({ check }) => waiting.has(check)),
    ];
    return {
      ...this.#base,
      findings: findings.sort(compareFindings),
      caveats: unique(this.#parts.flatMap(({ caveats }) => caveats)),
    };
  }
}

/** Runs the pipeline for the screen: quick checks first, and slow ones joining when they are done. */
export class Scanner {
  #scan: Scan;
  readonly #dispatch: (action: Action) => void;
  readonly #fail: (error: unknown) => void;
  /** The latest for each store. An earlier one's results describe text that has changed. */
  readonly #passes = new Map<string, Pass>();
  #waiting: StoreLocation[] = [];

  constructor(scan: Scan, dispatch: (action: Action) => void, fail: (error: unknown) => void) {
    this.#scan = scan;
    this.#dispatch = dispatch;
    this.#fail = fail;
  }

  get workspace(): Workspace {
    return this.#scan.workspace;
  }

  #reportProgress(): void {
    const stages = unique([...this.#passes.values()].flatMap(({ pending }) => [...pending.keys()]));
    const { length } = this.workspace.locations;
    const parts = [
      ...(this.#waiting.length > 0 ? [`store ${length - this.#waiting.length + 1} of ${length}`] : []),
      ...stages,
    ];
    this.#dispatch({
      type: 'set',
      values: { progress: parts.length > 0 ? `Checking ${parts.join(', ')}` : undefined },
    });
  }

  async #begin(location: StoreLocation, stageFor: (check: Check) => string): Promise<Pass> {
    const pass = new Pass(this.#scan, location, groupBy(this.#scan.checks, stageFor), this.#passes.get(location.path));
    this.#passes.set(location.path, pass);
    await pass.run(FIRST_STAGE);
    return pass;
  }

  #publish(...passes: Pass[]): void {
    const results = passes.flatMap((pass) => {
      const { result } = pass;
      return this.#passes.get(result.store.path) === pass ? [result] : [];
    });
    if (results.length > 0) this.#dispatch({ type: 'results', results });
    this.#reportProgress();
  }

  #finish(pass: Pass, afterStage: () => void): Promise<unknown> {
    return Promise.all([...pass.pending.keys()].map((stage) => pass.run(stage).then(afterStage))).catch(this.#fail);
  }

  /** Checks every store, those that are on the screen first. */
  async checkAll(scope: Scope): Promise<void> {
    const waiting = this.workspace.locations.toSorted(
      (a, b) => Number(isInScope(b, scope)) - Number(isInScope(a, scope)),
    );
    this.#waiting = waiting;
    const held: Pass[] = [];
    const opensBy = performance.now() + OPENING_MS;
    for (let location = waiting[0]; location && this.#waiting === waiting; location = waiting[0]) {
      const pass = await this.#begin(location, stageOf);
      held.push(pass);
      await Promise.race([
        this.#finish(pass, () => held.includes(pass) || this.#publish(pass)),
        sleep(GRACE_MS, undefined, { ref: false }),
      ]);
      waiting.shift();
      const isOpening = waiting[0] !== undefined && isInScope(waiting[0], scope) && performance.now() < opensBy;
      this.#publish(...(isOpening ? [] : held.splice(0)));
      await pause();
    }
    const stores = [...this.#passes.values()].map(({ store }) => store);
    this.#dispatch({ type: 'set', values: { reviewHint: reviewHint(this.workspace, stores) } });
  }

  /**
   * Checks again what a write to `files` may have changed. It resolves once the `urgent` checks are done, which are
   * those that the next frame shows. The others follow just after that frame.
   */
  async recheck(files: readonly string[], own: readonly StoreLocation[], urgent: readonly Check[]): Promise<Checked[]> {
    const affected = new Map([...this.workspace.refresh(files), ...own].map((location) => [location.path, location]));
    const stageFor = (check: Check): string =>
      urgent.includes(check) ? FIRST_STAGE : stageOf(check).replace(FIRST_STAGE, 'the other notes');
    const passes = await Promise.all([...affected.values()].map((location) => this.#begin(location, stageFor)));
    // The first pause lets the caller show the results.
    void pause()
      .then(pause)
      .then(() => {
        for (const pass of passes) void this.#finish(pass, () => this.#publish(pass));
      });
    return passes.map(({ result }) => result);
  }

  async reopen(): Promise<void> {
    this.#scan = { ...this.#scan, workspace: await this.workspace.reopen() };
    this.#dispatch({ type: 'set', values: { locations: this.workspace.locations, progress: 'Reading the notes' } });
  }

  stop(): void {
    this.#waiting = [];
    this.#passes.clear();
  }
}
