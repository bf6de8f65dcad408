import fs from 'node:fs';
import { isRecord, once } from './collections.ts';
import { isFile } from './paths.ts';
import { type DecodedText, decode } from './text/encoding.ts';

export const MAX_NOTE_BYTES = 4 * 1024 * 1024;

/** Throws, with the cause, for anything that could block or flood the run. */
function refuseUnfit(stats: fs.Stats): void {
  if (!stats.isFile()) throw new Error(stats.isFIFO() ? 'it is a pipe, not a file' : 'it is not a regular file');
  if (stats.size > MAX_NOTE_BYTES) {
    throw new Error(`it is ${(stats.size / 2 ** 20).toFixed(1)} MiB, over the limit of 4 MiB`);
  }
}

export function readNoteBytes(file: string): Buffer {
  refuseUnfit(fs.statSync(file));
  return fs.readFileSync(file);
}

/** Serves every note, which spares each an allocation and a second look at its size. */
const noteBuffer = once(() => Buffer.allocUnsafe(MAX_NOTE_BYTES));

export function readNote(file: string, stats: fs.Stats = fs.statSync(file)): DecodedText {
  refuseUnfit(stats);
  const descriptor = fs.openSync(file, 'r');
  try {
    let [length, added] = [0, 0];
    do {
      added = fs.readSync(descriptor, noteBuffer(), length, MAX_NOTE_BYTES - length, null);
      length += added;
    } while (added > 0 && length < stats.size);
    return decode(noteBuffer().subarray(0, length));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The text of a file that may well be absent or damaged, such as another program's settings. */
export function readTextIfAny(file: string): string | undefined {
  try {
    return isFile(file) ? decode(fs.readFileSync(file)).text : undefined;
  } catch {
    return undefined;
  }
}

export function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function readObjectIfAny(file: string): Record<string, unknown> | undefined {
  const text = readTextIfAny(file);
  return text === undefined ? undefined : parseObject(text);
}

/** Up to `length` bytes from the start of a file, as text; empty if it cannot be read. */
export function readHead(file: string, length: number): string {
  if (!isFile(file)) return '';
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(length);
    return buffer.toString('utf8', 0, fs.readSync(descriptor, buffer));
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
