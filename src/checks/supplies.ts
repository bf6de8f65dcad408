import path from 'node:path';
import type { ProjectRecords } from '../agents/agent.ts';
import { located } from '../agents/discover.ts';
import { documentTextsOf, type Instruction, instructionsFor, skillTextsOf } from '../agents/instructions.ts';
import { AGENTS, agentFolders } from '../agents/list.ts';
import { type History, hasRunIn } from '../agents/sessions.ts';
import { once } from '../memory/collections.ts';
import type { DocumentCache } from '../memory/document.ts';
import { expandHome } from '../memory/environment.ts';
import { namesIn, type Presence, realPath } from '../memory/paths.ts';
import type { Ages } from '../memory/state/ages.ts';
import type { Baseline } from '../memory/state/baseline.ts';
import type { Proposals } from '../memory/state/proposals.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { type Day, formatDay } from '../memory/text/dates.ts';
import type { Code } from '../project/code.ts';
import type { Project } from '../project/project.ts';
import type { Workspace } from './workspace.ts';

export interface Disk {
  readonly home: string;
  readonly platform: NodeJS.Platform;
  /** Under `--repo`, nothing outside the working tree is seen. */
  readonly isConfined: boolean;
  presenceOf(file: string): Presence;
  /** A repository's notes come with a clone. If no agent ever ran in it here, their paths are someone else's. */
  wasWrittenHere(): boolean;
  /** The names of the user's own skills, commands and rules. */
  userDocumentNames(): string[];
  /** The texts of the project's skills, commands and subagents. */
  skillTexts(): string[];
  /** The texts of those documents of the project that are called so from a folder, or from its root. */
  documentTexts(folder: string, names: readonly string[]): string[];
}

export interface Sessions {
  /** The project that they worked on. */
  readonly project: string | undefined;
  /** The agents' own folders. */
  readonly agentFolders: readonly string[];
  /** One for each agent whose lessons belong in this store. Instruction files take those of agents with no store. */
  histories(): Promise<History[]>;
}

export interface Neighbours {
  readonly home: string;
  readonly documents: DocumentCache;
  project(root: string | undefined): Project | undefined;
  locations(): readonly StoreLocation[];
  store(location: StoreLocation): Store;
  presenceOf(file: string): Presence;
  /** The folder that the user means by a path. */
  resolve(written: string): string;
  /** What the store's agent knows of the user's projects. */
  records(): Pick<ProjectRecords, 'livingProjects' | 'recordedOriginOf'> | undefined;
  /** The store that this store's agent loads in a folder, which need not exist yet. */
  storeFor(folder: string): StoreLocation | undefined;
}

/** All that a check can ask for by its `needs`. Each is read only when it is used. */
export interface Supplies {
  /** For a finding that can appear only because time has passed. */
  readonly today: Day;
  /** Today's date, for a fix to write. */
  readonly dateStamp: string;
  /** The project's files and their history. Undefined when the project is unknown or gone. */
  readonly project: Project | undefined;
  /** What the project's source says and said, which is slower to read. */
  readonly code: Code | undefined;
  readonly disk: Disk;
  /** The instruction files that are loaded beside the store, the user's own among them. */
  readonly instructions: () => readonly Instruction[];
  readonly sessions: Sessions;
  readonly state: { ages(): Ages; baseline(): Baseline | undefined; proposals(): Proposals };
  /** The user's other stores and projects. */
  readonly neighbours: Neighbours;
}

function diskFor(location: StoreLocation, workspace: Workspace): Disk {
  const { env, confinedTo, survey } = workspace;
  return {
    home: env.home,
    platform: env.platform,
    isConfined: confinedTo !== undefined,
    presenceOf: (file) => workspace.presenceOf(file),
    wasWrittenHere: once(() => !location.boundary || location.project === undefined || hasRunIn(survey, location)),
    userDocumentNames: () =>
      (confinedTo ? [] : AGENTS).flatMap(({ folder, documentFolders = [] }) =>
        documentFolders.flatMap((name) => (folder ? namesIn(path.join(folder(env), name)) : [])),
      ),
    skillTexts: () => (location.project === undefined ? [] : skillTextsOf(survey, location.project)),
    documentTexts: (folder, names) =>
      location.project === undefined ? [] : documentTextsOf(survey, location.project, folder, names),
  };
}

function neighboursOf({ agent }: StoreLocation, workspace: Workspace): Neighbours {
  const { env, survey } = workspace;
  const records = (): ProjectRecords | undefined => AGENTS.find(({ name }) => name === agent)?.records?.(survey);
  return {
    home: env.home,
    documents: workspace.documents,
    project: (root) => workspace.project(root),
    locations: workspace.allLocations,
    store: (location) => workspace.store(location),
    presenceOf: (file) => workspace.presenceOf(file),
    resolve: (written) => realPath(path.resolve(env.cwd, expandHome(written, env.home))),
    records,
    storeFor(folder) {
      const found = records()?.storeFor(folder);
      return found && located({ agent, ...found });
    },
  };
}

export function suppliesFor({ location }: Store, workspace: Workspace): Supplies {
  const { env } = workspace;
  const project = workspace.project(location.project);
  return {
    today: env.today,
    dateStamp: formatDay(env.today),
    project,
    code: project?.code,
    disk: diskFor(location, workspace),
    instructions: () => instructionsFor(workspace.survey, location),
    sessions: {
      project: location.project ?? workspace.currentProject,
      agentFolders: agentFolders(env),
      histories: () => workspace.historiesOf(location),
    },
    state: {
      ages: () => workspace.ages,
      baseline: () => workspace.baselineOf(location.path),
      proposals: () => workspace.proposals,
    },
    neighbours: neighboursOf(location, workspace),
  };
}
