import { lineEndNear, splitLines, withoutLineEnd } from '../memory/text/lines.ts';
import { diffLines, type LineChange } from './line-diff.ts';

/** For each line of `old`, its number in `present`, or undefined if it was changed or removed. */
function traceLines(old: readonly string[], present: readonly string[]): (number | undefined)[] {
  const places: (number | undefined)[] = [];
  let shift = 0;
  for (const { from, to, newTo } of diffLines(old, present)) {
    while (places.length < from) places.push(places.length + shift);
    while (places.length < to) places.push(undefined);
    shift = newTo - to;
  }
  while (places.length < old.length) places.push(places.length + shift);
  return places;
}

/** Where lines can go that stood before line `from`: beside whichever neighbour is left. */
function gapAt(places: readonly (number | undefined)[], { from }: LineChange): number | undefined {
  const above = places[from - 1];
  return above !== undefined ? above + 1 : (places[from] ?? (places.length === 0 ? 0 : undefined));
}

/**
 * Makes the change from `old` to `next` in `present`, a later version of `old`, keeping whatever else was written.
 * Undefined if a line that it must replace has been rewritten.
 */
export function rebase(old: string, next: string, present: string): string | undefined {
  if (present === old || present === next) return next;
  const [nextLines, presentLines] = [splitLines(next), splitLines(present)];
  // A last line gains a line end when another is added after it, which is no change to that line.
  const [was, becomes, is] = [splitLines(old), nextLines, presentLines].map((lines) => lines.map(withoutLineEnd)) as [
    string[],
    string[],
    string[],
  ];
  const places = traceLines(was, is);
  const dropped = new Set<number | undefined>();
  const inserted = new Map<number, string[]>();
  for (const change of diffLines(was, becomes)) {
    const replaced = places.slice(change.from, change.to);
    const wanted = becomes.slice(change.newFrom, change.newTo);
    const isIntact = replaced.length > 0 && !replaced.includes(undefined);
    const at = isIntact ? replaced[0] : gapAt(places, change);
    if (at === undefined) return undefined;
    const isAlreadyMade = !isIntact && wanted.length > 0 && wanted.every((line, n) => is[at + n] === line);
    if (isAlreadyMade) continue;
    if (replaced.includes(undefined)) return undefined;
    for (const place of replaced) dropped.add(place);
    inserted.set(at, [...(inserted.get(at) ?? []), ...nextLines.slice(change.newFrom, change.newTo)]);
  }
  const lines = [...presentLines, '']
    .flatMap((line, at) => [...(inserted.get(at) ?? []), dropped.has(at) ? '' : line])
    .filter(Boolean);
  const lineEnd = lineEndNear(present, present.length);
  return lines.map((line, at) => (at < lines.length - 1 && !line.endsWith('\n') ? line + lineEnd : line)).join('');
}
