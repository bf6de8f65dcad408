import { type Field, hasKeyLine, type Reading, readFields } from './header-fields.ts';

const HEADER = /^---[ \t]*\r?\n((?:[^\n]*\n)*?)---[ \t]*(?:\r?\n|$)/;

const isNull = (value: string): boolean => /^(?:null|~|)$/i.test(value);

/** A note's header. It is parsed when a key is first asked for, and never written back as a whole. */
export class Frontmatter {
  readonly source: string;
  /** Where the closing dashes start. */
  readonly closeStart: number;
  readonly end: number;
  #reading: Reading | undefined;

  private constructor(match: RegExpExecArray) {
    this.source = match[1] ?? '';
    this.closeStart = match[0].indexOf('\n') + 1 + this.source.length;
    this.end = match[0].length;
  }

  static of(text: string): Frontmatter | undefined {
    const match = text.startsWith('---') ? HEADER.exec(text) : null;
    const header = match ? new Frontmatter(match) : undefined;
    // Prose between two rules is no header.
    return header && (hasKeyLine(header.source) || header.source.trim() === '') ? header : undefined;
  }

  /** The fields, with their places in the note. A header that YAML rejects has them too. */
  get reading(): Reading {
    this.#reading ??= readFields(this.source, this.closeStart - this.source.length);
    return this.#reading;
  }

  /** Some agents move most keys under `metadata`, so both places count. */
  field(key: string): Field | undefined {
    if (!this.source.includes(key)) return undefined;
    const { fields } = this.reading;
    return (
      fields.find((field) => field.key === key && field.parent === undefined) ??
      fields.find((field) => field.key === key && field.parent === 'metadata')
    );
  }

  text(key: string): string | undefined {
    const { value = '' } = this.field(key) ?? {};
    const text = typeof value === 'string' ? value : value.join(', ');
    return isNull(text) ? undefined : text;
  }

  /** A YAML list, or a text with commas. A comma inside a glob's braces parts nothing. */
  list(key: string): string[] {
    const { value = [] } = this.field(key) ?? {};
    const items =
      typeof value === 'string' ? value.replace(/^\[(?!\[)(.*)\]$/, '$1').split(/,(?![^{}]{0,200}\})/) : value;
    return items.map((item) => item.trim()).filter((item) => !isNull(item));
  }
}
