import os from 'node:os';
import { addTo, groupBy, isPresent, once } from '../memory/collections.ts';
import { lineStartAt, nextLineAt } from '../memory/text/lines.ts';
import { countWhile } from '../memory/text/spans.ts';
import { definedBy, isLocal } from './definitions.ts';
import { type Git, INERT_DIFF } from './git.ts';
import type { Change, Commit, Log } from './log.ts';
import { isOwnSource, pathsOfOwnSource } from './patch-paths.ts';
import { anyName } from './sources.ts';

/** Reading patches is the slowest thing that git does for us, so the search stops here. */
export const MAX_PATCHES = 1000;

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

const MAX_READERS = 4;
/** Fewer changed files than this are not worth another process. */
const FILES_PER_READER = 1000;
/** Of one name. */
const MAX_REMOVALS = 20;
const ONE_LEVEL = '    ';

export interface Patches {
  /** Newest first, one byte to a character. Each is undefined if git failed. */
  readonly parts: readonly Promise<string | undefined>[];
  /** Older commits changed the source too. */
  readonly isCutShort: boolean;
}

/** The newest commits that change or delete source, with how many such changes they hold and all the files that they touch. */
function recentWorkIn(changes: readonly Change[]): {
  commits: Commit[];
  size: number;
  files: string[];
  isAll: boolean;
} {
  const commits: Commit[] = [];
  const isSource = new Map<string, boolean>();
  let size = 0;
  const isAll = changes.every((change) => {
    const { commit, from, to } = change;
    if (to !== undefined && !isSource.has(to)) isSource.set(to, isOwnSource(to));
    if (from === undefined) return true;
    if (!isSource.has(from)) isSource.set(from, isOwnSource(from));
    if (!isSource.get(from) || change.before === change.after) return true;
    size++;
    return commits.at(-1) === commit || commits.push(commit) <= MAX_PATCHES;
  });
  return { commits: commits.slice(0, MAX_PATCHES), size, files: [...isSource.keys()], isAll };
}

/** What recent commits took out of the source. Several cores share the work. */
export function readPatches(git: Git, { changes }: Log): Patches {
  const { commits, size, files, isAll } = recentWorkIn(changes);
  const readers = Math.min(os.availableParallelism(), MAX_READERS, Math.ceil(size / FILES_PER_READER));
  const flags = ['-p', '-U0', '--diff-filter=MDR', '--format=%x01%H', '--no-prefix', '--find-renames', ...INERT_DIFF];
  const args = ['log', '--no-walk=unsorted', '--sparse', '--stdin', ...flags, '--', ...pathsOfOwnSource(files)];
  const shares = groupBy(commits.entries(), ([at]) => Math.floor((at * readers) / commits.length));
  const parts = [...shares.values()].map((own) =>
    git(args, own.map(([, { id }]) => `${id}\n`).join(''), { encoding: 'latin1', givesWay: true }),
  );
  return { parts, isCutShort: !isAll };
}

const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

function hunkAround(patches: string, offset: number): ReturnType<Removal['hunk']> {
  const end = /\n(?![-+\\])|$/g;
  end.lastIndex = offset;
  const last = end.exec(patches)?.index ?? patches.length;
  const text = patches.slice(patches.lastIndexOf('\n@@', offset), last);
  const nextHeading = patches.startsWith('\n@@', last) ? patches.slice(last, nextLineAt(patches, last + 1)) : '';
  // Most large hunks are deleted files, in which nothing took another's place.
  const lines = text.includes('\n+') ? decoded(text).split('\n') : [];
  const marked = (mark: string): string[] => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
  return { removed: marked('-'), added: marked('+'), nextHeading };
}

/** A patch shows the lines that left with this one, and the last line at the margin before them. */
function enclosingLine(patches: string, offset: number): string {
  const [header = '', ...lines] = patches.slice(patches.lastIndexOf('\n@@', offset) + 1, offset).split('\n-');
  const indentOf = (line: string): number => line.replaceAll('\t', ONE_LEVEL).search(/\S|$/);
  const own = indentOf(lines.pop() ?? '');
  const above = lines.findLast((line) => /\w/.test(line) && indentOf(line) < own);
  return above ?? (own <= ONE_LEVEL.length ? header : '');
}

function offsetsOf(text: string, mark: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) offsets.push(at);
  return offsets;
}

/** Finds the commit and the file that a place in the patches belongs to. */
function headsIn(patches: string): (offset: number) => Pick<Removal, 'hash' | 'file'> {
  const marks = once(() => [offsetsOf(patches, '\x01'), offsetsOf(patches, '\ndiff --git ')]);
  return (offset) => {
    const [commit = 0, diff = 0] = marks().map((starts) => starts[countWhile(starts, (start) => start <= offset) - 1]);
    const name = patches.indexOf('\n--- ', diff) + '\n--- '.length;
    return {
      hash: patches.slice(commit + 1, commit + 8),
      file: decoded(patches.slice(name, nextLineAt(patches, name)).trim()),
    };
  };
}

function removalsIn(patches: string, pattern: RegExp): Map<string, Removal[]> {
  const removals = new Map<string, Removal[]>();
  const headAt = headsIn(patches);
  for (const { 0: lines, index: base } of patches.matchAll(/\n-.*(?:\r?\n-.*){0,500}/g)) {
    let [start, end] = [0, 0];
    for (let match = pattern.exec(lines); match; match = pattern.exec(lines)) {
      const { 0: name, index } = match;
      if (index >= end) [start, end] = [lineStartAt(lines, index), nextLineAt(lines, index)];
      const text = lines.slice(start + 1, end).trimEnd();
      if ((removals.get(name)?.length ?? 0) >= MAX_REMOVALS || definedBy(text) !== name || isLocal(text)) continue;
      addTo(removals, name, {
        ...headAt(base),
        text: decoded(text),
        hunk: once(() => hunkAround(patches, base + index)),
        enclosing: () => enclosingLine(patches, base + index),
      });
    }
  }
  return removals;
}

/** The removed definitions of each name, newest first. A part is searched as it arrives. Undefined if one is lacking. */
export async function findRemovals(
  { parts }: Patches,
  names: readonly string[],
): Promise<Map<string, Removal[]> | undefined> {
  const pattern = anyName(names);
  const found = await Promise.all(
    parts.map((part) => part.then((text) => (text === undefined ? undefined : removalsIn(text, pattern)))),
  );
  if (!found.every(isPresent)) return undefined;
  const removals = new Map<string, Removal[]>();
  for (const [name, own] of found.flatMap((part) => [...part]))
    removals.set(name, [...(removals.get(name) ?? []), ...own].slice(0, MAX_REMOVALS));
  return removals;
}
