import fs from 'node:fs';
import os from 'node:os';
import type { Machine } from '../../memory/environment.ts';
import { codeOf } from '../../memory/errors.ts';

function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    return os.homedir();
  }
}

export const thisMachine = (): Machine => ({
  variables: { ...process.env },
  platform: process.platform,
  cwd: workingFolder(),
  home: os.homedir(),
  now: Date.now,
});

function readSome(buffer: Buffer): number {
  for (;;) {
    try {
      return fs.readSync(0, buffer);
    } catch (error) {
      // Another program may have made the pipe non-blocking. Any other failure is the end of it.
      if (codeOf(error) !== 'EAGAIN') return 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/**
 * Standard input, to its end or until it is over `limit` bytes. A terminal gives nothing.
 * It does without `process.stdin`, which adds a quarter to the start of Node.
 */
export function readInput(limit: number): Buffer {
  const chunks: Buffer[] = [];
  for (let length = 0; length <= limit && !fs.fstatSync(0).isCharacterDevice(); ) {
    const buffer = Buffer.allocUnsafe(2 ** 16);
    const size = readSome(buffer);
    if (size === 0) break;
    chunks.push(Buffer.from(buffer.subarray(0, size)));
    length += size;
  }
  return Buffer.concat(chunks);
}
