import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../memory/environment.ts';
import { Refusal, UserError } from '../../memory/errors.ts';
import { realPath as resolveLinks } from '../../memory/paths.ts';
import {
  type Change,
  type ChangedFile,
  isUnfinished,
  type JournalEntry,
  listJournal,
  readChange,
} from '../../memory/state/journal.ts';
import { decode, encode } from '../../memory/text/encoding.ts';
import { digest } from '../../memory/text/hash.ts';
import { rebase } from '../rebase.ts';
import { attempt, makePrivateFolder } from './durable.ts';
import { textAfterTornWrite } from './in-place.ts';
import { clearUpInterrupted, oldTextFolder, setStatus, writeRecord } from './journal.ts';
import { isAnotherWriting, withLock } from './lock.ts';
import { swapAsOwnEdit } from './own-edits.ts';
import { hasOtherNames, PartlyWritten, readIfPresent, type Swap, sameBytes } from './swap.ts';

export interface Undone {
  readonly change: Change;
  /** The files that were put back. */
  readonly restored: readonly string[];
  /** Files that the change made and that stay, because they have been written to since. */
  readonly kept: readonly string[];
}

type Step = Swap | 'done' | 'kept' | 'rewritten';

const bytesOf = (base64: string): Buffer => Buffer.from(base64, 'base64');

function withoutOurEdit(before: Buffer, after: Buffer, present: Buffer): Buffer | undefined {
  if (present.equals(after)) return before;
  try {
    const [made, old, now] = [decode(after), decode(before), decode(present)];
    if ([made, old, now].some(({ format }) => format.strayBytes)) {
      // What does not decode must survive, so the lines are taken as bytes.
      const bytes = rebase(after.toString('latin1'), before.toString('latin1'), present.toString('latin1'));
      return bytes === undefined || now.format.encoding !== 'utf-8' ? undefined : Buffer.from(bytes, 'latin1');
    }
    const text = rebase(made.text, old.text, now.text);
    return text === undefined ? undefined : encode({ text, format: now.format });
  } catch {
    return undefined;
  }
}

function stepFor({ path: file, realPath, before, after, undoneHash }: ChangedFile, wasCutShort: boolean): Step {
  const leadsTo = resolveLinks(realPath);
  if (leadsTo !== realPath)
    throw new Refusal(`${file}: a link now leads from it to ${leadsTo}, so nothing was undone.`);
  const present = readIfPresent(realPath);
  if (before === null) {
    if (!present) return 'done';
    return present.equals(bytesOf(after)) ? { path: file, realPath, from: present, to: undefined } : 'kept';
  }
  if (present && (present.equals(bytesOf(before)) || digest(present) === undoneHash)) return 'done';
  const late =
    present && wasCutShort && hasOtherNames(realPath) && textAfterTornWrite(present, bytesOf(before), bytesOf(after));
  const to = late
    ? Buffer.concat([bytesOf(before), late])
    : present && withoutOurEdit(bytesOf(before), bytesOf(after), present);
  if (!to) return 'rewritten';
  return sameBytes(to, present) ? 'done' : { path: file, realPath, from: present, to };
}

function refuseRewritten(entry: JournalEntry, change: Change, rewritten: ChangedFile): never {
  const folder = oldTextFolder(entry);
  const nameOf = (file: ChangedFile): string =>
    path.join(folder, `${change.files.indexOf(file) + 1}-${path.basename(file.path)}`);
  makePrivateFolder(folder);
  for (const file of change.files)
    if (file.before !== null) fs.writeFileSync(nameOf(file), bytesOf(file.before), { mode: 0o600 });
  throw new Refusal(
    `${rewritten.path}: the lines of change ${change.id} have been rewritten since, so nothing was undone. The old text is in ${nameOf(rewritten)}`,
  );
}

function entryToUndo(env: Environment, id: number | undefined): JournalEntry {
  const entries = listJournal(env);
  const entry =
    id === undefined
      ? (entries.find(isUnfinished) ?? entries.find(({ status }) => status === 'applied'))
      : entries.find((one) => one.id === id);
  if (!entry)
    throw id === undefined
      ? new Refusal('There is nothing to undo.')
      : new UserError(`There is no change ${id}. See "memtend undo --list".`);
  if (entry.status === 'undone') throw new Refusal(`Change ${entry.id} has already been undone.`);
  if (entry.status === 'expired')
    throw new Refusal(`Change ${entry.id} cannot be undone: a redacted secret is kept for one day only.`);
  return entry;
}

/** Takes back the last change, or the named one, and keeps what was written since. All of its files or none. */
export function undoChange(env: Environment, id?: number): Undone {
  entryToUndo(env, id);
  return withLock(env, () => {
    const entry = entryToUndo(env, id);
    const change = readChange(entry);
    clearUpInterrupted(env);
    const steps = change.files.map((file) => stepFor(file, isUnfinished(entry)));
    const rewritten = change.files[steps.indexOf('rewritten')];
    if (rewritten) refuseRewritten(entry, change, rewritten);
    const kept = change.files.filter((_, at) => steps[at] === 'kept').map((file) => file.path);
    const swaps = steps.filter((step) => typeof step !== 'string');
    if (swaps.length === 0 && kept.length > 0 && !isUnfinished(entry)) {
      throw new Refusal(`${kept[0]}: change ${change.id} made it, but it has been written to since, so it stays.`);
    }

    const files = change.files.map((file, at) => {
      const step = steps[at];
      const isMerged = typeof step === 'object' && step.to && !sameBytes(step.from, bytesOf(file.after));
      return isMerged ? { ...file, undoneHash: digest(step.to) } : file;
    });
    if (files.some((file, at) => file !== change.files[at])) writeRecord(entry, { ...change, files });
    const undoing = setStatus(env, entry, 'undoing');
    try {
      swapAsOwnEdit(env, change.stores, swaps);
    } catch (error) {
      if (!(error instanceof PartlyWritten)) attempt(() => setStatus(env, undoing, entry.status));
      throw error;
    }
    for (const folder of change.folders) attempt(() => fs.rmdirSync(folder));
    attempt(() => setStatus(env, undoing, 'undone'));
    return { change, kept, restored: swaps.map((swap) => swap.path) };
  });
}

/** What to tell the user about a change that a killed process left unfinished. It writes nothing. */
export function interruptedNotice(env: Environment): string | undefined {
  const entry = listJournal(env).find(isUnfinished);
  if (!entry || isAnotherWriting(env)) return undefined;
  const what = entry.status === 'writing' ? 'Change' : 'The undo of change';
  return `${what} ${entry.id} was interrupted. Some files may be edited and others not. Run "memtend undo" to restore them all.`;
}
