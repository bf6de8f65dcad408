import { diffArrays } from 'diff';

/** Lines `from` to `to` of the old text became lines `newFrom` to `newTo` of the new one, counted from 0. */
export interface LineChange {
  readonly from: number;
  readonly to: number;
  readonly newFrom: number;
  readonly newTo: number;
}

/** The search is quadratic in the number of changed lines. Past this, the whole stretch counts as one change. */
const MAX_EDIT_LENGTH = 2000;

/** `first` is the number that the first line of both has in the result. */
export function diffLines(old: readonly string[], next: readonly string[], first = 0): LineChange[] {
  const shorter = Math.min(old.length, next.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === next[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const [to, newTo] = [old.length - tail, next.length - tail];
  if (to === head && newTo === head) return [];
  // Most fixes add lines, remove lines or change one, which leaves nothing to search.
  const isOneChange = Math.min(to, newTo) === head || Math.max(to, newTo) === head + 1;
  const parts =
    !isOneChange && diffArrays(old.slice(head, to), next.slice(head, newTo), { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return [{ from: first + head, to: first + to, newFrom: first + head, newTo: first + newTo }];

  const changes: LineChange[] = [];
  let [at, newAt] = [first + head, first + head];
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
