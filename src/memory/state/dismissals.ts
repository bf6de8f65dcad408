import path from 'node:path';
import { isRecord } from '../collections.ts';
import type { Environment } from '../environment.ts';
import { readStateFile } from './state-file.ts';

export const DISMISSALS_VERSION = 1;

export interface Dismissal {
  readonly check: string;
  readonly file: string;
  readonly date: string;
}

/** By the finding's key, which is a hash: the subject itself may be private. */
export type Dismissals = Readonly<Record<string, Dismissal>>;

export const dismissalsFile = (env: Environment): string => path.join(env.stateDir, 'dismissals.json');

export function readDismissals(env: Environment): Dismissals {
  const file = dismissalsFile(env);
  return (
    readStateFile<{ dismissed: Dismissals }>(file, DISMISSALS_VERSION, ({ dismissed }) => isRecord(dismissed))
      ?.dismissed ?? {}
  );
}
