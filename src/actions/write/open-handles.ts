import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { readHead } from '../../memory/files.ts';
import { namesIn, statOf } from '../../memory/paths.ts';
import { pause } from './durable.ts';

/** A program that has `file` open for writing. */
export interface Writer {
  readonly file: string;
  readonly program: string;
}

/** A program that opens, writes and closes is done long before this. */
const PATIENCE_MS = 500;
const PAUSE_MS = 20;

const identityOf = (stats: fs.Stats | undefined): string => `${stats?.dev} ${stats?.ino}`;

function writtenThrough(handle: string): fs.Stats | undefined {
  try {
    const isWritten = /^\/(?!dev\/(?!shm\/))/.test(fs.readlinkSync(handle)) && fs.lstatSync(handle).mode & 0o200;
    return isWritten ? fs.statSync(handle) : undefined;
  } catch {
    return undefined;
  }
}

function askProc(files: readonly string[]): Writer | undefined {
  const byIdentity = new Map(files.map((file) => [identityOf(statOf(file)), file]));
  for (const pid of namesIn('/proc').filter((name) => /^\d+$/.test(name))) {
    for (const handle of namesIn(`/proc/${pid}/fd`)) {
      const stats = writtenThrough(`/proc/${pid}/fd/${handle}`);
      const file = stats && byIdentity.get(identityOf(stats));
      if (file) return { file, program: `${readHead(`/proc/${pid}/comm`, 64).trim()} (process ${pid})` };
    }
  }
  return undefined;
}

export function askLsof(files: readonly string[]): Writer | undefined {
  const { stdout } = spawnSync('lsof', ['-w', '-F', 'pcai', '--', ...files], { encoding: 'utf8', timeout: 10_000 });
  for (const process of stdout?.split(/^(?=p)/m) ?? []) {
    const [, pid, name, inode] = /^p(\d+)\nc(.*)\n[\s\S]*?^a[wu]\ni(\d+)/m.exec(process) ?? [];
    const file = inode && files.find((one) => statOf(one)?.ino === Number(inode));
    if (file) return { file, program: `${name} (process ${pid})` };
  }
  return undefined;
}

/** Waits a moment for other programs to close the files, and names one that has not. */
export function lastingWriterOf(files: readonly string[]): Writer | undefined {
  // Windows itself refuses to replace a file that is open.
  if (files.length === 0 || process.platform === 'win32') return undefined;
  const ask = process.platform === 'linux' ? askProc : askLsof;
  const start = performance.now();
  for (;;) {
    const writer = ask(files);
    if (!writer || performance.now() - start > PATIENCE_MS) return writer;
    pause(PAUSE_MS);
  }
}
