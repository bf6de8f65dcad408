import { FALSE_STATEMENT_CHECKS } from '../../checks/list.ts';
import { groupBy } from '../../memory/collections.ts';
import type { Store } from '../../memory/stores/store.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { countsOf, describeCounts } from '../reports/report.ts';
import { type Line, line } from '../styled.ts';
import { indexSizeOf, measureIn } from './index-load.ts';
import { scopeItemsOf, standing } from './list.ts';
import type { State } from './state.ts';
import { storeLabel } from './views/names.ts';

const INDEXES_SHOWN = 5;

/** What the agent reads of the index at the start of a session. */
function describeLoad(store: Store): string {
  const { index } = store;
  const whole = indexSizeOf(store);
  if (!index || !whole) return 'nothing';
  const { cutLine } = whole;
  const { lines, characters } =
    cutLine === undefined
      ? whole
      : measureIn(store, index.withText(index.text.slice(0, index.lineSpan(cutLine).start)));
  const share =
    cutLine === undefined ? `all ${plural(lines, 'line')}` : `${formatCount(lines)} of ${plural(whole.lines, 'line')}`;
  return `${share}, ${plural(characters, 'character')}`;
}

/** The indexes whose load has changed or, if there is none, one that stands for the stores that were fixed. */
function loadLines({ results, applied, env }: State, firstSeen: ReadonlyMap<string, Store>): Line[] {
  const loads = [...results.values()].map(({ store }) => ({
    store,
    title: `What ${store.location.agent ?? 'the agent'} loads of ${store.indexName} in ${storeLabel(store.location, env)}`,
    before: describeLoad(firstSeen.get(store.path) ?? store),
    now: describeLoad(store),
  }));
  const changed = loads.filter(({ before, now }) => before !== now);
  const fixed = loads.find(
    ({ store }) => store.index && applied.some(({ finding }) => finding.store.path === store.path),
  );
  if (changed.length === 0) return fixed ? [line(`${fixed.title} is as before: ${fixed.now}.`)] : [];
  const more = changed.length - INDEXES_SHOWN;
  return [
    ...changed
      .slice(0, INDEXES_SHOWN)
      .flatMap(({ title, before, now }) => [
        line(`${title}:`),
        line(`  before  ${before}`),
        line(`  now     ${now}`, 'good'),
      ]),
    ...(more > 0 ? [line(`And ${plural(more, 'more index', 'more indexes')}.`)] : []),
  ];
}

/** What is printed on leaving. */
export function summaryLines(state: State, firstSeen: ReadonlyMap<string, Store>): Line[] {
  const { applied } = state;
  const kinds = [...groupBy(applied, ({ finding }) => finding.check)].map(([check, { length }]) =>
    line(`  ${String(length).padStart(3)}  ${check.title}`),
  );
  const corrected = applied.filter(({ finding }) => FALSE_STATEMENT_CHECKS.includes(finding.check)).length;
  const dismissed = [...state.dismissed.values()].filter(Boolean).length;
  const left = standing(state, scopeItemsOf(state));
  return [
    applied.length > 0 ? line(`Fixed ${plural(applied.length, 'finding')}:`, 'good') : line('No note was changed.'),
    ...kinds,
    ...(corrected > 0 ? [line(`Corrected ${plural(corrected, 'false statement')}.`, 'good')] : []),
    ...(dismissed > 0 ? [line(`Dismissed ${plural(dismissed, 'finding')}.`)] : []),
    line(
      left.length > 0
        ? `Left: ${describeCounts(countsOf(left))}.`
        : state.progress
          ? 'The check had not finished.'
          : 'Nothing is left to do.',
    ),
    ...loadLines(state, firstSeen),
    ...(state.reviewHint ? [line(state.reviewHint, 'dim')] : []),
    ...(applied.length > 0
      ? [line('"memtend undo" takes back the last change, and "memtend undo --list" shows the history.', 'dim')]
      : []),
  ];
}
