import { sum } from '../../../memory/collections.ts';
import { maskSecrets } from '../../../memory/text/display.ts';
import { plural } from '../../../memory/text/words.ts';
import { type Line, line, styled } from '../../styled.ts';
import { hintsFor } from '../keys.ts';
import { listOf, markOf } from '../list.ts';
import { editableOf, selectionOf } from '../selection.ts';
import { resultsInScope, type State } from '../state.ts';
import { clip, endWithin, lineWidth } from './fitting.ts';

const ALWAYS_SHOWN = 2;

/** The text being typed, scrolled so that the cursor is in view. */
function inputLine(prompt: string, text: string, cursor: number, width: number): Line {
  const label = clip(line(` ${prompt}`, 'title'), Math.floor(width / 2));
  // Masking would move the cursor, so a text with a secret is masked cell for cell.
  const shown = maskSecrets(text, (secret) => '•'.repeat(secret.length));
  const [at = ' '] = shown.slice(cursor);
  const before = endWithin(shown.slice(0, cursor), width - lineWidth(label) - 4);
  return [...label, styled(before), styled(at, 'inverse'), styled(shown.slice(cursor + at.length))];
}

export function statusOfScreen(state: State): Line {
  const { mode, notice, progress, size, cursor } = state;
  const { fix, item } = selectionOf(state);
  if (mode === 'filter') return inputLine('/', state.filter, cursor, size.columns);
  if (mode === 'edit')
    return inputLine(`${fix && editableOf(fix)?.input?.prompt}: `, state.value ?? '', cursor, size.columns);
  if (mode === 'confirm') return line(` ${fix?.caution?.replace(state.env.home, '~')} Apply it?`, 'warning');
  if (notice) return line(` ${notice.text}`, notice.tone);
  if (progress) return line(` ${progress}…`, 'dim');
  const { items } = listOf(state);
  if (items.length > 0 && !items.some((one) => markOf(state, one) === 'open'))
    return line(' ✓ Every finding here has had an answer.', 'good');
  const changed = sum(
    resultsInScope(state).map(({ changes }) => (changes()?.diffs.length ?? 0) + (changes()?.renames.length ?? 0)),
  );
  if (changed > 0) return line(` ${plural(changed, 'file')} changed since your last review: press c.`, 'accent');
  const [caveat] = (item && state.results.get(item.finding.store.path)?.caveats) ?? [];
  return caveat ? line(` Not checked: ${caveat}.`, 'dim') : [];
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
