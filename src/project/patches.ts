import os from 'node:os';
import { groupBy } from '../memory/collections.ts';
import { INERT_DIFF, type RawGit } from './git.ts';
import type { Change, Commit, Log } from './log.ts';
import { isOwnSource, pathsOfOwnSource } from './patch-paths.ts';

/** Reading patches is the slowest thing that git does for us, so the search stops here. */
export const MAX_PATCHES = 1000;
const MAX_READERS = 4;
/** Fewer changed files than this are not worth another process. */
const FILES_PER_READER = 1000;

export interface Patches {
  /** Newest first. Each is undefined if git failed. */
  readonly parts: readonly Promise<Buffer | undefined>[];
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
export function readPatches(git: RawGit, { changes }: Log): Patches {
  const { commits, size, files, isAll } = recentWorkIn(changes);
  const readers = Math.min(os.availableParallelism(), MAX_READERS, Math.ceil(size / FILES_PER_READER));
  const flags = ['-p', '-U0', '--diff-filter=MDR', '--format=%x01%H', '--no-prefix', '--find-renames', ...INERT_DIFF];
  const args = ['log', '--no-walk=unsorted', '--sparse', '--stdin', ...flags, '--', ...pathsOfOwnSource(files)];
  const shares = groupBy(commits.entries(), ([at]) => Math.floor((at * readers) / commits.length));
  const parts = [...shares.values()].map((own) => git(args, own.map(([, { id }]) => `${id}\n`).join(''), true));
  return { parts, isCutShort: !isAll };
}
