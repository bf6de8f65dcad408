import path from 'node:path';
import { isPresent } from './collections.ts';
import { readTextIfAny } from './files.ts';
import { ancestorsOf, isFile, namesIn, realPath } from './paths.ts';

// These read git's own files, which spares a process for each project.

function gitDirOf(workTree: string): string | undefined {
  const dotGit = path.join(workTree, '.git');
  const pointer = /^gitdir: (.+)/.exec(readTextIfAny(dotGit) ?? '')?.[1]?.trim();
  const gitDir = pointer ? path.resolve(workTree, pointer) : dotGit;
  return isFile(path.join(gitDir, 'HEAD')) ? gitDir : undefined;
}

function commonDirOf(workTree: string): string {
  const gitDir = gitDirOf(workTree) ?? path.join(workTree, '.git');
  return path.resolve(gitDir, readTextIfAny(path.join(gitDir, 'commondir'))?.trim() ?? '.');
}

/** The top of the working tree that holds `folder`. */
export const workTreeOf = (folder: string): string | undefined => ancestorsOf(folder).find(gitDirOf);

/** The folder that Claude Code keys memory on: the main working tree, shared by all the others. */
export function mainTreeOf(workTree: string): string {
  const common = commonDirOf(workTree);
  return path.basename(common) === '.git' ? realPath(path.dirname(common)) : workTree;
}

export function linkedTreesOf(workTree: string): string[] {
  const folder = path.join(commonDirOf(workTree), 'worktrees');
  return namesIn(folder)
    .map((name) => {
      const dotGit = readTextIfAny(path.join(folder, name, 'gitdir'))?.trim();
      return dotGit ? path.dirname(path.resolve(folder, name, dotGit)) : undefined;
    })
    .filter(isPresent);
}

export const isShallow = (workTree: string): boolean => isFile(path.join(commonDirOf(workTree), 'shallow'));

/** The `owner/name` of the origin remote, in lower case. */
export function originOf(workTree: string): string | undefined {
  const config = readTextIfAny(path.join(commonDirOf(workTree), 'config')) ?? '';
  const url = /\[remote "origin"\][^[]*?url\s*=\s*(\S+)/.exec(config)?.[1];
  return url
    ?.replace(/(?:\.git)?\/?$/, '')
    .split(/[/:]/)
    .slice(-2)
    .join('/')
    .toLowerCase();
}

/** The project that `folder` belongs to. A home folder under git does not make one project of all that is in it. */
export function projectRootOf(folder: string, home: string): string | undefined {
  const workTree = workTreeOf(folder);
  return workTree && !ancestorsOf(home).includes(workTree) ? workTree : undefined;
}
