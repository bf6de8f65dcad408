import fs from 'node:fs';
import path from 'node:path';
import { addTo, groupBy, once } from '../memory/collections.ts';
import { decode, encodingOf, fromBytes } from '../memory/text/encoding.ts';
import { lineStartAt, nextLineAt } from '../memory/text/lines.ts';
import { opensComment } from './definitions.ts';
import { DEFINING_FILE, OPAQUE_FILE, PROSE_FILE } from './file-kinds.ts';
import { NameSearch } from './name-search.ts';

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

/** Serves each file until the next is read. To keep them would cost more than to read them for a second search. */
const readBuffer = once(() => Buffer.allocUnsafe(MAX_SOURCE_BYTES + 1));
const NOTHING = Buffer.alloc(0);
const { O_NOFOLLOW, O_NONBLOCK } = fs.constants;

/** As UTF-8. Links are not followed, and pipes not waited for. The flags spare a look at each file before it is opened. */
function readSource(root: string, file: string): Buffer {
  const [whole, most] = [root + path.sep + file, DEFINING_FILE.test(file) ? MAX_SOURCE_BYTES : MAX_DATA_BYTES];
  try {
    // Windows has neither flag.
    if (O_NOFOLLOW === undefined && !fs.lstatSync(whole).isFile()) return NOTHING;
    const descriptor = fs.openSync(whole, O_NOFOLLOW | O_NONBLOCK);
    try {
      const length = fs.readSync(descriptor, readBuffer(), 0, most + 1, 0);
      const bytes = length > most ? NOTHING : readBuffer().subarray(0, length);
      return encodingOf(bytes) === 'utf-8' ? bytes : Buffer.from(decode(bytes).text);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {
    return NOTHING;
  }
}

/** One byte is taken for one character. */
function codeLineAt(root: string, file: string, source: Buffer, index: number): SourceLine | undefined {
  const from = Math.max(0, index - MAX_LINE);
  const near = source.toString('latin1', from, index + MAX_LINE);
  const [start, end] = [lineStartAt(near, index - from), nextLineAt(near, index - from)];
  if (opensComment(fromBytes(near.slice(start, index - from)))) return undefined;
  const line = (): number => readSource(root, file).toString('latin1', 0, index).split('\n').length;
  return { file, text: fromBytes(near.slice(start, end)).trimEnd(), following: near.slice(index - from), line };
}

/** Today's code: every file but documents and media. */
export class Sources {
  readonly #root: string;
  readonly #files: readonly string[];

  constructor(root: string, files: readonly string[]) {
    this.#root = root;
    // Source files come first, since most names are found there and need not be sought further.
    const searched = files.filter((file) => !PROSE_FILE.test(file) && !OPAQUE_FILE.test(file));
    const groups = groupBy(searched, (file) => DEFINING_FILE.test(file));
    this.#files = [...(groups.get(true) ?? []), ...(groups.get(false) ?? [])];
  }

  /** The first lines, comments aside, that hold each name. For many names this takes a fraction of the time of `git grep`. */
  linesWith(mostOf: ReadonlyMap<string, number>): Map<string, SourceLine[]> {
    const found = new Map<string, SourceLine[]>();
    const names = new NameSearch(mostOf.keys());
    for (const file of this.#files) {
      if (names.isDone) break;
      const source = readSource(this.#root, file);
      names.search(source, (name, index) => {
        const line = codeLineAt(this.#root, file, source, index);
        if (line) addTo(found, name, line);
        return found.get(name)?.length === mostOf.get(name) ? 'enough' : 'more';
      });
    }
    return found;
  }
}
