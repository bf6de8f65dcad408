import { isRecord } from '../collections.ts';
import { splitLines, withoutLineEnd } from '../text/lines.ts';
import type { Span } from '../text/spans.ts';
import { parseYaml } from './yaml.ts';

/** One `key: value`. Its span is the value as written on the key's line, with any comment. */
export interface Field extends Span {
  readonly key: string;
  readonly line: number;
  readonly parent: string | undefined;
  readonly raw: string;
  /** The following lines that belong to the value: list items, or more of the text. */
  readonly more: (Span & { readonly text: string })[];
}

const HEADER = /^---[ \t]*\r?\n((?:[^\n]*\n)*?)---[ \t]*(?:\r?\n|$)/;
const KEY_LINE = /^([ \t]*)([\w][\w .-]{0,63}):(?:[ \t]+|$)/;

const isNull = (value: string): boolean => /^(?:null|~|)$/i.test(value);

function scalarOf(raw: string): string {
  const quoted = /^(["'])(.*)\1\s*(?:#.*)?$/.exec(raw);
  return quoted ? (quoted[2] ?? '') : raw.replace(/(?:^|\s)#.*$/, '').trim();
}

function readFields(source: string, base: number): Field[] {
  const fields: Field[] = [];
  let offset = base;
  let top: Field | undefined;
  for (const [index, whole] of splitLines(source).entries()) {
    const text = withoutLineEnd(whole).trimEnd();
    const match = KEY_LINE.exec(text);
    const end = offset + text.length;
    if (match && (!match[1] || !top || isNull(scalarOf(top.raw)))) {
      const parent = match[1] ? top?.key : undefined;
      const raw = text.slice(match[0].length);
      const field: Field = {
        key: match[2] ?? '',
        line: index + 2,
        parent,
        raw,
        start: end - raw.length,
        end,
        more: [],
      };
      fields.push(field);
      if (!match[1]) top = field;
    } else if (/^\s*[^\s#]/.test(text)) fields.at(-1)?.more.push({ start: offset, end, text: text.trim() });
    offset += whole.length;
  }
  return fields;
}

/**
 * A note's header. It is read line by line, so that values keep their spelling and their place, and so that a header
 * that YAML rejects is still understood. It is never written back as a whole.
 */
export class Frontmatter {
  readonly source: string;
  readonly fields: readonly Field[];
  /** Where the closing dashes start. */
  readonly closeStart: number;
  readonly end: number;

  private constructor(match: RegExpExecArray) {
    const start = match[0].indexOf('\n') + 1;
    this.source = match[1] ?? '';
    this.fields = readFields(this.source, start);
    this.closeStart = start + this.source.length;
    this.end = match[0].length;
  }

  static of(text: string): Frontmatter | undefined {
    const match = text.startsWith('---') ? HEADER.exec(text) : null;
    const header = match ? new Frontmatter(match) : undefined;
    // Prose between two rules is no header.
    return header && (header.fields.length > 0 || header.source.trim() === '') ? header : undefined;
  }

  /** Claude Code moves most keys under `metadata`, so both places count. */
  field(key: string): Field | undefined {
    if (!this.source.includes(key)) return undefined;
    return (
      this.fields.find((field) => field.key === key && field.parent === undefined) ??
      this.fields.find((field) => field.key === key && field.parent === 'metadata')
    );
  }

  text(key: string): string | undefined {
    const field = this.field(key);
    if (!field) return undefined;
    const written = [field.raw, ...field.more.map(({ text }) => text)].join(' ').trim();
    const needsYaml = /^[|>]|^".*\\|^'.*''/.test(written);
    const value = (needsYaml ? this.#yamlText(field) : undefined) ?? scalarOf(written);
    return isNull(value) ? undefined : value;
  }

  list(key: string): string[] {
    const field = this.field(key);
    if (!field) return [];
    const inline = [scalarOf(field.raw), ...field.more.map(({ text }) => text.replace(/\s#.*$/, ''))];
    const items = isNull(inline[0] ?? '')
      ? inline.slice(1).map((item) => item.replace(/^-\s*/, ''))
      : inline
          .join(' ')
          .replace(/^\[(?!\[)(.*)\]$/, '$1')
          .split(',');
    return items.map((item) => scalarOf(item.trim())).filter((item) => !isNull(item));
  }

  #yamlText({ key, parent }: Field): string | undefined {
    const result = parseYaml(this.source);
    const holder = 'data' in result ? (parent ? result.data[parent] : result.data) : undefined;
    const value = isRecord(holder) ? holder[key] : undefined;
    return typeof value === 'string' ? value.trim() : undefined;
  }
}
