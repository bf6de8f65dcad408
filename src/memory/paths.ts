import fs from 'node:fs';
import path from 'node:path';
import { compareText } from './collections.ts';
import { codeOf } from './errors.ts';

/** Names that each follow a slash, with none of them `.` or `..`. */
const PLAIN_TAIL = /^(?:\/\.?[^./][^/]*)+$/;

/** Resolves symbolic links as far as the path exists. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    const parent = path.dirname(file);
    return parent === file ? file : path.join(realPath(parent), path.basename(file));
  }
}

export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

export const toPosix = (file: string): string => (path.sep === '/' ? file : file.replaceAll(path.sep, '/'));

/** Most files plainly lie in the folder, and `path.relative` takes many times as long to see it. */
export function relativeName(folder: string, file: string): string {
  const rest = file.slice(folder.length);
  const isPlain = path.sep === '/' && folder !== '' && file.slice(0, folder.length) === folder && PLAIN_TAIL.test(rest);
  return isPlain ? rest.slice(1) : toPosix(path.relative(folder, file));
}

export function withTilde(file: string, home: string): string {
  if (!isInside(home, file)) return file;
  return file === home ? '~' : `~/${relativeName(home, file)}`;
}

/** The folder and each one above it, nearest first. */
export function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}

/** Even a lookup of such a path can contact another host. */
export const isNetworkPath = (file: string): boolean =>
  /^(?:[\\/]{2}|\/(?:net|Network|afs|nfs|smb)(?:\/|$))/.test(file);

/** What is missing under these may only be unplugged. */
export const isRemovablePath = (file: string): boolean => /^\/(?:Volumes|mnt|media|run\/media)\//.test(file);

export type Presence = 'present' | 'gone' | 'unknown';

export function presenceOf(file: string): Presence {
  if (isNetworkPath(file)) return 'unknown';
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false }) ? 'present' : 'gone';
  } catch (error) {
    return codeOf(error) === 'ENOTDIR' ? 'gone' : 'unknown';
  }
}

export function statOf(file: string): fs.Stats | undefined {
  try {
    return isNetworkPath(file) ? undefined : fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFolder = (file: string): boolean => statOf(file)?.isDirectory() ?? false;

export const isFile = (file: string): boolean => statOf(file)?.isFile() ?? false;

/** What a folder holds, sorted by name; nothing if it cannot be listed. */
export function entriesIn(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  } catch {
    return [];
  }
}

export const namesIn = (folder: string): string[] => entriesIn(folder).map(({ name }) => name);
