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

/** `oldStart` and `newStart` are the numbers of the first of `old` and of `next`. */
function hunksOf(
  old: readonly string[],
  next: readonly string[],
  changes: readonly LineChange[],
  oldStart = 1,
  newStart = 1,
): Hunk[] {
  const hunks: (Hunk & { lines: DiffLine[] })[] = [];
  for (const [at, { from, to, newFrom, newTo }] of changes.entries()) {
    const previous = changes[at - 1];
    const following = changes[at + 1];
    const isJoined = previous !== undefined && from - previous.to <= 2 * CONTEXT;
    const first = isJoined ? previous.to : Math.max(0, from - CONTEXT);
    if (!isJoined) hunks.push({ oldStart: oldStart + first, newStart: newStart + newFrom - (from - first), lines: [] });
    const add = (mark: DiffLine['mark'], lines: readonly string[], start: number, end: number, base: number): void => {
      for (let n = start; n < end; n++) hunks.at(-1)?.lines.push({ mark, text: lines[n] ?? '', line: base + n });
    };
    add(' ', old, first, from, oldStart);
    add('-', old, from, to, oldStart);
    add('+', next, newFrom, newTo, newStart);
    if (!following || following.from - to > 2 * CONTEXT)
      add(' ', old, to, Math.min(old.length, to + CONTEXT), oldStart);
  }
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
    const [above, below] = [
      splitLines(text.slice(window.start, core.start)),
      splitLines(text.slice(core.end, window.end)),
    ];
    const before = text.slice(core.start, core.end);
    const after = applySplices(
      before,
      edits.map((edit) => ({ ...edit, start: edit.start - core.start, end: edit.end - core.start })),
    );
    const [old, next] = [splitLines(before), splitLines(after)];
    const skip = above.length;
    const changes = diffLines(old, next).map((c) => ({
      from: c.from + skip,
      to: c.to + skip,
      newFrom: c.newFrom + skip,
      newTo: c.newTo + skip,
    }));
    const start = first.line - skip;
    const hunks = hunksOf([...above, ...old, ...below], [...above, ...next], changes, start, start + growth);
    growth += next.length - old.length;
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
  const [old, next] = [splitLines(before ?? ''), splitLines(after ?? '')];
  const status = before === undefined ? 'added' : after === undefined ? 'deleted' : 'changed';
  return {
    file,
    status,
    format,
    hunks: hunksOf(old, next, diffLines(old, next)),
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
export function maskedLines({ lines }: Hunk): DiffLine[] {
  const masked = maskSecrets(lines.map(({ text }) => (text.endsWith('\n') ? text : `${text}\n`)).join('')).split('\n');
  return lines.map((line, at) => ({ ...line, text: (masked[at] ?? '') + (line.text.endsWith('\n') ? '\n' : '') }));
}
