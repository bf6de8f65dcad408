import path from 'node:path';
import { cached } from '../collections.ts';
import type { Environment } from '../environment.ts';
import { UserError } from '../errors.ts';
import { isInside, realPath } from '../paths.ts';
import type { Confinement } from '../repository.ts';
import type { StoreLocation } from '../stores/store.ts';
import { type Config, DEFAULT_CONFIG } from './config.ts';
import { readConfig } from './read-config.ts';

export interface ConfigOptions {
  /** The ids that a configuration may name. */
  readonly checkIds: readonly string[];
  /** What the command line sets, over every configuration. */
  readonly override?: ((config: Config) => Config) | undefined;
}

/** What a project's file may say of the user's own stores: only what can hide no finding. */
function tightened(user: Config, project: Config): Config {
  const errors = Object.entries(project.severity).filter(([, level]) => level === 'error');
  return { ...user, rivals: project.rivals, severity: { ...user.severity, ...Object.fromEntries(errors) } };
}

/** The user's configuration and each project's, read once. */
export class Configs {
  readonly #env: Environment;
  readonly #options: ConfigOptions;
  readonly #confinement: Confinement | undefined;
  readonly #read = new Map<string | undefined, Config>();

  constructor(env: Environment, options: ConfigOptions, confinement: Confinement | undefined) {
    this.#env = env;
    this.#options = options;
    this.#confinement = confinement;
  }

  /** With no project, the user's own. */
  of(project: string | undefined): Config {
    return cached(this.#read, project, () => {
      const { checkIds, override = (config) => config } = this.#options;
      const file = project === undefined ? this.#env.userConfigFile : path.join(project, 'memtend.json');
      // A mistake in it is quoted, which would show the text of any file that it links to.
      if (project !== undefined && !isInside(project, realPath(file)))
        throw new UserError(`${file}: it links out of the project. Copy it here, or to ${this.#env.userConfigFile}.`);
      const base = project === undefined ? DEFAULT_CONFIG : this.of(undefined);
      return override(
        this.#confinement?.holds(file) === false ? base : readConfig(file, this.#env.home, checkIds, base),
      );
    });
  }

  /** A mistake in another project's file must not stop the work on this one. */
  ofStore({ path: folder, project, isCurrent }: StoreLocation): { config: Config; mistake?: string } {
    try {
      const config = this.of(project);
      const isOwn = project === undefined || isInside(project, folder);
      return { config: isOwn ? config : tightened(this.of(undefined), config) };
    } catch (error) {
      if (isCurrent || !(error instanceof UserError)) throw error;
      return { config: this.of(undefined), mistake: error.message };
    }
  }
}
