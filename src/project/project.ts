import path from 'node:path';
import { cached, once } from '../memory/collections.ts';
import type { Variables } from '../memory/environment.ts';
import { findUnder } from '../memory/globs.ts';
import { PathSet } from '../memory/path-set.ts';
import { presenceOf, relativeName } from '../memory/paths.ts';
import { isShallow, linkedTreesOf, workTreeOf } from '../memory/repository.ts';
import { formatCount } from '../memory/text/words.ts';
import { batched } from './batched.ts';
import { Code } from './code.ts';
import { asText, type Git, gitIn, type RawGit, splitNul } from './git.ts';
import { History } from './history.ts';
import { MAX_COMMITS, readLog } from './log.ts';
import { Manifests } from './manifests.ts';
import { textsIn } from './objects.ts';
import { type SourceLine, Sources } from './sources.ts';

export interface ProjectOptions {
  /** See only what every clone has: no other working tree, no untracked file and no private ignore rule. */
  readonly ownTreeOnly: boolean;
  /** The run is about what this branch changes, so the default branch excuses nothing and uncommitted work counts. */
  readonly judgesChange?: boolean;
}

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const MAX_WALK_DEPTH = 8;

/** A project's files and history. Each kind of question costs one git call, the first time that it is asked. */
export class Project {
  readonly root: string;
  readonly hasGit: boolean;
  readonly isShallow: boolean;
  readonly judgesChange: boolean;
  readonly git: Git;
  readonly rawGit: RawGit;
  /** Why git calls have failed, in git's words. */
  readonly gitFailures = new Set<string>();
  readonly manifests = new Manifests(this);
  readonly code = new Code(this);
  readonly #quietGit: Git;
  readonly #trees: readonly string[];
  readonly #isConfined: boolean;
  readonly #onDisk = new Map<string, boolean>();
  #tracked: PathSet | undefined;

  constructor(root: string, variables: Variables, { ownTreeOnly, judgesChange = false }: ProjectOptions) {
    this.root = root;
    this.hasGit = workTreeOf(root) === root;
    this.isShallow = this.hasGit && isShallow(root);
    this.judgesChange = judgesChange;
    this.#isConfined = ownTreeOnly;
    this.rawGit = this.hasGit
      ? gitIn(root, variables, (reason) => this.gitFailures.add(reason))
      : async () => undefined;
    this.git = asText(this.rawGit);
    this.#quietGit = this.hasGit ? asText(gitIn(root, variables)) : this.git;
    this.#trees = this.hasGit && !ownTreeOnly && !judgesChange ? [root, ...linkedTreesOf(root)] : [root];
  }

  /** Whether any working tree has the path: they all share one memory. */
  has(name: string): boolean {
    if (this.#tracked?.has(path.posix.normalize(name).replace(/\/$/, '')) === false) return false;
    return cached(this.#onDisk, name, () => this.#trees.some((tree) => presenceOf(path.join(tree, name)) !== 'gone'));
  }

  readonly files = once(async (): Promise<PathSet> => {
    const tracked = this.#isConfined ? await this.git(['ls-files', '-z', '--cached']) : '';
    // While nothing is tracked there can be no other clone.
    const listed =
      tracked === '' ? await this.git(['ls-files', '-z', '--cached', '--others', '--exclude-standard']) : tracked;
    if (listed === undefined)
      return new PathSet(findUnder(this.root, ['**'], MAX_WALK_DEPTH).map((file) => relativeName(this.root, file)));
    const files = new PathSet(splitNul(listed));
    if (this.#isConfined) this.#tracked = files;
    return files;
  });

  readonly history = once(async (): Promise<History | undefined> => {
    const log = await readLog(this.git, this.#quietGit);
    return log && new History(log);
  });

  /** What keeps the history from showing all that the project ever had. A failure of git is told apart. */
  async whyHistoryIsShort(): Promise<string | undefined> {
    if (!this.hasGit) return 'there is no git history, so only paths are judged, from the disk alone';
    if (this.isShallow) return 'the clone is shallow, so what left before its first commit is not judged';
    const log = (await this.history())?.log;
    if (log?.lacksContents) return 'git lacks the contents of old files, so what was not plainly renamed is not judged';
    const isCut = log?.commits.length === MAX_COMMITS;
    return isCut ? `what left before the last ${formatCount(MAX_COMMITS)} commits is not judged` : undefined;
  }

  /** The default branch, unless it is at the commit that is checked out. */
  readonly otherDefaultBranch = once(async (): Promise<string | undefined> => {
    const [listing, history] = await Promise.all([
      this.git(['for-each-ref', '--format=%(refname) %(objectname) %(symref)', 'refs/heads', 'refs/remotes/origin']),
      this.history(),
    ]);
    const refs = new Map((listing ?? '').split('\n').map((line) => [line.split(' ')[0], line]));
    const declared = /refs\/remotes\/origin\/(\S+)$/.exec(refs.get('refs/remotes/origin/HEAD') ?? '')?.[1];
    const ref = [...(declared ? [declared] : []), ...USUAL_BRANCHES]
      .flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`])
      .find((name) => refs.has(name));
    return refs.get(ref)?.includes(` ${history?.log.commits[0]?.hash}`) ? undefined : ref;
  });

  readonly defaultBranchFiles = once(async (): Promise<PathSet> => {
    const branch = (await this.otherDefaultBranch()) ?? 'HEAD';
    return new PathSet(splitNul(await this.git(['ls-tree', '-r', '-z', '--name-only', branch])));
  });

  readonly #ignored = batched(async (names) => {
    const input = names.map((name) => `./${name}\0./${name}/\0`).join('');
    const output = await this.git(['check-ignore', '-z', '--verbose', '--stdin', '--no-index'], input);
    const ignored = new Set(
      [...(output ?? '').matchAll(/([^\0]*)\0\d+\0([^\0]*)\0([^\0]*)\0/g)]
        .filter(
          ([, source = '', rule = '']) =>
            !rule.startsWith('!') && !(this.#isConfined && (path.isAbsolute(source) || !source.endsWith('.gitignore'))),
        )
        .map(([, , , name]) => name),
    );
    return new Map(
      names.filter((name) => ignored.has(`./${name}`) || ignored.has(`./${name}/`)).map((name) => [name, true]),
    );
  });

  /** Those of `names` that git ignores, as files or as folders. */
  async ignoredAmong(names: readonly string[]): Promise<Set<string>> {
    return new Set((await this.#ignored(names))?.keys());
  }

  /** The texts that git keeps under these ids. */
  readonly contentsOf = batched(async (ids) => {
    const input = ids.filter((id) => /[^0]/.test(id)).join('\n');
    const output = await this.rawGit(['cat-file', '--batch'], input);
    return output && textsIn(output);
  });

  readonly #sources = once(async () => new Sources(this.root, (await this.files()).files));

  /** Each key is a count and a name, so that one pass over the source answers every check. */
  readonly #lines = batched(async (keys) => {
    const asked = keys.map((key) => ({ key, most: Number.parseInt(key, 10), name: key.slice(key.indexOf(' ') + 1) }));
    const mostOf = new Map(asked.toSorted((a, b) => a.most - b.most).map(({ name, most }) => [name, most]));
    const found = (await this.#sources()).linesWith(mostOf);
    return new Map(asked.map(({ key, name }) => [key, found.get(name)]));
  });

  /** At least the first `most` lines of today's code that hold each name. A name that is on none is left out. */
  async linesWith(names: readonly string[], most = 1): Promise<Map<string, SourceLine[]>> {
    const found = await this.#lines(names.map((name) => `${most} ${name}`));
    const withLines = names.map((name) => [name, found?.get(`${most} ${name}`) ?? []] as const);
    return new Map(withLines.filter(([, lines]) => lines.length > 0));
  }
}
