import { maskSecrets } from '../memory/text/display.ts';
import type { TextFormat } from '../memory/text/encoding.ts';
import { lineStartAt, nextLineAt, splitLines, wholeLines } from '../memory/text/lines.ts';
import { applySplices, type Span } from '../memory/text/spans.ts';
import type { Edit, Replacement } from './edit.ts';
import { diffLines, type LineChange } from './line-diff.ts';
import { type FilePlan, planAsScanned } from './place.ts';

const CONTEXT = 3;

export interface DiffLine {
  readonly mark: ' ' | '-' | '+';
  /** With its line end, if it has one. */
  readonly text: string;
  /** In the new file for an added line, else in the old one. */
  readonly line: number;
}

export interface Hunk {
  readonly oldStart: number;
  readonly newStart: number;
  readonly lines: readonly DiffLine[];
}

export interface FileDiff {
  readonly file: string;
  readonly status: 'added' | 'changed' | 'deleted';
  readonly format: TextFormat;
  readonly hunks: readonly Hunk[];
  readonly sizeBefore: number;
  readonly sizeAfter: number;
}

/** The lines before and after a change, and the number that the first of each has in its file. */
interface Sides {
  readonly old: readonly string[];
  readonly next: readonly string[];
  readonly oldStart: number;
  readonly newStart: number;
}

/** Changes whose contexts meet share a hunk. */
function hunksOf({ old, next, oldStart, newStart }: Sides, changes: readonly LineChange[]): Hunk[] {
  const hunks: Hunk[] = [];
  let lines: DiffLine[] = [];
  function add(mark: DiffLine['mark'], from: number, to: number): void {
    const side = mark === '+' ? next : old;
    const first = mark === '+' ? newStart : oldStart;
    for (let at = from; at < to; at++) lines.push({ mark, text: side[at] as string, line: first + at });
  }
  let shown = 0;
  changes.forEach(({ from, to, newFrom, newTo }, at) => {
    const above = Math.min(CONTEXT, from - shown);
    if (at === 0 || from - above > shown) {
      lines = [];
      hunks.push({ oldStart: oldStart + from - above, newStart: newStart + newFrom - above, lines });
    }
    shown = Math.min(to + CONTEXT, changes[at + 1]?.from ?? old.length);
    add(' ', from - above, from);
    add('-', from, to);
    add('+', newFrom, newTo);
    add(' ', to, shown);
  });
  return hunks;
}

function withContext(text: string, core: Span): Span {
  let { start, end } = core;
  for (let count = 0; count < CONTEXT; count++) {
    start = start > 0 ? lineStartAt(text, start - 1) : 0;
    end = nextLineAt(text, end);
  }
  return { start, end };
}

function neighbourhoods(text: string, placed: readonly Replacement[]): Replacement[][] {
  const groups: Replacement[][] = [];
  let [lineEnd, reach] = [-1, -1];
  for (const edit of placed) {
    // A long line may have thousands of edits, and is measured once.
    if (edit.end >= lineEnd) {
      const lines = wholeLines(text, edit);
      const { start, end } = withContext(text, lines);
      if (start > reach) groups.push([]);
      [lineEnd, reach] = [lines.end, end];
    }
    groups.at(-1)?.push(edit);
  }
  return groups;
}

/** Only the lines around the edits are compared, so a preview costs the same in a file of any size. */
function hunksAround(text: string, placed: readonly Replacement[]): Hunk[] {
  let growth = 0;
  return neighbourhoods(text, placed).flatMap((edits) => {
    const [first, last] = [edits[0] as Replacement, edits.at(-1) as Replacement];
    const core = { start: lineStartAt(text, first.start), end: wholeLines(text, last).end };
    const shifted = edits.map(({ start, end, text }) => ({ start: start - core.start, end: end - core.start, text }));
    const edited = (): string => applySplices(text.slice(core.start, core.end), shifted);
    // A line that loses its end is joined by the next.
    if (!/^$|\n$/.test(edited().slice(-1))) core.end = nextLineAt(text, core.end);
    const window = withContext(text, core);
    const [above, below] = [
      splitLines(text.slice(window.start, core.start)),
      splitLines(text.slice(core.end, window.end)),
    ];
    const [before, after] = [splitLines(text.slice(core.start, core.end)), splitLines(edited())];
    const start = first.line - above.length;
    const hunks = hunksOf(
      { old: above.concat(before, below), next: above.concat(after, below), oldStart: start, newStart: start + growth },
      // The context is not compared, or a change among equal lines could slide into it.
      diffLines(before, after, above.length),
    );
    growth += after.length - before.length;
    return hunks;
  });
}

/** The diff of two whole texts; undefined stands for no file. */
export function diffTexts(
  file: string,
  format: TextFormat,
  before: string | undefined,
  after: string | undefined,
): FileDiff {
  const status = before === undefined ? 'added' : after === undefined ? 'deleted' : 'changed';
  const [old, next] = [splitLines(before ?? ''), splitLines(after ?? '')];
  return {
    file,
    status,
    format,
    hunks: hunksOf({ old, next, oldStart: 1, newStart: 1 }, diffLines(old, next)),
    sizeBefore: before?.length ?? 0,
    sizeAfter: after?.length ?? 0,
  };
}

function diffOf({ file, before, after: { text, format }, placed }: FilePlan): FileDiff {
  if (before === undefined) return diffTexts(file, format, undefined, text);
  return {
    file,
    status: 'changed',
    format,
    hunks: hunksAround(before, placed),
    sizeBefore: before.length,
    sizeAfter: text.length,
  };
}

export const previewEdits = (edits: readonly Edit[]): FileDiff[] => planAsScanned(edits).map(diffOf);

/** Masks a hunk as a whole, since a secret such as a private key can span lines. */
export function maskedLines({ lines }: Hunk, mask: (text: string) => string = maskSecrets): readonly DiffLine[] {
  const whole = lines.map(({ text }) => (text.endsWith('\n') ? text : `${text}\n`)).join('');
  const masked = mask(whole);
  if (masked === whole) return lines;
  const texts = masked.split('\n');
  return lines.map((line, at) => ({ ...line, text: (texts[at] ?? '') + (line.text.endsWith('\n') ? '\n' : '') }));
}
