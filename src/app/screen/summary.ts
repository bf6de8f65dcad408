import { type IndexSize, measureIndex } from '../../agents/claude-code/loaded-index.ts';
import { groupBy } from '../../memory/collections.ts';
import { plural } from '../../memory/text/words.ts';
import { countsOf, describeCounts } from '../reports/report.ts';
import { type Line, line } from '../styled.ts';
import { scopeItemsOf, standing } from './list.ts';
import type { State } from './state.ts';
import { storeLabel } from './views/names.ts';

const INDEXES_SHOWN = 5;

const describeSize = ({ lines, characters }: IndexSize): string =>
  `${plural(lines, 'line')}, ${plural(characters, 'character')}`;

/** What is printed on leaving. */
export function summaryLines(state: State, firstSizes: ReadonlyMap<string, IndexSize>): Line[] {
  const { applied, results, env } = state;
  const kinds = [...groupBy(applied, ({ finding }) => finding.check)].map(([check, { length }]) =>
    line(`  ${String(length).padStart(3)}  ${check.title}`),
  );
  const dismissed = [...state.dismissed.values()].filter(Boolean).length;
  const left = standing(state, scopeItemsOf(state));
  const sizes = [...results.values()].flatMap(({ store, limits }) => {
    const before = firstSizes.get(store.path);
    const after = store.index && measureIndex(store.index, limits);
    return before && after && describeSize(before) !== describeSize(after)
      ? [line(`${storeLabel(store.location, env)}, MEMORY.md: ${describeSize(before)} → ${describeSize(after)}`)]
      : [];
  });

  return [
    applied.length > 0 ? line(`Fixed ${plural(applied.length, 'finding')}:`, 'good') : line('No note was changed.'),
    ...kinds,
    ...(dismissed > 0 ? [line(`Dismissed ${plural(dismissed, 'finding')}.`)] : []),
    line(
      left.length > 0
        ? `Left: ${describeCounts(countsOf(left))}.`
        : state.progress
          ? 'The check had not finished.'
          : 'Nothing is left to do.',
    ),
    ...sizes.slice(0, INDEXES_SHOWN),
    ...(sizes.length > INDEXES_SHOWN
      ? [line(`And ${plural(sizes.length - INDEXES_SHOWN, 'more index', 'more indexes')}.`)]
      : []),
    ...(applied.length > 0
      ? [line('"memtend undo" takes back the last change, and "memtend undo --list" shows the history.', 'dim')]
      : []),
  ];
}
