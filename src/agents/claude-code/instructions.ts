import path from 'node:path';
import { Document, type DocumentCache } from '../../memory/document.ts';
import { type Environment, expandHome } from '../../memory/environment.ts';
import { findUnder, globMatcher } from '../../memory/globs.ts';
import { ancestorsOf, isFile, isFolder, isInside, realPath, toPosix } from '../../memory/paths.ts';
import { PLAIN_UTF8 } from '../../memory/text/encoding.ts';
import { spanAt } from '../../memory/text/spans.ts';
import { readSettings, type SettingsLayer, stringsIn, valueAt } from './settings.ts';

const MAX_IMPORT_HOPS = 4;
const MAX_RULE_DEPTH = 12;
const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const AGENTS_FILES = ['AGENTS.md', '.claude/AGENTS.md'];
const AGENTS_PLUGINS = ['cc-plugin-agents-md@builtin', 'agents-md@builtin'];

export interface Instruction {
  readonly document: Document;
  /** Managed by an administrator, so never offered for editing. */
  readonly isManaged: boolean;
  /** For a rule that loads only with certain files, their globs. */
  readonly paths: readonly string[];
}

const filesAt = (folders: readonly string[], names: readonly string[]): string[] =>
  folders.flatMap((folder) => names.map((name) => path.join(folder, name))).filter(isFile);

function rulesUnder(folder: string): string[] {
  const entries = findUnder(folder, ['**'], MAX_RULE_DEPTH);
  // Shared rules are usually a linked folder, which the search above lists but does not enter.
  const linked = entries.filter((entry) => isFolder(entry) && !isInside(realPath(folder), realPath(entry)));
  return [...entries, ...linked.flatMap((entry) => findUnder(entry, ['**'], MAX_RULE_DEPTH))].filter((file) =>
    /\.md$/i.test(file),
  );
}

function modeOf(settings: readonly SettingsLayer[]): unknown {
  return settings
    .filter(({ owner }) => owner !== 'repository')
    .flatMap(({ values }) =>
      AGENTS_PLUGINS.map((id) => valueAt(values, 'pluginConfigs', id, 'options', 'instructionFiles')),
    )
    .find((mode) => typeof mode === 'string');
}

function importsOf(document: Document, home: string): string[] {
  return [...document.text.matchAll(/(?<!\S)@((?:\\ |[^\s`"'])+)/g)]
    .filter(({ index }) => document.isTextAt(index) && !spanAt(document.outline.codeSpans, index))
    .map(([, written = '']) => expandHome(written.replaceAll('\\ ', ' ').replace(/[.,;:)]+$/, ''), home))
    .filter((file) => !/^[\\/]{2}/.test(file))
    .map((file) => path.resolve(path.dirname(document.path), file));
}

function ownFiles(
  env: Environment,
  project: string | undefined,
  mode: unknown,
  confinedTo: string | undefined,
): string[] {
  if (mode === 'managed-only') return [];
  const userFile = path.join(env.claudeDir, 'CLAUDE.md');
  const user = confinedTo ? [] : [userFile, ...rulesUnder(path.join(env.claudeDir, 'rules'))];
  if (!project) return [...user, path.join(env.home, 'CLAUDE.md')];

  const folders = confinedTo ? [project] : ancestorsOf(project).reverse();
  const homeFile = path.join(env.home, '.claude', 'CLAUDE.md');
  const claude = filesAt(folders, CLAUDE_FILES).filter((file) => file !== userFile && file !== homeFile);
  const loadsAgents = mode === 'claude-md-and-agents-md' || (mode !== 'claude-md' && claude.length === 0);
  const rules = folders
    .filter((folder) => folder !== env.home)
    .flatMap((folder) => rulesUnder(path.join(folder, '.claude', 'rules')));
  return [...user, ...claude, ...(loadsAgents ? filesAt(folders, AGENTS_FILES) : []), ...rules];
}

/** The instruction files that Claude Code loads in a project, in its order. `confinedTo` keeps to one working tree. */
export function readInstructions(
  env: Environment,
  cache: DocumentCache,
  project: string | undefined,
  confinedTo?: string,
): Instruction[] {
  const settings = readSettings(env, project).filter(
    ({ file }) => !confinedTo || file === path.join(confinedTo, '.claude', 'settings.json'),
  );
  const isExcluded = globMatcher(settings.flatMap(({ values }) => stringsIn(values.claudeMdExcludes)));
  const found = new Map<string, Instruction>();

  // Breadth first, so that a file within four hops by any route is loaded.
  function load(files: readonly string[], isManaged: boolean, hops: number): void {
    const imported: string[] = [];
    for (const file of files.filter(isFile)) {
      const real = realPath(file);
      if (found.has(real) || (confinedTo && (!isInside(confinedTo, real) || file.endsWith('CLAUDE.local.md'))))
        continue;
      if (!isManaged && (isExcluded(toPosix(file)) || isExcluded(toPosix(real)))) continue;
      const document = cache.read(real);
      if (!(document instanceof Document)) continue;
      found.set(real, { document, isManaged, paths: document.header?.list('paths') ?? [] });
      imported.push(...importsOf(document, env.home));
    }
    if (imported.length > 0 && hops < MAX_IMPORT_HOPS) load(imported, isManaged, hops + 1);
  }

  if (!confinedTo) load([path.join(env.managedDir, 'CLAUDE.md')], true, 0);
  for (const { file, owner, values } of settings) {
    if (owner !== 'managed' || typeof values.claudeMd !== 'string') continue;
    found.set(file, {
      document: new Document(file, { text: values.claudeMd, format: PLAIN_UTF8 }, 0),
      isManaged: true,
      paths: [],
    });
  }
  load(ownFiles(env, project, modeOf(settings), confinedTo), false, 0);
  return [...found.values()];
}
