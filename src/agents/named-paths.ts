import fs from 'node:fs';
import path from 'node:path';
import { expandHome } from '../memory/environment.ts';
import { causeOf, UserError } from '../memory/errors.ts';
import { readHead } from '../memory/files.ts';
import { findUnder } from '../memory/globs.ts';
import { ancestorsOf, isFile, isInside, namesIn, realPath } from '../memory/paths.ts';
import { INDEX_NAME, isMarkdown, type StoreLocation } from '../memory/stores/store.ts';
import { CLAUDE_STORE } from './claude-code/loaded-index.ts';
import { discoverStores, distinctStores, projectAround, type Search } from './discover.ts';

const NESTED_STORE_DEPTH = 4;
const CODE_PROJECT_FILE =
  /^(?:src|package\.json|Cargo\.toml|go\.mod|pyproject\.toml|Gemfile|composer\.json|pom\.xml|build\.gradle.*|Makefile|CMakeLists\.txt|.*\.slnx?)$/;

const hasIndex = (folder: string): boolean =>
  isFile(path.join(folder, INDEX_NAME)) ||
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

function storesNamedBy(written: string, search: Search): StoreLocation[] {
  const { env } = search;
  const given = path.resolve(env.cwd, expandHome(written, env.home));
  const isFolder = isFolderNamed(written, given);
  const folder = realPath(isFolder ? given : path.dirname(given));
  const project = projectAround(folder, search);
  const known = discoverStores(project, { ...search, env: { ...env, cwd: folder } });
  const asStore = (root: string): StoreLocation => {
    const location = known.find((one) => one.path === root) ?? {
      ...CLAUDE_STORE,
      path: root,
      project,
      boundary: project ? [project] : undefined,
    };
    // Naming a folder is the consent that a repository's own settings cannot give.
    return { ...location, isCurrent: true, boundary: location.boundary && [...location.boundary, root] };
  };
  const around = ancestorsOf(folder).filter((one) => one === folder || (!isInside(one, env.home) && one !== project));
  const holder = around.find((one) => known.some((location) => location.path === one) || hasIndex(one));
  const ofProject = known.filter(({ isCurrent }) => isCurrent);

  if (!isFolder) {
    if (!isMarkdown(given)) throw new UserError(`${written}: not a Markdown file, a store or a project folder`);
    return [{ ...asStore(holder ?? folder), focus: [path.join(folder, path.basename(given))] }];
  }
  if (holder && holder !== folder) return [{ ...asStore(holder), focus: [folder] }];
  if (holder) return [asStore(holder), ...(folder === project ? ofProject : [])];
  if (folder === project && ofProject.length > 0) return ofProject;

  const below = known.filter((location) => isInside(folder, location.path)).map((location) => location.path);
  if (below.length > 0) return below.map(asStore);
  const nested = findUnder(folder, [`**/${INDEX_NAME}`], NESTED_STORE_DEPTH)
    .map((file) => path.resolve(path.dirname(file)))
    .filter(hasIndex);
  if (nested.length > 0) return nested.map(asStore);
  // A project's own documentation is no memory, unless it is a vault.
  const isCode = folder === project && namesIn(folder).some((name) => CODE_PROJECT_FILE.test(name));
  if (isCode && findUnder(folder, ['**/_context.md'], NESTED_STORE_DEPTH).length === 0) return ofProject;
  const hasNotes = findUnder(folder, ['**/*.{md,markdown}'], Number.POSITIVE_INFINITY).length > 0;
  return hasNotes ? [asStore(folder)] : ofProject;
}

/** The stores meant by paths on the command line: a store, a file or folder in one, a project, or any Markdown folder. */
export function storesNamed(paths: readonly string[], search: Search): StoreLocation[] {
  return distinctStores(paths.flatMap((written) => storesNamedBy(written, search)));
}
