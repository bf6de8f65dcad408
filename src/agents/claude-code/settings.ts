import path from 'node:path';
import { perObject, unique } from '../../memory/collections.ts';
import { type Environment, folderFrom } from '../../memory/environment.ts';
import { realPath } from '../../memory/paths.ts';
import { mainTreeOf } from '../../memory/repository.ts';
import { oncePerSurvey, type Settings, type Survey } from '../survey.ts';

export interface SettingsLayer {
  readonly file: string;
  readonly owner: 'managed' | 'repository' | 'user';
  readonly values: Settings;
}

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

export const claudeFolder = perObject((env: Environment) =>
  realPath(folderFrom(env, 'CLAUDE_CONFIG_DIR', '~/.claude')),
);

export const managedFolder = (env: Environment): string =>
  folderFrom(env, 'MEMTEND_MANAGED_DIR', MANAGED_FOLDERS[env.platform] ?? '/etc/claude-code');

/** Of the files in `managed-settings.d`, the last by name wins. */
const managedFiles = perObject((survey: Survey): string[] => [
  ...survey.filesUnder(path.join(managedFolder(survey.env), 'managed-settings.d'), /^[^.].*\.json$/).reverse(),
  path.join(managedFolder(survey.env), 'managed-settings.json'),
]);

/** A worktree also reads the local settings of the main one. */
function projectFiles(project: string): string[] {
  const local = unique([mainTreeOf(project), project]).map((tree) => path.join(tree, '.claude', 'settings.local.json'));
  return [...local, path.join(project, '.claude', 'settings.json')];
}

function layersFor(survey: Survey, project: string | undefined): SettingsLayer[] {
  const userFile = path.join(claudeFolder(survey.env), 'settings.json');
  const layers = (owner: SettingsLayer['owner'], files: readonly string[]): SettingsLayer[] =>
    files.map((file) => ({ file, owner, values: survey.settings(file) }));
  return [
    ...layers('managed', managedFiles(survey)),
    ...layers('repository', project ? projectFiles(project).filter((file) => file !== userFile) : []),
    ...layers('user', [userFile]),
  ];
}

/** Claude Code's settings files for a project, the one that wins first. */
export const readSettings = oncePerSurvey(layersFor);
