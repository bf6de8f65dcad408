import fs from 'node:fs';
import path from 'node:path';
import { cached, unique } from '../../memory/collections.ts';
import { causeOf, codeOf, Refusal } from '../../memory/errors.ts';
import { readNoteBytes } from '../../memory/files.ts';
import { namesIn, presenceOf, statOf } from '../../memory/paths.ts';
import { isMarkdown } from '../../memory/stores/store.ts';
import { attempt, type Ownership, syncFolder, writeNewFile } from './durable.ts';
import { overwriteInPlace, TornWrite } from './in-place.ts';
import { lastingWriterOf } from './open-handles.ts';
import { type Aside, carryOver, clearUp, lateTextOf, setAside, temporaryFor } from './set-aside.ts';

/** One file's bytes, from what they must still be to what they become. Undefined stands for no file. */
export interface Swap {
  readonly path: string;
  readonly realPath: string;
  readonly from: Buffer | undefined;
  readonly to: Buffer | undefined;
}

/** Some files were written and could not be put back. The journal record must stay. */
export class PartlyWritten extends Refusal {}

export function readIfPresent(file: string): Buffer | undefined {
  try {
    return presenceOf(file) === 'gone' ? undefined : readNoteBytes(file);
  } catch (error) {
    throw new Refusal(`${file}: ${causeOf(error)}, so nothing was written.`);
  }
}

export const sameBytes = (a: Buffer | undefined, b: Buffer | undefined): boolean => (a && b ? a.equals(b) : a === b);

/** A new note is as private as the most private one beside it. */
function modelIn(folder: string): Ownership | undefined {
  const [model] = namesIn(folder)
    .filter(isMarkdown)
    .flatMap((name) => statOf(path.join(folder, name)) ?? [])
    .filter((stats) => stats.isFile())
    .sort((a, b) => (a.mode & 0o077) - (b.mode & 0o077));
  return model && { ...model, mode: (model.mode & 0o666) | 0o200 };
}

function stage({ realPath, from, to }: Swap, models = new Map<string, Ownership | undefined>()): void {
  if (!to) return;
  const folder = path.dirname(realPath);
  const stats = from && fs.statSync(realPath);
  // A rename would replace a read-only file regardless.
  if (stats) fs.accessSync(realPath, fs.constants.W_OK);
  else fs.mkdirSync(folder, { recursive: true });
  fs.rmSync(temporaryFor(realPath), { force: true });
  writeNewFile(temporaryFor(realPath), to, stats ?? cached(models, folder, () => modelIn(folder)));
}

const lacksHardLinks = (error: unknown): boolean => ['EPERM', 'ENOTSUP', 'ENOSYS'].includes(codeOf(error) ?? '');

export const hasOtherNames = (realPath: string): boolean => (statOf(realPath)?.nlink ?? 0) > 1;

const CHANGED = 'it changed while memtend was writing';

function createWithoutOverwriting(realPath: string): void {
  try {
    fs.linkSync(temporaryFor(realPath), realPath);
  } catch (error) {
    if (!lacksHardLinks(error)) throw error;
    fs.renameSync(temporaryFor(realPath), realPath);
  }
  attempt(() => fs.rmSync(temporaryFor(realPath), { force: true }));
}

function setAsideIfPossible(realPath: string, held: Buffer): Aside | undefined {
  try {
    return hasOtherNames(realPath) ? undefined : setAside(realPath, held);
  } catch (error) {
    if (lacksHardLinks(error)) return undefined;
    throw error;
  }
}

/** Returns the former file, if another has taken its place. */
function commit({ realPath, from, to }: Swap): Aside | undefined {
  if (!sameBytes(readIfPresent(realPath), from)) throw new Error(CHANGED);
  const aside = from && setAsideIfPossible(realPath, from);
  // No lock binds the agent, which may have saved a new file under the name. This look is the last step before ours.
  if (aside && fs.statSync(aside.file).ino !== fs.statSync(realPath).ino) {
    fs.rmSync(aside.file);
    throw new Error(CHANGED);
  }
  if (!to) fs.unlinkSync(realPath);
  else if (!from) createWithoutOverwriting(realPath);
  else if (aside) fs.renameSync(temporaryFor(realPath), realPath);
  else overwriteInPlace(realPath, from, to);
  return aside;
}

/** The very same file goes back where it can, with all that was written to it and every handle on it. */
function putBack(swap: Swap, aside: Aside | undefined): void {
  if (aside) {
    if (presenceOf(swap.realPath) !== 'gone') setAside(swap.realPath, swap.to ?? Buffer.alloc(0));
    fs.renameSync(aside.file, swap.realPath);
    return;
  }
  const reverse = { ...swap, from: swap.to, to: swap.from };
  stage(reverse);
  commit(reverse);
}

const partlyWritten = (failure: string): PartlyWritten =>
  new PartlyWritten(`${failure}. The change is partly made; run "memtend undo" to take it back.`);

function takeBack(swaps: readonly Swap[], done: ReadonlyMap<Swap, Aside | undefined>, failure: string): never {
  try {
    // On a full disk, this frees the room that taking back needs.
    for (const { realPath } of swaps) attempt(() => fs.rmSync(temporaryFor(realPath), { force: true }));
    for (const [swap, aside] of [...done].reverse()) putBack(swap, aside);
    clearUp(swaps);
  } catch {
    throw partlyWritten(failure);
  }
  throw new Refusal(`${failure}, so nothing was written.`);
}

const growthOf = ({ from, to }: Swap): number =>
  from ? (to ? to.length - from.length : Number.MIN_SAFE_INTEGER) : Number.MAX_SAFE_INTEGER;

/** Changes all of the files or none, and loses nothing that another program writes meanwhile. */
export function swapAll(swaps: readonly Swap[]): void {
  // Text reaches its new place before it leaves its old one, so that a kill between two files loses none.
  const ordered = swaps
    .filter(({ from, to }) => !sameBytes(from, to))
    .sort((a, b) => Math.sign(growthOf(b) - growthOf(a)));
  const done = new Map<Swap, Aside | undefined>();
  let current: Swap | undefined;
  function refuseIfOpen(byFile: ReadonlyMap<string, Swap>): void {
    const writer = lastingWriterOf([...byFile.keys()]);
    current = writer && byFile.get(writer.file);
    if (writer) throw new Error(`${writer.program} has it open for writing`);
  }
  try {
    const models = new Map<string, Ownership | undefined>();
    for (current of ordered) stage(current, models);
    refuseIfOpen(new Map(swaps.flatMap((swap) => (hasOtherNames(swap.realPath) ? [[swap.realPath, swap]] : []))));
    for (current of ordered) done.set(current, commit(current));
    for (const folder of unique(swaps.map(({ realPath }) => path.dirname(realPath)))) syncFolder(folder);
    // Asked only now, since nobody can open the former files any more.
    refuseIfOpen(new Map([...done].flatMap(([swap, aside]) => (aside ? [[aside.file, swap]] : []))));
    current = [...done].find(([, aside]) => aside && !lateTextOf(aside))?.[0];
    if (current) throw new Error(CHANGED);
  } catch (error) {
    if (error instanceof TornWrite) throw partlyWritten(`${current?.path}: ${error.message}`);
    takeBack(swaps, done, `${current?.path}: ${causeOf(error)}`);
  }
  for (const [swap, aside] of done) {
    try {
      if (aside) carryOver(aside);
      else fs.rmSync(temporaryFor(swap.realPath), { force: true });
    } catch (error) {
      throw partlyWritten(`${swap.path}: ${causeOf(error)}`);
    }
  }
}
