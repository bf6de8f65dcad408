import path from 'node:path';
import { cached, once, unique } from '../../memory/collections.ts';
import type { Environment } from '../../memory/environment.ts';
import { parseObject, readHead, readObjectIfAny } from '../../memory/files.ts';
import { ancestorsOf, isFolder, isInside, isNetworkPath, namesIn, realPath } from '../../memory/paths.ts';
import { linkedTreesOf, mainTreeOf, projectRootOf } from '../../memory/repository.ts';
import { countWhile } from '../../memory/text/spans.ts';
import { stringsIn, valueAt } from './settings.ts';

const MAX_SLUG = 200;
const TRANSCRIPTS_SAMPLED = 12;
const HEAD_BYTES = 64 * 1024;
const HISTORY_BYTES = 32 * 1024 * 1024;

export const slugOf = (folder: string): string => folder.normalize('NFC').replace(/[^A-Za-z0-9]/g, '-');

/** Claude Code cuts a long slug and adds a hash that we cannot reproduce. */
export const isSlugCut = (folder: string): boolean => slugOf(folder).length > MAX_SLUG;

function isSlugOf(name: string, folder: string): boolean {
  return isSlugCut(folder) ? name.startsWith(`${slugOf(folder).slice(0, MAX_SLUG)}-`) : name === slugOf(folder);
}

function pathsUnderKey(text: string, key: string): string[] {
  const fields = unique(text.match(new RegExp(`"${key}":\\s*"(?:[^"\\\\\\n]|\\\\.){1,4096}"`, 'g')) ?? []);
  return stringsIn(fields.map((field) => parseObject(`{${field}}`)?.[key])).filter((folder) => path.isAbsolute(folder));
}

/**
 * Ties the folders in Claude Code's `projects` to real projects. A folder's name is lossy and is never decoded: real
 * paths are gathered from where they survive, encoded, and compared.
 */
export class ProjectFolders {
  readonly #env: Environment;
  readonly #base: string;
  readonly #workingDirs = new Map<string, string[]>();
  readonly #roots = new Map<string, string[]>();

  constructor(env: Environment) {
    this.#env = env;
    this.#base = path.join(env.claudeDir, 'projects');
  }

  readonly names = once((): string[] => namesIn(this.#base));

  pathOf(name: string): string {
    return path.join(this.#base, name);
  }

  isNamedAfter(name: string, project: string): boolean {
    return name === slugOf(project);
  }

  hasMemoryFor(project: string): boolean {
    return isFolder(path.join(this.pathOf(slugOf(project)), 'memory'));
  }

  transcriptsIn(name: string): string[] {
    return namesIn(this.pathOf(name))
      .filter((file) => file.endsWith('.jsonl') && !file.startsWith('agent-'))
      .map((file) => path.join(this.pathOf(name), file));
  }

  /** The one project that a folder is named after, if there is exactly one. */
  projectOf(name: string): string | undefined {
    const { cwd, variables } = this.#env;
    if (variables.CLAUDE_CONFIG_DIR && name === variables.CLAUDE_CODE_PROJECT_DIR_NAME) return this.#mainRootOf(cwd);
    const matching = (folders: readonly string[]): string[] =>
      folders.flatMap((folder) => this.#rootsOf(folder)).filter((root) => isSlugOf(name, root));
    let matches = [...matching([cwd, ...this.#workingDirsOf(name)]), ...(this.#registeredBySlug().get(name) ?? [])];
    if (matches.length === 0) matches = matching(this.#namesAfter(name).flatMap((other) => this.#workingDirsOf(other)));
    if (matches.length === 0) matches = this.#promptedBySlug().get(name) ?? [];
    const candidates = unique(matches.map((root) => (isNetworkPath(root) ? root : realPath(root))));
    const living = candidates.filter(isFolder);
    const best = living.length > 0 ? living : candidates;
    return best.length === 1 ? best[0] : undefined;
  }

  /** The folders that hold a project's transcripts: its own, its subfolders' and its worktrees'. */
  foldersOf(project: string): string[] {
    const trees = [project, ...linkedTreesOf(project)];
    const isOurs = (folder: string): boolean =>
      trees.some((tree) => isInside(tree, folder) && trees.includes(projectRootOf(folder, this.#env.home) ?? tree));
    return unique(
      trees.flatMap((tree) => [
        ...this.names().filter((name) => name === slugOf(tree)),
        // Every project in the home folder would pass for a subfolder of it.
        ...(tree === this.#env.home ? [] : this.#namesAfter(slugOf(tree).slice(0, MAX_SLUG))).filter((name) =>
          this.#workingDirsOf(name).slice(0, 1).some(isOurs),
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
        .map((folder) => this.#mainRootOf(folder)),
    );
  });

  /** The `owner/name` under which Claude Code has filed a project's path. */
  recordedOriginOf(project: string): string | undefined {
    const repositories = Object.entries(valueAt(this.#appState(), 'githubRepoPaths') ?? {});
    return repositories.find(([, paths]) => stringsIn(paths).includes(project))?.[0].toLowerCase();
  }

  readonly #appState = once((): unknown => {
    const { variables, claudeDir, home } = this.#env;
    return readObjectIfAny(path.join(variables.CLAUDE_CONFIG_DIR ? claudeDir : home, '.claude.json'));
  });

  #registered(): string[] {
    return Object.keys(valueAt(this.#appState(), 'projects') ?? {}).filter((folder) => path.isAbsolute(folder));
  }

  readonly #registeredBySlug = once(() => this.#bySlug(this.#registered()));

  readonly #promptedBySlug = once(() =>
    this.#bySlug(pathsUnderKey(readHead(path.join(this.#env.claudeDir, 'history.jsonl'), HISTORY_BYTES), 'project')),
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

  #mainRootOf(folder: string): string {
    const workTree = projectRootOf(folder, this.#env.home);
    return workTree ? mainTreeOf(workTree) : folder;
  }

  /** Each folder that a session started in `folder` may have keyed its memory on. */
  #rootsOf(folder: string): string[] {
    return cached(this.#roots, folder, () =>
      isNetworkPath(folder)
        ? ancestorsOf(folder)
        : unique([...ancestorsOf(folder), ...ancestorsOf(realPath(folder)), this.#mainRootOf(folder)]),
    );
  }
}
