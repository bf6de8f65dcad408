import path from 'node:path';
import { expandHome } from '../../memory/environment.ts';
import { isFile, isFolder, isInside, isNetworkPath, realPath, withTilde } from '../../memory/paths.ts';
import { workTreesOf } from '../../memory/repository.ts';
import { reviewedStorePaths } from '../../memory/state/baseline.ts';
import type { FoundStore } from '../agent.ts';
import type { Survey } from '../survey.ts';
import { MEMORY_RULES, SUBAGENT_RULES } from './loaded-index.ts';
import { projectFoldersOf } from './project-folders.ts';
import { claudeFolder, readSettings } from './settings.ts';

export const PROJECT_STORES = ['.claude/memory', '.claude-memory'];
export const SUBAGENT_STORES = ['.claude/agent-memory', '.claude/agent-memory-local'];

const WAY_OUT = 'Rename one folder, or set autoMemoryDirectory in one project’s .claude/settings.local.json.';

const subagentStores = (survey: Survey, folder: string): FoundStore[] =>
  survey.foldersIn(folder).map((store) => ({ path: store, rules: SUBAGENT_RULES }));

const automatic = (folder: string, project: string | undefined): FoundStore => ({
  path: realPath(folder),
  rules: MEMORY_RULES,
  project,
  isAutomatic: true,
});

/** The folders that `autoMemoryDirectory` names, the one in force first. A relative one is ignored. */
function movedStores(survey: Survey, project: string | undefined): { store: FoundStore; file: string }[] {
  return readSettings(survey, project).flatMap(({ file, owner, values: { autoMemoryDirectory: written } }) => {
    const folder = typeof written === 'string' ? expandHome(written, survey.env.home) : '';
    if (!path.isAbsolute(folder) || isNetworkPath(folder)) return [];
    const boundary = owner === 'repository' && project !== undefined ? [project] : undefined;
    return [{ store: { ...automatic(folder, project), boundary }, file }];
  });
}

/** The store that a session in `folder` loads. */
export function storeFor(survey: Survey, folder: string): FoundStore | undefined {
  const folders = projectFoldersOf(survey);
  const project = folders.rootOf(folder);
  const name = folders.nameFor(project);
  const usual = name === undefined ? undefined : automatic(path.join(folders.pathOf(name), 'memory'), project);
  return movedStores(survey, project)[0]?.store ?? usual;
}

function isSwitchedOff(survey: Survey, project: string | undefined): boolean {
  const forced = survey.env.variables.CLAUDE_CODE_DISABLE_AUTO_MEMORY;
  const switches = readSettings(survey, project).map(({ values }) => values.autoMemoryEnabled);
  return forced ? forced !== '0' : switches.find((value) => value !== undefined) === false;
}

/** Marks a store that its project's sessions do not load, with the one that they do. */
function judged(survey: Survey, store: FoundStore, current: string | undefined): FoundStore {
  const { project } = store;
  if (project !== undefined && !isFolder(project)) return store;
  const [moved] = movedStores(survey, project);
  const inForce = project === undefined ? moved?.store : storeFor(survey, project);
  if (!inForce || inForce.path === store.path) {
    const isCurrent = store.isCurrent || (project !== undefined && project === current);
    return { ...store, isCurrent, isSwitchedOff: isSwitchedOff(survey, project) };
  }
  const reason = moved
    ? `autoMemoryDirectory in ${withTilde(moved.file, survey.env.home)} names another folder`
    : 'Claude Code now files this project’s memory under another name';
  return { ...store, isCurrent: false, replacement: { path: inForce.path, boundary: inForce.boundary, reason } };
}

function filedStores(survey: Survey, current: string | undefined, isWanted: (folder: string) => boolean): FoundStore[] {
  const folders = projectFoldersOf(survey);
  const wasReviewed = reviewedStorePaths(survey.env);
  const currentKey = current && folders.keyOf(current);
  const currentName = current && folders.nameFor(current);
  const isCurrentMoved = movedStores(survey, current).length > 0;
  return folders.names().flatMap((name) => {
    const folder = path.join(folders.pathOf(name), 'memory');
    if (name !== currentName && !isWanted(folder)) return [];
    if (!isFolder(folder) && !wasReviewed(folder)) return [];
    const named = folders.projectsOf(name);
    // A project with a store of its own elsewhere shares none.
    const staying = named.length > 1 ? named.filter((one) => movedStores(survey, one).length === 0) : named;
    const keys = staying.length > 0 ? staying : named;
    const [key] = keys.length === 1 ? keys : [];
    // The worktree that is in use has the code and the rules that a session there sees.
    const project = key === undefined ? undefined : key === currentKey ? current : workTreesOf(key)[0];
    const sharing = staying.length > 1 && staying.every(isFolder) ? { projects: staying, wayOut: WAY_OUT } : undefined;
    return [{ ...automatic(folder, project), isCurrent: name === currentName && !isCurrentMoved, sharing }];
  });
}

export function userStores(
  survey: Survey,
  current: string | undefined,
  isWanted: (folder: string) => boolean,
): FoundStore[] {
  const [inForce, ...overridden] = movedStores(survey, current).map(({ store }) => store);
  // A repository may name any folder, and only one that Claude Code has made a store of is read.
  function isReadable({ path: folder, boundary }: FoundStore): boolean {
    if (!boundary || boundary.some((tree) => isInside(tree, folder))) return true;
    const isStore = isFile(path.join(folder, MEMORY_RULES.indexName));
    if (!isStore && isFolder(folder)) survey.passOver(folder, 'the project’s settings name it, and it has no index');
    return isStore;
  }
  const moved = [
    ...(inForce ? [inForce] : []),
    ...overridden.filter(({ boundary }) => boundary),
    // What the user's settings name is still in force in other projects.
    ...movedStores(survey, undefined).map(({ store }) => store),
  ].filter(isReadable);
  const isUsersOwn = ({ boundary }: FoundStore): boolean => boundary === undefined;
  return [
    ...[...moved.filter(isUsersOwn), ...filedStores(survey, current, isWanted), ...moved].map((store) =>
      judged(survey, store, current),
    ),
    ...subagentStores(survey, path.join(claudeFolder(survey.env), 'agent-memory')),
  ];
}

export const storesIn = (tree: string, survey: Survey): FoundStore[] => [
  ...PROJECT_STORES.map((name) => ({ path: path.join(tree, name), rules: MEMORY_RULES })),
  ...SUBAGENT_STORES.flatMap((name) => subagentStores(survey, path.join(tree, name))),
];
