import type { Document } from '../../memory/document.ts';
import type { PointerRow } from '../../memory/links/index-rows.ts';
import { tablesOf } from '../../memory/markdown/tables.ts';
import type { Store } from '../../memory/stores/store.ts';
import { wholeLines } from '../../memory/text/lines.ts';
import { spanAt } from '../../memory/text/spans.ts';
import { roomForRows } from '../build/new-note.ts';
import { removeLines } from '../build/removal.ts';
import { insert, replace } from '../build/text-edits.ts';
import type { Edit, Fix, Replacement } from '../edit.ts';
import { definitionsFor, FINISHED_WORK, foldInto } from './folded-note.ts';
import { insertOnTop } from './sections.ts';

/** A row as an item of a top-level list, with the items under it. */
function asItem(index: Document, { block }: PointerRow): string {
  if (block.kind === 'row') {
    const cells = tablesOf(index).flatMap(({ rows }) => spanAt(rows, block.start)?.cells ?? []);
    return `- ${cells.flatMap(({ text }) => text || []).join(' — ')}`;
  }
  const text = index.slice(wholeLines(index.text, block.item ?? block)).trimEnd();
  const indent = /^[ \t]*/.exec(text)?.[0] ?? '';
  return (block.item ? text.replace(new RegExp(`^${indent}`, 'gm'), '') : `- ${text}`).replaceAll('\r\n', '\n');
}

/** The same edit whichever row is retired, so that several retirements add up to one change. */
function addListRow(store: Store, index: Document, row: string): Replacement {
  if (roomForRows(store) === 0) return insertOnTop(index, row);
  const gap = index.outline.parts.at(-1)?.kind === 'item' ? '' : '\n';
  return insert(index, index.text.length, `${index.text.endsWith('\n') ? '' : '\n'}${gap}${row}\n`);
}

/** Adds a row to the list of finished work, which is made and named in the index if it is not there yet. */
export function finishedListEdits(store: Store, index: Document, text: string): Edit[] {
  const { edit, row } = foldInto(store, index, FINISHED_WORK, text);
  return [...(row ? [addListRow(store, index, row)] : []), edit];
}

/** Moves a row to the list of finished work. Its note stays where it is. */
export function retireFix(store: Store, index: Document, row: PointerRow): Fix {
  return {
    kind: 'retire',
    title: 'Retire the row',
    safe: false,
    advice: 'The note stays where it is. Its row goes to a list of finished work, which the index names.',
    build() {
      const own = row.block.item ?? row.block;
      const removal = removeLines(index, own) ?? replace(index, wholeLines(index.text, own), '');
      return {
        edits: [removal, ...finishedListEdits(store, index, asItem(index, row) + definitionsFor(index, [own]))],
      };
    },
  };
}
