import fs from 'node:fs';
import path from 'node:path';
import { addTo, cached, groupBy, once } from '../memory/collections.ts';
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
/** So much text is kept for the next search. */
const MAX_KEPT = 32 * 2 ** 20;
/** Compiling a pattern costs about as much as this many matches for each name in it. */
const WASTE_PER_NAME = 15;

/** Sorted, the choices share their beginnings, which makes the search several times faster. */
export function anyName(names: Iterable<string>): RegExp {
  const byEdge = groupBy([...names].sort(), (name) => (/^\w/.test(name) ? '\\b' : '\\B'));
  const choices = [...byEdge].map(([edge, alike]) => `${edge}(?:${alike.map(escapeRegExp).join('|')})`);
  return new RegExp(`(?:${choices.join('|')})(?![\\w$])`, 'g');
}

/** Serves every file. Only as much of it as the largest one fills takes memory. */
const readBuffer = once(() => Buffer.allocUnsafe(MAX_SOURCE_BYTES));

/** Only names are sought, so one byte is taken for one character. Links are not followed. */
function readSource(root: string, file: string): string {
  try {
    const whole = root + path.sep + file;
    const stats = fs.lstatSync(whole);
    const isRead = stats.isFile() && stats.size <= (DEFINING_FILE.test(file) ? MAX_SOURCE_BYTES : MAX_DATA_BYTES);
    if (!isRead) return '';
    const descriptor = fs.openSync(whole, 'r');
    try {
      return readBuffer().toString('latin1', 0, fs.readSync(descriptor, readBuffer(), 0, stats.size, 0));
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {
    return '';
  }
}

const firstWordOf = (name: string): string => /^[\w$]*/.exec(name)?.[0] ?? '';

const standsAt = (name: string, source: string, index: number): boolean =>
  source.startsWith(name, index) && !/[\w$]/.test(source.charAt(index + name.length));

function codeLineAt(file: string, source: string, index: number): SourceLine | undefined {
  const from = Math.max(0, index - MAX_LINE);
  const near = source.slice(from, index + MAX_LINE);
  const [start, end] = [lineStartAt(near, index - from), nextLineAt(near, index - from)];
  if (opensComment(near.slice(start, index - from))) return undefined;
  const line = (): number => source.slice(0, index).split('\n').length;
  return { file, text: near.slice(start, end).trimEnd(), following: near.slice(index - from), line };
}

/** Today's code: every file but documents and media. */
export class Sources {
  readonly #root: string;
  readonly #files: readonly string[];
  readonly #kept = new Map<string, string>();
  #keptLength = 0;

  constructor(root: string, files: readonly string[]) {
    this.#root = root;
    // Source files come first, since most names are found there and need not be sought further.
    const searched = files.filter((file) => !PROSE_FILE.test(file) && !OPAQUE_FILE.test(file));
    const groups = groupBy(searched, (file) => DEFINING_FILE.test(file));
    this.#files = [...(groups.get(true) ?? []), ...(groups.get(false) ?? [])];
  }

  #read(file: string): string {
    if (this.#keptLength > MAX_KEPT) return this.#kept.get(file) ?? readSource(this.#root, file);
    return cached(this.#kept, file, () => {
      const source = readSource(this.#root, file);
      this.#keptLength += source.length;
      return source;
    });
  }

  /** The first lines, comments aside, that hold each name. For many names this takes a quarter of the time of `git grep`. */
  linesWith(mostOf: ReadonlyMap<string, number>): Map<string, SourceLine[]> {
    const found = new Map<string, SourceLine[]>();
    const sought = new Set(mostOf.keys());
    const byFirstWord = groupBy(sought, firstWordOf);
    let [pattern, wasted] = [anyName(sought), 0];
    for (const file of this.#files) {
      if (sought.size === 0) break;
      if (wasted > WASTE_PER_NAME * sought.size + 1000) [pattern, wasted] = [anyName(sought), 0];
      const source = this.#read(file);
      for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
        const { 0: shortest, index } = match;
        // Names can overlap, as `Cart`, `Cart.test.ts` and `test.ts` do, and none may hide another.
        pattern.lastIndex = index + 1;
        for (const name of byFirstWord.get(firstWordOf(shortest)) ?? []) {
          const line = sought.has(name) && standsAt(name, source, index) ? codeLineAt(file, source, index) : undefined;
          if (line) addTo(found, name, line);
          else wasted++;
          if (line && found.get(name)?.length === mostOf.get(name)) sought.delete(name);
        }
      }
    }
    return found;
  }
}
