import type FastGlob from 'fast-glob';
import type Micromatch from 'micromatch';
import { once } from './collections.ts';
import { isFolder } from './paths.ts';

// Both libraries are required on first use, not imported: they are slow to load, and many runs need neither.

/** The absolute paths under `folder` that match. Links to folders are listed but not entered, since they can loop. */
export function findUnder(folder: string, patterns: string[], deep: number): string[] {
  if (!isFolder(folder)) return [];
  const fastGlob: typeof FastGlob = require('fast-glob');
  const ignore = ['**/node_modules/**', '**/.git/**'];
  const options = { cwd: folder, deep, ignore, dot: true, absolute: true, onlyFiles: false, suppressErrors: true };
  return fastGlob.sync(patterns, { ...options, followSymbolicLinks: false, caseSensitiveMatch: false }).sort();
}

export function globMatcher(patterns: readonly string[]): (name: string) => boolean {
  const matchers = patterns.filter(Boolean).map((pattern) => {
    const start = pattern.includes('|') ? '' : (/^[\w-]*/.exec(pattern)?.[0] ?? '');
    const matcher = once(() => (require('micromatch') as typeof Micromatch).matcher(pattern, { dot: true }));
    return (name: string) => name.startsWith(start) && matcher()(name);
  });
  return (name) => matchers.some((matches) => matches(name));
}
