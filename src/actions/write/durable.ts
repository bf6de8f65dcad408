import fs from 'node:fs';
import path from 'node:path';

export type Ownership = Pick<fs.Stats, 'mode' | 'uid' | 'gid'>;

/** Writes a new file and waits until its bytes are on the disk. `like` gives it another file's mode and owner. */
export function writeNewFile(file: string, bytes: Buffer | string, like?: Ownership): void {
  const descriptor = fs.openSync(file, 'wx', like ? like.mode & 0o777 : 0o666);
  try {
    fs.writeFileSync(descriptor, bytes);
    if (like) {
      attempt(() => fs.fchownSync(descriptor, like.uid, like.gid));
      attempt(() => fs.fchmodSync(descriptor, like.mode & 0o7777));
    }
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** For steps that some systems do not support, or whose failure leaves nothing worse behind. */
export function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // See above.
  }
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function syncFolder(folder: string): void {
  attempt(() => {
    const descriptor = fs.openSync(folder, 'r');
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Replaces one of our own files atomically. The caller holds the lock. */
export function writeStateFile(file: string, value: object): void {
  const temporary = path.join(path.dirname(file), '.writing.tmp');
  makePrivateFolder(path.dirname(file));
  fs.rmSync(temporary, { force: true });
  try {
    writeNewFile(temporary, `${JSON.stringify(value)}\n`, { mode: 0o600, uid: -1, gid: -1 });
    fs.renameSync(temporary, file);
  } finally {
    attempt(() => fs.rmSync(temporary, { force: true }));
  }
  syncFolder(path.dirname(file));
}
