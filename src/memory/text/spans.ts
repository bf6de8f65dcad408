/** A range of a text, in UTF-16 units; `end` is not part of it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** How many items at the front of a list pass a test that, once failed, fails for all the rest. */
export function countWhile<T>(sorted: readonly T[], test: (item: T) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `countWhile` for the commonest question, without a call at each step. */
function countBefore(sorted: readonly Span[], offset: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as Span).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function spanAt<T extends Span>(sorted: readonly T[], offset: number): T | undefined {
  const count = countBefore(sorted, offset + 1);
  const span = count > 0 ? sorted[count - 1] : undefined;
  return span && offset < span.end ? span : undefined;
}

/** The spans that start inside `range`. */
export function spansIn<T extends Span>(sorted: readonly T[], range: Span): T[] {
  return sorted.slice(countBefore(sorted, range.start), countBefore(sorted, range.end));
}

export const spanOfMatch = (match: RegExpExecArray, base = 0): Span => ({
  start: base + match.index,
  end: base + match.index + match[0].length,
});

export function trimSpan(text: string, span: Span): Span {
  const inner = text.slice(span.start, span.end);
  const start = span.end - inner.trimStart().length;
  return { start, end: start + inner.trim().length };
}

export interface Splice extends Span {
  readonly text: string;
}

/** Applies splices that are sorted and do not overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = '';
  let at = 0;
  for (const splice of splices) {
    result += text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return result + text.slice(at);
}
