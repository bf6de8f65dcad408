import { isPresent, once, sum } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type PointerRow, pointerRowsOf } from '../../memory/links/index-rows.ts';
import { bareNamesOf, localLinksOf, noteLinkedBy, noteNamedBy } from '../../memory/links/references.ts';
import { type Cell, type Row, tablesOf } from '../../memory/markdown/tables.ts';
import { visibleText } from '../../memory/markdown/visible-text.ts';
import { isLog } from '../../memory/stores/notes.ts';
import { decisionIdsIn, LOG_NAME, type Registry, registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { codePointLength, lineStartAt, squash } from '../../memory/text/lines.ts';
import { applySplices, type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { replace } from '../build/text-edits.ts';
import type { Compaction } from './compaction.ts';
import { FAIR_HOOK, Hook, TOPIC_WORDS } from './hook.ts';
import type { Reader } from './reader.ts';
import { RELATION } from './row-words.ts';
import { isPinnedAt } from './sections.ts';
import { shorten } from './shorten.ts';

export interface Shortening {
  /** The longest that a row may be. */
  readonly limit: number;
  readonly reader: Reader;
}

export interface LongRow {
  readonly index: Document;
  readonly span: Span;
  readonly length: number;
  /** What it points at, as written. */
  readonly name: string;
  /** Best first. None when there is nowhere to keep what would be cut, or no whole phrase that fits. */
  readonly compactions: () => readonly Compaction[];
  /** For a row of a list: its words after the pointer, and how to put others in their place. */
  readonly hook?: Hook | undefined;
}

/** A row is cut to this share of the limit, so that it is short and not merely legal. */
const AIM = 0.8;
const LEAST_CELL = 24;
const BRIEF_WORDS = 15;
const BRIEF_TABLE = /change ?log|art[ei]facts?/i;

type Cutting = Pick<Compaction, 'edits' | 'cuts'> & { readonly isWhole: boolean };

const countedLength = (text: string): number => codePointLength(text.replace(/ +/g, ' ').replace(RELATION, '').trim());

/** Paths, ids, dates and links are what a row is for. Only a cell of prose can be cut. */
const isProse = ({ text }: Cell): boolean =>
  countedLength(text) > LEAST_CELL &&
  wordsOf(text.replace(/`[^`]*`|\[[^[\]]*\]\([^)]{0,2000}\)|\S{0,200}(?:[/\d]|\.md)\S*/g, '')).length >= 3;

function cutCells(
  index: Document,
  row: Row,
  cells: readonly Cell[],
  words: number,
  limit: number,
): Cutting | undefined {
  const lengths = cells.map(({ text }) => countedLength(text));
  const fixed = countedLength(index.slice(row)) - sum(lengths);
  for (const goal of [limit * AIM, limit * 0.9, limit, limit * 0.6]) {
    let characters = limit;
    while (characters > LEAST_CELL && fixed + sum(lengths.map((length) => Math.min(length, characters))) > goal)
      characters--;
    if (characters < FAIR_HOOK * 0.75 && goal < limit && goal > limit * 0.6) continue;
    const cut = cells
      .map((cell) => ({ cell, ...shorten(cell.text, { characters, words }) }))
      .filter(({ cuts }) => cuts.length > 0);
    const edits = cut.map(({ cell, kept }) => replace(index, cell, kept));
    const after = applySplices(
      index.slice(row),
      edits.map((edit) => ({ ...edit, start: edit.start - row.start, end: edit.end - row.start })),
    );
    if (countedLength(after) <= limit)
      return { edits, cuts: cut.flatMap(({ cuts }) => cuts), isWhole: cut.every(({ isWhole }) => isWhole) };
  }
  return undefined;
}

function cutTableRow(index: Document, pointer: Span, limit: number): Cutting | undefined {
  const row = tablesOf(index)
    .map(({ rows }) => spanAt(rows, pointer.start))
    .find(isPresent);
  const cells = row?.cells.filter(
    (cell) => isProse(cell) && (cell.end <= pointer.start || cell.start >= pointer.start),
  );
  return row && cells && cutCells(index, row, cells, TOPIC_WORDS, limit);
}

function longIndexRow(store: Store, index: Document, row: PointerRow, { limit, reader }: Shortening): LongRow[] {
  const { block, pointer, target } = row;
  const span = { start: lineStartAt(index.text, block.start), end: block.end };
  const lengthOf = (part: Span): number => codePointLength(squash(index.slice(part)));
  const length = lengthOf(span);
  const lead = /^[*_`]*[\s:—–|-]*/.exec(index.text.slice(pointer.end, block.end))?.[0] ?? '';
  const words = { start: pointer.end + lead.length, end: block.end };
  const isTable = block.kind === 'row';
  const opensBlock = pointer.start - block.start < 4;
  // A line that names its log along the way holds the live state itself.
  const isRow = isTable || opensBlock || (block.item !== undefined && !(target && isLog(store, target)));
  const ownLength = isTable ? length - lengthOf(pointer) : lengthOf(words);
  if (length <= limit || !isRow || ownLength <= FAIR_HOOK || isPinnedAt(index, block.start)) return [];

  const keeping = target && { index, targets: [target], keeper: target.path, reader };
  const hook = keeping && !isTable ? new Hook(keeping, words) : undefined;
  const compactions = once((): Compaction[] => {
    if (hook) return hook.shortenings(limit * AIM - (length - ownLength), limit - (length - ownLength));
    const cut = keeping && cutTableRow(index, pointer, limit);
    return cut?.isWhole && keeping ? [{ ...cut, ...keeping }] : [];
  });
  return [{ index, span, length, name: target ? store.nameOf(target) : index.slice(pointer), compactions, hook }];
}

/** Where text cut from a registry may already stand, and where it goes if it does not. */
export function inRegistry(
  store: Store,
  registry: Registry,
  index: Document,
  span: Span,
): Pick<Compaction, 'index' | 'targets' | 'keeper'> {
  const targets = [
    ...decisionIdsIn(index.slice(span)).map((id) => registry.decisions.get(id)),
    ...spansIn(localLinksOf(index), span).map(({ name }) => noteLinkedBy(store, index, name)),
    ...spansIn(bareNamesOf(index), span).map(({ name }) => noteNamedBy(store, index, name)),
    registry.log,
  ].filter(isPresent);
  return {
    index,
    targets: targets.filter((target) => !registry.files.includes(target)),
    keeper: store.pathOf(LOG_NAME),
  };
}

function longRegistryRows(store: Store, registry: Registry, index: Document, { limit, reader }: Shortening): LongRow[] {
  return tablesOf(index).flatMap(({ heading, header, rows }) =>
    rows
      .filter((row) => row.end - row.start > limit && countedLength(index.slice(row)) > limit)
      .map((row) => {
        const name = excerpt(visibleText(row.cells[0]?.text ?? '').replace(/[*`[\]]/g, ''), 60);
        const words = BRIEF_TABLE.test(heading?.text ?? '') ? BRIEF_WORDS : TOPIC_WORDS;
        const compactions = once((): Compaction[] => {
          // Two rows glued together must be split first, or the second one's cells would pass for prose.
          const cut =
            row.cells.length <= header.cells.length
              ? cutCells(index, row, row.cells.filter(isProse), words, limit)
              : undefined;
          return cut ? [{ ...cut, ...inRegistry(store, registry, index, row), label: name, reader }] : [];
        });
        return { index, span: row, length: countedLength(index.slice(row)), name, compactions };
      }),
  );
}

export function longRowsOf(store: Store, shortening: Shortening): LongRow[] {
  const { index } = store;
  const registry = registryOf(store);
  const hasLongBlock = index?.outline.blocks.some(({ start, end }) => end - start > shortening.limit - 16);
  return [
    ...(index && hasLongBlock
      ? pointerRowsOf(store).flatMap((row) => longIndexRow(store, index, row, shortening))
      : []),
    ...(registry?.files.flatMap((file) => longRegistryRows(store, registry, file, shortening)) ?? []),
  ];
}
