import path from 'node:path';
import { instructionsOf } from '../../agents/instructions.ts';
import { CHECK_IDS } from '../../checks/selection.ts';
import { Workspace } from '../../checks/workspace.ts';
import { isPresent, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type Environment, expandHome } from '../../memory/environment.ts';
import { UserError } from '../../memory/errors.ts';
import { isInside, realPath, relativeName } from '../../memory/paths.ts';
import { isMarkdown, Store, type StoreLocation } from '../../memory/stores/store.ts';
import { isInFocus, isWorthReading } from './unreviewed.ts';

/** A file that a brief may name and a proposal may correct. */
export interface Material {
  readonly document: Document;
  readonly store: Store;
  readonly kind: 'index' | 'note' | 'log' | 'instructions';
  /** Whether a reader is asked to go through it, and not only to consult it. */
  readonly isForReview: boolean;
  readonly isEditable: boolean;
}

/** What one review is about: the memory and the instructions of one project. */
export interface Scope {
  readonly workspace: Workspace;
  /** Relative names start here. */
  readonly root: string;
  readonly locations: readonly [StoreLocation, ...StoreLocation[]];
  /** By real path. */
  readonly materials: ReadonlyMap<string, Material>;
}

function notesOf(store: Store): Material[] {
  const { boundary } = store.location;
  return store.documents
    .filter(({ path: file }) => !store.ignored.has(file))
    .filter(({ path: file }) => boundary?.some((folder) => isInside(folder, realPath(file))) ?? true)
    .map((document) => {
      const isLive = isWorthReading(store, document);
      return {
        document,
        store,
        kind: document === store.index ? 'index' : isLive ? 'note' : 'log',
        isForReview: isLive && isInFocus(store, document),
        isEditable: store.readOnlyAdvice(document.path) === undefined,
      };
    });
}

/** Instructions are read even where only a store was named, since a note may contradict them. */
function rulesOf(workspace: Workspace, locations: Scope['locations'], root: string): Material[] {
  const location = locations.find(({ holdsInstructions }) => holdsInstructions);
  const own = location && workspace.store(location);
  const instructions = instructionsOf(workspace.survey, locations.some(({ project }) => project) ? root : undefined)
    .files.filter(({ document, isOfProject }) => isOfProject || isMarkdown(document.path))
    .filter(({ document }) => !own?.ignored.has(document.path));
  const store = new Store(
    { path: root, project: root, rules: {}, isCurrent: true, ...location, holdsInstructions: true },
    { documents: instructions.map(({ document }) => document), unreadable: [], ignored: new Set(), budget: undefined },
  );
  const isWhole = locations.some(({ focus }) => focus === undefined);
  return instructions.map(({ document, isManaged, isOfProject }) => ({
    document,
    store,
    kind: 'instructions',
    isForReview: isOfProject && (own ? isInFocus(own, document) : isWhole),
    isEditable: !isManaged,
  }));
}

export async function openScope(env: Environment, paths: readonly string[]): Promise<Scope> {
  const workspace = await Workspace.open(env, {
    paths,
    repoOnly: false,
    currentOnly: paths.length === 0,
    checkIds: CHECK_IDS,
  });
  const { currentProject } = workspace;
  const isOwn = ({ isCurrent, project }: StoreLocation): boolean =>
    isCurrent || (currentProject === undefined && project === undefined);
  const [first, ...others] = workspace.locations.filter(isOwn);
  if (!first) throw new UserError('There is no memory to review here. Start in a project, or name its store.');
  const locations = [first, ...others] as const;
  const projects = unique(locations.map(({ project }) => project).filter(isPresent));
  if (paths.length > 0 && projects.length > 1)
    throw new UserError(`A review is of one project, and these paths belong to ${projects.length}.`);
  const root = (paths.length > 0 ? projects[0] : undefined) ?? currentProject ?? env.cwd;
  const materials = [
    ...rulesOf(workspace, locations, root),
    ...locations.flatMap((location) => (location.holdsInstructions ? [] : notesOf(workspace.store(location)))),
  ];
  return { workspace, root, locations, materials: new Map(materials.map((one) => [realPath(one.document.path), one])) };
}

/** A file as a brief names it. */
export const nameIn = ({ root }: Scope, file: string): string =>
  isInside(root, file) ? relativeName(root, file) : file;

/** The real path of a file as an answer names it. */
export const fileIn = ({ root, workspace }: Scope, name: string): string =>
  realPath(path.resolve(root, expandHome(name, workspace.env.home)));
