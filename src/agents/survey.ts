import path from 'node:path';
import type Json5 from 'json5';
import type * as Toml from 'smol-toml';
import type * as Yaml from 'yaml';
import { cached, isRecord, perObject } from '../memory/collections.ts';
import type { DocumentCache } from '../memory/document.ts';
import type { Environment } from '../memory/environment.ts';
import { causeOf } from '../memory/errors.ts';
import { readNote } from '../memory/files.ts';
import {
  ancestorsOf,
  entriesIn,
  isFolder,
  isInside,
  namesIn,
  presenceOf,
  realPath,
  withTilde,
} from '../memory/paths.ts';
import type { Confinement } from '../memory/repository.ts';

export type Settings = Readonly<Record<string, unknown>>;

const MAX_RULE_DEPTH = 12;

// Required on first use, not imported: most runs need none of these.
const PARSERS = {
  JSON: (text: string): unknown => JSON.parse(text),
  JSON5: (text: string): unknown => (require('json5') as typeof Json5).parse(text),
  TOML: (text: string): unknown => (require('smol-toml') as typeof Toml).parse(text),
  YAML: (text: string): unknown => (require('yaml') as typeof Yaml).parse(text, { logLevel: 'error' }),
};

type Format = keyof typeof PARSERS;

function parseSettings(text: string, format: Format): Settings {
  try {
    const values = text.trim() === '' ? {} : PARSERS[format](text);
    return isRecord(values) ? values : {};
  } catch {
    // A parser's own message may quote the file, and with it a key.
    throw new Error(`it is not valid ${format}`);
  }
}

export const valueAt = (root: unknown, ...keys: readonly string[]): unknown =>
  keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);

/** The strings of a setting that holds one, or a list of them. */
export const stringsIn = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

/** One look at the machine, as agents get it. Under `--repo` it shows only what every clone has. */
export class Survey {
  readonly env: Environment;
  readonly documents: DocumentCache;
  readonly confinement: Confinement | undefined;
  /** What was passed over, by file, each as a clause. */
  readonly passedOver = new Map<string, string>();
  readonly #present = new Map<string, boolean>();
  readonly #settings = new Map<string, Settings>();

  constructor(env: Environment, documents: DocumentCache, confinement?: Confinement) {
    this.env = env;
    this.documents = documents;
    this.confinement = confinement;
  }

  has(file: string): boolean {
    const folder = path.dirname(file);
    const isAgentFolder = path.basename(folder).startsWith('.') && file !== this.confinement?.root;
    return cached(
      this.#present,
      file,
      // Most agents have no folder here, and one look settles all that would be in it.
      () =>
        (!isAgentFolder || this.has(folder)) &&
        (this.confinement?.holds(file) ?? true) &&
        presenceOf(file) === 'present',
    );
  }

  passOver(file: string, why: string): void {
    this.passedOver.set(file, `${withTilde(file, this.env.home)} was not read: ${why}`);
  }

  /** Those of the names that exist in each folder. */
  filesAt(folders: readonly string[], names: readonly string[]): string[] {
    return folders.flatMap((folder) => names.map((name) => path.join(folder, name))).filter((file) => this.has(file));
  }

  foldersIn(folder: string): string[] {
    return (this.has(folder) ? namesIn(folder) : []).map((name) => path.join(folder, name)).filter(isFolder);
  }

  /** The files under a folder whose names match. No link out of `project` is entered. */
  filesUnder(folder: string, names: RegExp, project?: string, entered: readonly string[] = []): string[] {
    if (!this.has(folder) || entered.length > MAX_RULE_DEPTH) return [];
    const real = realPath(folder);
    if (project !== undefined && isInside(project, folder) && !isInside(project, real)) {
      this.passOver(folder, 'it leads out of the project');
      return [];
    }
    return (entered.some((one) => isInside(real, one)) ? [] : entriesIn(folder)).flatMap((entry) => {
      if (entry.isFile() && !names.test(entry.name)) return [];
      const file = path.join(folder, entry.name);
      if (!entry.isFile() && isFolder(file)) return this.filesUnder(file, names, project, [...entered, real]);
      return names.test(entry.name) && this.has(file) ? [file] : [];
    });
  }

  /** The folders from a project's root down to where memtend was started. */
  foldersDownFrom(project: string): string[] {
    const { cwd } = this.env;
    return ancestorsOf(isInside(project, cwd) && !this.confinement ? cwd : project)
      .filter((folder) => isInside(project, folder))
      .reverse();
  }

  /** Empty if the file is absent or damaged. */
  settings(file: string, format: Format = 'JSON'): Settings {
    return cached(this.#settings, file, () => {
      try {
        return this.has(file) ? parseSettings(readNote(file).text, format) : {};
      } catch (error) {
        this.passOver(file, causeOf(error));
        return {};
      }
    });
  }
}

/** Works a thing out once for each survey and key. */
export function oncePerSurvey<K, V>(make: (survey: Survey, key: K) => V): (survey: Survey, key: K) => V {
  const made = perObject((_: Survey) => new Map<K, V>());
  return (survey, key) => cached(made(survey), key, () => make(survey, key));
}
