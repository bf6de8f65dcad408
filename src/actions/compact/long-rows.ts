import { isPresent, once, sum } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type PointerRow, pointerRowsOf } from '../../memory/links/index-rows.ts';
import { bareNamesOf, localLinksOf, noteLinkedBy, noteNamedBy } from '../../memory/links/references.ts';
import { visibleText } from '../../memory/markdown/passages.ts';
import { type Cell, type Row, tablesOf } from '../../memory/markdown/tables.ts';
import { decisionIdsIn, LOG_NAME, type Registry, registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { codePointLength, lineStartAt, squash } from '../../memory/text/lines.ts';
import { applySplices, type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { replace } from '../build/text-edits.ts';
import type { Compaction } from './compaction.ts';
import { RELATION } from './row-words.ts';
import { shorten } from './shorten.ts';

export interface LongRow {
  readonly index: Document;
  readonly span: Span;
  readonly length: number;
  /** What it points at, as written. */
  readonly name: string;
  /** Undefined when there is nowhere to keep what would be cut, or no cut that makes it fit. */
  readonly compaction: () => Compaction | undefined;
}

/** A row is cut to this share of the limit, so that it is short and not merely legal. */
const AIM = 0.8;
/** With a hook no longer than this, a row's length is its title and file name, which cannot be cut. */
const FAIR_HOOK = 80;
const LEAST_CELL = 24;
const TOPIC_WORDS = 30;
const BRIEF_WORDS = 15;
const BRIEF_TABLE = /change ?log|art[ei]facts?/i;

type Cutting = Pick<Compaction, 'edits' | 'cuts'>;

const countedLength = (text: string): number => codePointLength(text.replace(/ +/g, ' ').replace(RELATION, '').trim());

/** Paths, ids, dates and links are what a row is for. Only a cell of prose can be cut. */
const isProse = ({ text }: Cell): boolean =>
  countedLength(text) > LEAST_CELL &&
  wordsOf(text.replace(/`[^`]*`|\[[^\]]*\]\([^)]*\)|\S*(?:[/\d]|\.md)\S*/g, '')).length >= 3;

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
    if (countedLength(after) <= limit) return { edits, cuts: cut.flatMap(({ cuts }) => cuts) };
  }
  return undefined;
}

function cutHook(index: Document, hook: Span, before: number, limit: number): Cutting | undefined {
  const characters = Math.max(limit * AIM - before, Math.min(FAIR_HOOK, limit - before), FAIR_HOOK / 2);
  const { kept, cuts } = shorten(index.slice(hook), { characters, words: TOPIC_WORDS });
  const isShortNow = before + codePointLength(kept) <= limit || codePointLength(kept) <= FAIR_HOOK;
  return cuts.length > 0 && isShortNow ? { edits: [replace(index, hook, kept)], cuts } : undefined;
}

function longIndexRow(store: Store, index: Document, { block, pointer, target }: PointerRow, limit: number): LongRow[] {
  const span = { start: lineStartAt(index.text, block.start), end: block.end };
  const length = codePointLength(squash(index.slice(span)));
  const lead = /^[*_`]*[\s:—–|-]*/.exec(index.text.slice(pointer.end, block.end))?.[0] ?? '';
  const hook = { start: pointer.end + lead.length, end: block.end };
  const isRow = block.kind === 'row' || block.item !== undefined || pointer.start - block.start < 4;
  if (
    length <= limit ||
    !isRow ||
    codePointLength(squash(index.slice(block.kind === 'row' ? span : hook))) -
      (block.kind === 'row' ? pointer.end - pointer.start : 0) <=
      FAIR_HOOK
  )
    return [];

  function cutting(): Cutting | undefined {
    if (block.kind !== 'row') return cutHook(index, hook, length - codePointLength(squash(index.slice(hook))), limit);
    const row = tablesOf(index)
      .map(({ rows }) => spanAt(rows, pointer.start))
      .find(isPresent);
    const cells = row?.cells.filter(
      (cell) => isProse(cell) && (cell.end <= pointer.start || cell.start >= pointer.start),
    );
    return row && cells && cutCells(index, row, cells, TOPIC_WORDS, limit);
  }
  const compaction = once((): Compaction | undefined => {
    const cut = target && cutting();
    return cut && { ...cut, index, targets: [target], keeper: target.path };
  });
  return [{ index, span, length, name: target ? store.nameOf(target) : index.slice(pointer), compaction }];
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

function longRegistryRows(store: Store, registry: Registry, index: Document, limit: number): LongRow[] {
  return tablesOf(index).flatMap(({ heading, header, rows }) =>
    rows
      .filter((row) => row.end - row.start > limit && countedLength(index.slice(row)) > limit)
      .map((row) => {
        const name = excerpt(visibleText(row.cells[0]?.text ?? '').replace(/[*`[\]]/g, ''), 60);
        const words = BRIEF_TABLE.test(heading?.text ?? '') ? BRIEF_WORDS : TOPIC_WORDS;
        const compaction = once((): Compaction | undefined => {
          // Two rows glued together must be split first, or the second one's cells would pass for prose.
          const cut =
            row.cells.length <= header.cells.length
              ? cutCells(index, row, row.cells.filter(isProse), words, limit)
              : undefined;
          return cut && { ...cut, ...inRegistry(store, registry, index, row), label: name };
        });
        return { index, span: row, length: countedLength(index.slice(row)), name, compaction };
      }),
  );
}

export function longRowsOf(store: Store, limit: number): LongRow[] {
  const { index } = store;
  const registry = registryOf(store);
  const hasLongBlock = index?.outline.blocks.some(({ start, end }) => end - start > limit - 16);
  return [
    ...(index && hasLongBlock ? pointerRowsOf(store).flatMap((row) => longIndexRow(store, index, row, limit)) : []),
    ...(registry?.files.flatMap((file) => longRegistryRows(store, registry, file, limit)) ?? []),
  ];
}
