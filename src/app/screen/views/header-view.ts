import { textsAfter } from '../../../actions/place.ts';
import { type IndexSize, measureIndex } from '../../../agents/claude-code/loaded-index.ts';
import { perObject, sum } from '../../../memory/collections.ts';
import { withTilde } from '../../../memory/paths.ts';
import { type Line, line, styled, type Tone } from '../../styled.ts';
import { type Selection, selectionOf } from '../selection.ts';
import { type Checked, isInScope, type State } from '../state.ts';
import { lineWidth, spread } from './fitting.ts';
import { storeLabel } from './names.ts';

const BAR_CELLS = 14;
/** Past this size, parsing the index again for every selection would be felt, and the diff's own counts are used. */
const MAX_MEASURED = 60_000;

const sizeOf = perObject(
  ({ store, limits }: Checked): IndexSize | undefined => store.index && measureIndex(store.index, limits),
);

/** The store of the selected finding, else the first that is in scope. */
export function shownResultOf(state: State): Checked | undefined {
  const own =
    selectionOf(state).item?.finding.store ?? state.locations.find((location) => isInScope(location, state.scope));
  return own && state.results.get(own.path);
}

function sizeAfterFix(
  { preview }: Selection,
  { store: { index }, limits }: Checked,
  before: IndexSize,
): IndexSize | undefined {
  const diff = preview?.diffs.find(({ file }) => file === index?.path);
  if (!diff || !index || !preview?.patch) return undefined;
  if (diff.sizeAfter <= MAX_MEASURED)
    return measureIndex(index.withText(textsAfter(preview.patch.edits).get(index.path) ?? ''), limits);
  const growth = sum(diff.hunks.flatMap(({ lines }) => lines.map(({ mark }) => ({ '+': 1, '-': -1, ' ': 0 })[mark])));
  return { lines: before.lines + growth, characters: before.characters + diff.sizeAfter - diff.sizeBefore };
}

const thousands = (count: number): string =>
  count < 1000 ? String(count) : `${(count / 1000).toFixed(1).replace(/\.0$/, '')}k`;

function toneFor(value: number, warning: number, limit: number): Tone {
  return value > limit ? 'error' : value > warning ? 'warning' : 'good';
}

function gaugeOf(state: State, room: number): Line {
  const result = shownResultOf(state);
  const size = result && sizeOf(result);
  if (!result || !size) return [];
  const { limits } = result;
  const after = sizeAfterFix(selectionOf(state), result, size) ?? size;
  const measure = (now: string, then: string, limit: string, tone: Tone, toneAfter: Tone): Line => [
    styled(now, tone),
    ...(then === now ? [] : [styled('→'), styled(then, toneAfter)]),
    styled(`/${limit}`),
  ];
  const lineTone = (of: IndexSize): Tone => toneFor(of.lines, limits.indexWarningLines, limits.indexLines);
  const characterTone = (of: IndexSize): Tone =>
    toneFor(of.characters, limits.indexWarningCharacters, limits.indexCharacters);
  const numbers = [
    ...measure(
      String(size.lines),
      String(after.lines),
      `${limits.indexLines} lines · `,
      lineTone(size),
      lineTone(after),
    ),
    ...measure(
      thousands(size.characters),
      thousands(after.characters),
      `${thousands(limits.indexCharacters)} chars `,
      characterTone(size),
      characterTone(after),
    ),
  ];
  const share = Math.max(size.lines / limits.indexLines, size.characters / limits.indexCharacters);
  // Past the limit, the bar is the whole index and the shaded part is what does not load.
  const full = share > 1 ? Math.min(BAR_CELLS - 1, Math.round(BAR_CELLS / share)) : Math.ceil(share * BAR_CELLS);
  const tone = share > 1 ? 'error' : [lineTone(size), characterTone(size)].includes('warning') ? 'warning' : 'good';
  const bar = [
    styled('█'.repeat(full), share > 1 ? 'warning' : tone),
    styled((share > 1 ? '▓' : '░').repeat(BAR_CELLS - full), share > 1 ? tone : 'dim'),
    styled(' '),
  ];
  const label = line(' MEMORY.md ');
  return (
    [[...label, ...bar, ...numbers], [...label, ...numbers], numbers].find((choice) => lineWidth(choice) <= room) ?? []
  );
}

export function headerOf(state: State): Line {
  const { scope, env, project, locations, size } = state;
  const own = locations.filter((location) => isInScope(location, scope));
  const whole = scope === 'all' ? 'every store' : withTilde(project ?? env.cwd, env.home);
  const shown = own.length === 1 ? own[0] : selectionOf(state).item?.finding.store;
  const name = shown ? storeLabel(shown, env) : `${whole} (${own.length})`;
  const left = [styled(' memtend  ', 'title'), styled(name)];
  return spread(
    left,
    gaugeOf(state, size.columns - Math.min(lineWidth(left), Math.max(28, size.columns - 46))),
    size.columns,
  );
}
