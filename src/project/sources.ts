import fs from 'node:fs';
import path from 'node:path';
import { addTo } from '../memory/collections.ts';
import { lineStartAt, nextLineAt } from '../memory/text/lines.ts';
import { escapeRegExp } from '../memory/text/words.ts';
import { opensComment } from './definitions.ts';
import { DEFINING_FILE, OPAQUE_FILE, PROSE_FILE } from './file-kinds.ts';

export interface SourceLine {
  readonly file: string;
  readonly text: string;
  /** The code that comes after the name. */
  readonly following: string;
  readonly line: () => number;
}

const MAX_SOURCE_BYTES = 16 * 2 ** 20;
const MAX_DATA_BYTES = 2 ** 19;
const MAX_LINE = 400;

/** Sorted, the choices share their beginnings, which makes the search several times faster. */
export const anyName = (names: Iterable<string>): RegExp =>
  new RegExp(`(?<![\\w$])(?:${[...names].sort().map(escapeRegExp).join('|')})(?![\\w$])`, 'g');

/** Only names are sought, so one byte is taken for one character. Links are not followed. */
function readSource(root: string, file: string): string {
  if (PROSE_FILE.test(file) || OPAQUE_FILE.test(file)) return '';
  try {
    const whole = path.join(root, file);
    const stats = fs.lstatSync(whole);
    const isRead = stats.isFile() && stats.size <= (DEFINING_FILE.test(file) ? MAX_SOURCE_BYTES : MAX_DATA_BYTES);
    return isRead ? fs.readFileSync(whole, 'latin1') : '';
  } catch {
    return '';
  }
}

/**
 * The lines of code, comments and documents aside, that hold each name. A name is sought until `isEnough` of its lines.
 * Reading the files here takes a quarter of the time that `git grep` needs for many names.
 */
export function searchSources(
  root: string,
  files: readonly string[],
  names: readonly string[],
  isEnough: (name: string, lines: readonly SourceLine[]) => boolean,
): Map<string, SourceLine[]> {
  const found = new Map<string, SourceLine[]>();
  const sought = new Set(names);
  let [pattern, inPattern] = [anyName(sought), sought.size];
  for (const file of files) {
    if (sought.size === 0) break;
    if (sought.size * 2 <= inPattern) [pattern, inPattern] = [anyName(sought), sought.size];
    const source = readSource(root, file);
    for (const { 0: name, index } of source.matchAll(pattern)) {
      if (!sought.has(name)) continue;
      const from = Math.max(0, index - MAX_LINE);
      const near = source.slice(from, index + MAX_LINE);
      const start = lineStartAt(near, index - from);
      if (opensComment(near.slice(start, index - from))) continue;
      const line = (): number => source.slice(0, index).split('\n').length;
      addTo(found, name, {
        file,
        text: near.slice(start, nextLineAt(near, index - from)).trimEnd(),
        following: near.slice(index - from),
        line,
      });
      if (isEnough(name, found.get(name) ?? [])) sought.delete(name);
    }
  }
  return found;
}
