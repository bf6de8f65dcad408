import type { Document } from '../memory/document.ts';
import type { Environment } from '../memory/environment.ts';
import type { StoreLocation } from '../memory/stores/store.ts';
import type { SessionLog } from './activity.ts';
import type { Survey } from './survey.ts';

/** A store as its agent describes it. It belongs to no project unless it says so. */
export type FoundStore = Pick<StoreLocation, 'path' | 'rules'> & Partial<StoreLocation>;

/** Where an agent stops loading an instruction file. */
export interface Cut {
  readonly document: Document;
  /** The first line that is not loaded in full. */
  readonly line: number;
  /** Where loading goes on, if only the middle is left out. */
  readonly resumeLine?: number | undefined;
  /** The limit, and what can be done about it, in sentences. */
  readonly reason: string;
}

/** The instruction files that an agent loads in one project, the user's own among them. */
export interface RuleSet {
  /** In the order of loading. */
  readonly files: readonly string[];
  /** An administrator's, which load first and cannot be excluded. A document stands for text in a settings file. */
  readonly managed?: readonly (string | Document)[];
  /** How far `@path` imports are followed. */
  readonly importHops?: number;
  isExcluded?(file: string): boolean;
  /** Whether the user has let this project's files import from outside it. */
  mayLeaveProject?(): boolean;
  /** For a file that does not always load, the globs that bring it in. */
  scopeOf?(document: Document): readonly string[];
  cutsIn?(documents: readonly Document[]): readonly Cut[];
}

export type Ban = { readonly words: readonly string[] } | { readonly tool: string };

export interface SessionSource {
  /** The files, of one JSON record a line, that may hold a project's sessions since a time. */
  transcripts(survey: Survey, store: StoreLocation, since: number): readonly string[];
  /** Gives the function that reads each line of one transcript into `log`. */
  reader(log: SessionLog): (line: Buffer) => void;
  /** The name of the project's instruction file that takes a new rule. It need not exist yet. */
  instructionFile(survey: Survey, project: string): string;
  /** Whether it keeps what it learns in a store that may be edited. */
  readonly writesMemory?: true;
  /** The setting that would enforce a ban, and the file that it goes in. */
  denyRule?(ban: Ban): { readonly rule: string; readonly file: string };
}

/** What an agent that files memory under each project's path knows of those projects. */
export interface ProjectRecords {
  hasMemoryFor(folder: string): boolean;
  /** Every project that it was started in, and that still exists. */
  livingProjects(): readonly string[];
  /** The `owner/name` of the repository that a folder once held. */
  recordedOriginOf(project: string): string | undefined;
  /** The store that it loads in a folder, which need not exist yet. Undefined if that cannot be worked out. */
  storeFor(folder: string): FoundStore | undefined;
}

/** All that memtend knows of one agent. Only the name is required. */
export interface Agent {
  readonly name: string;
  /** Its own folder on this machine. */
  folder?(env: Environment): string;
  /** The folders in that one which hold the user's skills, commands and rules. */
  readonly documentFolders?: readonly string[];
  /** The folders of a project that hold its skills, commands and subagents. */
  readonly skillFolders?: readonly string[];
  /** Outside git, a folder that holds one of these is a project. */
  readonly projectMarks?: readonly string[];
  /** Where it keeps stores, for the message that says where memtend looked. */
  places?(env: Environment): readonly string[];
  /** The stores that a working tree may hold. Those that do not exist are dropped. */
  storesIn?(tree: string, survey: Survey): readonly FoundStore[];
  /**
   * The stores that it may keep for the user. Those that do not exist are dropped. One that is slow to work out can be
   * left out unless it is the current project's or `isWanted`.
   */
  userStores?(
    survey: Survey,
    current: string | undefined,
    isWanted: (folder: string) => boolean,
  ): readonly FoundStore[];
  instructions?(survey: Survey, project: string | undefined): RuleSet;
  /** In its instruction files, a link that starts with this is from the project's root. */
  readonly projectLinkPrefix?: string;
  readonly sessions?: SessionSource;
  records?(survey: Survey): ProjectRecords;
}
