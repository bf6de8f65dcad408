import { addTo, isPresent, once } from '../memory/collections.ts';
import { fromBytes } from '../memory/text/encoding.ts';
import { nextLineAt } from '../memory/text/lines.ts';
import { countWhile, type Span } from '../memory/text/spans.ts';
import { definedBy, isLocal, MAX_CODE_LINE } from './definitions.ts';
import { NameSearch } from './name-search.ts';
import type { Patches } from './patches.ts';

/** A definition that a commit took out. */
export interface Removal {
  readonly hash: string;
  readonly file: string;
  readonly text: string;
  /** The lines that the commit put in at that place, those that they replaced, and git's heading for its next change. */
  readonly hunk: () => { readonly removed: string[]; readonly added: string[]; readonly nextHeading: string };
  /** The line that opened the block that it stood in, as far as the patch shows it. */
  readonly enclosing: () => string;
}

/** Of one name. */
const MAX_REMOVALS = 20;
const ONE_LEVEL = '    ';
const COMMIT_MARK = 1;
const FILE_MARK = '\ndiff --git ';
const LINE_FEED = 10;
const MINUS = 45;

function hunkAround(patch: string, offset: number): ReturnType<Removal['hunk']> {
  const end = /\n(?![-+\\])|$/g;
  end.lastIndex = offset;
  const last = end.exec(patch)?.index ?? patch.length;
  const text = patch.slice(patch.lastIndexOf('\n@@', offset), last);
  const nextHeading = patch.startsWith('\n@@', last) ? patch.slice(last, nextLineAt(patch, last + 1)) : '';
  // Most large hunks are deleted files, in which nothing took another's place.
  const lines = text.includes('\n+') ? fromBytes(text).split('\n') : [];
  const marked = (mark: string): string[] => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
  return { removed: marked('-'), added: marked('+'), nextHeading };
}

/** A patch shows the lines that left with this one, and the last line at the margin before them. */
function enclosingLine(patch: string, offset: number): string {
  const [header = '', ...lines] = patch.slice(patch.lastIndexOf('\n@@', offset) + 1, offset).split('\n-');
  const indentOf = (line: string): number => line.replaceAll('\t', ONE_LEVEL).search(/\S|$/);
  const own = indentOf(lines.pop() ?? '');
  const above = lines.findLast((line) => /\w/.test(line) && indentOf(line) < own);
  return above ?? (own <= ONE_LEVEL.length ? header : '');
}

function commitStartsIn(patches: Buffer): number[] {
  const starts: number[] = [];
  for (let at = patches.indexOf(COMMIT_MARK); at >= 0; at = patches.indexOf(COMMIT_MARK, at + 1))
    if (at === 0 || patches[at - 1] === LINE_FEED) starts.push(at);
  return starts;
}

/** What one commit did to one file, with one byte to a character. */
interface FilePatch extends Pick<Removal, 'hash' | 'file'>, Span {
  readonly patch: string;
}

function filePatchAt(patches: Buffer, offset: number, commitStarts: readonly number[]): FilePatch {
  const [start, next] = [patches.lastIndexOf(FILE_MARK, offset), patches.indexOf(FILE_MARK, offset)];
  const end = next < 0 ? patches.length : next;
  const patch = patches.toString('latin1', start, end);
  const name = patch.indexOf('\n--- ') + '\n--- '.length;
  const commit = commitStarts[countWhile(commitStarts, (at) => at <= offset) - 1] ?? 0;
  return {
    start,
    end,
    patch,
    file: fromBytes(patch.slice(name, nextLineAt(patch, name)).trim()),
    hash: patches.toString('latin1', commit + 1, commit + 8),
  };
}

/** The line at a place, if it was removed and is short enough for a definition. */
function removedLineAt(patches: Buffer, index: number): string | undefined {
  let start = index;
  while (start > 0 && index - start <= MAX_CODE_LINE && patches[start - 1] !== LINE_FEED) start--;
  if (patches[start] !== MINUS || patches[start - 1] !== LINE_FEED) return undefined;
  const rest = patches.toString('latin1', start + 1, start + 2 * MAX_CODE_LINE);
  return fromBytes(rest.slice(0, nextLineAt(rest, 0))).trimEnd();
}

function removalsIn(patches: Buffer, names: readonly string[]): Map<string, Removal[]> {
  const removals = new Map<string, Removal[]>();
  const commitStarts = once(() => commitStartsIn(patches));
  let current: FilePatch | undefined;
  new NameSearch(names).search(patches, (name, index) => {
    const text = removedLineAt(patches, index);
    if (text === undefined || definedBy(text) !== name || isLocal(text)) return 'more';
    if (!current || index >= current.end) current = filePatchAt(patches, index, commitStarts());
    const { hash, file, start, patch } = current;
    addTo(removals, name, {
      hash,
      file,
      text,
      hunk: once(() => hunkAround(patch, index - start)),
      enclosing: () => enclosingLine(patch, index - start),
    });
    return removals.get(name)?.length === MAX_REMOVALS ? 'enough' : 'more';
  });
  return removals;
}

/** The removed definitions of each name, newest first. A part is searched as it arrives. Undefined if one is lacking. */
export async function findRemovals(
  { parts }: Patches,
  names: readonly string[],
): Promise<Map<string, Removal[]> | undefined> {
  const found = await Promise.all(parts.map((part) => part.then((bytes) => bytes && removalsIn(bytes, names))));
  if (!found.every(isPresent)) return undefined;
  const removals = new Map<string, Removal[]>();
  for (const [name, own] of found.flatMap((part) => [...part]))
    removals.set(name, [...(removals.get(name) ?? []), ...own].slice(0, MAX_REMOVALS));
  return removals;
}
