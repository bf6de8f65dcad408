import type * as Yaml from 'yaml';
import type { Span } from '../text/spans.ts';

/** One `key: value`, at the top or one level down. Its span is the whole value as written, without a comment. */
export interface Field extends Span {
  readonly key: string;
  readonly parent: string | undefined;
  /** Of the key, from 1 at the opening dashes. */
  readonly line: number;
  readonly raw: string;
  readonly value: string | readonly string[];
  /** YAML cannot read it, so the value is the text as it stands. */
  readonly isRejected?: true;
}

export interface Reading {
  readonly fields: readonly Field[];
  /** Why YAML rejects the header. */
  readonly problem?: { readonly message: string; readonly line: number };
}

/** Its ranges are most of Unicode's letters, and quicker to build than the class. A value with another start goes to YAML. */
const PLAIN_VALUE = String.raw`(?:[\dA-Za-z\u00c0-\u1fff\u3040-\ud7ff](?:[^:#\t\r\n]|:(?=\S)|(?<=\S)#)*|"[^"\\\r\n]*" *)`;
const KEY = String.raw`\w[\w-]{0,63}:`;
const PLAIN_LINE = String.raw`${KEY} ${PLAIN_VALUE}\r?\n`;
const PLAIN_HEADER = new RegExp(String.raw`^(?:${PLAIN_LINE}|${KEY} *\r?\n(?:  ${PLAIN_LINE})*)*$`);
const KEY_LINE = /^([ \t]*)(\w[\w .-]{0,63}):(?:[ \t]+|$)/;

export const hasKeyLine = (source: string): boolean => /^[ \t]*["']?\w[\w .-]{0,63}["']?:(?:\s|$)/m.test(source);

export const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

/** Tells the fields apart by their lines alone. Each value is the text as it stands. */
function splitByLines(source: string, base: number): Field[] {
  const fields: Field[] = [];
  let offset = base;
  let line = 2;
  let top: Field | undefined;
  for (const whole of source.split('\n')) {
    const text = whole.trimEnd();
    const { 0: opening, 1: indent, 2: key } = KEY_LINE.exec(text) ?? [];
    const end = offset + text.length;
    const last = fields.at(-1);
    if (opening && key && (!indent || !top?.raw)) {
      const raw = text.slice(opening.length);
      const field = {
        key,
        parent: indent ? top?.key : undefined,
        line,
        start: end - raw.length,
        end,
        raw,
        value: unquoted(raw),
      };
      fields.push(field);
      if (!indent) top = field;
    } else if (last && /^\s*[^\s#]/.test(text))
      fields[fields.length - 1] = { ...last, end, raw: source.slice(last.start - base, end - base) };
    offset += whole.length + 1;
    line++;
  }
  return fields;
}

export function readAsYaml(source: string): Reading {
  const yaml: typeof Yaml = require('yaml');
  const lineCounter = new yaml.LineCounter();
  // The failsafe schema keeps each value as it is spelt: 1.10 is not 1.1.
  const document = yaml.parseDocument(source, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + 1;
  const [error] = document.errors;
  if (error) return { fields: [], problem: { message: error.message, line: lineAt(error.pos[0]) } };
  const textOf = (node: unknown): string =>
    yaml.isScalar(node)
      ? String(node.value ?? '').trim()
      : source.slice(...((node as Yaml.ParsedNode).range?.slice(0, 2) ?? [0, 0]));

  const fieldsOf = (map: unknown, parent?: string): Field[] =>
    (yaml.isMap<Yaml.ParsedNode, Yaml.ParsedNode | null>(map) ? map.items : []).flatMap(({ key, value: node }) => {
      const start =
        key.range[1] +
        (/^\s*:(?:[ \t]+(?=[^\s#]))?/.exec(source.slice(key.range[1], key.range[1] + 99))?.[0].length ?? 0);
      const last = yaml.isSeq<Yaml.ParsedNode>(node) && !node.flow ? node.items.at(-1) : node;
      const raw = yaml.isMap(node) && !node.flow ? '' : source.slice(start, last?.range[1] ?? start).trimEnd();
      // To YAML a wikilink is a list in a list.
      const value = yaml.isSeq(node) && !raw.startsWith('[[') ? node.items.map(textOf) : raw && textOf(node);
      const field = {
        key: textOf(key),
        parent,
        line: lineAt(key.range[0]),
        start,
        end: start + raw.length,
        raw,
        value,
      };
      return [field, ...(parent === undefined ? fieldsOf(node, field.key) : [])];
    });
  const fields = fieldsOf(document.contents);
  const alias = fields.find(({ raw }) => raw.startsWith('*') && !source.includes(`&${raw.slice(1)}`));
  return { fields, ...(alias && { problem: { message: 'it names an anchor that is not set', line: alias.line } }) };
}

/** In a header that YAML rejects, each field is given to it alone. */
function readAlone(field: Field): Field {
  const { fields, problem } = readAsYaml(`key: ${field.raw}\n`);
  if (!problem && fields[0]) {
    const raw = field.raw.slice(0, fields[0].end - 'key: '.length).trimEnd();
    return { ...field, raw, end: field.start + raw.length, value: fields[0].value };
  }
  const lines = field.raw.split('\n').map((line) => line.trim());
  const value = /^[^\S\n]*\n\s*- /.test(field.raw)
    ? lines.slice(1).map((line) => unquoted(line.replace(/^- /, '')))
    : unquoted(lines.join(' '));
  return { ...field, value, isRejected: true };
}

/**
 * Reads the lines between a header's dashes, which start at `base`. `yaml` takes several times as long over a header as the Markdown parser
 * over its note, so it is spared those whose every line is a key and plain words.
 */
export function readFields(source: string, base = 0): Reading {
  if (PLAIN_HEADER.test(source)) return { fields: splitByLines(source, base) };
  const { fields, problem } = readAsYaml(source);
  if (problem) return { problem, fields: splitByLines(source, base).map(readAlone) };
  return { fields: fields.map((field) => ({ ...field, start: base + field.start, end: base + field.end })) };
}
