import path from 'node:path';
import { isPresent, isRecord } from '../../memory/collections.ts';
import type { Environment } from '../../memory/environment.ts';
import { readObjectIfAny } from '../../memory/files.ts';

export interface SettingsLayer {
  readonly file: string;
  readonly owner: 'managed' | 'repository' | 'user';
  readonly values: Record<string, unknown>;
}

/** Claude Code's settings files for a project, the one that wins first. */
export function readSettings(env: Environment, project: string | undefined): SettingsLayer[] {
  const userFile = path.join(env.claudeDir, 'settings.json');
  const inProject = project
    ? ['settings.local.json', 'settings.json'].map((name) => path.join(project, '.claude', name))
    : [];
  const layers: Omit<SettingsLayer, 'values'>[] = [
    { file: path.join(env.managedDir, 'managed-settings.json'), owner: 'managed' },
    ...inProject.filter((file) => file !== userFile).map((file) => ({ file, owner: 'repository' as const })),
    { file: userFile, owner: 'user' },
  ];
  return layers
    .map((layer) => {
      const values = readObjectIfAny(layer.file);
      return values && { ...layer, values };
    })
    .filter(isPresent);
}

export function valueAt(root: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);
}

export const stringsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
