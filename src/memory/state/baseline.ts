import path from 'node:path';
import { isRecord, once } from '../collections.ts';
import type { Environment } from '../environment.ts';
import { namesIn } from '../paths.ts';
import type { DecodedText } from '../text/encoding.ts';
import { digest } from '../text/hash.ts';
import { readStateFile } from './state-file.ts';

export const BASELINE_VERSION = 1;

export interface ReviewedNote extends DecodedText {
  /** The line of the index that pointed at it. */
  readonly row?: string | undefined;
  /** A fix made it after the review, so an undo of that fix takes it out again. */
  readonly isOurs?: boolean;
}

/** A store as it was at the last review. */
export interface Baseline {
  readonly store: string;
  readonly date: string;
  readonly notes: Readonly<Record<string, ReviewedNote>>;
  /** Notes that were already lost then, and are kept until they are restored or dismissed. */
  readonly lost: readonly (ReviewedNote & { readonly name: string })[];
}

const folderOf = (env: Environment): string => path.join(env.stateDir, 'baselines');

const nameFor = (store: string): string => `${digest(store).slice(0, 24)}.json`;

export const baselineFile = (env: Environment, store: string): string => path.join(folderOf(env), nameFor(store));

export function readBaseline(env: Environment, store: string): Baseline | undefined {
  return readStateFile(
    baselineFile(env, store),
    BASELINE_VERSION,
    ({ notes, lost }) => isRecord(notes) && Array.isArray(lost),
  );
}

/** A test for whether a store has a baseline, which reads none of them. */
export function reviewedStorePaths(env: Environment): (store: string) => boolean {
  const names = once(() => new Set(namesIn(folderOf(env))));
  return (store) => names().size > 0 && names().has(nameFor(store));
}
