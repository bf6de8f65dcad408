import { cached } from '../memory/collections.ts';
import { countWhile, type Span } from '../memory/text/spans.ts';
import type { Patch } from './edit.ts';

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

/** Takes each patch in turn, and holds back one that edits what an earlier one edits or requires. */
export function withoutOverlaps<T extends { readonly patch: Patch }>(
  candidates: readonly T[],
): { taken: T[]; heldBack: T[] } {
  const files = new Map<string, { edited: Ranges; required: Ranges }>();
  const rangesOf = (file: string): { edited: Ranges; required: Ranges } =>
    cached(files, file, () => ({ edited: new Ranges(), required: new Ranges() }));
  const taken: T[] = [];
  const heldBack: T[] = [];
  for (const candidate of candidates) {
    const { edits, requires = [] } = candidate.patch;
    const writes = edits.map((edit) => ({ ...rangesOf(edit.file), span: edit.kind === 'create' ? WHOLE_FILE : edit }));
    const reads = requires.flatMap(({ file, span }) => (span ? [{ ...rangesOf(file), span }] : []));
    const clashes =
      writes.some(({ edited, required, span }) => edited.overlaps(span) || required.overlaps(span)) ||
      reads.some(({ edited, span }) => edited.overlaps(span));
    (clashes ? heldBack : taken).push(candidate);
    if (clashes) continue;
    for (const { edited, span } of writes) edited.add(span);
    for (const { required, span } of reads) required.add(span);
  }
  return { taken, heldBack };
}
