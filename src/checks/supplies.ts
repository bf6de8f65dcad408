import path from 'node:path';
import type { Activity } from '../agents/activity.ts';
import type { Instruction } from '../agents/claude-code/instructions.ts';
import type { Config } from '../memory/config/config.ts';
import { namesIn, type Presence } from '../memory/paths.ts';
import type { Ages } from '../memory/state/ages.ts';
import type { Baseline } from '../memory/state/baseline.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { type Day, formatDay } from '../memory/text/dates.ts';
import type { Project } from '../project/project.ts';
import type { Workspace } from './workspace.ts';

export interface Disk {
  readonly home: string;
  /** Under `--repo`, nothing outside the working tree is seen. */
  readonly isConfined: boolean;
  presenceOf(file: string): Presence;
  /** A repository's notes come with a clone. If no agent ever ran in it here, their paths are someone else's. */
  wasWrittenHere(): boolean;
  /** The names of the user's own skills, commands and rules. */
  userDocumentNames(): string[];
}

export interface Sessions {
  /** The project that they worked on. */
  readonly project: string | undefined;
  /** The agents' own folders. */
  readonly agentFolders: readonly string[];
  /** Undefined for a store that no session's agent writes to. */
  activity(): Promise<Activity | undefined>;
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
  readonly code: Project | undefined;
  readonly disk: Disk;
  readonly instructions: () => readonly Instruction[];
  readonly sessions: Sessions;
  readonly state: { ages(): Ages; baseline(): Baseline | undefined };
  /** The user's other stores and projects. */
  readonly neighbours: Pick<Workspace, 'allLocations' | 'store' | 'folders' | 'env' | 'presenceOf'>;
}

/** The store that a session's agent writes to. Subagents' stores and shared ones get no suggestions. */
function isWrittenBySessions(location: StoreLocation, workspace: Workspace): boolean {
  if (location.slug !== undefined)
    return location.project === undefined || workspace.presenceOf(location.project) !== 'gone';
  const isMain = (one: StoreLocation): boolean =>
    one.isCurrent &&
    !/[\\/](?:agent-memory|\.gaai)/.test(one.path) &&
    (one.slug !== undefined || workspace.store(one).index !== undefined);
  return workspace.currentProject !== undefined && workspace.allLocations().find(isMain)?.path === location.path;
}

export function suppliesFor({ location }: Store, workspace: Workspace, config: Config): Supplies {
  const { env, confinedTo } = workspace;
  const project = workspace.project(location.project);
  return {
    today: env.today,
    dateStamp: formatDay(env.today),
    project,
    code: project,
    disk: {
      home: env.home,
      isConfined: confinedTo !== undefined,
      presenceOf: (file) => workspace.presenceOf(file),
      wasWrittenHere: () =>
        !location.boundary ||
        location.project === undefined ||
        workspace.folders.foldersOf(location.project).length > 0,
      userDocumentNames: () =>
        confinedTo
          ? []
          : ['skills', 'commands', 'agents', 'rules'].flatMap((folder) => namesIn(path.join(env.claudeDir, folder))),
    },
    instructions: () => workspace.instructionsFor(location),
    sessions: {
      project: location.project ?? workspace.currentProject,
      agentFolders: [env.claudeDir],
      activity: async () =>
        isWrittenBySessions(location, workspace) ? workspace.activityOf(location, config.ages.transcripts) : undefined,
    },
    state: { ages: () => workspace.ages, baseline: () => workspace.baselineOf(location.path) },
    neighbours: workspace,
  };
}
