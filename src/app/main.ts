import os from 'node:os';
import { readInput } from './cli/input.ts';
import { run } from './cli/run.ts';

// A reader that has seen enough, such as `head`, is no error.
function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'EIO') return;
  process.exitCode = 2;
  process.stderr.write(`memtend: cannot write the output: ${error.message}\n`);
}

function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    return os.homedir();
  }
}

process.stdout.on('error', onWriteError);
run(process.argv.slice(2), {
  machine: {
    variables: { ...process.env },
    platform: process.platform,
    cwd: workingFolder(),
    home: os.homedir(),
    now: Date.now,
  },
  writesToTerminal: process.stdout.isTTY === true,
  readsFromTerminal: () => process.stdin.isTTY === true,
  readInput,
  print: (text) => process.stdout.write(text),
  warn: (text) => process.stderr.write(text),
}).then((exitCode) => {
  process.exitCode ??= exitCode;
});
