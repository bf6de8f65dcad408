import { cached } from '../memory/collections.ts';
import { splitLines } from '../memory/text/lines.ts';
import { countWhile, type Span } from '../memory/text/spans.ts';
import type { Creation, Edit, Patch } from './edit.ts';

const WHOLE_FILE: Span = { start: 0, end: Number.POSITIVE_INFINITY };

/** Sorted ranges of one file that do not overlap. */
class Ranges {
  readonly #spans: Span[] = [];

  overlaps({ start, end }: Span): boolean {
    const next = this.#spans[countWhile(this.#spans, (span) => span.end <= start)];
    return next !== undefined && next.start < end;
  }

  add({ start, end }: Span): void {
    const first = countWhile(this.#spans, (span) => span.end <= start);
    const last = Math.max(
      first,
      countWhile(this.#spans, (span) => span.start < end),
    );
    const merged = this.#spans.slice(first, last);
    this.#spans.splice(first, last - first, {
      start: Math.min(start, merged[0]?.start ?? start),
      end: Math.max(end, merged.at(-1)?.end ?? end),
    });
  }
}

const identityOf = (edit: Edit): string =>
  [edit.file, ...(edit.kind === 'replace' ? [edit.start, edit.end] : []), edit.text].join('\0');

/** Where two fixes each start the same list, the rows that the second adds to it. */
function furtherRows(first: Creation, second: Creation): string | undefined {
  const [own, other] = [splitLines(first.text), splitLines(second.text)];
  const fork = other.findIndex((line, at) => line !== own[at]);
  const isRow = (line = ''): boolean => /^[-*+] .*\n/s.test(line);
  return fork > 0 && isRow(own[fork]) && isRow(other[fork]) ? other.slice(fork).join('') : undefined;
}

/**
 * Takes each patch in turn, and holds back one that edits what an earlier one edits or requires. An edit that two
 * patches share is made once, and a list that both start gets the rows of both.
 */
export function withoutOverlaps<T extends { readonly patch: Patch }>(
  candidates: readonly T[],
): { taken: T[]; heldBack: T[] } {
  const files = new Map<string, { edited: Ranges; required: Ranges }>();
  const rangesOf = (file: string): { edited: Ranges; required: Ranges } =>
    cached(files, file, () => ({ edited: new Ranges(), required: new Ranges() }));
  const made = new Set<string>();
  const created = new Map<string, { first: Creation; rows: string }>();
  const rowsOf = (edit: Edit): string | undefined => {
    const first = created.get(edit.file)?.first;
    return first && edit.kind === 'create' ? furtherRows(first, edit) : undefined;
  };
  const taken: T[] = [];
  const heldBack: T[] = [];
  for (const candidate of candidates) {
    const unmade = candidate.patch.edits.filter((edit) => !made.has(identityOf(edit)));
    const edits = unmade.filter((edit) => rowsOf(edit) === undefined);
    const writes = edits.map((edit) => ({ ...rangesOf(edit.file), span: edit.kind === 'create' ? WHOLE_FILE : edit }));
    const reads = (candidate.patch.requires ?? []).flatMap(({ file, span }) =>
      span ? [{ ...rangesOf(file), span }] : [],
    );
    const clashes =
      writes.some(({ edited, required, span }) => edited.overlaps(span) || required.overlaps(span)) ||
      reads.some(({ edited, span }) => edited.overlaps(span));
    if (clashes) {
      heldBack.push(candidate);
      continue;
    }
    taken.push({ ...candidate, patch: { ...candidate.patch, edits } });
    for (const { edited, span } of writes) edited.add(span);
    for (const { required, span } of reads) required.add(span);
    for (const edit of unmade) {
      made.add(identityOf(edit));
      if (edit.kind === 'create')
        cached(created, edit.file, () => ({ first: edit, rows: '' })).rows += rowsOf(edit) ?? '';
    }
  }
  const completed = (edit: Edit): Edit => ({ ...edit, text: edit.text + (created.get(edit.file)?.rows ?? '') });
  return {
    taken: taken.map((one) => ({ ...one, patch: { ...one.patch, edits: one.patch.edits.map(completed) } })),
    heldBack,
  };
}
