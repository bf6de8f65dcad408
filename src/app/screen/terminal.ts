// Every workaround for Ink 6 and the terminal is here.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import type { Environment } from '../../memory/environment.ts';
import type { Size } from './state.ts';
import type { Frame } from './views/frame.ts';

const ENTER = '\x1b[?1049h\x1b[H\x1b[?25l';
const LEAVE = '\x1b[?25h\x1b[?1049l';
const SIGNAL_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** Editors that take `file:line`. All others take `+line file`. */
const GOES_BY_COLON: Readonly<Record<string, readonly string[]>> = {
  code: ['--wait', '-g'],
  codium: ['--wait', '-g'],
  cursor: ['--wait', '-g'],
  subl: ['--wait'],
  zed: ['--wait'],
  hx: [],
};

export const terminalSize = (): Size => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 });

function leaveScreen(): void {
  if (process.stdin.isRaw) process.stdin.setRawMode(false);
  process.stdout.write(LEAVE);
}

/** While another program has the terminal, Ctrl-C is meant for that program. */
let isLent = false;

function lendTerminal<T>(use: () => T): T {
  isLent = true;
  leaveScreen();
  const result = use();
  process.stdout.write(ENTER);
  process.stdin.setRawMode(true);
  // Signals that came meanwhile are handled in the next turns, which on a busy machine come after the timer.
  const takeBack = (): void => {
    isLent = false;
  };
  setTimeout(() => setImmediate(takeBack), 50);
  return result;
}

/** Returns when the shell has brought the job back. */
export const stopUntilResumed = (): unknown => lendTerminal(() => process.kill(process.pid, 'SIGSTOP'));

/** In raw mode Ctrl-Z is only a key, so the signal is sent as the terminal would send it: to the whole job. */
export const suspendJob = (): unknown => process.platform !== 'win32' && process.kill(0, 'SIGTSTP');

/** Shows a frame while Ink loads, which then draws its own over it. */
export function drawWithoutInk({ header, panes, footer }: Frame): void {
  process.stdout.write(`${[header, ...panes, footer].join('\n')}\x1b[H`);
}

/** Takes over the terminal. The result gives it back, which also happens on a signal or a crash. */
export function takeTerminal(onSignal: (exitCode: number) => void, onCrash: (error: unknown) => void): () => void {
  // Ink draws nothing until exit when it believes that it runs in CI.
  process.env.CI = 'false';
  delete process.env.CONTINUOUS_INTEGRATION;
  process.stdout.write(ENTER);
  process.stdin.setRawMode(true);
  for (const [signal, code] of Object.entries(SIGNAL_CODES))
    process.on(signal, () => (isLent && /INT|QUIT/.test(signal)) || onSignal(code));
  process.on('uncaughtException', onCrash).on('unhandledRejection', onCrash).on('exit', leaveScreen);
  return () => {
    process.off('exit', leaveScreen);
    leaveScreen();
  };
}

/** Runs the user's editor in the terminal, and says what went wrong if it did not run. */
export function runEditor(file: string, line: number, { variables, platform }: Environment): string | undefined {
  const editor = variables.VISUAL || variables.EDITOR || (platform === 'win32' ? 'notepad' : 'vi');
  const name = path.basename(editor.split(' ')[0] ?? '').replace(/\.(?:exe|cmd)$/, '');
  const flags = Object.hasOwn(GOES_BY_COLON, name) ? GOES_BY_COLON[name] : undefined;
  const args = flags ? [...flags, `${file}:${line}`] : name === 'notepad' ? [file] : [`+${line}`, file];
  // $EDITOR may hold arguments, so a shell reads it. The file's name stays an argument.
  const { error, status } = lendTerminal(() =>
    platform === 'win32'
      ? spawnSync(`${editor} ${args.map((arg) => `"${arg}"`).join(' ')}`, { stdio: 'inherit', shell: true })
      : spawnSync('/bin/sh', ['-c', `${editor} "$@"`, 'sh', ...args], { stdio: 'inherit' }),
  );
  return error || status === 127 || status === 126 ? `Could not start "${editor}". Set $EDITOR.` : undefined;
}
