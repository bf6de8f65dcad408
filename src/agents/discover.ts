import path from 'node:path';
import type { Config } from '../memory/config/config.ts';
import { type Environment, expandHome } from '../memory/environment.ts';
import { ancestorsOf, isFolder, isInside, isNetworkPath, namesIn, realPath } from '../memory/paths.ts';
import { mainTreeOf, projectRootOf } from '../memory/repository.ts';
import { reviewedStorePaths } from '../memory/state/baseline.ts';
import type { StoreLocation } from '../memory/stores/store.ts';
import { CLAUDE_STORE } from './claude-code/loaded-index.ts';
import type { ProjectFolders } from './claude-code/project-folders.ts';
import { readSettings } from './claude-code/settings.ts';

const PROJECT_STORES = ['.claude/memory', '.claude-memory', '.gaai/project/contexts/memory'];
const AGENT_STORES = ['.claude/agent-memory', '.claude/agent-memory-local'];
const SHARED_STORE = 'shared-memory/core';

export interface Search {
  readonly env: Environment;
  readonly folders: ProjectFolders;
  readonly configFor: (project: string | undefined) => Config;
}

const foldersIn = (folder: string): string[] =>
  namesIn(folder)
    .map((name) => path.join(folder, name))
    .filter(isFolder);

/** The working tree around `folder`; outside git, the nearest folder that Claude Code has treated as a project. */
export function projectAround(folder: string, { env, folders }: Pick<Search, 'env' | 'folders'>): string | undefined {
  const belowHome = ancestorsOf(folder).filter((one) => !isInside(one, env.home) && !isInside(env.claudeDir, one));
  const isProject = (one: string): boolean =>
    ['.claude', '.claude-memory', '.gaai', 'memtend.json'].some((name) => namesIn(one).includes(name)) ||
    folders.hasMemoryFor(one);
  return projectRootOf(folder, env.home) ?? belowHome.find(isProject);
}

/** The first mention of a folder decides what it is, so a store with a second name counts once. */
export function distinctStores(locations: readonly StoreLocation[]): StoreLocation[] {
  const byPath = new Map<string, StoreLocation>();
  for (const location of locations) {
    const first = byPath.get(location.path) ?? location;
    byPath.set(location.path, {
      ...first,
      slug: first.slug ?? location.slug,
      isCurrent: first.isCurrent || location.isCurrent,
      focus: first.focus && location.focus && [...new Set([...first.focus, ...location.focus])],
    });
  }
  return [...byPath.values()];
}

/** The stores that a working tree holds or that its own files name. */
export function storesInTree(root: string, { env, configFor }: Search): StoreLocation[] {
  const folders = [
    ...PROJECT_STORES.map((name) => path.join(root, name)),
    ...AGENT_STORES.flatMap((name) => foldersIn(path.join(root, name))),
    ...configFor(root).stores,
    ...memoryDirectories(root, env)
      .filter(({ isTrusted }) => !isTrusted)
      .map(({ folder }) => folder),
  ];
  return folders
    .filter(isFolder)
    .map((folder) => ({ ...CLAUDE_STORE, path: realPath(folder), project: root, isCurrent: true, boundary: [root] }));
}

function memoryDirectories(project: string | undefined, env: Environment): { folder: string; isTrusted: boolean }[] {
  return readSettings(env, project).flatMap(({ owner, values: { autoMemoryDirectory: written } }) => {
    const folder = typeof written === 'string' ? expandHome(written, env.home) : '';
    return path.isAbsolute(folder) && !isNetworkPath(folder) ? [{ folder, isTrusted: owner !== 'repository' }] : [];
  });
}

/** The user's own stores, wherever memtend is started. `current` says which of them count as the current project's. */
function userStores(current: string | undefined, { env, folders, configFor }: Search): StoreLocation[] {
  const mainTree = current && mainTreeOf(current);
  const reviewed = reviewedStorePaths(env);
  const automatic = folders.names().flatMap((slug): StoreLocation[] => {
    const folder = path.join(folders.pathOf(slug), 'memory');
    // A store that was deleted whole is still listed, so that its notes can be restored.
    if (!isFolder(folder) && !reviewed(folder)) return [];
    const project = folders.projectOf(slug);
    const isCurrent =
      mainTree !== undefined && (project === mainTree || project === current || folders.isNamedAfter(slug, mainTree));
    return [{ ...CLAUDE_STORE, path: realPath(folder), project, slug, isCurrent }];
  });
  const shared = (folder: string, isCurrent = false): StoreLocation[] =>
    isFolder(folder) ? [{ ...CLAUDE_STORE, path: realPath(folder), project: undefined, isCurrent }] : [];
  const vault = env.variables.MEMENTO_VAULT_ROOT;
  return [
    ...automatic,
    ...memoryDirectories(undefined, env).flatMap(({ folder }) => shared(folder, current !== undefined)),
    ...foldersIn(path.join(env.claudeDir, 'agent-memory')).flatMap((folder) => shared(folder)),
    ...shared(path.join(env.home, SHARED_STORE)),
    ...(vault ? shared(path.resolve(env.cwd, expandHome(vault, env.home))) : []),
    ...configFor(undefined).stores.flatMap((folder) => shared(folder)),
  ].map((location) => (isInside(location.path, env.cwd) ? { ...location, isCurrent: true } : location));
}

/** A working folder with a `_context.md` is a reasoning vault. */
export const vaultAt = (folder: string, project: string | undefined): StoreLocation[] =>
  namesIn(folder).includes('_context.md')
    ? [{ ...CLAUDE_STORE, path: folder, project, isCurrent: true, boundary: [project ?? folder] }]
    : [];

/** Every store that a run with no path covers, the current project's first. */
export function discoverStores(current: string | undefined, search: Search): StoreLocation[] {
  const own = userStores(current, search);
  const inTree = current ? storesInTree(current, search) : [];
  const isInsideTree = ({ path: folder }: StoreLocation): boolean => current !== undefined && isInside(current, folder);
  const known = [...inTree.filter(isInsideTree), ...own, ...inTree];
  const isInKnown = known.some((location) => isInside(location.path, search.env.cwd));
  const all = distinctStores([...known, ...(isInKnown ? [] : vaultAt(search.env.cwd, current))]);
  const rank = ({ isCurrent, slug }: StoreLocation): number => (isCurrent ? (slug ? 0 : 1) : 2);
  return all.sort((a, b) => rank(a) - rank(b));
}

/** For the message that says where memtend looked. */
export function searchedPlaces(env: Environment): string[] {
  return [
    path.join(env.claudeDir, 'projects', '*', 'memory'),
    path.join(env.claudeDir, 'agent-memory', '*'),
    path.join(env.home, SHARED_STORE),
    '$MEMENTO_VAULT_ROOT and the autoMemoryDirectory setting',
    `this project's ${[...PROJECT_STORES, ...AGENT_STORES].join(', ')}`,
  ];
}
