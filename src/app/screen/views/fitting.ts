import stringWidth from 'string-width';
import { cached, sum } from '../../../memory/collections.ts';
import type { Line, Run, Tone } from '../../styled.ts';

/** Characters that take one cell each. Measuring any others is slow. */
const NARROW = /^[\x20-\x7e\xa1-\xac\xae-\u02ff\u2010-\u2027\u2190-\u2193\u2500-\u259f✓❯▸▾]*$/;

let graphemes: Intl.Segmenter | undefined;
const widths = new Map<string, number>();

export const widthOf = (text: string): number =>
  NARROW.test(text) ? text.length : sum(cellsOf(text).map(({ width }) => width));

export const lineWidth = (runs: Line): number => sum(runs.map(({ text }) => widthOf(text)));

function cellsOf(text: string): { text: string; width: number }[] {
  graphemes ??= new Intl.Segmenter();
  // The segmenter is quadratic in the length of its input on Node 20.
  return (text.match(/.{1,200}(?:\p{M}|\u200d.)*/gsu) ?? []).flatMap((part) =>
    Array.from((graphemes as Intl.Segmenter).segment(part), ({ segment }) => ({
      text: segment,
      width: cached(widths, segment, () => stringWidth(segment)),
    })),
  );
}

/** The longest start of a text that takes at most `width` cells. */
function startWithin(text: string, width: number): string {
  const head = text.slice(0, Math.max(0, width) * 8);
  if (NARROW.test(head)) return text.slice(0, Math.max(0, width));
  let [kept, used] = ['', 0];
  for (const cell of cellsOf(head)) {
    used += cell.width;
    if (used > width) break;
    kept += cell.text;
  }
  return kept;
}

export function endWithin(text: string, width: number): string {
  let kept = [...text].slice(-Math.max(1, width));
  while (kept.length > 0 && widthOf(kept.join('')) > width) kept = kept.slice(1);
  return kept.join('');
}

/** The end of a path or a place tells more than its start. */
export const endOf = (text: string, width: number): string =>
  widthOf(text) > width ? `…${endWithin(text, width - 1)}` : text;

/** Splits a line after `length` UTF-16 units. */
function splitAt(runs: Line, length: number): [Line, Line] {
  const [head, tail]: [Run[], Run[]] = [[], []];
  let left = length;
  for (const { text, tone } of runs) {
    if (left > 0) head.push({ text: text.slice(0, left), tone });
    if (left < text.length) tail.push({ text: text.slice(Math.max(0, left)), tone });
    left -= text.length;
  }
  return [head, tail];
}

export const plainOf = (runs: Line): string => runs.map(({ text }) => text).join('');

export function clip(runs: Line, width: number): Line {
  const text = plainOf(runs);
  if (startWithin(text, width) === text) return runs;
  const [head] = splitAt(runs, startWithin(text, width - 1).length);
  return width > 0 ? [...head, { text: '…', tone: head.at(-1)?.tone }] : [];
}

/** Exactly `width` cells wide. */
export function fit(runs: Line, width: number, tone?: Tone): Line {
  const clipped = clip(runs, width);
  return [...clipped, { text: ' '.repeat(Math.max(0, width - lineWidth(clipped))), tone }];
}

/** Breaks at spaces where it can. Lines after the first start with `indent`. */
export function wrap(runs: Line, width: number, indent: Line = []): Line[] {
  const lines: Line[] = [];
  const indentWidth = lineWidth(indent);
  for (let rest = runs; ; ) {
    const text = plainOf(rest);
    const lead = lines.length > 0 ? indent : [];
    const head = startWithin(text, width - (lines.length > 0 ? indentWidth : 0));
    if (head === text) return [...lines, [...lead, ...rest]];
    const space = text.lastIndexOf(' ', head.length);
    const isAtSpace = space > head.length / 2;
    lines.push([...lead, ...splitAt(rest, isAtSpace ? space : Math.max(1, head.length))[0]]);
    rest = splitAt(rest, isAtSpace ? space + 1 : Math.max(1, head.length))[1];
  }
}

/** `left` and `right` at the two ends of one line. The left one gives way. */
export const spread = (left: Line, right: Line, width: number): Line =>
  clip([...fit(left, Math.max(0, width - lineWidth(right))), ...right], width);
