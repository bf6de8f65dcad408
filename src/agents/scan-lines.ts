import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_LINE_BYTES = 16_000_000;
const CHUNK_BYTES = 1024 * 1024;
const CHUNKS_PER_TURN = 8;
const NEWLINE = 0x0a;

/** Calls `visit` with the bytes of each line, valid only during the call. Memory use is bounded by the longest line. */
export async function scanLines(file: string, visit: (line: Buffer) => void): Promise<void> {
  const descriptor = fs.openSync(file, 'r');
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let pieces: Buffer[] = [];
  let pending = 0;

  function finish(tail: Buffer): void {
    const length = pending + tail.length;
    if (length > 0 && length <= MAX_LINE_BYTES) visit(pending === 0 ? tail : Buffer.concat([...pieces, tail]));
    if (pending > 0) [pieces, pending] = [[], 0];
  }

  try {
    for (let count = 1; ; count++) {
      const data = chunk.subarray(0, fs.readSync(descriptor, chunk));
      if (data.length === 0) return finish(data);
      let start = 0;
      for (let end = data.indexOf(NEWLINE); end >= 0; end = data.indexOf(NEWLINE, start)) {
        finish(data.subarray(start, end));
        start = end + 1;
      }
      pending += data.length - start;
      if (pending > 0 && pending <= MAX_LINE_BYTES) pieces.push(Buffer.from(data.subarray(start)));
      // The screen must stay alive while a large transcript is read.
      if (count % CHUNKS_PER_TURN === 0) await nextTurn();
    }
  } finally {
    fs.closeSync(descriptor);
  }
}
