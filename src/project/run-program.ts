import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { causeOf, codeOf } from '../memory/errors.ts';

const MAX_OUTPUT = 256 * 2 ** 20;
const TIMEOUT_MS = 30_000;

export type Outcome =
  { readonly status: number; readonly stdout: Buffer; readonly stderr: string } | { readonly failure: string };

/** A file with no name, which goes when it is closed. Undefined on a disk that cannot be written. */
function openScratchFile(content = ''): number | undefined {
  const file = path.join(os.tmpdir(), `memtend-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    const descriptor = fs.openSync(file, 'wx+', 0o600);
    fs.unlinkSync(file);
    if (content === '' || fs.writeSync(descriptor, content, 0) === Buffer.byteLength(content)) return descriptor;
    fs.closeSync(descriptor);
    return undefined;
  } catch {
    return undefined;
  }
}

function takeScratchFile(descriptor: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(fs.fstatSync(descriptor).size, MAX_OUTPUT + 1));
  const length = fs.readSync(descriptor, bytes, 0, bytes.length, 0);
  fs.closeSync(descriptor);
  return bytes.subarray(0, length);
}

function lowerPriority(pid: number | undefined): void {
  try {
    if (pid !== undefined) os.setPriority(pid, os.constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended already, or runs lower than that.
  }
}

/** Starts a program at once. It reads and writes files, since a pipe would stop it for as long as we are busy. */
export function runProgram(
  program: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  input: string,
  givesWay = false,
): Promise<Outcome> {
  const scratch = [input === '' ? 'ignore' : openScratchFile(input), openScratchFile(), openScratchFile()] as const;
  const child = spawn(program, args, { env, stdio: scratch.map((file) => file ?? 'pipe'), windowsHide: true });
  if (givesWay) lowerPriority(child.pid);
  if (typeof scratch[0] === 'number') fs.closeSync(scratch[0]);
  const timer = setTimeout(() => child.kill(), TIMEOUT_MS);
  const [output, errors]: [Buffer[], Buffer[]] = [[], []];
  let failure: string | undefined;
  child.stdout?.on('data', (chunk: Buffer) => output.push(chunk));
  child.stderr?.on('data', (chunk: Buffer) => errors.push(chunk));
  child.stdin?.on('error', () => {}).end(input);
  child.on('error', (error) => {
    failure = codeOf(error) === 'ENOENT' ? `${program} is not installed` : causeOf(error);
  });
  const taken = (file: number | undefined, piped: Buffer[]): Buffer =>
    file === undefined ? Buffer.concat(piped) : takeScratchFile(file);
  return new Promise((resolve) =>
    child.on('close', (status, signal) => {
      clearTimeout(timer);
      const [stdout, stderr] = [taken(scratch[1], output), taken(scratch[2], errors).toString()];
      if (stdout.length > MAX_OUTPUT) failure ??= `its answer is over ${MAX_OUTPUT / 2 ** 20} MB`;
      if (signal) failure ??= child.killed ? `it took over ${TIMEOUT_MS / 1000} seconds` : `it was ended by ${signal}`;
      resolve(failure ? { failure } : { status: status ?? 0, stdout, stderr });
    }),
  );
}
