import { type IndexSize, measureIndex } from '../../agents/claude-code/loaded-index.ts';
import { isPresent, once, sum } from '../../memory/collections.ts';
import type { Limits } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { Refusal } from '../../memory/errors.ts';
import { repeatedRows, standsAlone } from '../../memory/links/repeated-rows.ts';
import type { Store } from '../../memory/stores/store.ts';
import { wholeLines } from '../../memory/text/lines.ts';
import { type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { insert, replace } from '../build/text-edits.ts';
import type { Fix, Patch, Replacement } from '../edit.ts';
import { textsAfter } from '../place.ts';
import { compactionPatch } from './compaction.ts';
import { foldedNote } from './folded-note.ts';
import { FOLDED_HEADING, type Fold, foldsOf, linesOf } from './index-sections.ts';
import { longRowsOf } from './long-rows.ts';

/** The plan aims this far under the warning limits, which leaves room to grow. */
const HEADROOM = 0.9;
const ROW_CHARACTERS = 150;

const isWithin = (size: IndexSize, goal: IndexSize): boolean =>
  size.lines <= goal.lines && size.characters <= goal.characters;

const sizeAfter = (index: Document, edits: readonly Replacement[], limits: Limits): IndexSize =>
  measureIndex(index.withText(textsAfter(edits).get(index.path) ?? index.text), limits);

/** The fewest folds that reach the goal: within a tier, those that save the most go first. */
function chooseFolds(folds: readonly Fold[], trims: readonly Replacement[], size: IndexSize, goal: IndexSize): Fold[] {
  const savingOf = ({ pieces }: Fold): IndexSize => {
    const trimmed = pieces.flatMap((piece) => spansIn(trims, piece));
    return {
      lines: linesOf(pieces) - trimmed.filter(({ text }) => text === '').length - 1,
      characters:
        sum(pieces.map(({ start, end }) => end - start)) -
        sum(trimmed.map(({ start, end, text }) => end - start - text.length)) -
        ROW_CHARACTERS,
    };
  };
  const worth = ({ lines, characters }: IndexSize): number => lines / goal.lines + characters / goal.characters;
  const ranked = folds
    .map((fold) => ({ fold, saving: savingOf(fold) }))
    .sort((a, b) => a.fold.tier - b.fold.tier || worth(b.saving) - worth(a.saving));
  const chosen = new Set<Fold>();
  // The heading over the new rows takes three lines.
  let left: IndexSize = isWithin(size, goal) ? size : { ...size, lines: size.lines + 3 };
  for (const { fold, saving } of ranked) {
    const helps =
      (left.lines > goal.lines && saving.lines > 0) || (left.characters > goal.characters && saving.characters > 0);
    if (!helps) continue;
    chosen.add(fold);
    left = { lines: left.lines - saving.lines, characters: left.characters - saving.characters };
  }
  return folds.filter((fold) => chosen.has(fold));
}

function joined(spans: readonly Span[]): Span[] {
  const runs: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    runs.push({ start: runs.at(-1)?.end === start ? (runs.pop() as Span).start : start, end });
  }
  return runs;
}

function addRows(index: Document, edits: readonly Replacement[], rows: readonly string[]): Replacement {
  const left = index.withText(textsAfter(edits).get(index.path) ?? index.text);
  const endsInHeading = left.outline.headings.at(-1)?.text === FOLDED_HEADING;
  const gap = left.text.trim() === '' || /\n\s*\n$/.test(left.text) ? '' : left.text.endsWith('\n') ? '\n' : '\n\n';
  const lead = endsInHeading ? gap.slice(1) : `${gap}## ${FOLDED_HEADING}\n\n`;
  return insert(index, index.text.length, `${lead}${rows.join('\n')}\n`);
}

function planFor(store: Store, index: Document, limits: Limits): { patch: Patch; advice: string } | undefined {
  const goal = {
    lines: Math.min(limits.indexWarningLines, limits.indexLines) * HEADROOM,
    characters: Math.min(limits.indexWarningCharacters, limits.indexCharacters) * HEADROOM,
  };
  const repeats = repeatedRows(store, index)
    .filter(({ row, isExact }) => isExact && standsAlone(row))
    .map(({ row }) => replace(index, wholeLines(index.text, row.block), ''));
  repeats.sort((a, b) => a.start - b.start);
  const compactions = longRowsOf(store, limits.rowCharacters).flatMap(
    (row) => (row.index === index && !spanAt(repeats, row.span.start) && row.compaction()) || [],
  );
  const trims = [...repeats, ...compactions.flatMap(({ edits }) => edits)].sort((a, b) => a.start - b.start);

  const folds = chooseFolds(foldsOf(store, index), trims, sizeAfter(index, trims, limits), goal);
  const moved = joined(folds.flatMap(({ pieces }) => pieces));
  const stays = ({ start }: Span): boolean => !spanAt(moved, start);
  const taken = new Set<string>();
  const notes = folds.map((fold) => foldedNote(store, index, fold, taken));
  const [dropped, compacted] = [repeats.filter(stays), compactions.filter(({ edits }) => edits.every(stays))];
  const removals = [...dropped, ...moved.map((span) => replace(index, span, ''))];
  const cuts = [...removals, ...compacted.flatMap(({ edits }) => edits)];
  const rows =
    notes.length > 0
      ? [
          addRows(
            index,
            cuts,
            notes.map(({ row }) => row),
          ),
        ]
      : [];

  const [before, after] = [measureIndex(index, limits), sizeAfter(index, [...cuts, ...rows], limits)];
  if (after.lines >= before.lines && after.characters >= before.characters) return undefined;
  const steps = [
    dropped.length > 0 && `drops ${plural(dropped.length, 'repeated row')}`,
    compacted.length > 0 && `compacts ${plural(compacted.length, 'row')}`,
    notes.length > 0 && `moves text word for word into ${plural(notes.length, 'new note')}`,
  ].filter(isPresent);
  const patch = compactionPatch(store, compacted);
  return {
    patch: { ...patch, edits: [...removals, ...rows, ...patch.edits, ...notes.map(({ edit }) => edit)] },
    advice: `This ${steps.join(', ')}. The index goes from ${before.lines} to ${plural(after.lines, 'line')}, and from ${formatCount(before.characters)} to ${plural(after.characters, 'character')}.`,
  };
}

/** One plan that brings MEMORY.md under its limits and loses nothing. It is worked out only when someone looks. */
export function fitBudgetFix(store: Store, index: Document, limits: Limits): Fix {
  const plan = once(() => planFor(store, index, limits));
  return {
    kind: 'compact',
    title: 'Fit the budget',
    safe: false,
    get advice() {
      return plan()?.advice;
    },
    build() {
      const patch = plan()?.patch;
      if (!patch) throw new Refusal(`${index.path}: nothing in it can be moved without breaking a link.`);
      return patch;
    },
  };
}
