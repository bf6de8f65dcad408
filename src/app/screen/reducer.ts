import type { Finding } from '../../checks/check.ts';
import { isSelectable, type ListRow, listOf, markOf } from './list.ts';
import type { Applied, Checked, Mode, Page, Scope, State, Step } from './state.ts';

export type Action =
  | {
      readonly type: 'set';
      readonly values: Partial<
        Pick<State, 'size' | 'progress' | 'notice' | 'scroll' | 'locations' | 'steps' | 'isZoomed'>
      >;
    }
  | { readonly type: 'results'; readonly results: readonly Checked[] }
  | { readonly type: 'move'; readonly by: number }
  | { readonly type: 'jump'; readonly by: 1 | -1 }
  | { readonly type: 'fold' | 'skip' | 'showDismissed' }
  | { readonly type: 'choose'; readonly fixAt: number }
  | { readonly type: 'mode'; readonly mode: Mode; readonly page?: Page }
  | { readonly type: 'type'; readonly mode: 'filter' | 'edit'; readonly text: string; readonly cursor: number }
  | { readonly type: 'cancel' }
  | { readonly type: 'scope'; readonly scope: Scope }
  | { readonly type: 'dismissed'; readonly finding: Finding; readonly isDismissed: boolean }
  | {
      readonly type: 'applied';
      readonly applied: readonly Applied[];
      readonly results: readonly Checked[];
    }
  | {
      readonly type: 'undone';
      readonly step: Step;
      readonly results: readonly Checked[];
    };

function select(state: State, slot: string | undefined): State {
  if (slot === state.selected) return state;
  // What was being typed or confirmed belonged to the row that has gone.
  const mode = ['edit', 'confirm', 'fixes'].includes(state.mode) ? 'list' : state.mode;
  return { ...state, mode, selected: slot, fixAt: 0, value: undefined, scroll: state.page ? state.scroll : undefined };
}

const selectedRow = (state: State): number | undefined => listOf(state).rowOf.get(state.selected ?? '');

/** The selectable row nearest to `at`, looking first in `direction`. */
function selectNear(state: State, at: number, direction: 1 | -1): State {
  const { rows } = listOf(state);
  const start = Math.max(0, Math.min(rows.length - 1, at));
  return select(state, [rows[start], rows[start + direction], rows[start - direction]].find(isSelectable)?.slot);
}

/** Keeps the selection where it is if its row is still there, else on the row that has taken its place. */
function settled(state: State, previous: State): State {
  const before = selectedRow(previous);
  const at = selectedRow(state);
  return at !== undefined && isSelectable(listOf(state).rows[at]) ? state : selectNear(state, at ?? before ?? 0, 1);
}

/** The next finding that has had no answer, round the end of the list if need be. */
export function nextOpen(state: State): ListRow | undefined {
  const { rows } = listOf(state);
  const at = selectedRow(state) ?? -1;
  const isOpen = (row: ListRow): boolean => row.kind === 'item' && markOf(state, row) === 'open';
  return (
    rows.find((row, index) => index > at && (isOpen(row) || (row.kind === 'group' && row.isFolded))) ??
    rows.find((row, index) => index < at && isOpen(row))
  );
}

const advance = (state: State): State => select(state, nextOpen(state)?.slot ?? state.selected);

function toggledIn<T>(set: ReadonlySet<T>, value: T): Set<T> {
  const next = new Set(set);
  if (!next.delete(value)) next.add(value);
  return next;
}

const withResults = (state: State, results: readonly Checked[]): State['results'] =>
  new Map([...state.results, ...results.map((result) => [result.store.path, result] as const)]);

function jump(state: State, by: 1 | -1): State {
  const { rows } = listOf(state);
  const starts = rows.flatMap((row, at) => (row.kind === 'group' ? [at] : []));
  const own = starts.findLastIndex((start) => start <= (selectedRow(state) ?? 0));
  return selectNear(state, starts[Math.max(0, Math.min(starts.length - 1, own + by))] ?? 0, 1);
}

function afterApplying(state: State, applied: readonly Applied[], results: readonly Checked[]): State {
  const [first] = applied;
  const next = nextOpen(state)?.slot;
  const steps: Step[] = first ? [...state.steps, { kind: 'change', id: first.changeId }] : [...state.steps];
  const after = select(
    {
      ...state,
      mode: 'list',
      page: undefined,
      results: withResults(state, results),
      applied: [...state.applied, ...applied],
      steps,
    },
    first?.slot,
  );
  return settled(next !== undefined && listOf(after).rowOf.has(next) ? select(after, next) : advance(after), state);
}

function afterUndoing(state: State, step: Step, results: readonly Checked[]): State {
  const isUndone = ({ changeId }: Applied): boolean => step.kind === 'change' && changeId === step.id;
  const finding = step.kind === 'change' ? state.applied.find(isUndone)?.finding : step.finding;
  const after = {
    ...state,
    results: withResults(state, results),
    steps: state.steps.filter((one) => one !== step),
    applied: state.applied.filter((one) => !isUndone(one)),
    dismissed: step.kind === 'dismissal' ? new Map(state.dismissed).set(step.finding.key, step.was) : state.dismissed,
  };
  return settled(
    select(
      after,
      listOf(after).items.find((item) => !item.applied && item.finding.id === finding?.id)?.slot ?? state.selected,
    ),
    state,
  );
}

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'set':
      return Object.entries(action.values).every(([key, value]) => state[key as keyof State] === value)
        ? state
        : { ...state, ...action.values };
    case 'results':
      return settled({ ...state, results: withResults(state, action.results) }, state);
    case 'move':
      return selectNear(state, (selectedRow(state) ?? 0) + action.by, action.by < 0 ? -1 : 1);
    case 'jump':
      return jump(state, action.by);
    case 'fold': {
      const group = listOf(state).rows[selectedRow(state) ?? -1]?.group;
      return group === undefined || state.filter
        ? state
        : settled(select({ ...state, toggled: toggledIn(state.toggled, group) }, group), state);
    }
    case 'skip':
      return advance({ ...state, skipped: new Set(state.skipped).add(state.selected ?? '') });
    case 'showDismissed':
      return settled({ ...state, showsDismissed: !state.showsDismissed }, state);
    case 'choose':
      return { ...state, mode: 'list', fixAt: action.fixAt, value: undefined, scroll: undefined };
    case 'mode':
      return {
        ...state,
        mode: action.mode,
        page: action.page,
        scroll: action.page || state.page ? undefined : state.scroll,
      };
    case 'type': {
      const typing = { ...state, mode: action.mode, cursor: action.cursor };
      if (action.mode === 'edit') return { ...typing, value: action.text };
      return action.text === state.filter ? typing : selectNear({ ...typing, filter: action.text }, 0, 1);
    }
    case 'cancel':
      return state.mode === 'edit'
        ? { ...state, mode: 'list', value: undefined }
        : settled({ ...state, mode: 'list', filter: '' }, state);
    case 'scope':
      return selectNear({ ...state, mode: 'list', scope: action.scope, filter: '' }, 0, 1);
    case 'dismissed': {
      const { finding, isDismissed } = action;
      const step: Step = { kind: 'dismissal', finding, was: !isDismissed };
      const after = {
        ...state,
        dismissed: new Map(state.dismissed).set(finding.key, isDismissed),
        steps: [...state.steps, step],
      };
      return isDismissed ? advance(after) : after;
    }
    case 'applied':
      return afterApplying(state, action.applied, action.results);
    case 'undone':
      return afterUndoing(state, action.step, action.results);
  }
}
