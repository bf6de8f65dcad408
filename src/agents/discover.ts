import path from 'node:path';
import { unique } from '../memory/collections.ts';
import type { Configs } from '../memory/config/configs.ts';
import { type Environment, expandHome } from '../memory/environment.ts';
import { ancestorsOf, isFile, isFolder, isInside, realPath, withTilde } from '../memory/paths.ts';
import { projectRootOf } from '../memory/repository.ts';
import { reviewedStorePaths } from '../memory/state/baseline.ts';
import type { StoreRules } from '../memory/stores/rules.ts';
import type { StoreLocation } from '../memory/stores/store.ts';
import type { Agent, FoundStore } from './agent.ts';
import { AGENTS, agentFolders } from './list.ts';
import { BANK_RULES, isMemoryBank } from './memory-bank.ts';
import type { Survey } from './survey.ts';

const REGISTRY = '.gaai/project/contexts/memory';
const SHARED_STORE = 'shared-memory/core';

/** A folder of no known agent has an index by the common convention, and no load limit. */
const PLAIN_RULES = { indexName: 'MEMORY.md', listsNotes: true, takesSuggestions: true } satisfies StoreRules;

export interface Search {
  readonly survey: Survey;
  readonly configs: Configs;
  /** Says why a store is left out. */
  readonly remark: (text: string) => void;
  /** Where only some stores are looked for. */
  readonly isWanted?: (folder: string) => boolean;
}

const plainStoreAt = (folder: string): FoundStore => ({ path: folder, rules: PLAIN_RULES });

/** A folder that the user names, on the command line or in the configuration, may be a memory bank. */
export const namedStoreAt = (folder: string): FoundStore =>
  isMemoryBank(folder) && !isFile(path.join(folder, PLAIN_RULES.indexName))
    ? { path: folder, rules: BANK_RULES }
    : plainStoreAt(folder);

const foundBy = (find: (agent: Agent) => readonly FoundStore[] | undefined): FoundStore[] =>
  AGENTS.flatMap((agent) => (find(agent) ?? []).map((store) => ({ agent: agent.name, ...store })));

export const located = (store: FoundStore): StoreLocation => ({
  project: undefined,
  isCurrent: false,
  ...store,
  path: realPath(store.path),
});

/** The working tree around `folder`; outside git, the nearest folder that an agent has treated as a project. */
export function projectAround(folder: string, survey: Survey): string | undefined {
  const { env } = survey;
  const marks = ['.gaai', 'memtend.json', ...AGENTS.flatMap(({ projectMarks = [] }) => projectMarks)];
  const isProject = (one: string): boolean =>
    !isInside(one, env.home) &&
    !agentFolders(env).some((own) => isInside(own, one)) &&
    (survey.filesAt([one], marks).length > 0 || AGENTS.some(({ records }) => records?.(survey).hasMemoryFor(one)));
  return projectRootOf(folder, env.home) ?? ancestorsOf(folder).find(isProject);
}

/** The first mention of a folder decides what it is, so a store with a second name counts once. */
export function distinctStores(locations: readonly StoreLocation[]): StoreLocation[] {
  const byPath = new Map<string, StoreLocation>();
  for (const location of locations) {
    const first = byPath.get(location.path) ?? location;
    byPath.set(location.path, {
      ...first,
      isAutomatic: first.isAutomatic ?? location.isAutomatic,
      isCurrent: first.isCurrent || location.isCurrent,
      // A repository that points at another of the user's stores gains no right to write there.
      boundary: first.boundary ?? (first.isCurrent ? undefined : location.boundary),
      replacement: location.replacement && first.replacement,
      focus: first.focus && location.focus && unique([...first.focus, ...location.focus]),
    });
  }
  return [...byPath.values()];
}

function configuredStores(project: string | undefined, { configs, survey, remark }: Search): FoundStore[] {
  const { stores } = configs.of(project);
  for (const folder of stores.filter((one) => !isFolder(one)))
    remark(`memtend.json names the store ${withTilde(folder, survey.env.home)}, which is not a folder.`);
  return stores.map(namedStoreAt);
}

/** The stores that agents would find in a folder, were it a project's root. */
export const agentStoresIn = (tree: string, survey: Survey): FoundStore[] =>
  foundBy(({ storesIn }) => storesIn?.(tree, survey)).filter((store) => isFolder(store.path));

/** The stores that a working tree holds or that its own files name, which may lie outside it. */
export function storesOfTree(root: string, search: Search): StoreLocation[] {
  const registry = { path: path.join(root, REGISTRY), rules: { ...PLAIN_RULES, takesSuggestions: false } };
  return [...agentStoresIn(root, search.survey), registry, ...configuredStores(root, search)]
    .filter((store) => isFolder(store.path))
    .map((store) => located({ ...store, project: root, isCurrent: true, boundary: [root] }));
}

/** The user's own stores, wherever memtend is started. */
function userStores(current: string | undefined, search: Search): StoreLocation[] {
  const { env } = search.survey;
  const vault = env.variables.MEMENTO_VAULT_ROOT;
  const wasReviewed = reviewedStorePaths(env);
  return (
    [
      ...foundBy(({ userStores }) => userStores?.(search.survey, current, search.isWanted ?? (() => true))),
      plainStoreAt(path.join(env.home, SHARED_STORE)),
      ...(vault ? [plainStoreAt(path.resolve(env.cwd, expandHome(vault, env.home)))] : []),
      ...configuredStores(undefined, search),
    ]
      // A store that was deleted whole is still listed, so that its notes can be restored.
      .filter((store) => isFolder(store.path) || (store.isAutomatic && wasReviewed(store.path)))
      .map(located)
  );
}

/** A working folder with a `_context.md` is a reasoning vault. */
export const vaultAt = (folder: string, project: string | undefined, survey: Survey): StoreLocation[] =>
  survey.has(path.join(folder, '_context.md'))
    ? [{ ...plainStoreAt(folder), project, isCurrent: true, boundary: [project ?? folder] }]
    : [];

/** Every store that a run with no path covers when started in `folder`, the current project's first. */
export function discoverStores(current: string | undefined, folder: string, search: Search): StoreLocation[] {
  const own = userStores(current, search).map((location) =>
    isInside(location.path, folder) ? { ...location, isCurrent: true } : location,
  );
  const ofTree = current ? storesOfTree(current, search) : [];
  // What a repository holds may widen nothing beyond it.
  const known = [...ofTree.filter((one) => current && isInside(current, one.path)), ...own];
  for (const outside of ofTree.filter((one) => !known.some((location) => location.path === one.path))) {
    const name = withTilde(outside.path, search.survey.env.home);
    search.remark(`The project leads to the store ${name}, outside it. To check that store, name it.`);
  }
  const isInKnown = known.some((location) => isInside(location.path, folder));
  const all = distinctStores([...known, ...(isInKnown ? [] : vaultAt(folder, current, search.survey))]);
  const rank = ({ isCurrent, isAutomatic }: StoreLocation): number => (isCurrent ? (isAutomatic ? 0 : 1) : 2);
  return all.sort((a, b) => rank(a) - rank(b));
}

/** For the message that says where memtend looked. */
export function searchedPlaces(env: Environment): string[] {
  const places = AGENTS.flatMap(({ places }) => places?.(env) ?? []);
  const isInProject = (place: string): boolean => !path.isAbsolute(place) && !place.includes(' ');
  return [
    ...places.filter((place) => !isInProject(place)),
    path.join(env.home, SHARED_STORE),
    '$MEMENTO_VAULT_ROOT',
    `this project’s ${[...places.filter(isInProject), REGISTRY].join(', ')}`,
    'this project’s instruction files',
  ];
}
