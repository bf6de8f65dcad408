import { addTo } from '../memory/collections.ts';
import { folderOf, PathSet } from '../memory/path-set.ts';
import { type Git, INERT_DIFF, splitNul } from './git.ts';

/** How a path left the project: renamed to `to`, or deleted. */
export interface Departure {
  readonly commit: string;
  readonly date: string;
  readonly to: string | undefined;
}

/** A folder counts as moved when more than this share of the files that last left it went to one place. */
const MOVED_SHARE = 0.5;

/** Every deletion and rename in the history of the checked-out branch. */
export class History {
  readonly former: PathSet;
  readonly #departures: ReadonlyMap<string, Departure>;
  #byFolder: Map<string, string[]> | undefined;

  /** `departures` holds the last one of each path, newest first. */
  constructor(departures: ReadonlyMap<string, Departure>) {
    this.#departures = departures;
    this.former = new PathSet([...departures.keys()]);
  }

  /** The renames that carried a file or folder away, oldest first, up to a place that exists or a deletion. */
  follow(name: string, exists: (name: string) => boolean): Departure[] {
    const chain: Departure[] = [];
    const seen = new Set<string>();
    for (let at: string | undefined = name; at !== undefined && !seen.has(at) && !exists(at); ) {
      seen.add(at);
      const step: Departure | undefined = this.#departures.get(at) ?? this.#folderDeparture(at);
      if (step) chain.push(step);
      at = step?.to;
    }
    return chain;
  }

  #filesOnceIn(folder: string): string[] {
    if (!this.#byFolder) {
      this.#byFolder = new Map();
      for (const file of this.former.files) {
        for (let parent = folderOf(file); parent; parent = folderOf(parent)) addTo(this.#byFolder, parent, file);
      }
    }
    return this.#byFolder.get(folder) ?? [];
  }

  #folderDeparture(folder: string): Departure | undefined {
    const files = this.#filesOnceIn(folder);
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
    return { ...last, to: moved?.[0] };
  }
}

function parseLog(output: string): History {
  const departures = new Map<string, Departure>();
  const fields = splitNul(output);
  let [commit, date] = ['', ''];
  for (let at = 0; at < fields.length; at++) {
    const field = (fields[at] ?? '').trim();
    if (field.startsWith('@')) [commit = '', date = ''] = field.slice(1).split(' ');
    else {
      const from = fields[++at] ?? '';
      const to = field.startsWith('R') ? fields[++at] : undefined;
      if (!departures.has(from)) departures.set(from, { commit, date, to });
    }
  }
  return new History(departures);
}

export async function readHistory(git: Git): Promise<History | undefined> {
  const log = (renames: string): Promise<string | undefined> =>
    git(['log', '-z', '--name-status', '--diff-filter=DR', '--format=@%h %cs', renames, ...INERT_DIFF, 'HEAD', '--']);
  // Finding renames needs the files' contents, which a partial clone may lack.
  const output = (await log('--find-renames')) ?? (await log('--no-renames'));
  return output === undefined ? undefined : parseLog(output);
}
