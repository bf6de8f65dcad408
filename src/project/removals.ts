import os from 'node:os';
import { addTo, isPresent, once } from '../memory/collections.ts';
import { lineStartAt, nextLineAt } from '../memory/text/lines.ts';
import { countWhile } from '../memory/text/spans.ts';
import { definedBy, isLocal } from './definitions.ts';
import { DEFINING_EXTENSIONS, FOREIGN_FOLDERS } from './file-kinds.ts';
import { type Git, INERT_DIFF } from './git.ts';
import { anyName } from './sources.ts';

/** Reading patches is the slowest thing that git does for us, so the search stops here. */
export const MAX_PATCHES = 1000;

/** A definition that a commit took out. */
export interface Removal {
  readonly hash: string;
  readonly file: string;
  readonly text: string;
  /** The lines that the commit took out and put in at that place. */
  readonly hunk: () => { readonly removed: string[]; readonly added: string[] };
}

export const DEFINING_PATHS = [
  ...DEFINING_EXTENSIONS.map((extension) => `*.${extension}`),
  ...FOREIGN_FOLDERS.map((folder) => `:(exclude,glob)**/${folder}/**`),
  ':(exclude).github',
  ':(exclude)*.min.js',
  ':(exclude)*-lock.yaml',
];

const MAX_READERS = 4;
/** Of one name. */
const MAX_REMOVALS = 20;

/** What recent commits took out of the source, newest first, one byte to a character. Several cores share the work. */
export async function readPatches(git: Git): Promise<string[] | undefined> {
  const readers = Math.min(os.availableParallelism(), MAX_READERS);
  const each = Math.ceil(MAX_PATCHES / readers);
  const read = (_: unknown, at: number): ReturnType<Git> =>
    git(
      [
        ...['log', '-p', '-U0', '--diff-filter=MDR', '--format=%x01%H', '--no-prefix', '--no-merges', '--find-renames'],
        ...[
          `--skip=${at * each}`,
          `--max-count=${each}`,
          ...INERT_DIFF,
          '--ignore-missing',
          'HEAD',
          '--',
          ...DEFINING_PATHS,
        ],
      ],
      '',
      'latin1',
    );
  const parts = await Promise.all(Array.from({ length: readers }, read));
  return parts.every(isPresent) ? parts : undefined;
}

const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

function hunkAround(patches: string, offset: number): ReturnType<Removal['hunk']> {
  const end = /\n(?![-+\\])|$/g;
  end.lastIndex = offset;
  const lines = patches.slice(patches.lastIndexOf('\n@@', offset), end.exec(patches)?.index).split('\n');
  const marked = (mark: string): string[] =>
    lines.filter((line) => line.startsWith(mark)).map((line) => decoded(line.slice(1)));
  return { removed: marked('-'), added: marked('+') };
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

/** The removed definitions of each name, newest first. */
export function findRemovals(parts: readonly string[], names: readonly string[]): Map<string, Removal[]> {
  const removals = new Map<string, Removal[]>();
  const pattern = anyName(names);
  for (const patches of parts) {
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
          hunk: () => hunkAround(patches, base + index),
        });
      }
    }
  }
  return removals;
}
