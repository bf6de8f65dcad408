import { textsAfter } from '../../../actions/place.ts';
import { sum } from '../../../memory/collections.ts';
import { withTilde } from '../../../memory/paths.ts';
import type { Budget, IndexSize } from '../../../memory/stores/rules.ts';
import type { Store } from '../../../memory/stores/store.ts';
import { type Line, line, styled, type Tone } from '../../styled.ts';
import { indexSizeOf, measureIn } from '../index-load.ts';
import { type Selection, selectionOf } from '../selection.ts';
import { memoryInScope, type State } from '../state.ts';
import { lineWidth, spread, widthOf } from './fitting.ts';
import { labelWithin, storeLabel } from './names.ts';

const BAR_CELLS = 14;
const LEAST_NAME = 28;
/** Past this size, parsing the index again for every selection would be felt, and the diff's own counts are used. */
const MAX_MEASURED = 60_000;
const UNITS = { lines: 'lines', characters: 'chars' } as const;

/** The store of the selected finding, else the first that is in scope. */
export function shownStoreOf(state: State): Store | undefined {
  const own = selectionOf(state).item?.finding.store ?? memoryInScope(state)[0];
  return own && state.results.get(own.path)?.store;
}

function sizeAfterFix({ preview }: Selection, store: Store, before: IndexSize): IndexSize {
  const { index } = store;
  const diff = preview?.diffs.find(({ file }) => file === index?.path);
  if (!diff || !index || !preview) return before;
  if (diff.sizeAfter <= MAX_MEASURED)
    return measureIn(
      store,
      index.withText(textsAfter(preview.taken.flatMap(({ patch }) => patch.edits)).get(index.path) ?? ''),
    );
  const growth = sum(diff.hunks.flatMap(({ lines }) => lines.map(({ mark }) => ({ '+': 1, '-': -1, ' ': 0 })[mark])));
  return { lines: before.lines + growth, characters: before.characters + diff.sizeAfter - diff.sizeBefore };
}

export const thousands = (count: number): string =>
  count < 1000 ? String(count) : `${(count / 1000).toFixed(1).replace(/\.0$/, '')}k`;

const toneOf = (size: IndexSize, unit: keyof IndexSize, { cut, warning }: Budget): Tone =>
  size[unit] > cut[unit] ? 'error' : size[unit] > warning[unit] ? 'warning' : 'good';

function barOf(size: IndexSize, budget: Budget): Line {
  const share = Math.max(size.lines / budget.cut.lines, size.characters / budget.cut.characters);
  // Past the limit, the bar is the whole index and the shaded part is what does not load.
  if (share > 1) {
    const loaded = Math.min(BAR_CELLS - 1, Math.round(BAR_CELLS / share));
    return [styled('█'.repeat(loaded), 'warning'), styled(`${'▓'.repeat(BAR_CELLS - loaded)} `, 'error')];
  }
  const full = Math.ceil(share * BAR_CELLS);
  const isNear = [toneOf(size, 'lines', budget), toneOf(size, 'characters', budget)].includes('warning');
  return [styled('█'.repeat(full), isNear ? 'warning' : 'good'), styled(`${'░'.repeat(BAR_CELLS - full)} `, 'dim')];
}

/** The gauge in ever narrower forms. There is none where nothing is cut. */
function gaugesOf(state: State): Line[] {
  const store = shownStoreOf(state);
  const size = store && indexSizeOf(store);
  const budget = store?.budget;
  if (!store || !size || !budget) return [];
  const after = sizeAfterFix(selectionOf(state), store, size);
  const numbers = (['lines', 'characters'] as const)
    .filter((unit) => Number.isFinite(budget.cut[unit]))
    .flatMap((unit, at): Line => {
      const [now, then] = [thousands(size[unit]), thousands(after[unit])];
      return [
        styled(at > 0 ? '· ' : ''),
        styled(now, toneOf(size, unit, budget)),
        ...(then === now ? [] : [styled('→'), styled(then, toneOf(after, unit, budget))]),
        styled(`/${thousands(budget.cut[unit])} ${UNITS[unit]} `),
      ];
    });
  const label = line(` ${store.indexName} `);
  return [
    [...label, ...barOf(size, budget), ...numbers],
    [...label, ...numbers],
    [styled(' '), ...numbers],
  ];
}

export function headerOf(state: State): Line {
  const { scope, env, project, size } = state;
  const own = memoryInScope(state);
  const whole = scope === 'all' ? 'every store' : withTilde(project ?? env.cwd, env.home);
  const shown = selectionOf(state).item?.finding.store ?? (own.length === 1 ? own[0] : undefined);
  const name = shown ? storeLabel(shown, env) : own.length > 0 ? `${whole} (${own.length})` : whole;
  const [title, agent] = [styled(' memtend  ', 'title'), styled(shown?.agent ? ` · ${shown.agent}` : '', 'dim')];
  const room = size.columns - lineWidth([title, agent]);
  const gauges = gaugesOf(state);
  const leastName = widthOf(labelWithin(name, LEAST_NAME));
  const gauge = gauges.find((one) => lineWidth(one) + leastName <= room) ?? gauges.at(-1) ?? [];
  return spread([title, styled(labelWithin(name, Math.max(8, room - lineWidth(gauge)))), agent], gauge, size.columns);
}
