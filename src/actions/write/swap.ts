import fs from 'node:fs';
import path from 'node:path';
import { unique } from '../../memory/collections.ts';
import { causeOf, codeOf, Refusal } from '../../memory/errors.ts';
import { readNoteBytes } from '../../memory/files.ts';
import { presenceOf, statOf } from '../../memory/paths.ts';
import { INDEX_NAME } from '../../memory/stores/store.ts';
import { digest } from '../../memory/text/hash.ts';
import { attempt, syncFolder, writeNewFile } from './durable.ts';

/** One file's bytes, from what they must still be to what they become. Undefined stands for no file. */
export interface Swap {
  readonly path: string;
  readonly realPath: string;
  readonly from: Buffer | undefined;
  readonly to: Buffer | undefined;
}

/** Some files were written and could not be put back. The journal record must stay. */
export class PartlyWritten extends Refusal {}

const temporaryFor = (realPath: string): string =>
  path.join(path.dirname(realPath), `.memtend-${digest(path.basename(realPath)).slice(0, 12)}.tmp`);

export function removeTemporaries(files: readonly { readonly realPath: string }[]): void {
  for (const { realPath } of files) attempt(() => fs.rmSync(temporaryFor(realPath), { force: true }));
}

export function readIfPresent(file: string): Buffer | undefined {
  try {
    return presenceOf(file) === 'gone' ? undefined : readNoteBytes(file);
  } catch (error) {
    throw new Refusal(`${file}: ${causeOf(error)}, so nothing was written.`);
  }
}

export const sameBytes = (a: Buffer | undefined, b: Buffer | undefined): boolean => (a && b ? a.equals(b) : a === b);

function stage({ realPath, from, to }: Swap): void {
  if (!to) return;
  const stats = from && fs.statSync(realPath);
  // A rename would replace a read-only file regardless.
  if (stats) fs.accessSync(realPath, fs.constants.W_OK);
  else fs.mkdirSync(path.dirname(realPath), { recursive: true });
  const index = statOf(path.join(path.dirname(realPath), INDEX_NAME));
  fs.rmSync(temporaryFor(realPath), { force: true });
  // A new note is as private as the index beside it.
  writeNewFile(temporaryFor(realPath), to, stats ?? (index && { ...index, mode: index.mode | 0o200 }));
}

function createWithoutOverwriting(temporary: string, realPath: string): void {
  try {
    fs.linkSync(temporary, realPath);
  } catch (error) {
    const lacksHardLinks = ['EPERM', 'ENOTSUP', 'ENOSYS'].includes(codeOf(error) ?? '');
    if (!lacksHardLinks) throw error;
    fs.renameSync(temporary, realPath);
  }
  attempt(() => fs.rmSync(temporary, { force: true }));
}

function overwriteInPlace(realPath: string, bytes: Buffer): void {
  fs.writeFileSync(realPath, bytes, { flag: 'r+' });
  fs.truncateSync(realPath, bytes.length);
}

function commit({ realPath, from, to }: Swap): void {
  // No lock binds the agent, so the last look comes as close to the write as it can.
  if (!sameBytes(readIfPresent(realPath), from)) throw new Error('it changed while memtend was writing');
  if (!to) fs.unlinkSync(realPath);
  else if (!from) createWithoutOverwriting(temporaryFor(realPath), realPath);
  // A rename would leave the file's other names with the old text.
  else if (fs.statSync(realPath).nlink > 1) overwriteInPlace(realPath, to);
  else fs.renameSync(temporaryFor(realPath), realPath);
}

function takeBack(done: readonly Swap[], failure: string): never {
  try {
    for (const swap of done.toReversed()) {
      const reverse = { ...swap, from: swap.to, to: swap.from };
      stage(reverse);
      commit(reverse);
    }
  } catch {
    throw new PartlyWritten(`${failure}. The change is partly made; run "memtend undo" to take it back.`);
  }
  throw new Refusal(`${failure}, so nothing was written.`);
}

const growthOf = ({ from, to }: Swap): number =>
  from ? (to ? to.length - from.length : Number.MIN_SAFE_INTEGER) : Number.MAX_SAFE_INTEGER;

/** Changes all of the files or none. Each is whole at every moment. */
export function swapAll(swaps: readonly Swap[]): void {
  // Text reaches its new place before it leaves its old one, so that a kill between two files loses none.
  const ordered = swaps.toSorted((a, b) => Math.sign(growthOf(b) - growthOf(a)));
  const done: Swap[] = [];
  let current = ordered[0];
  try {
    for (current of ordered) stage(current);
    for (current of ordered) {
      commit(current);
      done.push(current);
    }
    for (const folder of unique(swaps.map(({ realPath }) => path.dirname(realPath)))) syncFolder(folder);
  } catch (error) {
    // On a full disk, this frees the room that taking back needs.
    removeTemporaries(swaps);
    takeBack(done, `${current?.path}: ${causeOf(error)}`);
  } finally {
    removeTemporaries(swaps);
  }
}
