import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../memory/environment.ts';
import { causeOf, codeOf, Refusal, UserError } from '../../memory/errors.ts';
import { readHead } from '../../memory/files.ts';
import { namesIn, statOf } from '../../memory/paths.ts';
import { attempt, makePrivateFolder, pause } from './durable.ts';

const TRIES = 200;
const PAUSE_MS = 40;
/** No write takes this long, so an older claim belongs to a dead process whose id has been given out again. */
const ABANDONED_MS = 10 * 60_000;

const folderOf = (env: Environment): string => path.join(env.stateDir, 'locks');

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
  const isZombie = /\) Z /.test(readHead(`/proc/${pid}/stat`, 256));
  return !isZombie;
}

function otherClaims(env: Environment): { file: string; isLive: boolean }[] {
  return namesIn(folderOf(env))
    .filter((name) => /^\d+$/.test(name) && Number(name) !== process.pid)
    .map((name) => {
      const file = path.join(folderOf(env), name);
      return { file, isLive: env.now() - (statOf(file)?.mtimeMs ?? 0) < ABANDONED_MS && isAlive(Number(name)) };
    });
}

export const isAnotherWriting = (env: Environment): boolean => otherClaims(env).some(({ isLive }) => isLive);

/**
 * Each process leaves a claim named by its id, and goes ahead only if it then sees no other live one. Unlike a single
 * lock file, that needs no step in which two processes could both take over from a dead one.
 */
function acquire(env: Environment, claim: string): void {
  makePrivateFolder(folderOf(env));
  for (let tried = 0; tried < TRIES; tried++) {
    fs.writeFileSync(claim, '', { mode: 0o600 });
    const others = otherClaims(env);
    for (const { file, isLive } of others) if (!isLive) attempt(() => fs.rmSync(file));
    if (!others.some(({ isLive }) => isLive)) return;
    fs.rmSync(claim);
    pause(PAUSE_MS * (0.5 + Math.random()));
  }
  throw new Refusal('Another memtend is writing. Try again when it has finished.');
}

/** Runs `work` while no other memtend writes. Whatever goes wrong comes out as a UserError. */
export function withLock<T>(env: Environment, work: () => T): T {
  const claim = path.join(folderOf(env), String(process.pid));
  try {
    acquire(env, claim);
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new Refusal(`${(error as NodeJS.ErrnoException).path ?? env.stateDir}: ${causeOf(error)}.`);
  } finally {
    attempt(() => fs.rmSync(claim, { force: true }));
  }
}
