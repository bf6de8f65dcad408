import { unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Heading } from '../../memory/markdown/outline.ts';
import { type Row, type Table, tablesOf } from '../../memory/markdown/tables.ts';
import { decisionIdsIn, type Registry } from '../../memory/stores/registry.ts';

/** A row that says that a decision is retired. */
export interface Retirement {
  readonly id: string;
  readonly file: Document;
  readonly row: Row;
}

export interface RetirementTable {
  readonly file: Document | undefined;
  readonly table: Table | undefined;
  readonly entries: readonly Retirement[];
}

function tableUnder(file: Document | undefined, title: RegExp): RetirementTable {
  if (!file) return { file, table: undefined, entries: [] };
  const isUnder = (heading: Heading | undefined): boolean =>
    heading !== undefined &&
    (title.test(heading.text) ||
      (!/migration/i.test(heading.text) && heading.parent?.depth !== 1 && isUnder(heading.parent)));
  const tables = tablesOf(file).filter(({ heading }) => isUnder(heading));
  const entries = tables.flatMap(({ rows }) =>
    rows.flatMap((row) => unique(decisionIdsIn(row.cells[0]?.text ?? '')).map((id) => ({ id, file, row }))),
  );
  return { file, table: tables.at(-1), entries };
}

export const pointerTableOf = ({ index }: Registry): RetirementTable => tableUnder(index, /superseded\W+archived/i);

export const archiveTableOf = ({ archive }: Registry): RetirementTable =>
  tableUnder(archive, /superseded DEC entries/i);
