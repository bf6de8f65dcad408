// Why a key does nothing just now, or false if it works.
import { dueAmong } from './list.ts';
import { reachOf, type Selection } from './selection.ts';
import type { State } from './state.ts';

export const noFinding = ({ mark }: Pick<Selection, 'mark'>): string | false =>
  !mark ? 'No finding is selected.' : mark === 'applied' && 'This one is done. Press u to undo.';
export const noGroup = (_: Selection, state: State): string | false => noFinding(dueAmong(state, reachOf(state)));
export const noFix = (selection: Selection): string | false =>
  noFinding(selection) ||
  (selection.mark === 'dismissed' && 'It is dismissed. Press d to restore it.') ||
  (!selection.item && 'Press space to see these findings, or Y to preview their fixes.') ||
  (!selection.fix && 'There is no fix for this. Press o to open the file.');

export function nothingToWrite({ preview }: Selection): string | false {
  if (!preview || preview.diffs.length > 0) return false;
  return preview.refusals[0] ?? 'This would change nothing.';
}

export const oneFix = (selection: Selection): string | false =>
  noFix(selection) || (selection.fixes.length < 2 && 'There is only one fix.');
