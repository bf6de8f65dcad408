import fs from 'node:fs';
import type { Environment } from '../../memory/environment.ts';
import { statOf } from '../../memory/paths.ts';
import {
  type Change,
  type ChangedFile,
  type ChangeStatus,
  entryFor,
  isUnfinished,
  JOURNAL_VERSION,
  type JournalEntry,
  listJournal,
  readChange,
} from '../../memory/state/journal.ts';
import { DAY_MS } from '../../memory/text/dates.ts';
import { attempt, writeStateFile } from './durable.ts';
import { clearUp } from './set-aside.ts';

const MAX_AGE_MS = 90 * DAY_MS;
const MAX_BYTES = 100 * 1024 * 1024;

export function writeRecord(entry: JournalEntry, change: Change): void {
  writeStateFile(entry.file, { ...change, version: JOURNAL_VERSION });
}

export function setStatus(env: Environment, entry: JournalEntry, status: ChangeStatus): JournalEntry {
  const next = entryFor(env, entry.id, status);
  fs.renameSync(entry.file, next.file);
  return next;
}

/** Where a refused undo leaves the old text, as plain files. */
export const oldTextFolder = ({ file }: JournalEntry): string => file.replace(/\.\w+\.json$/, '.old');

export function clearUpInterrupted(env: Environment): void {
  const files: ChangedFile[] = [];
  for (const entry of listJournal(env).filter(isUnfinished)) attempt(() => files.push(...readChange(entry).files));
  clearUp(files);
}

/** A user who goes on writing has accepted what a killed process left. It can still be undone by its number. */
export function settleInterrupted(env: Environment): void {
  for (const entry of listJournal(env).filter(isUnfinished)) attempt(() => setStatus(env, entry, 'applied'));
}

/** Drops the oldest records. The newest always stays, so that numbers are never used twice. */
export function pruneJournal(env: Environment): void {
  let bytes = 0;
  for (const [at, entry] of listJournal(env).entries()) {
    const stats = statOf(entry.file);
    bytes += stats?.size ?? 0;
    if (at === 0 || !stats || (bytes <= MAX_BYTES && env.now() - stats.mtimeMs <= MAX_AGE_MS)) continue;
    fs.rmSync(oldTextFolder(entry), { recursive: true, force: true });
    fs.rmSync(entry.file);
  }
}
