import type { Activity } from '../agents/activity.ts';
import { discoverStores, projectAround, type Search } from '../agents/discover.ts';
import { instructionsOf } from '../agents/instructions.ts';
import { findLocations, instructionFiles } from '../agents/locations.ts';
import { agentsWritingTo, type History, historyOf, readSessions, recentDays } from '../agents/sessions.ts';
import { Survey } from '../agents/survey.ts';
import { cached, once, unique } from '../memory/collections.ts';
import type { Config } from '../memory/config/config.ts';
import { type ConfigOptions, Configs } from '../memory/config/configs.ts';
import { DocumentCache } from '../memory/document.ts';
import type { Environment } from '../memory/environment.ts';
import { isFolder, isInside, type Presence, presenceOf } from '../memory/paths.ts';
import { type Confinement, confinementTo, workTreeOf } from '../memory/repository.ts';
import { Ages } from '../memory/state/ages.ts';
import { type Baseline, readBaseline } from '../memory/state/baseline.ts';
import { type Dismissals, readDismissals } from '../memory/state/dismissals.ts';
import { type Proposals, readProposals } from '../memory/state/proposals.ts';
import { readStore, storeOf } from '../memory/stores/read-store.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { Project } from '../project/project.ts';

export interface WorkspaceOptions extends ConfigOptions {
  readonly paths: readonly string[];
  /** See only this working tree: no state, no transcripts, no path outside it. */
  readonly repoOnly: boolean;
  /** Leaves out other projects' stores, which take the longest to find. */
  readonly currentOnly?: boolean;
  /** What counts is the working tree as it is, and not the default branch. */
  readonly judgesChange?: boolean;
}

/** Under `--repo`, the one project. */
interface Repository {
  readonly project: Project;
  readonly confinement: Confinement;
}

/** All that one run reads from the disk. Each part is read on first use and kept until `refresh` names it. */
export class Workspace {
  readonly env: Environment;
  readonly documents: DocumentCache;
  readonly currentProject: string | undefined;
  /** Under `--repo`, the working tree. */
  readonly confinedTo: string | undefined;
  /** What the run checks: the stores, and each project's instruction files. */
  readonly locations: readonly StoreLocation[];
  /** Those of them that are folders of notes. */
  readonly memoryLocations: readonly StoreLocation[];
  /** Sentences on what the search for stores left out. */
  readonly remarks: string[] = [];
  readonly #options: WorkspaceOptions;
  readonly #configs: Configs;
  readonly #stores = new Map<string, Store>();
  readonly #projects = new Map<string, Project | undefined>();
  readonly #activities = new Map<string, Promise<Activity>>();
  readonly #presences = new Map<string, Presence>();
  readonly #baselines = new Map<string, Baseline | undefined>();
  #survey: Survey;
  #ages: Ages | undefined;
  #dismissals: Dismissals | undefined;
  #proposals: Proposals | undefined;

  private constructor(env: Environment, options: WorkspaceOptions, documents: DocumentCache, repository?: Repository) {
    this.env = env;
    this.#options = options;
    this.documents = documents;
    this.#survey = new Survey(env, documents, repository?.confinement);
    this.#configs = new Configs(env, options, repository?.confinement);
    this.confinedTo = repository?.project.root;
    if (repository) this.#projects.set(repository.project.root, repository.project);
    this.currentProject = this.confinedTo ?? projectAround(env.cwd, this.#survey);
    const remark = (text: string): unknown => this.remarks.push(text);
    const search = { ...this.#search(remark), ...(options.currentOnly && { isWanted: () => false }) };
    this.locations = findLocations(options.paths, this.currentProject, search);
    this.memoryLocations = this.locations.filter(({ holdsInstructions }) => !holdsInstructions);
    if (this.locations.length === 0) for (const text of this.#survey.passedOver.values()) remark(`${text}.`);
  }

  static async open(env: Environment, options: WorkspaceOptions, documents = new DocumentCache()): Promise<Workspace> {
    if (!options.repoOnly) return new Workspace(env, options, documents);
    const project = new Project(workTreeOf(env.cwd) ?? env.cwd, env.variables, {
      ownTreeOnly: true,
      judgesChange: options.judgesChange ?? false,
    });
    const confinement = confinementTo(project.root, project.hasGit ? await project.files() : undefined);
    return new Workspace(env, options, documents, { project, confinement });
  }

  /** A fresh look at the disk, which parses only the notes that have changed. */
  reopen(): Promise<Workspace> {
    return Workspace.open(this.env, this.#options, this.documents);
  }

  get survey(): Survey {
    return this.#survey;
  }

  #search(remark: Search['remark'] = () => undefined): Search {
    return { survey: this.#survey, configs: this.#configs, remark };
  }

  /** Every store of this user, including those that the command line left out. */
  readonly allLocations = once((): readonly StoreLocation[] =>
    this.#options.paths.length > 0 || this.#options.currentOnly
      ? discoverStores(this.currentProject, this.env.cwd, this.#search())
      : this.memoryLocations,
  );

  configOf(location: StoreLocation): { config: Config; mistake?: string } {
    return this.#configs.ofStore(location);
  }

  /** What was passed over on the way to a store. Each file is told of once, with the store that is nearest to it. */
  caveatsOf(location: StoreLocation): string[] {
    const nearest = (file: string): StoreLocation | undefined =>
      this.locations.find((one) => isInside(one.path, file)) ??
      this.locations.find(({ project }) => project !== undefined && isInside(project, file)) ??
      this.locations[0];
    return [...this.#survey.passedOver].flatMap(([file, text]) =>
      nearest(file)?.path === location.path ? [text] : [],
    );
  }

  store(location: StoreLocation): Store {
    return cached(this.#stores, location.path, () => {
      const survey = this.#survey;
      const { config } = this.configOf(location);
      if (location.holdsInstructions)
        return storeOf(location, instructionFiles(survey, location, this.locations), config);
      const passOver = (file: string, why: string): void => survey.passOver(file, why);
      const { confinement, env } = survey;
      return readStore(location, this.documents, { config, confinement, passOver, beforeLongWork: env.beforeLongWork });
    });
  }

  /** Undefined when the folder is unknown or gone. */
  project(root: string | undefined): Project | undefined {
    if (root === undefined) return undefined;
    return cached(this.#projects, root, () =>
      // Sessions started in the home folder work on anything, so it is no base for relative paths.
      isFolder(root) && !isInside(root, this.env.home)
        ? new Project(root, this.env.variables, {
            ownTreeOnly: false,
            judgesChange: this.#options.judgesChange ?? false,
          })
        : undefined,
    );
  }

  /** The sessions whose lessons belong in a store, by agent. */
  historiesOf(location: StoreLocation): Promise<History[]> {
    const project = location.project ?? (location.isAutomatic ? undefined : this.currentProject);
    const window = recentDays(this.env, this.configOf(location).config);
    return Promise.all(
      agentsWritingTo(location, this.allLocations()).map(async (agent) => {
        const activity = await cached(this.#activities, `${agent.name} ${location.path}`, () =>
          readSessions(this.#survey, agent, { ...location, project }, window),
        );
        return historyOf(this.#survey, agent, project, activity);
      }),
    );
  }

  /** Under `--repo`, what git does not track is gone, as it is in every other clone. */
  presenceOf(file: string): Presence {
    if (this.confinedTo && !isInside(this.confinedTo, file)) return 'unknown';
    return cached(this.#presences, file, () =>
      this.#survey.confinement?.holds(file) === false ? 'gone' : presenceOf(file),
    );
  }

  get ages(): Ages {
    this.#ages ??= new Ages(this.env);
    return this.#ages;
  }

  get dismissals(): Dismissals {
    this.#dismissals ??= this.confinedTo ? {} : readDismissals(this.env);
    return this.#dismissals;
  }

  get proposals(): Proposals {
    this.#proposals ??= this.confinedTo ? { reviewed: {}, proposals: [] } : readProposals(this.env);
    return this.#proposals;
  }

  baselineOf(store: string): Baseline | undefined {
    return cached(this.#baselines, store, () => readBaseline(this.env, store));
  }

  /** Forgets what a write to `files` has outdated. Returns the stores whose findings may have changed. */
  refresh(files: readonly string[]): StoreLocation[] {
    const isNote = (file: string): boolean => this.memoryLocations.some((store) => isInside(store.path, file));
    const isRule = (file: string): boolean =>
      unique(this.locations.map(({ project }) => project)).some((project) =>
        instructionsOf(this.#survey, project).files.some(({ document }) => document.path === file),
      );
    // A file that is no note may be an instruction file that was just made.
    const rulesChanged = files.some((file) => !isNote(file) || isRule(file));
    for (const file of files) this.documents.forget(file);
    const isOutdated = ({ path: store, holdsInstructions }: StoreLocation): boolean =>
      holdsInstructions ? rulesChanged : files.some((file) => isInside(store, file));
    for (const { location } of [...this.#stores.values()].filter((store) => isOutdated(store.location))) {
      this.#stores.delete(location.path);
      this.#baselines.delete(location.path);
    }
    if (rulesChanged) this.#survey = new Survey(this.env, this.documents, this.#survey.confinement);
    this.#presences.clear();
    this.#ages = undefined;
    this.#dismissals = undefined;
    this.#proposals = undefined;
    return this.locations.filter((location) => rulesChanged || isOutdated(location));
  }
}
