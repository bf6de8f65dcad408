import path from 'node:path';
import { cached, once } from '../memory/collections.ts';
import type { Variables } from '../memory/environment.ts';
import { findUnder } from '../memory/globs.ts';
import { PathSet } from '../memory/path-set.ts';
import { presenceOf, relativeName } from '../memory/paths.ts';
import { isShallow, linkedTreesOf, workTreeOf } from '../memory/repository.ts';
import { type Git, gitIn, splitNul } from './git.ts';
import { type History, readHistory } from './history.ts';
import { Ignores } from './ignores.ts';
import { findSymbols, type Removal, readRemovedSymbols } from './symbols.ts';

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const MAX_WALK_DEPTH = 8;

/** A project's files and history. Each question costs one git call at most, the first time that it is asked. */
export class Project {
  readonly root: string;
  readonly hasGit: boolean;
  readonly isShallow: boolean;
  readonly git: Git;
  /** Why git calls have failed, in git's words. */
  readonly gitFailures = new Set<string>();
  readonly #trees: readonly string[];
  readonly #onDisk = new Map<string, boolean>();
  readonly #ignores: Ignores;
  readonly #symbolIsLive = new Map<string, boolean>();
  #symbolSearch = Promise.resolve<Map<string, Removal> | undefined>(undefined);

  constructor(root: string, variables: Variables, { ownTreeOnly }: { ownTreeOnly: boolean }) {
    this.root = root;
    this.hasGit = workTreeOf(root) === root;
    this.isShallow = this.hasGit && isShallow(root);
    this.git = this.hasGit ? gitIn(root, variables, (reason) => this.gitFailures.add(reason)) : async () => undefined;
    this.#ignores = new Ignores(this.git);
    this.#trees = this.hasGit && !ownTreeOnly ? [root, ...linkedTreesOf(root)] : [root];
  }

  /** Whether any working tree has the path: they all share one memory. */
  has(name: string): boolean {
    return cached(this.#onDisk, name, () => this.#trees.some((tree) => presenceOf(path.join(tree, name)) !== 'gone'));
  }

  readonly files = once(async (): Promise<PathSet> => {
    const listed = await this.git(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    if (listed !== undefined) return new PathSet(splitNul(listed));
    return new PathSet(findUnder(this.root, ['**'], MAX_WALK_DEPTH).map((file) => relativeName(this.root, file)));
  });

  readonly history = once((): Promise<History | undefined> => readHistory(this.git));

  /** The default branch, unless it is what is checked out. */
  readonly #otherDefaultBranch = once(async (): Promise<string | undefined> => {
    const listing = await this.git([
      'for-each-ref',
      '--format=%(refname) %(HEAD) %(symref)',
      'refs/heads',
      'refs/remotes/origin',
    ]);
    const refs = new Map((listing ?? '').split('\n').map((line) => [line.split(' ')[0], line]));
    const declared = /refs\/remotes\/origin\/(\S+)$/.exec(refs.get('refs/remotes/origin/HEAD') ?? '')?.[1];
    const ref = [...(declared ? [declared] : []), ...USUAL_BRANCHES]
      .flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`])
      .find((name) => refs.has(name));
    return refs.get(ref)?.includes(' * ') ? undefined : ref;
  });

  readonly defaultBranchFiles = once(async (): Promise<PathSet> => {
    const branch = (await this.#otherDefaultBranch()) ?? 'HEAD';
    return new PathSet(splitNul(await this.git(['ls-tree', '-r', '-z', '--name-only', branch])));
  });

  /** Those of `names` that git ignores, as files or as folders. */
  ignoredAmong(names: readonly string[]): Promise<Set<string>> {
    return this.#ignores.among(names);
  }

  readonly #removedSymbols = once(() => readRemovedSymbols(this.git));

  /** Those of `names` that the code once defined and now nowhere mentions; undefined if git cannot tell. */
  deadSymbolsAmong(names: Iterable<string>): Promise<Map<string, Removal> | undefined> {
    // One at a time, so that the project's other stores find the first one's answers.
    this.#symbolSearch = this.#symbolSearch.then(() => this.#searchSymbols(names));
    return this.#symbolSearch;
  }

  async #searchSymbols(names: Iterable<string>): Promise<Map<string, Removal> | undefined> {
    const removed = await this.#removedSymbols();
    if (!removed) return undefined;
    const suspects = [...names].filter((name) => removed.has(name));
    const fresh = suspects.filter((name) => !this.#symbolIsLive.has(name));
    if (fresh.length > 0) {
      const branch = await this.#otherDefaultBranch();
      const here = await findSymbols(this.git, fresh);
      const there = branch ? await findSymbols(this.git, fresh, branch) : here;
      if (!here || !there) return undefined;
      for (const name of fresh) this.#symbolIsLive.set(name, here.has(name) || there.has(name));
    }
    return new Map(
      suspects.filter((name) => !this.#symbolIsLive.get(name)).map((name) => [name, removed.get(name) as Removal]),
    );
  }
}
