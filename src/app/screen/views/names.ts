import path from 'node:path';
import type { Finding, Place } from '../../../checks/check.ts';
import { unique } from '../../../memory/collections.ts';
import type { Environment } from '../../../memory/environment.ts';
import { isInside, relativeName, withTilde } from '../../../memory/paths.ts';
import type { StoreLocation } from '../../../memory/stores/store.ts';
import { displayLine } from '../../../memory/text/display.ts';
import { memoryInScope, type State } from '../state.ts';
import { endOf, widthOf } from './fitting.ts';

/** A store as its owner would call it: by its project, and by its own folder if the project has several. */
export function storeLabel(
  { path: folder, project, isAutomatic, holdsInstructions }: StoreLocation,
  { home }: Environment,
): string {
  if (holdsInstructions) return `${withTilde(folder, home)} (instructions)`;
  if (project === undefined) return isAutomatic ? path.basename(path.dirname(folder)) : withTilde(folder, home);
  const own = isAutomatic ? '' : ` (${folder === project ? '.' : path.basename(folder)})`;
  return withTilde(project, home) + own;
}

/** Where a store's label is too long, the folders above its project go first. */
export function labelWithin(label: string, width: number): string {
  const shown = displayLine(label);
  return widthOf(shown) <= width ? shown : endOf(shown.replace(/^.*[\\/]/, ''), width);
}

/** A file's name within a finding's store or project, which is all that the screen has room for. */
export function shortName(file: string, { path: folder, project }: StoreLocation, { home }: Environment): string {
  const base = [folder, project].find((one) => one !== undefined && isInside(one, file) && one !== file);
  return base === undefined ? withTilde(file, home) : relativeName(base, file);
}

/** The same, behind the name of its store if several are shown. */
export function nameInScope(file: string, store: StoreLocation, state: State): string {
  const name = shortName(file, store, state.env);
  const isPlain = store.holdsInstructions ? store.isCurrent : memoryInScope(state).length < 2;
  if (isPlain || !isInside(store.path, file)) return name;
  return `${path.basename(store.isAutomatic ? (store.project ?? path.dirname(store.path)) : store.path)}/${name}`;
}

/** Names each file that the fixes of these findings edit. */
export function namerOf(findings: readonly Finding[], state: State): (file: string) => string {
  const stores = unique(findings.map(({ store }) => store)).sort((a, b) => b.path.length - a.path.length);
  return (file) => {
    const store = stores.find((one) => isInside(one.path, file));
    return store ? nameInScope(file, store, state) : shortText(file, state);
  };
}

/** A sentence with the paths in it made short. */
export const shortText = (text: string, { project, env }: State): string =>
  (project === undefined ? text : text.replaceAll(project + path.sep, '')).replaceAll(
    env.home + path.sep,
    `~${path.sep}`,
  );

export const shortPlace = ({ file, line }: Place, store: StoreLocation, env: Environment): string =>
  shortName(file, store, env) + (line === null ? '' : `:${line}`);
