// The built program in a real pseudo-terminal, for the tests, the benchmark and the screenshot.
import path from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const CLI = path.resolve(import.meta.dirname, '../dist/cli.js');
const PATIENCE_MS = 40_000;

export function startInTerminal(args, { cwd, env, columns = 120, rows = 36 }) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = pty.spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { LANG: 'C.UTF-8', ...env },
    name: 'xterm-256color',
    cols: columns,
    rows,
  });
  const watchers = new Set();
  let output = '';
  child.onData((data) => {
    output += data;
    terminal.write(data, () => {
      for (const look of watchers) look();
    });
  });

  function text() {
    const buffer = terminal.buffer.active;
    return Array.from({ length: terminal.rows }, (_, row) =>
      buffer.getLine(buffer.viewportY + row)?.translateToString(true),
    ).join('\n');
  }

  const sees = (pattern) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`never saw ${pattern} in:\n${text()}`)), PATIENCE_MS);
      function look() {
        if (!pattern.test(text())) return;
        watchers.delete(look);
        clearTimeout(timer);
        resolve();
      }
      watchers.add(look);
      look();
    });

  return {
    terminal,
    text,
    sees,
    output: () => output,
    press: (keys) => child.write(keys),
    kill: (signal) => child.kill(signal),
    resize(newColumns, newRows) {
      terminal.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    exited: new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode))),
  };
}
