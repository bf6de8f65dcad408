import path from 'node:path';
import { mentionsOf } from '../../claims/paths.ts';
import { isPresent, unique } from '../../memory/collections.ts';
import { isInside } from '../../memory/paths.ts';
import { originOf } from '../../memory/repository.ts';
import type { Store } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';
import type { Neighbours } from '../supplies.ts';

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
export function successorOf(store: Store, gone: string, neighbours: Neighbours): Successor | undefined {
  const records = neighbours.records();
  const origin = records?.recordedOriginOf(gone);
  const paths = pathsNamedIn(store, gone);
  const candidates = (records?.livingProjects() ?? [])
    .filter((project) => !isInside(project, neighbours.home))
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
