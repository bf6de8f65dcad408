import fs from 'node:fs';
import { UserError } from '../../src/memory/errors.ts';

const WRITE_CALLS = [
  'mkdirSync',
  'openSync',
  'writeFileSync',
  'appendFileSync',
  'truncateSync',
  'fchmodSync',
  'fsyncSync',
  'renameSync',
  'linkSync',
  'unlinkSync',
  'rmSync',
];

/** Runs `act`, and calls `before(number, name, args)` ahead of each step that writes. Says how it ended. */
export function stepping(before, act) {
  const originals = Object.fromEntries(WRITE_CALLS.map((name) => [name, fs[name]]));
  let steps = 0;
  let isNested = false;
  for (const [name, real] of Object.entries(originals)) {
    fs[name] = (...args) => {
      if (isNested || (name === 'openSync' && (args[1] ?? 'r') === 'r')) return real(...args);
      isNested = true;
      try {
        before(++steps, name, args);
        return real(...args);
      } finally {
        isNested = false;
      }
    };
  }
  try {
    act();
    return { steps };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { steps, refusal: error.message };
  } finally {
    Object.assign(fs, originals);
  }
}

export function failWithFullDisk() {
  throw Object.assign(new Error('injected'), { code: 'ENOSPC' });
}

/** Makes the nth write step fail, and says if there was one. After a kill no later step happens, not even clearing up. */
export const withFault = (step, isKill, act) =>
  stepping((count) => (count === step || (isKill && count > step)) && failWithFullDisk(), act).steps >= step;
