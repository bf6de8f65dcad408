import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '../../memory/collections.ts';
import { Refusal } from '../../memory/errors.ts';
import { namesIn, statOf } from '../../memory/paths.ts';
import { digest } from '../../memory/text/hash.ts';
import { attempt } from './durable.ts';
import { lastingWriterOf } from './open-handles.ts';

/**
 * A file that was replaced, under a hidden second name. A program that opened it just before still writes to it, so it
 * is kept until that text has been carried over. Its name tells what it held, so that this can be done after a kill too.
 */
export interface Aside {
  readonly file: string;
  readonly realPath: string;
}

const short = (content: string | Buffer): string => digest(content).slice(0, 12);

const prefixFor = (realPath: string): string =>
  path.join(path.dirname(realPath), `.memtend-${short(path.basename(realPath))}`);

export const temporaryFor = (realPath: string): string => `${prefixFor(realPath)}.tmp`;

export function setAside(realPath: string, held: Buffer): Aside {
  const file = `${prefixFor(realPath)}.${held.length}.${short(held)}.old`;
  fs.linkSync(realPath, file);
  return { file, realPath };
}

/** What was appended to it since it was last read; undefined if it was rewritten. */
export function lateTextOf({ file }: Aside): Buffer | undefined {
  const [length, hash] = file.split('.').slice(-3);
  const bytes = fs.readFileSync(file);
  return short(bytes.subarray(0, Number(length))) === hash ? bytes.subarray(Number(length)) : undefined;
}

/** Adds the late text to the file that took its place. Another whole version is kept as sync tools keep theirs. */
export function carryOver(aside: Aside): void {
  const { file, realPath } = aside;
  const wasReplaced = statOf(file)?.ino !== statOf(realPath)?.ino;
  const late = wasReplaced ? lateTextOf(aside) : Buffer.alloc(0);
  if (!late) {
    const { dir, name, ext } = path.parse(realPath);
    fs.renameSync(file, path.join(dir, `${name} (conflicted copy ${short(fs.readFileSync(file))})${ext}`));
    return;
  }
  if (late.length > 0) fs.appendFileSync(realPath, late, { flush: true });
  fs.rmSync(file);
}

/** Clears away what a write to these files left behind, and loses none of its text. */
export function clearUp(files: readonly { readonly realPath: string }[]): void {
  for (const { realPath } of files) attempt(() => fs.rmSync(temporaryFor(realPath), { force: true }));
  const asides = [...groupBy(files, ({ realPath }) => path.dirname(realPath))].flatMap(([folder, own]) => {
    const owners = new Map(own.map(({ realPath }) => [prefixFor(realPath), realPath]));
    return namesIn(folder).flatMap((name): Aside[] => {
      const realPath = owners.get(path.join(folder, name.replace(/\.\d+\.\w+\.old$/, '')));
      return realPath ? [{ file: path.join(folder, name), realPath }] : [];
    });
  });
  const writer = lastingWriterOf(asides.map(({ file }) => file));
  if (writer)
    throw new Refusal(`${writer.file}: ${writer.program} is writing to this former version of a note. Close it first.`);
  for (const aside of asides) carryOver(aside);
}
