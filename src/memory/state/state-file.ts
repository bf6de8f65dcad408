import fs from 'node:fs';
import { causeOf, codeOf, UserError } from '../errors.ts';
import { parseObject } from '../files.ts';

export const newerFormat = (file: string): UserError =>
  new UserError(`${file}: written by a newer memtend. Update memtend to read it.`);

export const damaged = (file: string): UserError =>
  new UserError(`${file}: the file is damaged. Move it aside, and memtend starts a new one.`);

export function readStateText(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw new UserError(`${file}: ${causeOf(error)}`);
  }
}

/** Reads one of our own JSON files. One that we cannot understand is an error, so that it is never written over. */
export function readStateFile<T>(
  file: string,
  version: number,
  isWhole: (value: Record<string, unknown>) => boolean,
): T | undefined {
  const text = readStateText(file);
  if (text === undefined) return undefined;
  const value = parseObject(text);
  if (typeof value?.version === 'number' && value.version > version) throw newerFormat(file);
  if (value?.version !== version || !isWhole(value)) throw damaged(file);
  return value as T;
}
