import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import type { Block } from '../markdown/outline.ts';
import type { Store } from '../stores/store.ts';
import { hasLetter, onFirstUse } from '../text/matchers.ts';
import { type Span, spanAt, spansIn } from '../text/spans.ts';
import { noteNames } from './names.ts';
import { bareNamesOf, localLinksOf, noteLinkedBy, noteNamedBy, wikilinksOf } from './references.ts';

/** A list item or table row of the index that exists to point at one note. */
export interface PointerRow {
  readonly block: Block;
  readonly pointer: Span;
  /** The pointer as written, with its anchor: two rows for two sections of a note are no repeat. */
  readonly address: string;
  /** Undefined if the link is broken. */
  readonly target: Document | undefined;
}

/** All that may stand before a row's pointer: marks, a short label, or the first cells of a table. */
const BEFORE_POINTER = onFirstUse(
  () =>
    /^[^\p{L}\p{N}]*(?:(?=[\p{L}\p{N}])(?:[^:|—–]{1,60}(?::|—|–|→| -)|[^|]{1,60}\|){1,2}[^\p{L}\p{N}]{0,200})?(?:[Ss]ee |SEE )?$/u,
);

function pointersIn(store: Store, index: Document, block: Block): Omit<PointerRow, 'block'>[] {
  const links = spansIn(localLinksOf(index), block).filter(({ name }) => /\.(?:md|markdown)$/i.test(name));
  if (links.length > 0)
    return links.map((link) => ({
      pointer: link,
      address: link.anchor ?? '',
      target: noteLinkedBy(store, index, link.name),
    }));
  return [
    ...spansIn(bareNamesOf(index), block).map((name) => ({
      pointer: spanAt(index.outline.codeSpans, name.start) ?? name,
      target: noteNamedBy(store, index, name.name),
    })),
    ...spansIn(wikilinksOf(index), block).map((link) => ({
      pointer: link,
      target: noteNames(store).calledBy(link.name)[0],
    })),
  ].flatMap((found) => (found.target ? [{ ...found, address: '' }] : []));
}

export const pointerRowsOf = perObject((store: Store): PointerRow[] => {
  const { index } = store;
  return (index?.outline.blocks ?? []).flatMap((block) => {
    if (!index || block.kind === 'heading' || block.kind === 'code') return [];
    const [only, another] = pointersIn(store, index, block);
    const isRow =
      only &&
      !another &&
      only.target !== index &&
      (only.pointer.start === block.start || BEFORE_POINTER.test(index.text.slice(block.start, only.pointer.start)));
    return isRow ? [{ block, ...only }] : [];
  });
});

/** No word stands before the row's pointer. */
export const opensWithPointer = (index: Document, { block, pointer }: PointerRow): boolean =>
  !hasLetter(index.text.slice(block.start, pointer.start));

/** A note that took a stretch of the index. Its ways of naming notes go on counting there. */
export const isPartOfIndex = (store: Store, note: Document): boolean =>
  store.indexName !== undefined && note.header?.text('part_of') === store.indexName;

/** The notes that the index, or a part of it, links to or names. */
export function notesListedIn(store: Store): Set<Document | undefined> {
  const lists = store.documents.filter((note) => note === store.index || isPartOfIndex(store, note));
  return new Set(
    lists.flatMap((list) => [
      ...[...localLinksOf(list), ...bareNamesOf(list)].map(({ name }) => noteNamedBy(store, list, name)),
      ...wikilinksOf(list).flatMap(({ name }) => noteNames(store).calledBy(name)),
    ]),
  );
}
