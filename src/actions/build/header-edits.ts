import type { Document } from '../../memory/document.ts';
import type { Replacement } from '../edit.ts';
import { insert, insertLineAfter, replace } from './text-edits.ts';

/** A text as a YAML value, quoted only where it must be. */
export const asYaml = (text: string): string => (/^[\p{L}\p{N}][^:#"\n]*$/u.test(text) ? text : JSON.stringify(text));

/** Sets one key of the header to `value`, as written. Every other line, and the key's comment, stays. */
export function setField(document: Document, key: string, value: string): Replacement {
  const { header } = document;
  if (!header) return insert(document, 0, `---\n${key}: ${value}\n---\n`);
  const field = header.field(key);
  if (!field) return insert(document, header.closeStart, `${key}: ${value}\n`);
  const comment = /\s*(?<!\S)#.*$/.exec(field.raw)?.[0] ?? '';
  const end = field.more.at(-1)?.end ?? field.end - comment.length;
  const space = document.text[field.start - 1] === ':' ? ' ' : '';
  return replace(
    document,
    { start: field.start, end },
    space + value + (comment.startsWith('#') && end === field.start ? ' ' : ''),
  );
}

/** Adds an item to a key's list, in the form that the list already has. */
export function addToList(document: Document, key: string, item: string): Replacement {
  const last = document.header?.field(key)?.more.at(-1);
  const marker = last && /^\s*- /.exec(document.slice(last))?.[0];
  if (last && marker) return insertLineAfter(document, document.lineAt(last.start), marker + item);
  return setField(document, key, `[${[...(document.header?.list(key) ?? []), item].join(', ')}]`);
}
