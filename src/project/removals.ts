import { addTo } from '../memory/collections.ts';
import { lineStartAt, nextLineAt } from '../memory/text/lines.ts';
import { definedBy } from './definitions.ts';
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
  ':(exclude)*.min.js',
  ':(exclude)*-lock.yaml',
];

/** What recent commits took out of the source, newest first. */
export const readPatches = (git: Git): Promise<string | undefined> =>
  git([
    ...['log', '-p', '-U0', '--diff-filter=MDR', '--format=%x01%H', '--no-prefix', `--max-count=${MAX_PATCHES}`],
    ...[...INERT_DIFF, '--ignore-missing', 'HEAD', '--', ...DEFINING_PATHS],
  ]);

export const isCutShort = (patches: string): boolean => (patches.match(/^\x01/gm)?.length ?? 0) >= MAX_PATCHES;

function hunkAround(patches: string, offset: number): ReturnType<Removal['hunk']> {
  const end = /\n(?![-+\\])|$/g;
  end.lastIndex = offset;
  const lines = patches.slice(patches.lastIndexOf('\n@@', offset), end.exec(patches)?.index).split('\n');
  const marked = (mark: string): string[] => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
  return { removed: marked('-'), added: marked('+') };
}

/** The removed definitions of each name, newest first. */
export function findRemovals(patches: string, names: readonly string[]): Map<string, Removal[]> {
  const removals = new Map<string, Removal[]>();
  const heads = /^(?:\x01(\w+)|diff --git .*\n(?:\w.*\n)*--- (.*))/gm;
  let [hash, file, next] = ['', '', heads.exec(patches)];
  let [start, end] = [0, 0];
  for (const { 0: name, index } of patches.matchAll(anyName(names))) {
    if (index >= end) [start, end] = [lineStartAt(patches, index), nextLineAt(patches, index)];
    const text = patches[start] === '-' ? patches.slice(start + 1, end).trimEnd() : '';
    if (text === '' || definedBy(text) !== name) continue;
    for (; next && next.index < index; next = heads.exec(patches))
      [hash, file] = [next[1] ?? hash, next[2]?.trim() ?? file];
    addTo(removals, name, { hash: hash.slice(0, 7), file, text, hunk: () => hunkAround(patches, index) });
  }
  return removals;
}
