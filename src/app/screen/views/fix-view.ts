import type { Step } from '../../../actions/edit.ts';
import { isPresent } from '../../../memory/collections.ts';
import { plural } from '../../../memory/text/words.ts';
import { type Line, line, styled } from '../../styled.ts';
import type { Selection } from '../selection.ts';
import type { State } from '../state.ts';
import { clip, lineWidth, spread, wrap } from './fitting.ts';
import { thousands } from './header-view.ts';

const [NARROWEST_STEP, WIDEST_STEP] = [14, 110];

function choiceLines(
  { due, fixes, fix, preview }: Selection,
  { fixAt = 0 }: State,
  width: number,
  isTight: boolean,
): Line[] {
  const shownAt = fixAt < fixes.length ? fixAt : 0;
  const taken = preview?.taken.length ?? 1;
  const reach =
    due.length === 1 ? '' : taken === due.length ? `  all ${taken} mentions` : `  ${taken} of ${due.length} mentions`;
  const choices = fixes.map((one, at): Line => {
    const safety = styled(one.safe && due.length === 1 ? '  safe' : '', 'good');
    if (at !== shownAt) return clip([styled(`  ${one.title}`), safety], width);
    const count = isTight && fixes.length > 2 ? `  (fix ${at + 1} of ${fixes.length})` : '';
    const room = width - safety.text.length - reach.length - count.length;
    return [...clip(line(`❯ ${fix?.title}`, 'title'), room), safety, styled(reach, 'bold'), styled(count, 'dim')];
  });
  return isTight && fixes.length > 2 ? choices.slice(shownAt, shownAt + 1) : choices;
}

/** The fixes to choose from, and what the user should know of the chosen one. */
export function fixLines(selection: Selection, state: State, width: number, isTight: boolean): Line[] {
  const { item, mark, fix, preview } = selection;
  if (item?.applied) return [line(`✓ Applied: ${item.applied.title}`, 'good')];
  if (mark === 'dismissed') return [line('× Dismissed, for as long as this file has this fault.', 'dim')];
  if (!fix) return wrap(line('There is no automatic fix. Press o to open the file.', 'dim'), width);
  const remarks = [
    ...(preview?.refusals ?? []).map((refusal) => line(refusal, 'error')),
    !preview &&
      state.mode !== 'edit' &&
      !isTight &&
      line('This fix needs your words. Press y or e to type them.', 'warning'),
    preview && preview.taken.length > 0 && fix.advice !== undefined && line(fix.advice, 'dim'),
  ].filter(isPresent);
  return [...choiceLines(selection, state, width, isTight), ...remarks.flatMap((remark) => wrap(remark, width))];
}

function savingOf({ saves: { lines, characters }, isLeftOut }: Step): string {
  if (isLeftOut) return 'left out';
  const parts = [lines > 0 && plural(lines, 'line'), characters > 0 && `${thousands(characters)} chars`].filter(
    isPresent,
  );
  return parts.length > 0 ? `saves ${parts.join(', ')}` : '';
}

/** The steps of a plan, each with what it saves. `cursor` is the one that the keys act on. */
export const stepLines = (steps: readonly Step[], cursor: number | undefined, room: number): Line[][] =>
  steps.map((step, at) => {
    const width = Math.min(room, WIDEST_STEP);
    const box = styled(
      `${at === cursor ? '❯' : ' '} [${step.isLeftOut ? ' ' : 'x'}] `,
      at === cursor ? 'title' : 'dim',
    );
    const title = styled(step.title, at === cursor ? 'inverse' : step.isLeftOut ? 'dim' : undefined);
    const saving = line(`  ${savingOf(step)}`, step.isLeftOut ? 'dim' : 'good');
    const [first = [], ...rest] = wrap(
      [box, title],
      Math.max(NARROWEST_STEP, width - lineWidth(saving)),
      line('      '),
    );
    return [spread(first, saving, width), ...rest];
  });
