import path from 'node:path';
import { isPresent } from './collections.ts';
import { readTextIfAny } from './files.ts';
import type { PathSet } from './path-set.ts';
import { ancestorsOf, isFile, isFolder, isInside, namesIn, realPath, relativeName } from './paths.ts';

// These read git's own files, which spares a process for each project.

function gitDirOf(workTree: string): string | undefined {
  const dotGit = path.join(workTree, '.git');
  const pointer = /^gitdir: (.+)/.exec(readTextIfAny(dotGit) ?? '')?.[1]?.trim();
  const gitDir = pointer ? path.resolve(workTree, pointer) : dotGit;
  return isFile(path.join(gitDir, 'HEAD')) ? gitDir : undefined;
}

/** `folder` is a working tree, or a bare repository. */
function commonDirOf(folder: string): string {
  const gitDir = gitDirOf(folder) ?? (isFile(path.join(folder, 'HEAD')) ? folder : path.join(folder, '.git'));
  return path.resolve(gitDir, readTextIfAny(path.join(gitDir, 'commondir'))?.trim() ?? '.');
}

const isBare = (common: string): boolean =>
  /^[ \t]*bare[ \t]*=[ \t]*true/m.test(readTextIfAny(path.join(common, 'config')) ?? '');

/** The top of the working tree that holds `folder`. */
export const workTreeOf = (folder: string): string | undefined => ancestorsOf(folder).find(gitDirOf);

/** The one folder that stands for all of a repository's working trees: the main one, or a bare repository itself. */
export function mainTreeOf(workTree: string): string {
  const common = commonDirOf(workTree);
  if (path.basename(common) === '.git') return realPath(path.dirname(common));
  return common !== gitDirOf(workTree) && isBare(common) ? realPath(common) : workTree;
}

/** All working trees of a repository, the main one first. A folder outside git is its own. */
export function workTreesOf(folder: string): string[] {
  const common = commonDirOf(folder);
  const records = path.join(common, 'worktrees');
  const linked = (isFolder(records) ? namesIn(records) : [])
    .map((name) => {
      const dotGit = readTextIfAny(path.join(records, name, 'gitdir'))?.trim();
      return dotGit ? path.dirname(path.resolve(records, name, dotGit)) : undefined;
    })
    .filter(isPresent);
  if (linked.length === 0) return [folder];
  return isBare(common) ? linked : [mainTreeOf(folder), ...linked];
}

export const linkedTreesOf = (workTree: string): string[] => workTreesOf(workTree).filter((tree) => tree !== workTree);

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

/** Whether a session started in `folder` works on a project, given by its working trees. */
export const isInProject = (trees: readonly string[], folder: string, home: string): boolean =>
  trees.some((tree) =>
    // Every project in the home folder would pass for a subfolder of it.
    tree === home ? folder === home : isInside(tree, folder) && trees.includes(projectRootOf(folder, home) ?? tree),
  );

/** What `--repo` may see: one working tree, and in it what every clone has. */
export interface Confinement {
  readonly root: string;
  holds(file: string): boolean;
}

/** Outside git, `tracked` is undefined. */
export const confinementTo = (root: string, tracked: PathSet | undefined): Confinement => ({
  root,
  holds(file) {
    if (file === root || !isInside(root, file)) return file === root;
    if (tracked?.has(relativeName(root, file))) return true;
    // Git knows what stands in a linked folder by its other name.
    const real = path.join(realPath(path.dirname(file)), path.basename(file));
    return isInside(root, real) && (tracked?.has(relativeName(root, real)) ?? true);
  },
});
