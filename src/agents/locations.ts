import { groupBy } from '../memory/collections.ts';
import { isFolder, isInside, withTilde } from '../memory/paths.ts';
import type { StoreContents, StoreLocation } from '../memory/stores/store.ts';
import { startOf, writtenSince } from './activity.ts';
import { discoverStores, distinctStores, type Search, storesOfTree, vaultAt } from './discover.ts';
import { instructionsAt, instructionsOf } from './instructions.ts';
import { storesNamed } from './named-paths.ts';
import { agentsWritingTo, recentDays } from './sessions.ts';
import type { Survey } from './survey.ts';

/** A project's instruction files, but for those that one of `stores` has among its notes. */
export function instructionFiles(
  survey: Survey,
  { path: project, isCurrent }: StoreLocation,
  stores: readonly StoreLocation[],
): Pick<StoreContents, 'documents' | 'unreadable'> {
  const { files, unreadable } = instructionsOf(survey, project);
  const isNoNote = ({ path: file }: { readonly path: string }): boolean =>
    !stores.some((store) => !store.holdsInstructions && isInside(store.path, file));
  return {
    documents: files.flatMap(({ document, isOfProject }) => (isOfProject ? [document] : [])).filter(isNoNote),
    // The user's own files fail in every project, and are reported in one.
    unreadable: unreadable.filter((file) => isCurrent || isInside(project, file.path)).filter(isNoNote),
  };
}

/** With no instruction file yet, an agent's sessions may still suggest the first. */
function hasSessions(location: StoreLocation, stores: readonly StoreLocation[], { survey, configs }: Search): boolean {
  const since = startOf(recentDays(survey.env, configs.ofStore(location).config));
  return agentsWritingTo(location, stores).some(
    ({ sessions }) => writtenSince(sessions.transcripts(survey, location, since), since).length > 0,
  );
}

/** Adds the instruction files of each project that the run covers as a whole. */
function withInstructions(
  found: readonly StoreLocation[],
  around: string | undefined,
  search: Search,
): StoreLocation[] {
  const { survey } = search;
  const stores = found.filter(({ holdsInstructions }) => !holdsInstructions);
  const byProject = groupBy(
    stores.filter(({ focus, replacement }) => !focus && !replacement),
    ({ project }) => project,
  );
  const candidates = distinctStores([
    ...(around === undefined ? [] : [instructionsAt(around, true)]),
    ...found.filter(({ holdsInstructions }) => holdsInstructions),
    ...[...byProject].flatMap(([project, own]) =>
      project === undefined
        ? []
        : [
            instructionsAt(
              project,
              own.some(({ isCurrent }) => isCurrent),
            ),
          ],
    ),
  ]);
  const instructions = candidates.filter((location) => {
    const { path: project } = location;
    if (!isFolder(project) || stores.some((store) => store.path === project)) return false;
    if (!survey.confinement && isInside(project, survey.env.home)) return false;
    const { documents, unreadable } = instructionFiles(survey, location, stores);
    if (documents.length + unreadable.length > 0) return true;
    return project === around && !survey.confinement && hasSessions(location, stores, search);
  });
  return [...stores, ...instructions].sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}

/** All that a run checks: the stores that `paths` name or, with none, those that are found; and instruction files. */
export function findLocations(paths: readonly string[], current: string | undefined, search: Search): StoreLocation[] {
  const { survey } = search;
  const { confinement, env } = survey;
  const found = (): StoreLocation[] => {
    if (paths.length > 0) return storesNamed(paths, current, search);
    if (!confinement) return discoverStores(current, env.cwd, search);
    const { root } = confinement;
    return distinctStores([...storesOfTree(root, search), ...vaultAt(root, root, survey)]);
  };
  const seen = found().filter(({ path: folder }) => {
    if (!confinement || confinement.holds(folder)) return true;
    search.remark(`${withTilde(folder, env.home)} is not in this repository’s git, so --repo leaves it out.`);
    return false;
  });
  return withInstructions(seen, paths.length > 0 ? undefined : current, search);
}
