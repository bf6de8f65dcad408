import path from 'node:path';
import { once } from '../../memory/collections.ts';
import { Document } from '../../memory/document.ts';
import { globMatcher } from '../../memory/globs.ts';
import { ancestorsOf, toPosix } from '../../memory/paths.ts';
import { PLAIN_UTF8 } from '../../memory/text/encoding.ts';
import type { RuleSet } from '../agent.ts';
import { folderScope, globsIn } from '../rule-files.ts';
import { type Survey, stringsIn, valueAt } from '../survey.ts';
import { projectFoldersOf } from './project-folders.ts';
import { claudeFolder, managedFolder, readSettings, type SettingsLayer } from './settings.ts';

const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const AGENTS_FILES = ['AGENTS.md', '.claude/AGENTS.md'];
const AGENTS_PLUGINS = ['cc-plugin-agents-md@builtin', 'agents-md@builtin'];
const RULE_NAME = /\.md$/i;

function modeOf(settings: readonly SettingsLayer[]): unknown {
  return settings
    .filter(({ owner }) => owner !== 'repository')
    .flatMap(({ values }) =>
      AGENTS_PLUGINS.map((id) => valueAt(values, 'pluginConfigs', id, 'options', 'instructionFiles')),
    )
    .find((mode) => typeof mode === 'string');
}

function ownFiles(survey: Survey, project: string | undefined, mode: unknown, mayLeave: () => boolean): string[] {
  if (mode === 'managed-only') return [];
  const { env } = survey;
  const userFile = path.join(claudeFolder(env), 'CLAUDE.md');
  const user = [userFile, ...survey.filesUnder(path.join(claudeFolder(env), 'rules'), RULE_NAME)];
  if (!project) return [...user, path.join(env.home, 'CLAUDE.md')];

  const folders = [...ancestorsOf(project).slice(1).reverse(), ...survey.foldersDownFrom(project)];
  const homeFile = path.join(env.home, '.claude', 'CLAUDE.md');
  const claude = survey.filesAt(folders, CLAUDE_FILES).filter((file) => file !== userFile && file !== homeFile);
  const loadsAgents = mode === 'claude-md-and-agents-md' || (mode !== 'claude-md' && claude.length === 0);
  const rules = survey
    .filesAt(folders, ['.claude/rules'])
    .filter((folder) => folder !== path.join(env.home, '.claude', 'rules'))
    .flatMap((folder) => survey.filesUnder(folder, RULE_NAME, mayLeave() ? undefined : project));
  return [...user, ...claude, ...(loadsAgents ? survey.filesAt(folders, AGENTS_FILES) : []), ...rules];
}

export function instructions(survey: Survey, project: string | undefined): RuleSet {
  const settings = readSettings(survey, project);
  const isExcluded = globMatcher(settings.flatMap(({ values }) => stringsIn(values.claudeMdExcludes)));
  const mayLeaveProject = once(
    () => project !== undefined && !survey.confinement && projectFoldersOf(survey).hasApprovedImports(project),
  );
  const inSettings = settings.flatMap(({ file, owner, values: { claudeMd: text } }) =>
    owner === 'managed' && typeof text === 'string' ? [new Document(file, { text, format: PLAIN_UTF8 }, 0)] : [],
  );
  return {
    managed: [path.join(managedFolder(survey.env), 'CLAUDE.md'), ...inSettings],
    files: ownFiles(survey, project, modeOf(settings), mayLeaveProject),
    importHops: 4,
    isExcluded: (file) => isExcluded(toPosix(file)),
    mayLeaveProject,
    scopeOf: (document) => [
      ...globsIn(document, 'paths'),
      ...folderScope(document, project, [...CLAUDE_FILES, ...AGENTS_FILES]),
    ],
  };
}

/** A new CLAUDE.md would switch the project's AGENTS.md off. */
export function instructionFile(survey: Survey, project: string): string {
  const loaded = ownFiles(survey, project, modeOf(readSettings(survey, project)), () => false);
  return [...CLAUDE_FILES, ...AGENTS_FILES].find((name) => loaded.includes(path.join(project, name))) ?? 'CLAUDE.md';
}
