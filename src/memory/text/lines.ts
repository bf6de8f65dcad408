import type { Span } from './spans.ts';

export function lineStartsOf(text: string): number[] {
  const starts = text === '' ? [] : [0];
  for (let at = text.indexOf('\n'); at >= 0 && at + 1 < text.length; at = text.indexOf('\n', at + 1)) {
    starts.push(at + 1);
  }
  return starts;
}

/** The lines, each with its own line end. */
export const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

export const withoutLineEnd = (line: string): string => line.replace(/\r?\n$/, '');

export const lineStartAt = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;

/** Where the line after the one at `offset` starts. */
export const nextLineAt = (text: string, offset: number): number => text.indexOf('\n', offset) + 1 || text.length;

/** The whole lines that a span touches, with the last one's line end. */
export function wholeLines(text: string, { start, end }: Span): Span {
  return { start: lineStartAt(text, start), end: nextLineAt(text, Math.max(start, end - 1)) };
}

/** The line end that is in use at `offset`, since a file may mix them. */
export function lineEndNear(text: string, offset: number): string {
  const next = text.indexOf('\n', offset);
  const at = next < 0 ? text.lastIndexOf('\n') : next;
  return text[at - 1] === '\r' ? '\r\n' : '\n';
}

export const squash = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function codePointLength(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}
