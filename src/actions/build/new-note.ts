import { groupBy, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { tablesOf } from '../../memory/markdown/tables.ts';
import { typeOf } from '../../memory/stores/notes.ts';
import { INDEX_NAME, type Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { spanAt, spansIn } from '../../memory/text/spans.ts';
import type { Edit } from '../edit.ts';
import { asYaml } from './header-edits.ts';
import { append, create, insertLineAfter, linkTo } from './text-edits.ts';

const MAX_NAME_WORDS = 6;
const ROW_LENGTH = 150;
const MIN_HOOK = 40;
/** Agents and memtend read a meaning into these, on some disks in any case. */
const SPECIAL_NAMES = [INDEX_NAME, 'CLAUDE.md', 'AGENTS.md', 'README.md', 'index.md', 'history.md', 'changelog.md'];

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
export function freeName(
  store: Store,
  { title, type }: Pick<NewNote, 'title' | 'type'>,
  taken = new Set<string>(),
): string {
  const { separator, hasTypePrefix } = styleOf(store);
  const words = (
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}\p{M}]{1,30}/gu) ?? []
  )
    .slice(0, MAX_NAME_WORDS)
    .join(separator)
    .slice(0, 60);
  const stem = `${hasTypePrefix ? `${type}_` : ''}${words || 'note'}`;
  const used = namesInUse(store);
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? separator + count : ''}.md`;
    if (used.has(name) || taken.has(name)) continue;
    taken.add(name);
    return name;
  }
}

const namesInUse = perObject(
  (store: Store) =>
    new Set(
      [...SPECIAL_NAMES, ...[...store.documents, ...store.unreadable].map((file) => store.nameOf(file))].map((name) =>
        name.toLowerCase(),
      ),
    ),
);

export function noteText(store: Store, { title, description, type, body, isPartOfIndex }: NewNote): string {
  const origin = isPartOfIndex ? `part_of: ${INDEX_NAME}\n` : '';
  const typeLines = styleOf(store).nestsType ? `metadata:\n  type: ${type}` : `type: ${type}`;
  return `---\nname: ${asYaml(title)}\ndescription: ${asYaml(description)}\n${origin}${typeLines}\n---\n\n${body.trimEnd()}\n`;
}

function shortened(text: string, room: number): string {
  if (text.length <= room) return text;
  const head = text.slice(0, room);
  const clause = /^.{25,}(?=[;,.] | [—–(])/.exec(head)?.[0] ?? `${head.replace(/\s+\S*$/, '')}…`;
  return clause.split('`').length % 2 === 0 ? clause.replaceAll('`', '') : clause;
}

export function indexRow(store: Store, name: string, title: string, description: string): string {
  const { bullet, beforeHook } = styleOf(store);
  const pointer = `${bullet} ${linkTo(squash(title), name)}`;
  const hook = shortened(squash(description), Math.max(MIN_HOOK, ROW_LENGTH - pointer.length - beforeHook.length));
  return hook ? pointer + beforeHook + hook : pointer;
}

/** The last line of the last row that points at a note of the same type, else of the last row of all. */
function lineForRow(store: Store, index: Document, type: string | undefined): number | undefined {
  const rows = index.outline.links.flatMap((link) => {
    const [note, part] = [store.named(link.url), spanAt(index.outline.parts, link.start)];
    return note && part?.kind === 'item' && link.start - part.start < 8 ? [{ note, part }] : [];
  });
  const row = rows.findLast(({ note }) => type !== undefined && typeOf(note) === type) ?? rows.at(-1);
  return row && index.lineAt(row.part.start + index.slice(row.part).trimEnd().length - 1);
}

/** Adds a row for a note to MEMORY.md, beside its kin, and in a table if that is how the index lists them. */
export function addIndexRow(
  store: Store,
  name: string,
  { title, description, type }: Omit<NewNote, 'body' | 'type'> & { type?: string | undefined },
): Edit {
  const { index } = store;
  const row = indexRow(store, name, title, description);
  if (!index) return create(store.pathOf(INDEX_NAME), `${row}\n`);
  const line = lineForRow(store, index, type);
  if (line !== undefined) return insertLineAfter(index, line, row);
  const last = tablesOf(index)
    .findLast(({ rows }) => rows.some((one) => spansIn(index.outline.links, one).length > 0))
    ?.rows.at(-1);
  if (!last || last.cells.length < 2) return append(index, row);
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
