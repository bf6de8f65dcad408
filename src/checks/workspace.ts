import path from 'node:path';
import type { Activity } from '../agents/activity.ts';
import { type Instruction, readInstructions } from '../agents/claude-code/instructions.ts';
import { ProjectFolders } from '../agents/claude-code/project-folders.ts';
import {
  discoverStores,
  distinctStores,
  projectAround,
  type Search,
  storesInTree,
  vaultAt,
} from '../agents/discover.ts';
import { storesNamed } from '../agents/named-paths.ts';
import { cached, once } from '../memory/collections.ts';
import { type Config, DEFAULT_CONFIG } from '../memory/config/config.ts';
import { readConfig } from '../memory/config/read-config.ts';
import { DocumentCache } from '../memory/document.ts';
import type { Environment } from '../memory/environment.ts';
import { UserError } from '../memory/errors.ts';
import type { PathSet } from '../memory/path-set.ts';
import { isFolder, isInside, type Presence, presenceOf } from '../memory/paths.ts';
import { workTreeOf } from '../memory/repository.ts';
import { Ages } from '../memory/state/ages.ts';
import { type Baseline, readBaseline } from '../memory/state/baseline.ts';
import { type Dismissals, readDismissals } from '../memory/state/dismissals.ts';
import { readStore } from '../memory/stores/read-store.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { Project } from '../project/project.ts';

export interface WorkspaceOptions {
  readonly paths: readonly string[];
  /** See only this working tree: no state, no transcripts, no path outside it. */
  readonly repoOnly: boolean;
  /** The ids that a configuration may name. */
  readonly checkIds: readonly string[];
  /** What the command line sets, over every configuration. */
  readonly override?: ((config: Config) => Config) | undefined;
}

/** All that one run reads from the disk. Each part is read on first use and kept until `refresh` names it. */
export class Workspace {
  readonly env: Environment;
  readonly folders: ProjectFolders;
  readonly documents: DocumentCache;
  readonly currentProject: string | undefined;
  /** Under `--repo`, the working tree. */
  readonly confinedTo: string | undefined;
  readonly #options: WorkspaceOptions;
  readonly #configs = new Map<string | undefined, Config>();
  readonly #stores = new Map<string, Store>();
  readonly #projects = new Map<string, Project | undefined>();
  readonly #instructions = new Map<string | undefined, Instruction[]>();
  readonly #activities = new Map<string, Promise<Activity>>();
  readonly #presences = new Map<string, Presence>();
  readonly #baselines = new Map<string, Baseline | undefined>();
  #locations: readonly StoreLocation[];
  #shared: PathSet | undefined;
  #ages: Ages | undefined;
  #dismissals: Dismissals | undefined;

  private constructor(env: Environment, options: WorkspaceOptions, documents: DocumentCache) {
    this.env = env;
    this.#options = options;
    this.documents = documents;
    this.folders = new ProjectFolders(env);
    this.confinedTo = options.repoOnly ? (workTreeOf(env.cwd) ?? env.cwd) : undefined;
    this.currentProject = this.confinedTo ?? projectAround(env.cwd, this);
    this.#locations = this.#findStores();
  }

  static async open(env: Environment, options: WorkspaceOptions, documents = new DocumentCache()): Promise<Workspace> {
    const workspace = new Workspace(env, options, documents);
    if (workspace.confinedTo) await workspace.#dropIgnoredStores(workspace.confinedTo);
    return workspace;
  }

  /** A fresh look at the disk, which parses only the notes that have changed. */
  reopen(): Promise<Workspace> {
    return Workspace.open(this.env, this.#options, this.documents);
  }

  get locations(): readonly StoreLocation[] {
    return this.#locations;
  }

  get #search(): Search {
    return { env: this.env, folders: this.folders, configFor: (project) => this.configFor(project) };
  }

  #findStores(): StoreLocation[] {
    const { paths } = this.#options;
    const root = this.confinedTo;
    if (!root)
      return paths.length > 0 ? storesNamed(paths, this.#search) : discoverStores(this.currentProject, this.#search);
    const found =
      paths.length > 0
        ? storesNamed(paths, this.#search)
        : [...storesInTree(root, this.#search), ...vaultAt(root, root)];
    return distinctStores(found)
      .filter((location) => isInside(root, location.path))
      .map((location) => ({ ...location, project: root }));
  }

  /** A store that git ignores is in no other clone. */
  async #dropIgnoredStores(root: string): Promise<void> {
    const nameOf = (location: StoreLocation): string => path.relative(root, location.path);
    const ignored = await this.project(root)?.ignoredAmong(this.#locations.map(nameOf).filter(Boolean));
    const project = this.project(root);
    const tracked = project?.hasGit ? await project.files() : undefined;
    this.#shared = tracked;
    this.#locations = this.#locations.filter(
      (location) => !ignored?.has(nameOf(location)) || tracked?.has(nameOf(location)),
    );
  }

  /** Every store of this user, including those that the command line left out. */
  readonly allLocations = once((): readonly StoreLocation[] =>
    this.#options.paths.length > 0 ? discoverStores(this.currentProject, this.#search) : this.#locations,
  );

  configFor(project: string | undefined): Config {
    return cached(this.#configs, project, () => {
      const { home, userConfigFile } = this.env;
      const { checkIds, override = (config) => config } = this.#options;
      if (project === undefined)
        return override(this.confinedTo ? DEFAULT_CONFIG : readConfig(userConfigFile, home, checkIds));
      return override(readConfig(path.join(project, 'memtend.json'), home, checkIds, this.configFor(undefined)));
    });
  }

  /** The configuration for a store. A mistake in another project's file must not stop the work on this one. */
  configOf(location: StoreLocation): { config: Config; mistake?: string } {
    try {
      return { config: this.configFor(location.project ?? (location.isCurrent ? this.currentProject : undefined)) };
    } catch (error) {
      if (location.isCurrent || !(error instanceof UserError)) throw error;
      return { config: this.configFor(undefined), mistake: error.message };
    }
  }

  store(location: StoreLocation): Store {
    return cached(this.#stores, location.path, () =>
      readStore(location, this.documents, {
        ignore: this.configOf(location).config.ignore,
        indexLimits: this.configOf(location).config.indexLimits,
        confinedTo: this.confinedTo,
        shared: this.#shared,
      }),
    );
  }

  /** Undefined when the folder is unknown or gone. */
  project(root: string | undefined): Project | undefined {
    if (root === undefined) return undefined;
    const ownTreeOnly = this.confinedTo !== undefined;
    return cached(this.#projects, root, () =>
      // Sessions started in the home folder work on anything, so it is no base for relative paths.
      isFolder(root) && (ownTreeOnly || !isInside(root, this.env.home))
        ? new Project(root, this.env.variables, { ownTreeOnly })
        : undefined,
    );
  }

  instructionsFor({ project }: StoreLocation): Instruction[] {
    const root = project !== undefined && isFolder(project) ? project : undefined;
    return cached(this.#instructions, root, () => readInstructions(this.env, this.documents, root, this.confinedTo));
  }

  activityOf({ path: store, project, slug }: StoreLocation, days: number): Promise<Activity> {
    return cached(this.#activities, store, async () => {
      const root = project ?? (slug ? undefined : this.currentProject);
      const names = new Set([...(slug ? [slug] : []), ...(root ? this.folders.foldersOf(root) : [])]);
      const { readActivity } = await import('../agents/activity.ts');
      const transcripts = [...names].flatMap((name) => this.folders.transcriptsIn(name));
      return readActivity(transcripts, { from: this.env.today - days, to: this.env.today });
    });
  }

  presenceOf(file: string): Presence {
    if (this.confinedTo && !isInside(this.confinedTo, file)) return 'unknown';
    return cached(this.#presences, file, () => presenceOf(file));
  }

  get ages(): Ages {
    this.#ages ??= new Ages(this.env);
    return this.#ages;
  }

  get dismissals(): Dismissals {
    this.#dismissals ??= this.confinedTo ? {} : readDismissals(this.env);
    return this.#dismissals;
  }

  baselineOf(store: string): Baseline | undefined {
    return cached(this.#baselines, store, () => readBaseline(this.env, store));
  }

  /** Forgets what a write to `files` has outdated. Returns the stores whose findings may have changed. */
  refresh(files: readonly string[]): StoreLocation[] {
    const rulesChanged = [...this.#instructions.values()].some((instructions) =>
      instructions.some(({ document }) => files.includes(document.path)),
    );
    const holdsAFile = (store: string): boolean => files.some((file) => isInside(store, file));
    for (const file of files) this.documents.forget(file);
    for (const store of [...this.#stores.keys()].filter(holdsAFile)) {
      this.#stores.delete(store);
      this.#baselines.delete(store);
    }
    if (rulesChanged) this.#instructions.clear();
    this.#presences.clear();
    this.#ages = undefined;
    this.#dismissals = undefined;
    return this.#locations.filter((location) => rulesChanged || holdsAFile(location.path));
  }
}
