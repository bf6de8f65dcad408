import { structuredPatch } from 'diff';
import { maskSecrets } from '../memory/text/display.ts';
import type { TextFormat } from '../memory/text/encoding.ts';
import { lineStartAt, nextLineAt, splitLines, wholeLines } from '../memory/text/lines.ts';
import { applySplices, type Span } from '../memory/text/spans.ts';
import type { Edit, Replacement } from './edit.ts';
import { MAX_EDIT_LENGTH } from './line-diff.ts';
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

/** Opens a line that is only context. No note holds it, so a change among equal lines cannot slide into their place. */
const FIXED = '\0';

/** `oldStart` and `newStart` are the numbers of the first lines of `before` and of `after`. */
function hunksOf(before: string, after: string, oldStart = 1, newStart = 1): Hunk[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: CONTEXT, maxEditLength: MAX_EDIT_LENGTH });
  const whole = (mark: string, text: string): string[] =>
    splitLines(text).flatMap((line) => (line.endsWith('\n') ? mark + line.slice(0, -1) : [mark + line, '\\']));
  const hunks = patch?.hunks ?? [{ oldStart: 1, newStart: 1, lines: [...whole('-', before), ...whole('+', after)] }];
  return hunks.map((hunk) => {
    const starts = { oldStart: oldStart + hunk.oldStart - 1, newStart: newStart + hunk.newStart - 1 };
    let [old, next] = [starts.oldStart, starts.newStart];
    const lines = hunk.lines.flatMap((written, at): DiffLine[] => {
      const mark = written[0];
      if (mark !== ' ' && mark !== '-' && mark !== '+') return [];
      const line = mark === '+' ? next : old;
      if (mark !== '+') old++;
      if (mark !== '-') next++;
      const lineEnd = hunk.lines[at + 1]?.startsWith('\\') ? '' : '\n';
      return [{ mark, text: written.slice(1).replace(FIXED, '') + lineEnd, line }];
    });
    return { ...starts, lines };
  });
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
  let reach = -1;
  for (const edit of placed) {
    const { start, end } = withContext(text, wholeLines(text, edit));
    if (start > reach) groups.push([]);
    groups.at(-1)?.push(edit);
    reach = end;
  }
  return groups;
}

/** Only the lines around the edits are compared, so a preview costs the same in a file of any size. */
function hunksAround(text: string, placed: readonly Replacement[]): Hunk[] {
  let growth = 0;
  return neighbourhoods(text, placed).flatMap((edits) => {
    const [first, last] = [edits[0] as Replacement, edits.at(-1) as Replacement];
    const core = { start: lineStartAt(text, first.start), end: wholeLines(text, last).end };
    const window = withContext(text, core);
    const contextIn = (start: number, end: number): string[] =>
      splitLines(text.slice(start, end)).map((line) => FIXED + line);
    const [above, below] = [contextIn(window.start, core.start), contextIn(core.end, window.end)];
    const before = text.slice(core.start, core.end);
    const after = applySplices(
      before,
      edits.map((edit) => ({ ...edit, start: edit.start - core.start, end: edit.end - core.start })),
    );
    const framed = (middle: string): string => [...above, middle, ...below].join('');
    const start = first.line - above.length;
    const hunks = hunksOf(framed(before), framed(after), start, start + growth);
    growth += after.split('\n').length - before.split('\n').length;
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
  return {
    file,
    status,
    format,
    hunks: hunksOf(before ?? '', after ?? ''),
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
export function maskedLines({ lines }: Hunk, mask: (text: string) => string = maskSecrets): DiffLine[] {
  const masked = mask(lines.map(({ text }) => (text.endsWith('\n') ? text : `${text}\n`)).join('')).split('\n');
  return lines.map((line, at) => ({ ...line, text: (masked[at] ?? '') + (line.text.endsWith('\n') ? '\n' : '') }));
}
