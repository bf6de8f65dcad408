import path from 'node:path';
import { realPath } from './paths.ts';
import { type Day, dayOfTime } from './text/dates.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

/** Everything that memtend knows of the machine. Only the entry point asks the process. */
export interface Environment {
  readonly variables: Variables;
  readonly platform: NodeJS.Platform;
  readonly cwd: string;
  readonly home: string;
  readonly now: () => number;
  readonly today: Day;
  readonly stateDir: string;
  readonly userConfigFile: string;
  /** Lets the process tune itself for a large store. */
  readonly beforeLongWork?: (() => void) | undefined;
}

export type Machine = Pick<Environment, 'variables' | 'platform' | 'cwd' | 'home' | 'now' | 'beforeLongWork'>;

/** The folder that a variable names, or else the usual one. */
export function folderFrom(
  { variables, cwd, home }: Pick<Machine, 'variables' | 'cwd' | 'home'>,
  name: string,
  usual: string,
): string {
  return path.resolve(cwd, expandHome(variables[name] || usual, home));
}

export function createEnvironment(machine: Machine, today?: Day): Environment {
  const { variables, platform, now, beforeLongWork } = machine;
  const home = realPath(machine.home);
  const cwd = realPath(machine.cwd);
  const folder = (name: string, usual: string): string => folderFrom({ variables, cwd, home }, name, usual);
  return {
    variables,
    platform,
    cwd,
    home,
    now,
    beforeLongWork,
    today: today ?? dayOfTime(now()),
    stateDir: path.join(folder('XDG_STATE_HOME', '~/.local/state'), 'memtend'),
    userConfigFile: path.join(folder('XDG_CONFIG_HOME', '~/.config'), 'memtend', 'memtend.json'),
  };
}

const HOME_PREFIX = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=[/\\]|$)/;

export const startsAtHome = (written: string): boolean => HOME_PREFIX.test(written);

export function expandHome(written: string, home: string): string {
  return startsAtHome(written) ? path.join(home, written.replace(HOME_PREFIX, '')) : written;
}
