import { addTo, cached, groupBy, once } from '../memory/collections.ts';
import { baseNameOf, folderOf, PathSet } from '../memory/path-set.ts';
import type { Change, Commit, Log } from './log.ts';

/** How a path left the project: renamed to `to`, or deleted. */
export interface Departure {
  readonly commit: Commit;
  readonly to: string | undefined;
  /** A file that is not empty, and keeps its content or its name. Git also pairs files that only look alike. */
  readonly isProved: boolean;
}

/** A folder counts as moved when more than this share of the files that last left it went to one place. */
const MOVED_SHARE = 0.5;
/** The ids of the empty file, with SHA-1 and with SHA-256. */
const EMPTY = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/;

/** What became of the files of the checked-out branch. */
export class History {
  readonly log: Log;
  readonly former: PathSet;
  /** The last change that took each path away, newest first. */
  readonly #departures = new Map<string, Change>();
  readonly #folderDepartures = new Map<string, Departure | undefined>();

  constructor(log: Log) {
    this.log = log;
    for (const change of log.changes) {
      const { from, to } = change;
      if (from !== undefined && from !== to && !this.#departures.has(from)) this.#departures.set(from, change);
    }
    this.former = new PathSet([...this.#departures.keys()]);
  }

  readonly #byName = once(() => groupBy(this.log.changes, ({ from, to }) => to ?? from));

  /** The commits that wrote or deleted a file, newest first. */
  changesOf(name: string): readonly Change[] {
    return this.#byName().get(name) ?? [];
  }

  changesIgnoreRules(hash: string): boolean {
    return this.changesOf('.gitignore').some(({ commit }) => commit.hash === hash);
  }

  /** What such a commit deletes may have moved into a submodule, which is not searched. */
  changesSubmodules(commit: Commit): boolean {
    return this.changesOf('.gitmodules').some((change) => change.commit === commit);
  }

  readonly #byHash = once(() => new Map(this.log.commits.map((commit) => [commit.hash, commit])));

  commitOf(hash: string): Commit | undefined {
    return this.#byHash().get(hash);
  }

  /** The renames that carried a file or folder away, oldest first, up to a place that exists or a deletion. */
  follow(name: string, exists: (name: string) => boolean): Departure[] {
    const chain: Departure[] = [];
    const seen = new Set<string>();
    for (let at: string | undefined = name; at !== undefined && !seen.has(at) && !exists(at); ) {
      seen.add(at);
      const from: string = at;
      const step: Departure | undefined =
        this.#fileDeparture(from) ?? cached(this.#folderDepartures, from, () => this.#folderDeparture(from));
      if (step) chain.push(step);
      at = step?.to;
    }
    return chain;
  }

  /** How many files of each content a commit took away. Among equal files, git's pairing is a guess. */
  readonly #twins = once(() => groupBy(this.#departures.values(), ({ commit, before }) => `${commit.age} ${before}`));

  #fileDeparture(name: string): Departure | undefined {
    const change = this.#departures.get(name);
    if (!change) return undefined;
    const { commit, to, before, after } = change;
    const isOnlyOne = this.#twins().get(`${commit.age} ${before}`)?.length === 1;
    const isKept = to !== undefined && (before === after ? isOnlyOne : baseNameOf(to) === baseNameOf(name));
    return { commit, to, isProved: isKept && !EMPTY.test(before) };
  }

  /** The files that left a folder, the last first. */
  filesOnceIn(folder: string): readonly string[] {
    return this.#byFolder().get(folder) ?? [];
  }

  readonly #byFolder = once(() => {
    const byFolder = new Map<string, string[]>();
    for (const file of this.former.files) {
      for (let parent = folderOf(file); parent; parent = folderOf(parent)) addTo(byFolder, parent, file);
    }
    return byFolder;
  });

  #folderDeparture(folder: string): Departure | undefined {
    const files = this.filesOnceIn(folder);
    const last = this.#departures.get(files[0] ?? '');
    if (!last) return undefined;
    const together = files.filter((file) => this.#departures.get(file)?.commit === last.commit);
    const destinations = new Map<string, string[]>();
    for (const file of together) {
      const tail = file.slice(folder.length);
      const to = this.#departures.get(file)?.to;
      if (to?.endsWith(tail)) addTo(destinations, to.slice(0, -tail.length), file);
    }
    const moved = [...destinations].find(([, arrived]) => arrived.length > together.length * MOVED_SHARE);
    return { commit: last.commit, to: moved?.[0], isProved: false };
  }
}

export const cite = ({ hash, date }: Commit, what: string): string => `${hash} ${date} ${what}`;
