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
  const space = document.text[field.start - 1] === ':' ? ' ' : '';
  return replace(document, field, space + value);
}

/** Adds an item to a key's list, in the form that the list already has. */
export function addToList(document: Document, key: string, item: string): Replacement {
  const field = document.header?.field(key);
  const marker = field && /\n([ \t]*- ).*$/.exec(field.raw)?.[1];
  if (field && marker) return insertLineAfter(document, document.lineAt(field.end), marker + item);
  return setField(document, key, `[${[...(document.header?.list(key) ?? []), item].join(', ')}]`);
}
