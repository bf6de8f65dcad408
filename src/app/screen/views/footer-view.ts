import { sum } from '../../../memory/collections.ts';
import { plural } from '../../../memory/text/words.ts';
import { type Line, line, styled } from '../../styled.ts';
import { KEY_ENTRIES } from '../keys.ts';
import { listOf, markOf } from '../list.ts';
import { selectionOf } from '../selection.ts';
import { resultsInScope, type State } from '../state.ts';
import { maskedInPlace, withCursor } from './editor-view.ts';
import { endWithin, lineWidth } from './fitting.ts';
import { shortText } from './names.ts';

const ALWAYS_SHOWN = 2;

const EDITING_KEYS = ' Ctrl-← → move by words. Ctrl-W cuts one, Ctrl-U all before, Ctrl-K all after.';

/** The filter being typed, scrolled so that the cursor is in view. */
function filterLine({ filter, cursor, size }: State): Line {
  const shown = maskedInPlace(filter);
  const before = endWithin(shown.slice(0, cursor), size.columns - 6);
  return [styled(' /', 'title'), ...withCursor(before + shown.slice(cursor), before.length)];
}

export function statusOfScreen(state: State): Line {
  const { mode, notice, progress } = state;
  const { item, preview } = selectionOf(state);
  if (mode === 'filter') return filterLine(state);
  if (mode === 'edit' && !notice) return line(EDITING_KEYS, 'dim');
  if (mode === 'confirm') {
    const caution = preview?.taken.find(({ fix }) => fix.caution)?.fix.caution;
    return line(` ${shortText(caution ?? '', state)} Apply it?`, 'warning');
  }
  if (notice) return line(` ${notice.text}`, notice.tone);
  if (progress) return line(` ${progress}…`, 'dim');
  const { items } = listOf(state);
  if (items.length > 0 && !items.some((one) => markOf(state, one) === 'open'))
    return line(' ✓ Every finding here has had an answer.', 'good');
  const changed = sum(
    resultsInScope(state).map(({ changes }) => (changes()?.diffs.length ?? 0) + (changes()?.renames.length ?? 0)),
  );
  if (changed > 0) return line(` ${plural(changed, 'file')} changed since your last review: press c.`, 'accent');
  // It gives way after the first answer, and is said again on leaving.
  if (state.reviewHint && state.steps.length + state.skipped.size === 0) return line(` ${state.reviewHint}`, 'dim');
  const [caveat] = (item && state.results.get(item.finding.store.path)?.caveats) ?? [];
  return caveat ? line(` Not checked: ${caveat}.`, 'dim') : [];
}

/** The keys that apply now, each with its word. */
function hintsFor(state: State): { label: string; word: string }[] {
  const menu =
    state.mode === 'stores' || state.mode === 'fixes'
      ? [
          { label: '↑↓', word: 'move' },
          { label: 'enter', word: 'choose' },
        ]
      : [];
  const own = KEY_ENTRIES.toSorted(([, a], [, b]) => Number(b.isWayOut ?? 0) - Number(a.isWayOut ?? 0)).flatMap(
    ([, { modes, unless, hint, label }]) => {
      const word =
        modes.includes(state.mode) &&
        !unless?.(selectionOf(state), state) &&
        (typeof hint === 'function' ? hint(state) : hint);
      return word ? [{ label, word }] : [];
    },
  );
  return [...menu, ...own];
}

/** As many keys as fit. The last two, which lead to the help and out, always do. */
export function footerOf(state: State): Line {
  const hints = hintsFor(state);
  const draw = (): Line =>
    hints.flatMap(({ label, word }, at) => [
      { text: at === 0 ? ' ' : ' · ', tone: 'dim' as const },
      { text: label, tone: 'title' as const },
      { text: ` ${word}` },
    ]);
  while (hints.length > ALWAYS_SHOWN && lineWidth(draw()) > state.size.columns) hints.splice(-ALWAYS_SHOWN - 1, 1);
  return draw();
}
