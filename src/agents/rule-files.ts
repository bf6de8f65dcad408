import path from 'node:path';
import type { Document } from '../memory/document.ts';
import { isInside, relativeName } from '../memory/paths.ts';
import { stringsIn } from './survey.ts';

/** The scope of a rule that the agent or the user brings in at will. */
export const ON_REQUEST = ['**'];

/** The globs under a header's key, as a list or with commas between. They are seldom quoted, so seldom valid YAML. */
export function globsIn(document: Document, key: string): string[] {
  const header = document.text.slice(0, document.bodyStart);
  const [, written = ''] = new RegExp(`^${key}:(.*(?:\\r?\\n[ \\t]*- .*)*)`, 'm').exec(header) ?? [];
  return (written.match(/(?:\{[^{}]*\}|[^\s,"'[\]{])+/g) ?? []).filter((glob) => glob !== '-');
}

/** A file in a subfolder of the project holds for that folder alone. */
export function folderScope({ path: file }: Document, project: string | undefined, names: readonly string[]): string[] {
  const folder = path.dirname(file);
  const isNested = project !== undefined && folder !== project && isInside(project, folder);
  return isNested && names.includes(path.basename(file)) && !path.basename(folder).startsWith('.')
    ? [`${relativeName(project, folder)}/**`]
    : [];
}

/** The file names that a setting gives. A path is none: a repository's settings could lead anywhere with it. */
export const fileNamesIn = (value: unknown): string[] => stringsIn(value).filter((name) => /^[^/\\]+$/.test(name));
