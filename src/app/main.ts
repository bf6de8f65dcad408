import { readInput, thisMachine } from './cli/process.ts';
import { run } from './cli/run.ts';

/** From the launcher: the standard input, if the hook's gate has read it. */
declare const inputRead: Buffer | undefined;
/** From the launcher too. */
declare const tuneForLongRun: () => void;

// A reader that has seen enough, such as `head`, is no error.
function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'EIO') return;
  process.exitCode = 2;
  process.stderr.write(`memtend: cannot write the output: ${error.message}\n`);
}

process.stdout.on('error', onWriteError);
run(process.argv.slice(2), {
  machine: { ...thisMachine(), beforeLongWork: tuneForLongRun },
  writesToTerminal: process.stdout.isTTY === true,
  readsFromTerminal: () => process.stdin.isTTY === true,
  readInput: async (limit) => inputRead ?? readInput(limit),
  print: (text) => process.stdout.write(text),
  warn: (text) => process.stderr.write(text),
}).then((exitCode) => {
  process.exitCode ??= exitCode;
  // Left to itself, Node would first take its heap apart.
  if (process.stdout.writableLength + process.stderr.writableLength === 0) setImmediate(() => process.exit());
});
