import type { Document } from '../../memory/document.ts';
import type { Span } from '../../memory/text/spans.ts';
import type { Passage } from './passages.ts';

export interface Copy {
  readonly copy: Passage;
  readonly original: Passage;
  /** False when the two are worded a little differently. */
  readonly isExact: boolean;
}

/** Nothing but spaces and list markers between two passages. */
const areAdjacent = (document: Document, first: Span, next: Span): boolean =>
  next.start >= first.end &&
  next.start - first.end < 40 &&
  /^(?:\s|[-*+] |\d+[.)] )*$/.test(document.text.slice(first.end, next.start));

const isWholeBlock = ({ start, end, block }: Passage): boolean => start === block.start && end === block.end;

/** Sentences join within a block, and whole blocks with whole blocks, so that a run can be removed in one piece. */
function extend(run: Copy, next: Copy, isRunWhole: boolean): Copy | undefined {
  const sides = [
    [run.copy, next.copy],
    [run.original, next.original],
  ] as const;
  const canJoin = sides.every(
    ([a, b]) =>
      a.document === b.document &&
      areAdjacent(a.document, a, b) &&
      ((a.block === b.block && a.end <= a.block.end) ||
        (isRunWhole && isWholeBlock(b) && a.block.item?.parent === b.block.item?.parent)),
  );
  const wouldOverlap = run.copy.document === run.original.document && next.original.end > run.copy.start;
  if (!canJoin || wouldOverlap) return undefined;
  return {
    copy: { ...run.copy, end: next.copy.end },
    original: { ...run.original, end: next.original.end },
    isExact: run.isExact && next.isExact,
  };
}

function joinAdjacent(copies: readonly Copy[], acrossBlocks: boolean): Copy[] {
  const runs: Copy[] = [];
  for (const next of copies) {
    const run = runs.at(-1);
    if (run && next.copy.start < run.copy.end) continue;
    const isRunWhole =
      acrossBlocks &&
      run !== undefined &&
      [run.copy, run.original].every(({ start, end, block }) => start === block.start && end >= block.end);
    const longer = run && extend(run, next, isRunWhole);
    if (longer) runs[runs.length - 1] = longer;
    else runs.push(next);
  }
  return runs;
}

/** One note's copies, with neighbours whose originals are neighbours too joined into one. */
export function joinRuns(copies: readonly Copy[]): Copy[] {
  const inOrder = copies.toSorted((a, b) => a.copy.start - b.copy.start || b.copy.end - a.copy.end);
  return joinAdjacent(joinAdjacent(inOrder, false), true);
}
