import os from 'node:os';
import type { Machine } from '../../memory/environment.ts';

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

/** Standard input, to its end or until it is over `limit` bytes. A terminal gives nothing. */
export function readInput(limit: number, patienceMs?: number): Promise<Buffer> {
  const { stdin } = process;
  const chunks: Buffer[] = [];
  let length = 0;
  return new Promise((resolve) => {
    const timer = patienceMs === undefined ? undefined : setTimeout(finish, patienceMs);
    function finish(): void {
      clearTimeout(timer);
      stdin.destroy();
      resolve(Buffer.concat(chunks));
    }
    if (stdin.isTTY) return finish();
    stdin.on('end', finish).on('error', finish);
    stdin.on('data', (chunk: Buffer) => {
      timer?.refresh();
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) finish();
    });
  });
}
