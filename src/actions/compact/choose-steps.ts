import { sum, unique } from '../../memory/collections.ts';
import type { Budget, IndexSize } from '../../memory/stores/rules.ts';
import { spanAt, spansIn } from '../../memory/text/spans.ts';
import type { Replacement } from '../edit.ts';
import { type Compaction, charactersSaved } from './compaction.ts';
import { briefTitle, MAX_LIST, MOST_NOTE_LINES } from './folded-note.ts';
import { isLogEntry } from './logs.ts';
import { type Move, VALUES, type Value } from './moves.ts';
import { inOrder, linesOf, type Piece, type Section } from './sections.ts';

/** The plan aims this far under a limit, which leaves room to grow. */
const HEADROOM = 0.9;
/** What a new note costs the index: its row, and for the first one the heading over it. */
const ROW: IndexSize = { lines: 1, characters: 170 };
const HEADING: IndexSize = { lines: 3, characters: 16 };
/** However large the index, its new notes must be few enough for a row each. */
const MOST_NOTES = 40;
const LEAST_NOTE_LINES = 6;

export const REPEATS = 'repeated-rows';
export const LONG_ROWS = 'long-rows';

/** All that could be done to an index. */
export interface Options {
  readonly size: IndexSize;
  readonly budget: Budget;
  readonly repeats: readonly Replacement[];
  readonly compactions: () => readonly Compaction[];
  readonly moves: readonly Move[];
  /** In another language, rules cannot be told from reference text. */
  readonly isUnderstood: boolean;
  /** Whether a link leads to the section, so that its heading must stay. */
  readonly isLinked: (section: Section) => boolean;
}

export interface Taken {
  readonly id: string;
  readonly move: Move;
  readonly pieces: readonly Piece[];
  readonly saves: IndexSize;
}

export interface Choice {
  readonly repeats: readonly Replacement[];
  readonly compactions: readonly Compaction[];
  readonly moves: readonly Taken[];
  /** The moved text, and the headings that it leaves bare. */
  readonly removed: readonly Piece[];
}

const less = (a: IndexSize, b: IndexSize): IndexSize => ({
  lines: a.lines - b.lines,
  characters: a.characters - b.characters,
});

const more = (a: IndexSize, b: IndexSize): IndexSize => less(a, { lines: -b.lines, characters: -b.characters });

const under = ({ lines, characters }: IndexSize): IndexSize => ({
  lines: lines * HEADROOM,
  characters: characters * HEADROOM,
});

const isWithin = (size: IndexSize, goal: IndexSize): boolean =>
  size.lines <= goal.lines && size.characters <= goal.characters;

const idOf = ({ value, entries }: Move): string => `${value}-${entries[0]?.[0]?.start}`;

/** A section that no row names can no longer be found. */
const fitInRow = (titles: readonly string[]): boolean => titles.map(briefTitle).join('; ').length <= MAX_LIST;

/** The titles of the topmost sections. Entries of a log are found by their date. */
export const topicsIn = (pieces: readonly Piece[]): string[] =>
  unique(pieces.flatMap(({ section }) => (section.parent?.parent ? [] : section.title))).filter(
    (title) => !isLogEntry(title),
  );

/** A row in place of a few lines saves nothing, so small neighbours share a note; a long move takes several. */
export function inNotes(moves: readonly Move[], indexLines: number): Move[] {
  const least = Math.max(LEAST_NOTE_LINES, indexLines / MOST_NOTES);
  const isSmall = ({ entries, isRetirement }: Move): boolean => !isRetirement && linesOf(entries.flat()) < least;
  const joined: Move[] = [];
  for (const move of moves.toSorted((a, b) => VALUES.indexOf(a.value) - VALUES.indexOf(b.value))) {
    const last = joined.at(-1);
    const titles = unique([...(last?.titles ?? []), ...move.titles]);
    if (
      last?.value === move.value &&
      isSmall(last) &&
      isSmall(move) &&
      (fitInRow(titles) || least > LEAST_NOTE_LINES)
    ) {
      joined.splice(-1, 1, { ...last, titles, entries: [...last.entries, ...move.entries] });
    } else joined.push(move);
  }
  return joined.flatMap((move) => {
    const runs: (readonly Piece[])[][] = [];
    let room = 0;
    for (const entry of move.entries.flatMap((one) =>
      linesOf(one) > MOST_NOTE_LINES ? one.map((piece) => [piece]) : [one],
    )) {
      // A move with a title is named by it, however many sections it has.
      const run = move.titles.length === 0 ? (runs.at(-1)?.flat() ?? []) : [];
      const needsOwnRow = linesOf(run) >= least && !fitInRow(topicsIn([...run, ...entry]));
      if (linesOf(entry) > room || needsOwnRow) [runs[runs.length], room] = [[], MOST_NOTE_LINES];
      runs.at(-1)?.push(entry);
      room -= linesOf(entry);
    }
    return runs.map((entries) => ({ ...move, entries }));
  });
}

/** Keeps count of the index as text leaves it. */
class Chooser {
  readonly moves: Taken[] = [];
  readonly removed: Piece[] = [];
  compactions: Compaction[] = [];
  left: IndexSize;
  readonly #isLinked: Options['isLinked'];
  readonly #gone = new Map<Section, number>();
  /** What was taken off a piece before it leaves, by where the edit starts. */
  #trims: readonly Replacement[];

  constructor({ size, isLinked }: Options, repeats: readonly Replacement[]) {
    this.#isLinked = isLinked;
    this.left = less(size, { lines: repeats.length, characters: charactersSaved(repeats) });
    this.#trims = repeats;
  }

  /** A comment on a line of its own is not loaded, so its leaving saves nothing. */
  #sizeOf(pieces: readonly Piece[]): IndexSize {
    const loaded = pieces.filter(({ part }) => part.kind !== 'html');
    const trims = loaded.flatMap((piece) => spansIn(this.#trims, piece));
    return {
      lines: linesOf(loaded) - trims.filter(({ text }) => text === '').length,
      characters: sum(loaded.map(({ start, end }) => end - start)) - charactersSaved(trims),
    };
  }

  /** The headings that have nothing left under them once this piece is gone. */
  #bared({ part, section: own }: Piece): Piece[] {
    const heads: Piece[] = [];
    for (let section = part.kind === 'heading' ? own.parent : own; section?.parent; section = section.parent) {
      const gone = (this.#gone.get(section) ?? 0) + 1;
      this.#gone.set(section, gone);
      if (gone < section.body.length + section.children.length || !section.head || this.#isLinked(section)) break;
      heads.push(section.head);
    }
    return heads;
  }

  #take(move: Move, goal: IndexSize): void {
    const before = this.moves.length === 0 ? more(this.left, HEADING) : this.left;
    this.left = more(before, ROW);
    const pieces: Piece[] = [];
    for (const entry of move.entries) {
      if (isWithin(this.left, goal) && linesOf(pieces) >= LEAST_NOTE_LINES) break;
      const leaving = [...entry, ...entry.flatMap((piece) => this.#bared(piece))];
      this.left = less(this.left, this.#sizeOf(leaving));
      pieces.push(...entry);
      this.removed.push(...leaving);
    }
    this.moves.push({ id: idOf(move), move, pieces, saves: less(before, this.left) });
  }

  /** The smallest move that is enough, else the largest: few notes, and no more gone than must. */
  takeFrom(moves: readonly Move[], goal: IndexSize): void {
    const worthOf = ({ lines, characters }: IndexSize): number => lines / goal.lines + characters / goal.characters;
    const open = moves.map((move) => ({ move, saves: less(this.#sizeOf(move.entries.flat()), ROW) }));
    while (!isWithin(this.left, goal)) {
      const cost = this.moves.length === 0 ? HEADING : { lines: 0, characters: 0 };
      const helps = ({ lines, characters }: IndexSize): boolean =>
        (this.left.lines > goal.lines && lines > 0) || (this.left.characters > goal.characters && characters > 0);
      const useful = open
        .filter(({ saves }) => helps(saves))
        // The notes of one long move share their titles, and leave in their order.
        .filter(({ move }, at, all) => all[at - 1]?.move.titles !== move.titles)
        .sort((a, b) => worthOf(b.saves) - worthOf(a.saves));
      const next = useful.findLast(({ saves }) => isWithin(less(more(this.left, cost), saves), goal)) ?? useful[0];
      if (!next) return;
      open.splice(open.indexOf(next), 1);
      this.#take(next.move, goal);
    }
  }

  /** The longest rows first, until there is room. */
  shorten(compactions: readonly Compaction[], goal: IndexSize): void {
    const gone = inOrder(this.removed);
    const stays = ({ start }: Replacement): boolean => !spanAt(gone, start) && !spanAt(this.#trims, start);
    const rows = compactions.filter(({ edits }) => edits.every(stays));
    for (const row of rows.sort((a, b) => charactersSaved(b.edits) - charactersSaved(a.edits))) {
      if (this.left.characters <= goal.characters) break;
      this.compactions.push(row);
      this.left = less(this.left, { lines: 0, characters: charactersSaved(row.edits) });
    }
    this.#trims = [...this.#trims, ...this.compactions.flatMap(({ edits }) => edits)].sort((a, b) => a.start - b.start);
  }
}

/** What to do, least loss first. Basics, rules and live work leave only if the index would otherwise stay past the cut. */
export function chooseSteps(options: Options, leftOut: ReadonlySet<string>): Choice {
  const { cut, warning } = options.budget;
  const goal = under({
    lines: Math.min(warning.lines, cut.lines),
    characters: Math.min(warning.characters, cut.characters),
  });
  const repeats = leftOut.has(REPEATS) ? [] : options.repeats;
  const chooser = new Chooser(options, repeats);
  const take = (values: readonly Value[], limit: IndexSize): void => {
    for (const value of values)
      chooser.takeFrom(
        options.moves.filter((move) => move.value === value && !leftOut.has(idOf(move))),
        limit,
      );
  };
  take(['finished', 'old', 'tickets'], goal);
  if (!leftOut.has(LONG_ROWS) && chooser.left.characters > goal.characters)
    chooser.shorten(options.compactions(), goal);
  const isPastCut = !isWithin(options.size, cut);
  if (isPastCut || options.isUnderstood) take(['reference', 'pointers'], goal);
  if (isPastCut) take(['basics', 'rules', 'live'], under(cut));

  const removed = inOrder(chooser.removed);
  const stays = ({ start }: Replacement): boolean => !spanAt(removed, start);
  return {
    repeats: repeats.filter(stays),
    compactions: chooser.compactions.filter(({ edits }) => edits.every(stays)),
    moves: chooser.moves,
    removed,
  };
}
