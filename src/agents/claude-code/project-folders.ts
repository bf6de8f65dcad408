import path from 'node:path';
import { cached, once, perObject, unique } from '../../memory/collections.ts';
import type { Environment } from '../../memory/environment.ts';
import { readHead, readObjectIfAny } from '../../memory/files.ts';
import { ancestorsOf, isFolder, isNetworkPath, namesIn, realPath } from '../../memory/paths.ts';
import { isInProject, mainTreeOf, projectRootOf, workTreesOf } from '../../memory/repository.ts';
import { countWhile } from '../../memory/text/spans.ts';
import { pathsUnderKey } from '../records.ts';
import { type Survey, stringsIn, valueAt } from '../survey.ts';
import { claudeFolder } from './settings.ts';

const MAX_SLUG = 200;
const TRANSCRIPTS_SAMPLED = 12;
const HEAD_BYTES = 64 * 1024;
const HISTORY_BYTES = 32 * 1024 * 1024;

export const slugOf = (folder: string): string => folder.normalize('NFC').replace(/[^A-Za-z0-9]/g, '-');

/** Claude Code cuts a long slug and adds a hash that we cannot reproduce. */
const isSlugCut = (folder: string): boolean => slugOf(folder).length > MAX_SLUG;

/** On Windows the case of a name, its drive letter's too, follows how the path was typed at the start. */
export function isSlugOf(name: string, folder: string, platform: NodeJS.Platform): boolean {
  const fold = (text: string): string => (platform === 'win32' ? text.toLowerCase() : text);
  const slug = fold(slugOf(folder));
  return isSlugCut(folder) ? fold(name).startsWith(`${slug.slice(0, MAX_SLUG)}-`) : fold(name) === slug;
}

/**
 * Ties the folders in Claude Code's `projects` to real projects. A folder's name is lossy and is never decoded: real
 * paths are gathered from where they survive, encoded, and compared.
 */
class ProjectFolders {
  readonly #env: Environment;
  readonly #base: string;
  readonly #workingDirs = new Map<string, string[]>();
  readonly #workTrees = new Map<string, string | undefined>();
  readonly #keys = new Map<string, string>();
  readonly #roots = new Map<string, string[]>();

  constructor(env: Environment) {
    this.#env = env;
    this.#base = path.join(claudeFolder(env), 'projects');
  }

  readonly names = once((): string[] => namesIn(this.#base));

  pathOf(name: string): string {
    return path.join(this.#base, name);
  }

  rootOf(folder: string): string {
    return this.#workTreeOf(folder) ?? folder;
  }

  /** The folder that a session in `folder` has its memory named after. */
  keyOf(folder: string): string {
    return cached(this.#keys, folder, () => {
      const workTree = this.#workTreeOf(folder);
      return workTree ? mainTreeOf(workTree) : folder;
    });
  }

  /** The name under which a project's memory is filed today. */
  nameFor(project: string): string | undefined {
    const key = this.keyOf(project);
    if (this.#chosenName && key === this.keyOf(this.#env.cwd)) return this.#chosenName;
    if (!isSlugCut(key) && this.#env.platform !== 'win32') return slugOf(key);
    const filed = this.names().find(
      (name) => isSlugOf(name, key, this.#env.platform) && (!isSlugCut(key) || this.#workingDirsOf(name).includes(key)),
    );
    return filed ?? (isSlugCut(key) ? undefined : slugOf(key));
  }

  #workTreeOf(folder: string): string | undefined {
    return cached(this.#workTrees, folder, () => projectRootOf(folder, this.#env.home));
  }

  get #chosenName(): string | undefined {
    const { CLAUDE_CONFIG_DIR: folder, CLAUDE_CODE_PROJECT_DIR_NAME: name = '' } = this.#env.variables;
    return folder && /^[\w-]{1,64}$/.test(name) ? name : undefined;
  }

  hasMemoryFor(project: string): boolean {
    return isFolder(path.join(this.pathOf(slugOf(project)), 'memory'));
  }

  transcriptsIn(name: string): string[] {
    return namesIn(this.pathOf(name))
      .filter((file) => file.endsWith('.jsonl') && !file.startsWith('agent-'))
      .map((file) => path.join(this.pathOf(name), file));
  }

  /** The projects that a folder is named after. Several paths can give one name. */
  projectsOf(name: string): string[] {
    const { cwd, platform } = this.#env;
    if (name === this.#chosenName) return [this.keyOf(cwd)];
    const matching = (folders: readonly string[]): string[] =>
      folders.flatMap((folder) => this.#rootsOf(folder)).filter((root) => isSlugOf(name, root, platform));
    let matches = [...matching([cwd, ...this.#workingDirsOf(name)]), ...(this.#registeredBySlug().get(name) ?? [])];
    if (matches.length === 0) matches = matching(this.#namesAfter(name).flatMap((other) => this.#workingDirsOf(other)));
    if (matches.length === 0) matches = this.#promptedBySlug().get(name) ?? [];
    const candidates = unique(matches.map((root) => (isNetworkPath(root) ? root : realPath(root))));
    const living = candidates.filter(isFolder);
    const keys = living.filter((folder) => this.keyOf(folder) === folder);
    return [keys, living].find(({ length }) => length > 0) ?? candidates;
  }

  /** The folders that hold a project's transcripts: its own, its subfolders' and its worktrees'. */
  foldersOf(project: string): string[] {
    const { home, platform } = this.#env;
    const trees = workTreesOf(project);
    return unique(
      trees.flatMap((tree) => [
        ...this.names().filter((name) => !isSlugCut(tree) && isSlugOf(name, tree, platform)),
        ...(tree === home ? [] : this.#namesAfter(slugOf(tree).slice(0, MAX_SLUG))).filter((name) =>
          this.#workingDirsOf(name)
            .slice(0, 1)
            .some((folder) => isInProject(trees, folder, home)),
        ),
      ]),
    );
  }

  /** Every project that Claude Code is known to have been started in, and that still exists. */
  readonly livingProjects = once((): string[] => {
    const seen = [
      this.#env.cwd,
      ...this.#registered(),
      ...this.names().flatMap((name) => this.#workingDirsOf(name).slice(0, 1)),
    ];
    return unique(
      unique(seen)
        .filter(isFolder)
        .flatMap((folder) => workTreesOf(this.keyOf(folder)).slice(0, 1)),
    );
  });

  /** The `owner/name` under which Claude Code has filed a project's path. */
  recordedOriginOf(project: string): string | undefined {
    const repositories = Object.entries(valueAt(this.#appState(), 'githubRepoPaths') ?? {});
    return repositories.find(([, paths]) => stringsIn(paths).includes(project))?.[0].toLowerCase();
  }

  hasApprovedImports(project: string): boolean {
    return valueAt(this.#appState(), 'projects', this.keyOf(project), 'hasClaudeMdExternalIncludesApproved') === true;
  }

  readonly #appState = once((): unknown => {
    const { variables, home } = this.#env;
    return readObjectIfAny(path.join(variables.CLAUDE_CONFIG_DIR ? claudeFolder(this.#env) : home, '.claude.json'));
  });

  #registered(): string[] {
    return Object.keys(valueAt(this.#appState(), 'projects') ?? {}).filter((folder) => path.isAbsolute(folder));
  }

  readonly #registeredBySlug = once(() => this.#bySlug(this.#registered()));

  readonly #promptedBySlug = once(() =>
    this.#bySlug(
      pathsUnderKey(readHead(path.join(claudeFolder(this.#env), 'history.jsonl'), HISTORY_BYTES), 'project'),
    ),
  );

  #bySlug(folders: readonly string[]): Map<string, string[]> {
    const bySlug = new Map<string, string[]>();
    for (const root of unique(folders.flatMap((folder) => this.#rootsOf(folder)))) {
      cached(bySlug, slugOf(root), () => []).push(root);
    }
    return bySlug;
  }

  #namesAfter(slug: string): string[] {
    const names = this.names();
    return names.slice(
      countWhile(names, (name) => name < `${slug}-`),
      countWhile(names, (name) => name < `${slug}.`),
    );
  }

  #workingDirsOf(name: string): string[] {
    return cached(this.#workingDirs, name, () =>
      unique(
        this.transcriptsIn(name)
          .slice(0, TRANSCRIPTS_SAMPLED)
          .flatMap((file) => pathsUnderKey(readHead(file, HEAD_BYTES), 'cwd')),
      ),
    );
  }

  /** Each folder that a session started in `folder` may have keyed its memory on. */
  #rootsOf(folder: string): string[] {
    return cached(this.#roots, folder, () =>
      isNetworkPath(folder)
        ? ancestorsOf(folder)
        : unique([...ancestorsOf(folder), ...ancestorsOf(realPath(folder)), this.keyOf(folder)]),
    );
  }
}

export const projectFoldersOf = perObject((survey: Survey) => new ProjectFolders(survey.env));
