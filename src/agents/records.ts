import path from 'node:path';
import { isRecord, unique } from '../memory/collections.ts';
import { parseObject } from '../memory/files.ts';
import { stringsIn } from './survey.ts';

/** One line of a transcript. */
export type TranscriptRecord = Record<string, unknown>;

export const parseRecord = (text: string): TranscriptRecord | undefined =>
  parseObject(text.startsWith('\uFEFF') ? text.slice(1) : text);

/** A test that spares the parser the lines that have none of these strings as a key or a value. */
export function mentionsAny(...strings: readonly string[]): (line: Buffer) => boolean {
  const quoted = strings.map((text) => Buffer.from(`"${text}"`));
  return (line) => quoted.some((bytes) => line.includes(bytes));
}

/** A message's content, which is a text or a list of blocks. */
export function blocksOf(content: unknown): TranscriptRecord[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content.filter(isRecord) : [];
}

export const textsOf = (content: unknown): string[] => stringsIn(blocksOf(content).map(({ text }) => text));

/** The absolute paths under a key in the start of a file, whose last record may be cut short. */
export function pathsUnderKey(text: string, key: string): string[] {
  const fields = unique(text.match(new RegExp(`"${key}":\\s*"(?:[^"\\\\\\n]|\\\\.){1,4096}"`, 'g')) ?? []);
  return stringsIn(fields.map((field) => parseObject(`{${field}}`)?.[key])).filter((folder) => path.isAbsolute(folder));
}
