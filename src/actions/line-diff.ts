import { diffArrays } from 'diff';

/** Lines `from` to `to` of the old text became lines `newFrom` to `newTo` of the new one, counted from 0. */
export interface LineChange {
  readonly from: number;
  readonly to: number;
  readonly newFrom: number;
  readonly newTo: number;
}

/** The search is quadratic in the number of changed lines. Past this, the whole stretch counts as one change. */
export const MAX_EDIT_LENGTH = 2000;

export function diffLines(old: readonly string[], next: readonly string[]): LineChange[] {
  const shorter = Math.min(old.length, next.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === next[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const [to, newTo] = [old.length - tail, next.length - tail];
  const parts = diffArrays(old.slice(head, to), next.slice(head, newTo), { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return [{ from: head, to, newFrom: head, newTo }];

  const changes: LineChange[] = [];
  let [at, newAt] = [head, head];
  for (const { added, removed, value } of parts) {
    const last = changes.at(-1);
    const start =
      last?.to === at && last.newTo === newAt && (added || removed)
        ? (changes.pop() as LineChange)
        : { from: at, newFrom: newAt };
    if (!added) at += value.length;
    if (!removed) newAt += value.length;
    if (added || removed) changes.push({ from: start.from, to: at, newFrom: start.newFrom, newTo: newAt });
  }
  return changes;
}
