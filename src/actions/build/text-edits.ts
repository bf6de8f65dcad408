import type { Document } from '../../memory/document.ts';
import { openFenceOf } from '../../memory/markdown/fences.ts';
import { PLAIN_UTF8 } from '../../memory/text/encoding.ts';
import { lineEndNear } from '../../memory/text/lines.ts';
import type { Span } from '../../memory/text/spans.ts';
import type { Creation, Replacement, Requirement } from '../edit.ts';

/** Line breaks in `text` take the form that the file uses at that place. */
export function replace(document: Document, { start, end }: Span, text: string): Replacement {
  const { path: file, text: base, format } = document;
  const startsNewLine = start === base.length && base.endsWith('\n');
  const line = document.lineAt(start) + (startsNewLine ? 1 : 0);
  const ownText = text.includes('\n') ? text.replace(/\r?\n/g, lineEndNear(base, start)) : text;
  return { kind: 'replace', file, base, format, line, start, end, text: ownText };
}

export const insert = (document: Document, offset: number, text: string): Replacement =>
  replace(document, { start: offset, end: offset }, text);

export const create = (file: string, text: string, format = PLAIN_UTF8): Creation => ({
  kind: 'create',
  file,
  text,
  format,
});

export const insertLineAfter = (document: Document, line: number, text: string): Replacement =>
  insert(document, document.lineSpan(line).end, `\n${text}`);

/** Adds text after the last that the file has: as the next item if both are list items, else as a block of its own. */
export function append(document: Document, text: string): Replacement {
  const end = document.text.trimEnd().length;
  if (end === 0) return insert(document, 0, `${text}\n`);
  const fence = openFenceOf(document);
  if (fence) return insertLineAfter(document, document.lineAt(end - 1), `${fence}\n\n${text}`);
  const continuesList = document.outline.parts.at(-1)?.kind === 'item' && /^(?:[-*+]|\d+\.) /.test(text);
  return insertLineAfter(document, document.lineAt(end - 1), continuesList ? text : `\n${text}`);
}

export const stillThere = (document: Document, span: Span): Requirement => ({
  file: document.path,
  text: document.slice(span),
  span,
});

/** A name as the address of a Markdown link. */
export const asLinkTarget = (name: string): string =>
  name.replace(/[\s%()<>#?]/g, (character) =>
    /[()]/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character),
  );

export const linkTo = (title: string, name: string): string =>
  `[${title.replace(/[[\]]/g, '\\$&')}](${asLinkTarget(name)})`;
