import fs from 'node:fs';
import path from 'node:path';
import { expandHome } from '../memory/environment.ts';
import { causeOf, UserError } from '../memory/errors.ts';
import { readHead } from '../memory/files.ts';
import { findUnder } from '../memory/globs.ts';
import { ancestorsOf, isFile, isInside, namesIn, realPath } from '../memory/paths.ts';
import { isMarkdown, type StoreLocation } from '../memory/stores/store.ts';
import { claudeCode } from './claude-code/claude-code.ts';
import { MEMORY_RULES } from './claude-code/loaded-index.ts';
import {
  agentStoresIn,
  discoverStores,
  distinctStores,
  namedStoreAt,
  projectAround,
  type Search,
  storesOfTree,
} from './discover.ts';
import { instructionsAt, instructionsOf } from './instructions.ts';

const { indexName } = MEMORY_RULES;
const NESTED_STORE_DEPTH = 4;
const CODE_PROJECT_FILE =
  /^(?:src|package\.json|Cargo\.toml|go\.mod|pyproject\.toml|Gemfile|composer\.json|pom\.xml|build\.gradle.*|Makefile|CMakeLists\.txt|.*\.slnx?)$/;

const hasIndex = (folder: string): boolean =>
  isFile(path.join(folder, indexName)) ||
  /^type:\s*["']?memory_index/m.test(readHead(path.join(folder, 'index.md'), 1024));

function isFolderNamed(written: string, file: string): boolean {
  try {
    const isFolder = fs.statSync(file).isDirectory();
    fs.accessSync(file, fs.constants.R_OK);
    return isFolder;
  } catch (error) {
    throw new UserError(`${written}: ${causeOf(error)}`);
  }
}

/** What a named folder is, and whose. */
function storeAt(
  root: string,
  project: string | undefined,
  known: readonly StoreLocation[],
  { survey }: Search,
): StoreLocation {
  const location: StoreLocation = known.find((one) => one.path === root) ?? {
    ...namedStoreAt(root),
    ...agentStoresIn(root, survey).find((one) => one.path === root),
    project,
    isCurrent: true,
    boundary: project ? [project] : undefined,
  };
  const isClaudes = location.agent === undefined && isFile(path.join(root, indexName));
  return {
    ...location,
    ...(isClaudes && { agent: claudeCode.name, rules: MEMORY_RULES }),
    isCurrent: true,
    // Naming a folder is the consent that a repository's own settings cannot give.
    boundary: location.boundary && [...location.boundary, root],
  };
}

function storesNamedBy(written: string, current: string | undefined, search: Search): StoreLocation[] {
  const { survey } = search;
  const { env } = survey;
  const given = path.resolve(env.cwd, expandHome(written, env.home));
  const isFolder = isFolderNamed(written, given);
  const folder = realPath(isFolder ? given : path.dirname(given));
  const project = survey.confinement?.root ?? projectAround(folder, survey);
  const isWanted = (store: string): boolean => isInside(folder, store) || isInside(realPath(store), folder);
  const found = survey.confinement
    ? storesOfTree(survey.confinement.root, search)
    : discoverStores(project ?? current, folder, { ...search, isWanted });
  const known = project === undefined && current !== undefined ? [...found, ...storesOfTree(current, search)] : found;
  const asStore = (root: string): StoreLocation => storeAt(root, project, known, search);
  const around = ancestorsOf(folder).filter((one) => one === folder || (!isInside(one, env.home) && one !== project));
  const holder = around.find((one) => known.some((location) => location.path === one) || hasIndex(one));
  const instructions = project === undefined ? [] : [instructionsAt(project, true)];
  const ofProject = project === undefined ? [] : known.filter(({ isCurrent }) => isCurrent);

  const named = realPath(given);
  const rules = instructionsOf(survey, project).files.flatMap(({ document, isOfProject }) =>
    isOfProject && isInside(named, document.path) ? [document.path] : [],
  );
  const namedRules = instructions.map((location) => ({ ...location, focus: [named] }));

  if (!isFolder) {
    if (!holder && rules.length > 0) return namedRules;
    if (!isMarkdown(given)) throw new UserError(`${written}: not a Markdown file, a store or a project folder`);
    return [{ ...asStore(holder ?? folder), focus: [path.join(folder, path.basename(given))] }];
  }
  if (holder && holder !== folder) return [{ ...asStore(holder), focus: [folder] }];
  if (holder) return [asStore(holder), ...(folder === project ? ofProject : [])];
  if (folder === project && ofProject.length > 0) return ofProject;

  const below = known.filter((location) => isInside(folder, location.path)).map((location) => location.path);
  if (below.length > 0) return below.map(asStore);
  const nested = findUnder(folder, [`**/${indexName}`], NESTED_STORE_DEPTH)
    .map((file) => path.resolve(path.dirname(file)))
    .filter(hasIndex);
  if (nested.length > 0) return nested.map(asStore);
  // A project's own documentation is no memory, unless it is a vault.
  const isCode = folder === project && namesIn(folder).some((name) => CODE_PROJECT_FILE.test(name));
  if (isCode && findUnder(folder, ['**/_context.md'], NESTED_STORE_DEPTH).length === 0) return instructions;
  const notes = findUnder(folder, ['**/*.{md,markdown}'], Number.POSITIVE_INFINITY);
  if (notes.some((file) => !rules.includes(realPath(file)))) return [asStore(folder)];
  return rules.length > 0 ? namedRules : ofProject;
}

/** The stores meant by paths on the command line: a store, a file or folder in one, a project, or any Markdown folder. */
export function storesNamed(paths: readonly string[], current: string | undefined, search: Search): StoreLocation[] {
  // What the user did not name needs no remark.
  const quiet = { ...search, remark: () => undefined };
  return distinctStores(paths.flatMap((written) => storesNamedBy(written, current, quiet)));
}
