import path from 'node:path';
import { applyPatches } from '../../actions/write/apply.ts';
import { saveBaselines, setDismissals } from '../../actions/write/review-state.ts';
import { type Undone, undoChange } from '../../actions/write/undo.ts';
import type { Check, Finding } from '../../checks/check.ts';
import { baselineNow } from '../../checks/recovery/baselines.ts';
import { cached, unique } from '../../memory/collections.ts';
import { UserError } from '../../memory/errors.ts';
import type { Store, StoreLocation } from '../../memory/stores/store.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { plural } from '../../memory/text/words.ts';
import type { Batch } from '../batches.ts';
import type { Scan } from '../cli/scan.ts';
import type { Tone } from '../styled.ts';
import { itemsOf } from './list.ts';
import { type Action, nextOpen, reduce } from './reducer.ts';
import { Scanner } from './scanner.ts';
import { selectionOf } from './selection.ts';
import { initialState, isInScope, type Scope, type Size, type State, type Step } from './state.ts';

/** One run of the screen: its state, and all that it does to the disk. */
export class Session {
  state: State;
  /** True while a write and its recheck are under way. */
  isBusy = false;
  readonly scanner: Scanner;
  /** Each store as it was first seen, for the summary. */
  readonly firstSeen = new Map<string, Store>();
  readonly #listeners = new Set<() => void>();
  readonly #scopes = new Set<Scope>();
  #nextFrame: NodeJS.Immediate | undefined;

  constructor(scan: Scan, size: Size, fail: (error: unknown) => void) {
    this.state = initialState(scan.workspace, size);
    this.scanner = new Scanner(scan, this.dispatch, fail);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly dispatch = (action: Action): void => {
    for (const { store } of action.type === 'results' ? action.results : [])
      cached(this.firstSeen, store.path, () => store);
    this.state = reduce(this.state, action);
    this.#scopes.add(this.state.scope);
    // Ink redraws at once on a resize, and must have the new layout by then.
    if (action.type === 'set' && action.values.size) this.#notify();
    else this.#nextFrame ??= setImmediate(this.#notify);
  };

  /** Frames are drawn at the end of a turn of the event loop, so that the very next thing is a look for keys. */
  readonly #notify = (): void => {
    this.#nextFrame = undefined;
    for (const listener of this.#listeners) listener();
  };

  tell(text: string, tone: Tone = 'accent'): void {
    this.dispatch({ type: 'set', values: { notice: { text, tone } } });
  }

  async rescan(): Promise<void> {
    await this.scanner.reopen();
    await this.scanner.checkAll(this.state.scope);
  }

  /** The checks of the selected finding and of the one that comes next. */
  #checksInView(): Check[] {
    return [selectionOf(this.state).row, nextOpen(this.state)].flatMap((row) => itemsOf(row)[0]?.finding.check ?? []);
  }

  /** A refusal means that the disk is not as the screen shows it, so the stores are read again. */
  async #writing(stores: readonly StoreLocation[], write: () => Promise<void>): Promise<void> {
    this.isBusy = true;
    try {
      await write();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.dispatch({ type: 'mode', mode: 'list' });
      const results = await this.scanner.recheck(
        stores.map(({ path }) => path),
        stores,
        this.#checksInView(),
      );
      this.dispatch({ type: 'results', results });
      this.tell(
        stores.reduce((text, store) => text.replaceAll(store.path + path.sep, ''), error.message),
        'error',
      );
    } finally {
      this.isBusy = false;
    }
  }

  apply({ title, taken: fixes }: Batch): Promise<void> {
    const stores = unique(fixes.map(({ store }) => store));
    return this.#writing(stores, async () => {
      const change = applyPatches(this.state.env, title, fixes);
      this.tell('Written. Checking again…', 'dim');
      const applied = fixes.map(({ finding, fix, patch }, at) => ({
        slot: `change ${change.id} ${at}`,
        finding,
        title: fix.title,
        changeId: change.id,
        edits: patch.edits,
      }));
      const urgent = unique([...this.#checksInView(), ...fixes.map(({ finding }) => finding.check)]);
      const results = await this.scanner.recheck(
        change.files.map((file) => file.path),
        stores,
        urgent,
      );
      this.dispatch({ type: 'applied', applied, results });
      const [only] = fixes;
      this.tell(
        `✓ ${fixes.length === 1 && only ? only.fix.title : title}${only?.fix.kind === 'redact' ? `. ${only.fix.advice}` : ''}`,
        'good',
      );
      // A copy may have made a store that was not there.
      if (only?.fix.kind === 'copy') await this.rescan();
    });
  }

  #setDismissed(findings: readonly Finding[], isDismissed: boolean): void {
    const { env } = this.state;
    const date = formatDay(env.today);
    setDismissals(
      env,
      Object.fromEntries(
        findings.map(({ key, check, file }) => [key, isDismissed ? { check: check.id, file, date } : undefined]),
      ),
    );
    this.scanner.workspace.refresh([]);
  }

  dismiss(findings: readonly Finding[], isDismissed: boolean): Promise<void> {
    return this.#writing([], async () => {
      this.#setDismissed(findings, isDismissed);
      this.dispatch({ type: 'dismissed', findings, isDismissed });
      const count = findings.length > 1 ? ` ${plural(findings.length, 'finding')}` : '';
      this.tell(isDismissed ? `Dismissed${count}. Press u to take that back.` : `Restored${count}.`);
    });
  }

  undo(step: Step): Promise<void> {
    const findings = this.state.applied
      .filter(({ changeId }) => step.kind === 'change' && changeId === step.id)
      .map(({ finding }) => finding);
    const stores = unique(findings.map(({ store }) => store));
    return this.#writing(stores, async () => {
      if (step.kind === 'dismissal') {
        this.#setDismissed(step.findings, step.was);
        this.dispatch({ type: 'undone', step, results: [] });
        return this.tell(step.was ? 'Dismissed again.' : 'Restored.');
      }
      const { change, kept } = this.#undoOrPass(step);
      this.dispatch({
        type: 'undone',
        step,
        results: await this.scanner.recheck(
          change.files.map((file) => file.path),
          stores,
          findings.map(({ check }) => check),
        ),
      });
      this.tell(
        `Undid: ${change.title}${kept.length > 0 ? `. ${path.basename(kept[0] ?? '')} stays, as it has been written to.` : ''}`,
      );
    });
  }

  /** A change that cannot be undone must not stand in the way of those before it. */
  #undoOrPass(step: Step & { kind: 'change' }): Undone {
    try {
      return undoChange(this.state.env, step.id);
    } catch (error) {
      this.dispatch({ type: 'set', values: { steps: this.state.steps.filter((one) => one !== step) } });
      throw error;
    }
  }

  /** The stores that were on the screen count as reviewed. Any other gets a baseline only if it has none. */
  recordReview(): void {
    const { workspace } = this.scanner;
    const isShown = ({ location }: Store): boolean => [...this.#scopes].some((scope) => isInScope(location, scope));
    const stores = [...this.state.results.values()]
      .map(({ store }) => store)
      .filter((store) => !store.location.holdsInstructions && (isShown(store) || !workspace.baselineOf(store.path)));
    saveBaselines(
      this.state.env,
      stores.map((store) => baselineNow(store, workspace)),
    );
  }
}
