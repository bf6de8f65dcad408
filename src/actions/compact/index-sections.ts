import { sum, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { pointerRowsOf } from '../../memory/links/index-rows.ts';
import { localLinksOf, noteLinkedBy } from '../../memory/links/references.ts';
import { anchorKey } from '../../memory/markdown/anchors.ts';
import type { Part } from '../../memory/markdown/outline.ts';
import { isPreference } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { lineStartAt } from '../../memory/text/lines.ts';
import { type Span, spansIn } from '../../memory/text/spans.ts';
import { CORE_HEADING, PREFERENCE_HEADING } from './row-words.ts';

/** A part of the index with the blank lines after it: the least that a fold moves. */
export interface Piece extends Span {
  readonly part: Part;
  readonly lines: number;
  readonly isPointer: boolean;
  readonly isPreference: boolean;
}

/** Pieces that would leave the index together, for one note. */
export interface Fold {
  readonly titles: readonly string[];
  readonly pieces: readonly Piece[];
  /** Lower goes first: inline content, lists of pointers, the project's basics, and last preferences. */
  readonly tier: number;
}

export const FOLDED_HEADING = 'More notes';

/** However large the index, its folds must be few enough for a row each. */
const MOST_FOLDS = 60;
const USUAL_FOLD_LINES = 50;
/** A section moves whole, unless the note that took it would be oversized itself. */
const LONGEST_SECTION = 450;
const LEAST_FOLD_LINES = 4;

export const linesOf = (pieces: readonly Piece[]): number => sum(pieces.map(({ lines }) => lines));

function piecesOf(store: Store, index: Document): Piece[] {
  const { parts } = index.outline;
  const rows = pointerRowsOf(store).map(({ block, target }) => ({ start: block.start, end: block.end, target }));
  return parts.map((part, at) => {
    const next = parts[at + 1];
    const [start, end] = [
      lineStartAt(index.text, part.start),
      next ? lineStartAt(index.text, next.start) : index.text.length,
    ];
    const own = spansIn(rows, part);
    return {
      part,
      start,
      end,
      lines: index.lineAt(end - 1) - index.lineAt(start) + 1,
      isPointer: own.length > 0,
      isPreference: own.length === 1 && own.every(({ target }) => target !== undefined && isPreference(target)),
    };
  });
}

/** What other text relies on stays: definitions, linked headings, links within the index, and what speaks for the file. */
function pinnedIn(store: Store, index: Document): (piece: Piece) => boolean {
  const anchors = new Set(
    store.documents.flatMap((note) =>
      localLinksOf(note).flatMap(({ name, anchor }) =>
        anchor && noteLinkedBy(store, note, name) === index ? [anchorKey(anchor)] : [],
      ),
    ),
  );
  const [first] = index.outline.headings;
  return ({ part }) => {
    if (part.kind === 'heading')
      return (
        (part.start === first?.start && first.depth === 1) ||
        anchors.has(anchorKey(index.headingAt(part.start)?.text ?? ''))
      );
    const text = index.slice(part);
    const hasLinkedId = anchors.size > 0 && /\b(?:id|name)=["']|\{#/.test(text);
    return (
      part.kind === 'definition' ||
      hasLinkedId ||
      text.includes('memtend-ignore-file') ||
      spansIn(localLinksOf(index), part).some(({ name }) => name === '')
    );
  };
}

function sectionsOf(index: Document, pieces: readonly Piece[]): { title: string; pieces: Piece[] }[] {
  const headings = index.outline.headings.filter(({ depth }, at) => at > 0 || depth > 1);
  const level = headings.reduce((least, { depth }) => Math.min(least, depth), 6);
  const sections = [{ title: '', pieces: [] as Piece[] }];
  for (const piece of pieces) {
    const heading = piece.part.kind === 'heading' ? index.headingAt(piece.part.start) : undefined;
    if (heading && heading.depth <= level && headings.includes(heading))
      sections.push({ title: heading.text, pieces: [] });
    sections.at(-1)?.pieces.push(piece);
  }
  return sections;
}

/** A long run is split where a heading starts if it can be, and never right after one. */
function split(pieces: readonly Piece[], most: number): Piece[][] {
  const runs: Piece[][] = [];
  let lines = 0;
  for (const piece of pieces) {
    const isAfterHeading = runs.at(-1)?.at(-1)?.part.kind === 'heading';
    const isFull = lines >= (piece.part.kind === 'heading' ? most / 2 : most) && !isAfterHeading;
    if (runs.length === 0 || isFull) [runs[runs.length], lines] = [[], 0];
    runs.at(-1)?.push(piece);
    lines += piece.lines;
  }
  return runs;
}

/** The index as folds, in its own order. */
export function foldsOf(store: Store, index: Document): Fold[] {
  const isPinned = pinnedIn(store, index);
  const share = Math.ceil(index.lineCount / MOST_FOLDS);

  const folds: Fold[] = [];
  const lastOfTier = new Map<number, number>();
  function add(title: string, pieces: readonly Piece[], tier: number): void {
    const at = lastOfTier.get(tier) ?? -1;
    const last = folds[at];
    // A row in place of a few lines saves nothing, so small neighbours share a note.
    const least = index.lineCount > MOST_FOLDS * 10 ? share : LEAST_FOLD_LINES;
    const isJoined =
      last &&
      linesOf(last.pieces) < least &&
      (least > LEAST_FOLD_LINES || (at === folds.length - 1 && linesOf(pieces) < least));
    if (isJoined) folds[at] = { tier, titles: unique([...last.titles, title]), pieces: [...last.pieces, ...pieces] };
    else lastOfTier.set(tier, folds.push({ tier, titles: [title], pieces }) - 1);
  }

  for (const { title, pieces } of sectionsOf(index, piecesOf(store, index))) {
    const movable = pieces.filter((piece) => !isPinned(piece));
    const isText = ({ part }: Piece): boolean => part.kind !== 'heading' && part.kind !== 'html';
    const isWish = PREFERENCE_HEADING.test(title) || title === FOLDED_HEADING;
    const hasWishes = isWish || movable.some((piece) => piece.isPreference);
    const staysLongest = (piece: Piece): boolean =>
      isWish || piece.isPreference || (hasWishes && piece === pieces[0] && !isText(piece));
    const [late, early] = [movable.filter(staysLongest), movable.filter((piece) => !staysLongest(piece))];
    const isList = early.filter(({ isPointer }) => isPointer).length * 2 >= early.filter(isText).length;
    // What stands before the first heading is most often the index's own introduction.
    const tier = (title === '' || CORE_HEADING.test(title)) && linesOf(early) < USUAL_FOLD_LINES ? 2 : isList ? 1 : 0;
    const most = title === '' ? Math.max(USUAL_FOLD_LINES, share * 2) : LONGEST_SECTION;
    if (early.some(isText)) for (const run of split(early, most)) add(title, run, tier);
    if (late.some(isText)) for (const run of split(late, most)) add(title, run, 3);
  }
  return folds;
}
