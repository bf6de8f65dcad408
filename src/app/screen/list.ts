import path from 'node:path';
import type { Finding } from '../../checks/check.ts';
import { compareFindings, type StoreResult } from '../../checks/pipeline.ts';
import { groupBy, perObject } from '../../memory/collections.ts';
import { type Applied, isInScope, type Scope, type State } from './state.ts';

export interface Item {
  readonly kind: 'item';
  readonly slot: string;
  readonly group: string;
  readonly finding: Finding;
  readonly applied?: Applied;
}

/** Findings with one cause, which are one decision. */
export interface Cause {
  readonly kind: 'cause';
  readonly slot: string;
  readonly group: string;
  readonly cause: string;
  readonly items: readonly Item[];
  readonly isFolded: boolean;
}

export interface Group {
  readonly kind: 'group';
  readonly slot: string;
  readonly group: string;
  readonly items: readonly Item[];
  readonly isFolded: boolean;
}

export type ListRow = Item | Cause | Group;

export interface List {
  readonly rows: readonly ListRow[];
  /** Those of folded groups too. */
  readonly items: readonly Item[];
  /** By slot. What is folded away has the row that stands for it. */
  readonly rowOf: ReadonlyMap<string, number>;
  readonly causeOf: ReadonlyMap<Item, Cause>;
}

export type Mark = 'open' | 'applied' | 'skipped' | 'dismissed';

/** Advice starts folded when there is more of it than this. */
const LONG_GROUP = 5;

/** Remembers the last result, so that moving the selection does not rebuild the list. */
function lastResultOf<A extends readonly unknown[], R>(make: (...args: A) => R): (...args: A) => R {
  let last: { args: A; result: R } | undefined;
  return (...args) => {
    if (!last || args.some((arg, at) => arg !== last?.args[at])) last = { args, result: make(...args) };
    return last.result;
  };
}

const groupOf = ({ severity, check }: Finding): string => `${severity} ${check.id}`;

const slotOf = ({ store, key }: Finding, repeat = 0): string => `${store.path} ${key} ${repeat}`;

const itemsOfResult = perObject(({ findings }: StoreResult): Item[] => {
  const repeats = new Map<string, number>();
  return findings.map((finding) => {
    const repeat = repeats.get(finding.key) ?? 0;
    repeats.set(finding.key, repeat + 1);
    return { kind: 'item', slot: slotOf(finding, repeat), group: groupOf(finding), finding };
  });
});

const itemsInScope = lastResultOf(
  (results: State['results'], applied: State['applied'], scope: Scope, project: string | undefined): Item[] =>
    [
      ...applied.map(
        (one): Item => ({
          kind: 'item',
          slot: one.slot,
          group: groupOf(one.finding),
          finding: one.finding,
          applied: one,
        }),
      ),
      ...[...results.values()].flatMap(itemsOfResult),
    ]
      .filter(
        ({ finding }) =>
          isInScope(finding.store, scope) ||
          (scope === 'project' && project !== undefined && finding.alsoConcerns === project),
      )
      .sort((a, b) => compareFindings(a.finding, b.finding)),
);

const searchTextOf = perObject(({ check, severity, file, line, store, subject, message }: Finding): string => {
  const place = `${store.isAutomatic ? '' : path.basename(store.path)}${file.slice(store.path.length)}:${line ?? ''}`;
  return `${check.id} ${check.title} ${severity} ${path.basename(store.project ?? '')} ${place} ${subject} ${message}`.toLowerCase();
});

/** A project's stores share their causes: a folder has moved for all of them. */
const causeSlotOf = ({ slot, group, finding: { cause, store } }: Item): string =>
  cause === undefined ? slot : `${group} ${store.project ?? store.path} ${cause}`;

function entriesOf(items: readonly Item[], toggled: State['toggled']): (Item | Cause)[] {
  return [...groupBy(items, causeSlotOf)].map(([slot, own]) => {
    const first = own[0] as Item;
    const { cause = '' } = first.finding;
    return own.length === 1
      ? first
      : { kind: 'cause', slot, group: first.group, cause, items: own, isFolded: !toggled.has(slot) };
  });
}

export const itemsOf = (row: ListRow | undefined): readonly Item[] =>
  row?.kind === 'item' ? [row] : (row?.items ?? []);

const buildList = lastResultOf(
  (
    all: readonly Item[],
    filter: string,
    toggled: State['toggled'],
    dismissed: State['dismissed'],
    showsDismissed: boolean,
  ): List => {
    const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
    const isShown = ({ finding }: Item): boolean =>
      (showsDismissed || !finding.isDismissed || dismissed.has(finding.key)) &&
      words.every((word) => searchTextOf(finding).includes(word));
    const rows: ListRow[] = [];
    const items: Item[] = [];
    const rowOf = new Map<string, number>();
    const causeOf = new Map<Item, Cause>();
    function add(row: ListRow, isHidden: boolean): void {
      if (!isHidden) rows.push(row);
      rowOf.set(row.slot, rows.length - 1);
    }
    for (const [group, own] of groupBy(all.filter(isShown), ({ group }) => group)) {
      const entries = entriesOf(own, toggled);
      const startsFolded = group.startsWith('info') && entries.length > LONG_GROUP;
      const isFolded = words.length === 0 && startsFolded !== toggled.has(group);
      add({ kind: 'group', slot: group, group, items: own, isFolded }, false);
      for (const entry of entries) {
        add(entry, isFolded);
        for (const item of itemsOf(entry)) {
          items.push(item);
          if (entry.kind !== 'cause') continue;
          causeOf.set(item, entry);
          add(item, isFolded || entry.isFolded);
        }
      }
    }
    return { rows, items, rowOf, causeOf };
  },
);

export const scopeItemsOf = (state: State): readonly Item[] =>
  itemsInScope(state.results, state.applied, state.scope, state.project);

export const listOf = (state: State): List =>
  buildList(scopeItemsOf(state), state.filter, state.toggled, state.dismissed, state.showsDismissed);

export const isSelectable = (row: ListRow | undefined): boolean =>
  row !== undefined && (row.kind !== 'group' || row.isFolded);

export const isDismissedNow = ({ dismissed }: Pick<State, 'dismissed'>, finding: Finding): boolean =>
  dismissed.get(finding.key) ?? finding.isDismissed;

export function markOf(state: Pick<State, 'dismissed' | 'skipped'>, { applied, finding, slot }: Item): Mark {
  if (applied) return 'applied';
  if (isDismissedNow(state, finding)) return 'dismissed';
  return state.skipped.has(slot) ? 'skipped' : 'open';
}

const MARKS_BY_URGENCY: readonly Mark[] = ['open', 'skipped', 'applied', 'dismissed'];

type ByMark = ReadonlyMap<Mark, readonly Item[]>;

/** A group may have thousands of findings, and most keys change the mark of none. */
const sorterOf = perObject((items: readonly Item[]) =>
  lastResultOf(
    (dismissed: State['dismissed'], skipped: State['skipped']): ByMark =>
      groupBy(items, (item) => markOf({ dismissed, skipped }, item)),
  ),
);

const byMarkOf = (state: State, items: readonly Item[]): ByMark => sorterOf(items)(state.dismissed, state.skipped);

/** The findings that an answer is about: the open ones, or failing those the skipped ones, and so on. */
export function dueAmong(state: State, items: readonly Item[]): { mark: Mark | undefined; due: readonly Item[] } {
  const byMark = byMarkOf(state, items);
  const mark = MARKS_BY_URGENCY.find((one) => byMark.has(one));
  return { mark, due: (mark && byMark.get(mark)) ?? [] };
}

export function countStanding(state: State, items: readonly Item[]): number {
  const byMark = byMarkOf(state, items);
  return (byMark.get('open')?.length ?? 0) + (byMark.get('skipped')?.length ?? 0);
}

/** The findings that still stand, skipped ones included. */
export const standing = (state: State, items: readonly Item[]): Finding[] =>
  items.filter((item) => !item.applied && !isDismissedNow(state, item.finding)).map(({ finding }) => finding);
