import type { Finding } from '../../checks/check.ts';
import { type Item, isSelectable, itemsOf, type ListRow, listOf, markOf } from './list.ts';
import type { Applied, Checked, Mode, Page, Scope, State, Step } from './state.ts';

export type Action =
  | {
      readonly type: 'set';
      readonly values: Partial<
        Pick<
          State,
          'size' | 'progress' | 'reviewHint' | 'notice' | 'scroll' | 'locations' | 'steps' | 'isZoomed' | 'planStep'
        >
      >;
    }
  | { readonly type: 'results'; readonly results: readonly Checked[] }
  | { readonly type: 'move'; readonly by: number }
  | { readonly type: 'jump'; readonly by: 1 | -1 }
  | { readonly type: 'fold' | 'showDismissed' }
  | { readonly type: 'skip'; readonly items: readonly Item[] }
  | { readonly type: 'toggleStep'; readonly id: string }
  | { readonly type: 'choose'; readonly fixAt: number }
  | { readonly type: 'mode'; readonly mode: Mode; readonly page?: Page }
  | { readonly type: 'type'; readonly mode: 'filter' | 'edit'; readonly text: string; readonly cursor: number }
  | { readonly type: 'cancel' }
  | { readonly type: 'scope'; readonly scope: Scope }
  | { readonly type: 'dismissed'; readonly findings: readonly Finding[]; readonly isDismissed: boolean }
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

const withFix = (state: State, fixAt?: number): State => ({
  ...state,
  mode: ['edit', 'plan', 'confirm', 'fixes'].includes(state.mode) ? 'list' : state.mode,
  fixAt,
  value: undefined,
  leftOut: new Set(),
  planStep: undefined,
  scroll: state.page ? state.scroll : undefined,
});

/** What was being typed or confirmed belonged to the row that has gone. */
const select = (state: State, slot: string | undefined): State =>
  slot === state.selected ? state : { ...withFix(state), selected: slot };

const selectedRow = (state: State): number | undefined => listOf(state).rowOf.get(state.selected ?? '');

/** The selectable row nearest to `at`, looking first in `direction`. */
function selectNear(state: State, at: number, direction: 1 | -1): State {
  const { rows } = listOf(state);
  const start = Math.max(0, Math.min(rows.length - 1, at));
  return select(state, [rows[start], rows[start + direction], rows[start - direction]].find(isSelectable)?.slot);
}

/** Keeps the selection where it is if its row is still there, else on the row that has taken its place. */
function settled(state: State, previous: State): State {
  return selectNear(state, selectedRow(state) ?? selectedRow(previous) ?? 0, 1);
}

const hasOpen = (state: State, row: ListRow | undefined): boolean =>
  isSelectable(row) && itemsOf(row).some((item) => markOf(state, item) === 'open');

/** The next finding that has had no answer, round the end of the list if need be. */
export function nextOpen(state: State): ListRow | undefined {
  const { rows } = listOf(state);
  const at = selectedRow(state) ?? -1;
  return (
    rows.find((row, index) => index > at && hasOpen(state, row)) ??
    rows.find((row, index) => index < at && row.kind !== 'group' && hasOpen(state, row))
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

/** Under a cause it folds the cause, and elsewhere the group. */
function fold(state: State): State {
  const { rows, causeOf } = listOf(state);
  const row = rows[selectedRow(state) ?? -1];
  const cause = row?.kind === 'item' ? causeOf.get(row) : row?.kind === 'cause' && row;
  const slot = cause ? cause.slot : !state.filter && row?.group;
  return slot ? settled(select({ ...state, toggled: toggledIn(state.toggled, slot) }, slot), state) : state;
}

function afterApplying(state: State, applied: readonly Applied[], results: readonly Checked[]): State {
  const [first] = applied;
  const after: State = {
    ...withFix({ ...state, page: undefined }),
    mode: 'list',
    results: withResults(state, results),
    applied: [...state.applied, ...applied],
    steps: first ? [...state.steps, { kind: 'change', id: first.changeId }] : state.steps,
  };
  const { rows, rowOf } = listOf(after);
  const rowAt = (slot = ''): ListRow | undefined => rows[rowOf.get(slot) ?? -1];
  // A cause keeps the selection for as long as one of its mentions is open.
  const [own, next] = [rowAt(first?.slot), rowAt(nextOpen(state)?.slot)];
  const open = [own, next].find((row) => hasOpen(after, row));
  return settled(open ? select(after, open.slot) : advance(select(after, own?.slot)), state);
}

const withDismissed = ({ dismissed }: State, findings: readonly Finding[], isDismissed: boolean): State['dismissed'] =>
  new Map([...dismissed, ...findings.map(({ key }) => [key, isDismissed] as const)]);

function afterUndoing(state: State, step: Step, results: readonly Checked[]): State {
  const isUndone = ({ changeId }: Applied): boolean => step.kind === 'change' && changeId === step.id;
  const finding = step.kind === 'change' ? state.applied.find(isUndone)?.finding : step.findings[0];
  const after = {
    ...state,
    results: withResults(state, results),
    steps: state.steps.filter((one) => one !== step),
    applied: state.applied.filter((one) => !isUndone(one)),
    dismissed: step.kind === 'dismissal' ? withDismissed(state, step.findings, step.was) : state.dismissed,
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
    case 'fold':
      return fold(state);
    case 'skip':
      return advance({ ...state, skipped: new Set([...state.skipped, ...action.items.map(({ slot }) => slot)]) });
    case 'toggleStep':
      return { ...state, planStep: action.id, leftOut: toggledIn(state.leftOut, action.id) };
    case 'showDismissed':
      return settled({ ...state, showsDismissed: !state.showsDismissed }, state);
    case 'choose':
      return withFix(state, action.fixAt);
    case 'mode':
      return {
        ...state,
        mode: action.mode,
        page: action.page,
        scroll: action.page || state.page || action.mode === 'plan' ? undefined : state.scroll,
      };
    case 'type': {
      const typing = { ...state, mode: action.mode, cursor: action.cursor };
      if (action.mode === 'edit') return { ...typing, value: action.text };
      if (action.text === state.filter) return typing;
      const first = selectNear({ ...typing, filter: action.text }, 0, 1);
      return hasOpen(first, listOf(first).rows[selectedRow(first) ?? -1]) ? first : advance(first);
    }
    case 'cancel':
      return state.mode === 'edit' ? withFix(state) : settled({ ...state, mode: 'list', filter: '' }, state);
    case 'scope':
      return selectNear({ ...state, mode: 'list', scope: action.scope, filter: '' }, 0, 1);
    case 'dismissed': {
      const { findings, isDismissed } = action;
      const step: Step = { kind: 'dismissal', findings, was: !isDismissed };
      const after = {
        ...state,
        dismissed: withDismissed(state, findings, isDismissed),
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
