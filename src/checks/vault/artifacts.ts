import path from 'node:path';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type Cell, type Row, type Table, tablesOf } from '../../memory/markdown/tables.ts';
import type { Store } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';

export type Tag = 'D' | 'I' | 'E' | 'S';

/** A tagged row of a vault's "Active Reasoning Artifacts". */
export interface Artifact {
  readonly note: Document;
  readonly row: Row;
  readonly tag: Tag;
  readonly cells: Readonly<Record<Column, Cell | undefined>>;
  /** What keeps the row from being read. */
  readonly malformation: string | undefined;
}

const COLUMNS = {
  number: /^(?:#|no\.?|number)$/i,
  artifact: /^art[ie]facts?$/i,
  priority: /^priority$/i,
  date: /^date$/i,
};
export type Column = keyof typeof COLUMNS;

const TAG = /\[([DIES])\]/;

function tablesInSection(note: Document): Table[] {
  const { headings } = note.outline;
  const at = headings.findIndex(({ depth, text }) => depth === 2 && /^active reasoning artifacts\b/i.test(text.trim()));
  const start = headings[at]?.start;
  const end = headings.slice(at + 1).find(({ depth }) => depth <= 3)?.start ?? note.text.length;
  return start === undefined ? [] : tablesOf(note).filter(({ header }) => header.start > start && header.start < end);
}

function malformationOf({ cells, isClosed, hasLooseBacktick }: Row): string | undefined {
  if (hasLooseBacktick) return 'has a backtick with no partner';
  if (!isClosed) return 'has no closing pipe';
  return cells.length < 4 ? `has ${plural(cells.length, 'cell')} and needs 4` : undefined;
}

function artifactsIn(note: Document, { header, rows }: Table): Artifact[] {
  const named = Object.values(COLUMNS).map((name) =>
    header.cells.findIndex(({ text }) => name.test(text.replace(/[*_`]/g, ''))),
  );
  const order = named.includes(-1) ? [0, 1, 2, 3] : named;
  return rows.flatMap((row) => {
    const [number, artifact, priority, date] = order.map((at) => row.cells[at]);
    const malformation = malformationOf(row);
    // In a malformed row the cells may have shifted, so its tag is sought anywhere.
    const tag = TAG.exec(malformation ? note.slice(row) : (artifact?.text ?? ''))?.[1] as Tag | undefined;
    return tag ? [{ note, row, tag, cells: { number, artifact, priority, date }, malformation }] : [];
  });
}

const contextsOf = perObject((store: Store) =>
  store.documents
    .filter((note) => note.path.endsWith(`${path.sep}_context.md`))
    .map((note) => {
      const tables = tablesInSection(note);
      return {
        note,
        hasRows: tables.some(({ rows }) => rows.length > 0),
        artifacts: tables.flatMap((table) => artifactsIn(note, table)),
      };
    }),
);

export const artifactsOf = perObject((store: Store): Artifact[] =>
  contextsOf(store).flatMap(({ artifacts }) => artifacts),
);

export const textOf = ({ cells }: Artifact): string => cells.artifact?.text ?? '';

/** Files whose section has rows and no artifacts, which suggests another table format. */
export const untaggedContextsOf = (store: Store): Document[] =>
  contextsOf(store).flatMap(({ note, hasRows, artifacts }) => (hasRows && artifacts.length === 0 ? [note] : []));
