import { groupBy, isPresent, unique } from '../memory/collections.ts';
import { DEFINING_FILE, FOREIGN_FILE, TEST_FILE } from './file-kinds.ts';

/** A glob costs git as much as about this many plain paths. */
const PATHS_PER_GLOB = 3;

/** Tests can be a third of all changes, and notes seldom rely on a name that only a test defined. */
export const isOwnSource = (file: string): boolean =>
  DEFINING_FILE.test(file) && !FOREIGN_FILE.test(file) && !TEST_FILE.test(file);

const globOfExtension = (file: string): string => `*${file.slice(file.lastIndexOf('.'))}`;

/** Two ways to leave out a test or a foreign file: by its own path or folder, or with all that are named in its way. */
function exclusionsOf(file: string): { readonly path: string; readonly glob: string } | undefined {
  const match = FOREIGN_FILE.exec(file) ?? TEST_FILE.exec(file);
  if (!match) return undefined;
  const [mark, end] = [match[0].replace(/^\//, ''), match.index + match[0].length];
  if (mark.endsWith('/')) return { path: file.slice(0, end), glob: `**/${mark}**` };
  return { path: file, glob: `**/${/^[._-]/.test(mark) ? '*' : ''}${mark}${end < file.length ? '*' : ''}` };
}

/**
 * Git's patterns for the project's own source among these files. Git holds each against every entry of each changed
 * folder, which can take a quarter of its time, so they are as few and as plain as the files allow.
 */
export function pathsOfOwnSource(files: readonly string[]): string[] {
  const extensions = new Set(files.filter(isOwnSource).map(globOfExtension));
  const others = files.filter((file) => extensions.has(globOfExtension(file))).map(exclusionsOf);
  const exclusions = [...groupBy(others.filter(isPresent), ({ glob }) => glob)].flatMap(([glob, alike]) => {
    const paths = unique(alike.map(({ path }) => path));
    return paths.length > PATHS_PER_GLOB ? `:(exclude,glob)${glob}` : paths.map((path) => `:(exclude,literal)${path}`);
  });
  return [...extensions, ...exclusions];
}
