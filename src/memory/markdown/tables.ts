import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import { countWhile, type Span, spanAt, trimSpan } from '../text/spans.ts';
import type { Heading } from './outline.ts';

/** The span is the trimmed text; `outer` runs from pipe to pipe. */
export interface Cell extends Span {
  readonly text: string;
  readonly outer: Span;
}

export interface Row extends Span {
  readonly line: number;
  readonly cells: readonly Cell[];
  readonly isClosed: boolean;
  readonly hasLooseBacktick: boolean;
}

export interface Table {
  readonly heading: Heading | undefined;
  readonly header: Row;
  readonly rows: Row[];
}

const DELIMITER_ROW = /^(?=.*\|)\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?$/;
const CELL_TOKEN = /\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|`+|\|/g;

// GFM parsers split inside code spans and pad ragged rows, which hides the faults that we look for.
function readRow(document: Document, line: number): Row {
  const span = trimSpan(document.text, document.lineSpan(line));
  const tokens = [...document.slice(span).matchAll(CELL_TOKEN)];
  const pipes = tokens.filter((token) => token[0] === '|').map((token) => span.start + token.index);
  const isClosed = pipes.at(-1) === span.end - 1;
  const edges = [...(pipes[0] === span.start ? [] : [span.start - 1]), ...pipes, ...(isClosed ? [] : [span.end])];
  const cells = edges.slice(1).map((end, at): Cell => {
    const outer = { start: (edges[at] ?? 0) + 1, end };
    const inner = trimSpan(document.text, outer);
    return { ...inner, text: document.slice(inner), outer };
  });
  return { ...span, line, cells, isClosed, hasLooseBacktick: tokens.some((token) => /^`+$/.test(token[0])) };
}

function isLiteral(document: Document, line: number): boolean {
  const { start } = trimSpan(document.text, document.lineSpan(line));
  const block = spanAt(document.outline.blocks, start);
  // A table may be indented, so only a fence makes it code.
  if (block?.kind === 'code') return /^\s*(?:```|~~~)/.test(document.slice(block));
  return start < document.bodyStart || spanAt(document.outline.comments, start) !== undefined;
}

export const tablesOf = perObject((document: Document): Table[] => {
  const tables: Table[] = [];
  if (!document.text.includes('|')) return tables;
  const isRow = (line: number): boolean =>
    document.lineText(line).includes('|') && !/^\s*#{1,6} /.test(document.lineText(line));
  for (let line = 2; line <= document.lineCount; line++) {
    if (!DELIMITER_ROW.test(document.lineText(line).trim()) || !isRow(line - 1) || isLiteral(document, line)) continue;
    const header = readRow(document, line - 1);
    const table: Table = { heading: document.headingAt(header.start), header, rows: [] };
    while (line < document.lineCount && isRow(line + 1)) table.rows.push(readRow(document, ++line));
    tables.push(table);
  }
  return tables;
});

/** The head of the column in which a place stands. */
export function columnAt(document: Document, offset: number): string | undefined {
  const tables = tablesOf(document);
  const table = tables[countWhile(tables, ({ header }) => header.start <= offset) - 1];
  const row = table && spanAt(table.rows, offset);
  return row && table.header.cells[countWhile(row.cells, ({ outer }) => outer.end < offset)]?.text;
}
