import { groupBy, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { isPartOfIndex } from '../../memory/links/index-rows.ts';
import { tablesOf } from '../../memory/markdown/tables.ts';
import { typeOf } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { spanAt, spansIn } from '../../memory/text/spans.ts';
import { RETIRED_HEADING } from '../compact/row-words.ts';
import { shorten } from '../compact/shorten.ts';
import type { Edit } from '../edit.ts';
import { asYaml } from './header-edits.ts';
import { append, create, insert, insertLineAfter, linkTo } from './text-edits.ts';

const MAX_NAME_WORDS = 6;
const ROW_LENGTH = 150;
const MIN_HOOK = 40;
/** A row of the usual length and this much more is still no long row. */
const LEEWAY = 45;
/** Agents and memtend read a meaning into these, on some disks in any case. */
const SPECIAL_NAME = /^(?:memory|claude|agents|gemini|readme|index|history|changelog)\.md$/;

/** How a store's notes and rows are written, so that ours look the same. */
interface Style {
  readonly separator: '-' | '_';
  readonly hasTypePrefix: boolean;
  readonly nestsType: boolean;
  readonly bullet: string;
  readonly beforeHook: string;
}

function commonest(values: readonly string[], fallback: string): string {
  return [...groupBy(values, (value) => value)].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? fallback;
}

const styleOf = perObject((store: Store): Style => {
  const notes = store.documents.filter((note) => note !== store.index);
  const most = (test: (note: Document) => boolean): boolean => notes.filter(test).length * 2 > notes.length;
  const bare = (note: Document): string => store.nameOf(note).replace(/^(?:user|feedback|project|reference)_/, '');
  const rows = [...(store.index?.text ?? '').matchAll(/^([-*+]) \**\[[^\n\]]*\]\([^\n)]*\)\**( [—–-]{1,2} |: )?/gm)];
  return {
    separator: most((note) => bare(note).includes('_')) ? '_' : '-',
    hasTypePrefix: most((note) => bare(note) !== store.nameOf(note)),
    nestsType: most((note) => note.header?.field('type')?.parent === 'metadata'),
    bullet: commonest(
      rows.map((row) => row[1] ?? '-'),
      '-',
    ),
    beforeHook: commonest(
      rows.flatMap((row) => row[2] ?? []),
      ' — ',
    ),
  };
});

export interface NewNote {
  readonly title: string;
  readonly description: string;
  readonly type: string;
  readonly body: string;
  /** It holds a stretch of the index, whose ways of naming notes go on counting there. */
  readonly isPartOfIndex?: boolean;
}

/** A file name that neither the store nor `taken` has, in any case. It is added to `taken`. */
function nameAfter(store: Store, prefix: string, title: string, taken: Set<string>): string {
  const { separator } = styleOf(store);
  const words =
    title
      .toLowerCase()
      .replace(/['’]|\ufe0f|\u20e3/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,29}/gu) ?? [];
  const stem = prefix + (words.slice(0, MAX_NAME_WORDS).join(separator).slice(0, 60) || 'note');
  const used = namesInUse(store);
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? separator + count : ''}.md`;
    if (SPECIAL_NAME.test(name) || used.has(name.toLowerCase()) || taken.has(name)) continue;
    taken.add(name);
    return name;
  }
}

/** The name for a new note, in the store's own style. */
export function freeName(
  store: Store,
  { title, type }: Pick<NewNote, 'title' | 'type'>,
  taken = new Set<string>(),
): string {
  const prefix = (store.location.rules.noteFolder ?? '') + (styleOf(store).hasTypePrefix ? `${type}_` : '');
  return nameAfter(store, prefix, title, taken);
}

/** The name for a part of a note, which sorts beside it. */
export const nameBeside = (store: Store, note: Document, title: string, taken: Set<string>): string =>
  nameAfter(store, store.nameOf(note).replace(/\.\w+$/, '') + styleOf(store).separator, title, taken);

const namesInUse = perObject(
  (store: Store) => new Set([...store.documents, ...store.unreadable].map((file) => store.nameOf(file).toLowerCase())),
);

export function noteText(store: Store, { title, description, type, body, ...note }: NewNote): string {
  const origin = note.isPartOfIndex ? `part_of: ${store.indexName}\n` : '';
  const typeLines = styleOf(store).nestsType ? `metadata:\n  type: ${type}` : `type: ${type}`;
  return `---\nname: ${asYaml(title)}\ndescription: ${asYaml(description)}\n${origin}${typeLines}\n---\n\n${body.trimEnd()}\n`;
}

/** A whole phrase: all of the text if it is not much too long, else its start if that has a natural break. */
function shortened(text: string, characters: number): string {
  if (text.length <= characters + LEEWAY) return text;
  const { kept, isWhole } = shorten(text, { characters: characters + LEEWAY, words: characters });
  return isWhole ? kept : '';
}

export function indexRow(store: Store, name: string, title: string, description: string): string {
  const { bullet, beforeHook } = styleOf(store);
  const pointer = `${bullet} ${linkTo(squash(title), name)}`;
  const hook = shortened(squash(description), Math.max(MIN_HOOK, ROW_LENGTH - pointer.length - beforeHook.length));
  return hook ? pointer + beforeHook + hook : pointer;
}

/** The last line of the last row for each type of note, and under undefined that of the last row of all. */
const lastRowsOf = perObject((store: Store): Map<string | undefined, number> => {
  const lines = new Map<string | undefined, number>();
  const { index } = store;
  if (!index) return lines;
  for (const link of index.outline.links) {
    const [note, part] = [store.named(link.url), spanAt(index.outline.parts, link.start)];
    if (!note || part?.kind !== 'item' || link.start - part.start >= 8 || isPartOfIndex(store, note)) continue;
    if (RETIRED_HEADING.test(index.headingAt(link.start)?.text ?? '')) continue;
    const line = index.lineAt(part.start + index.slice(part).trimEnd().length - 1);
    lines.set(typeOf(note), line).set(undefined, line);
  }
  return lines;
});

/** How many more rows the index takes before one of its lines is no longer loaded. */
export const roomForRows = perObject(({ index, budget, location }: Store): number => {
  if (!location.rules.listsNotes) return 0;
  if (!index || !budget) return Number.POSITIVE_INFINITY;
  const { lines, characters } = budget.measure(index);
  const gap = index.outline.parts.at(-1)?.kind === 'item' ? 0 : 1;
  const room = Math.min(budget.cut.lines - lines - gap, (budget.cut.characters - characters) / (ROW_LENGTH + LEEWAY));
  return Math.max(0, Math.floor(room));
});

type Listing = Omit<NewNote, 'body' | 'type'> & { type?: string | undefined };

/** The row for a note. None where the agent needs none, or the index is full: `orphan` then says so. */
export const indexRowEdits = (store: Store, name: string, listing: Listing): Edit[] =>
  roomForRows(store) > 0 ? [addIndexRow(store, name, listing)] : [];

/** At the end of an index of other matters, the row would read as part of the last. So it goes above the sections. */
function addFirstRow(index: Document, row: string): Edit {
  const section = index.outline.headings.find(({ depth }) => depth > 1);
  if (!section) return append(index, row);
  const above = index.text.slice(0, section.start).trimEnd();
  return above === '' ? insert(index, 0, `${row}\n`) : insertLineAfter(index, index.lineAt(above.length - 1), row);
}

/** Adds a row for a note to the index, beside its kin, and in a table if that is how the index lists them. */
export function addIndexRow(store: Store, name: string, { title, description, type }: Listing): Edit {
  const { index } = store;
  const row = indexRow(store, name, title, description);
  if (!index) return create(store.pathOf(store.indexName ?? ''), `${row}\n`);
  const line = lastRowsOf(store).get(type) ?? lastRowsOf(store).get(undefined);
  if (line !== undefined) return insertLineAfter(index, line, row);
  const last = tablesOf(index)
    .findLast(({ rows }) => rows.some((one) => spansIn(index.outline.links, one).length > 0))
    ?.rows.at(-1);
  if (!last || last.cells.length < 2) return addFirstRow(index, row);
  const linkAt = Math.max(
    0,
    last.cells.findIndex((cell) => spansIn(index.outline.links, cell).length > 0),
  );
  const hookAt = last.cells.findLastIndex((_, at) => at !== linkAt);
  const cells = last.cells.map((_, at) =>
    at === linkAt ? linkTo(title, name) : at === hookAt ? shortened(squash(description), 80) : '',
  );
  return insertLineAfter(index, last.line, `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
}
