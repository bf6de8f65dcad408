import { groupBy } from '../memory/collections.ts';
import { Refusal } from '../memory/errors.ts';
import type { DecodedText } from '../memory/text/encoding.ts';
import { lineStartAt, nextLineAt, wholeLines, withoutLineEnd } from '../memory/text/lines.ts';
import { applySplices, type Span, type Splice } from '../memory/text/spans.ts';
import type { Edit, Replacement } from './edit.ts';

const MAX_WIDENING = 3;

/** Where `lines` stands in `text` as whole lines. */
function occurrences(text: string, lines: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(lines); at >= 0; at = text.indexOf(lines, at + 1)) {
    const isWhole =
      (at === 0 || text[at - 1] === '\n') && /^(?:\r?\n|$)/.test(text.slice(at + lines.length, at + lines.length + 2));
    if (isWhole) found.push(at);
  }
  return found;
}

const widen = (text: string, { start, end }: Span): Span => ({
  start: start > 0 ? lineStartAt(text, start - 1) : 0,
  end: nextLineAt(text, end),
});

/** How far the edit's lines have moved in `present`. Lines that repeat are told apart by their neighbours. */
function shiftOf(edit: Replacement, present: string): number {
  const { base, file, line } = edit;
  if (present === base) return 0;
  let anchor = wholeLines(base, edit);
  for (let widened = 0; widened <= MAX_WIDENING; widened++, anchor = widen(base, anchor)) {
    const lines = withoutLineEnd(base.slice(anchor.start, anchor.end));
    if (lines.trim() === '' || occurrences(base, lines).length > 1) continue;
    const [at, another] = occurrences(present, lines);
    if (at === undefined) break;
    const shift = at - anchor.start;
    const isIntact = present.slice(edit.start + shift, edit.end + shift) === base.slice(edit.start, edit.end);
    const startsLine =
      base[edit.start - 1] !== '\n' || edit.start + shift === 0 || present[edit.start + shift - 1] === '\n';
    if (another === undefined && isIntact && startsLine) return shift;
  }
  throw new Refusal(`${file}: line ${line} has changed since it was read, so nothing was written.`);
}

/** The edits of one file, in order, at their places in its present text. */
function placeEdits<T extends Replacement>(edits: readonly T[], present: string): T[] {
  const placed = edits
    .map((edit) => {
      const shift = shiftOf(edit, present);
      return { ...edit, start: edit.start + shift, end: edit.end + shift };
    })
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const clash = placed.find((edit, at) => at > 0 && edit.start < (placed[at - 1] as Splice).end);
  if (clash) throw new Refusal(`${clash.file}: two edits overlap at line ${clash.line}, so nothing was written.`);
  return placed;
}

export interface FilePlan {
  readonly file: string;
  /** Undefined for a file that is to be made. */
  readonly before: string | undefined;
  readonly after: DecodedText;
  readonly placed: readonly Replacement[];
}

/** What each file becomes. Preview and apply both come here, with the scanned text and the present one. */
export function planEdits(edits: readonly Edit[], read: (edit: Edit) => DecodedText | undefined): FilePlan[] {
  return [...groupBy(edits, ({ file }) => file)].map(([file, own]): FilePlan => {
    const first = own[0] as Edit;
    const present = read(first);
    const replacements = own.filter((edit) => edit.kind === 'replace');
    if (replacements.length < own.length) {
      if (present || own.length > 1) throw new Refusal(`${file}: it exists now, so nothing was written.`);
      return { file, before: undefined, after: { text: first.text, format: first.format }, placed: [] };
    }
    if (!present) throw new Refusal(`${file}: it is gone, so nothing was written.`);
    const placed = placeEdits(replacements, present.text);
    return {
      file,
      before: present.text,
      after: { text: applySplices(present.text, placed), format: present.format },
      placed,
    };
  });
}

export const planAsScanned = (edits: readonly Edit[]): FilePlan[] =>
  planEdits(edits, (edit) => (edit.kind === 'replace' ? { text: edit.base, format: edit.format } : undefined));

/** The new text of each file, for `Store.withTexts`. */
export const textsAfter = (edits: readonly Edit[]): Map<string, string> =>
  new Map(planAsScanned(edits).map(({ file, after }) => [file, after.text]));
