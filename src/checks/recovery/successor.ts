import path from 'node:path';
import { CLAUDE_STORE } from '../../agents/claude-code/loaded-index.ts';
import { isSlugCut, slugOf } from '../../agents/claude-code/project-folders.ts';
import { mentionsOf } from '../../claims/paths.ts';
import { isPresent, unique } from '../../memory/collections.ts';
import { expandHome } from '../../memory/environment.ts';
import { UserError } from '../../memory/errors.ts';
import { isFolder, isInside, realPath } from '../../memory/paths.ts';
import { mainTreeOf, originOf, projectRootOf } from '../../memory/repository.ts';
import type { Store } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';
import type { Supplies } from '../supplies.ts';

const PATHS_SAMPLED = 200;
const LEAST_PATHS = 2;

export interface Successor {
  readonly project: string;
  readonly reasons: readonly string[];
}

/** The relative paths that a store's notes name, as far as they could tell one project from another. */
function pathsNamedIn(store: Store, gone: string): string[] {
  const names = store.documents
    .flatMap(mentionsOf)
    .map(({ readings: [{ name }] }) => (name.startsWith(`${gone}/`) ? name.slice(gone.length + 1) : name));
  return unique(names.filter((name) => /^[\w.-]+\/.*\.\w+$/.test(name) && !name.startsWith('..'))).slice(
    0,
    PATHS_SAMPLED,
  );
}

/** The one living project that has the most signs of being the one that is gone. */
export function successorOf(store: Store, gone: string, neighbours: Supplies['neighbours']): Successor | undefined {
  const origin = neighbours.folders.recordedOriginOf(gone);
  const paths = pathsNamedIn(store, gone);
  const candidates = neighbours.folders
    .livingProjects()
    .filter((project) => !isInside(project, neighbours.env.home))
    .map((project) => {
      const present = paths.filter((name) => neighbours.presenceOf(path.join(project, name)) === 'present').length;
      const isNamesake = path.basename(project).toLowerCase() === path.basename(gone).toLowerCase();
      const hasPaths = present * 2 > paths.length && (isNamesake || present >= LEAST_PATHS);
      const reasons = [
        isNamesake && 'it has the same folder name',
        origin !== undefined && originOf(project) === origin && 'it has the same git origin',
        hasPaths && `it has ${present} of ${plural(paths.length, 'path')} that the notes name`,
      ].filter(isPresent);
      return { project, reasons, score: reasons.length + present / (paths.length + 1) };
    })
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => b.score - a.score);
  const [best, next] = candidates;
  return best && best.score !== next?.score ? best : undefined;
}

/** The store in which Claude Code keeps a project's memory, which need not exist yet. */
export function storeOfProject(written: string, neighbours: Supplies['neighbours']): Store {
  const { env, folders } = neighbours;
  const folder = path.resolve(env.cwd, expandHome(written, env.home));
  if (!isFolder(folder)) throw new UserError(`${written}: there is no such folder.`);
  const workTree = projectRootOf(realPath(folder), env.home);
  const project = workTree ? mainTreeOf(workTree) : realPath(folder);
  const known = neighbours
    .allLocations()
    .find((one) => one.path === realPath(folder) || (one.slug !== undefined && one.project === project));
  if (known) return neighbours.store(known);
  if (isSlugCut(project))
    throw new UserError(
      `${written}: its memory folder cannot be worked out. Start Claude Code there once, and have it save a memory.`,
    );
  const slug = slugOf(project);
  return neighbours.store({
    ...CLAUDE_STORE,
    path: realPath(path.join(folders.pathOf(slug), 'memory')),
    project,
    slug,
    isCurrent: false,
  });
}
