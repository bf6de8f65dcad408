import path from 'node:path';
import type { Environment } from '../environment.ts';
import { namesIn } from '../paths.ts';
import { damaged, readStateFile } from './state-file.ts';

export const JOURNAL_VERSION = 1;

/** `writing` and `undoing` outlive their process only when it was cut short. `expired` is a forgotten redaction. */
export type ChangeStatus = 'writing' | 'applied' | 'undoing' | 'undone' | 'expired';

export interface ChangedFile {
  /** As it is shown, which may be a symbolic link. */
  readonly path: string;
  readonly realPath: string;
  /** The bytes in base64; null for a file that the change made. */
  readonly before: string | null;
  readonly after: string;
  /** A hash of what an undo is writing, so that one that was cut short can be finished. */
  readonly undoneHash?: string | undefined;
}

export interface Change {
  readonly id: number;
  readonly time: string;
  readonly title: string;
  readonly stores: readonly string[];
  readonly projects?: readonly string[];
  readonly files: readonly ChangedFile[];
  /** A secret that was redacted has been taken out of this record. */
  readonly isMasked?: true;
  /** The folders that the change made, innermost first. */
  readonly folders: readonly string[];
}

/** The status is in the record's name: a rename is atomic, and works on a full disk. */
export interface JournalEntry {
  readonly id: number;
  readonly status: ChangeStatus;
  readonly file: string;
}

const journalFolder = (env: Environment): string => path.join(env.stateDir, 'journal');

export function entryFor(env: Environment, id: number, status: ChangeStatus): JournalEntry {
  return { id, status, file: path.join(journalFolder(env), `${id}.${status}.json`) };
}

/** Newest first. */
export function listJournal(env: Environment): JournalEntry[] {
  return namesIn(journalFolder(env))
    .flatMap((name) => {
      const match = /^(\d+)\.(writing|applied|undoing|undone|expired)\.json$/.exec(name);
      return match ? [entryFor(env, Number(match[1]), match[2] as ChangeStatus)] : [];
    })
    .sort((a, b) => b.id - a.id);
}

/** Holds the number of the last change whose redacted secrets the journal has forgotten. */
export const maskedUpToFile = (env: Environment): string => path.join(journalFolder(env), 'masked.json');

export const readMaskedUpTo = (env: Environment): number =>
  readStateFile<{ id: number }>(maskedUpToFile(env), JOURNAL_VERSION, ({ id }) => typeof id === 'number')?.id ?? 0;

export const isUnfinished = ({ status }: JournalEntry): boolean => status === 'writing' || status === 'undoing';

export function readChange({ file }: JournalEntry): Change {
  const change = readStateFile<Change>(file, JOURNAL_VERSION, ({ files, folders, stores }) =>
    [files, folders, stores].every(Array.isArray),
  );
  if (!change) throw damaged(file);
  return change;
}
