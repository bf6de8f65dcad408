import path from 'node:path';
import { isRecord, once } from '../collections.ts';
import type { Environment } from '../environment.ts';
import { parseObject, readHead } from '../files.ts';
import { namesIn } from '../paths.ts';
import type { DecodedText } from '../text/encoding.ts';
import { digest } from '../text/hash.ts';
import { withoutSecrets } from '../text/secrets.ts';
import { readStateFile, readStateText } from './state-file.ts';

/** Version 1 had the same fields, and held secrets as they were written. */
export const BASELINE_VERSION = 2;

export interface ReviewedNote extends DecodedText {
  /** The line of the index that pointed at it. */
  readonly row?: string | undefined;
  /** A fix made it after the review, so an undo of that fix takes it out again. */
  readonly isOurs?: boolean;
}

/** A store as it was at the last review, with a mask for each secret. */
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

const isCurrent = (file: string): boolean => readHead(file, 16).startsWith(`{"version":${BASELINE_VERSION},`);

const masked = <N extends ReviewedNote>(note: N): N => ({
  ...note,
  text: withoutSecrets(note.text),
  row: note.row && withoutSecrets(note.row),
});

export function readBaselineFile(file: string): Baseline | undefined {
  const isFirstVersion = !isCurrent(file) && parseObject(readStateText(file) ?? '')?.version === 1;
  const baseline = readStateFile<Baseline>(
    file,
    isFirstVersion ? 1 : BASELINE_VERSION,
    ({ notes, lost }) => isRecord(notes) && Array.isArray(lost),
  );
  if (!baseline || !isFirstVersion) return baseline;
  const notes = Object.entries(baseline.notes).map(([name, note]) => [name, masked(note)]);
  return { ...baseline, notes: Object.fromEntries(notes), lost: baseline.lost.map(masked) };
}

export const readBaseline = (env: Environment, store: string): Baseline | undefined =>
  readBaselineFile(baselineFile(env, store));

/** The files that another version wrote, told by their first bytes. */
export const outdatedBaselineFiles = (env: Environment): string[] =>
  namesIn(folderOf(env))
    .map((name) => path.join(folderOf(env), name))
    .filter((file) => file.endsWith('.json') && !isCurrent(file));

/** A test for whether a store has a baseline, which reads none of them. */
export function reviewedStorePaths(env: Environment): (store: string) => boolean {
  const names = once(() => new Set(namesIn(folderOf(env))));
  return (store) => names().size > 0 && names().has(nameFor(store));
}
