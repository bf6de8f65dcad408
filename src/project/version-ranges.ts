import type * as Semver from 'semver';

export const numbersOf = (version: string): string[] => /\d+(?:\.\d+)*/.exec(version)?.[0].split('.') ?? [];

/** The versions from `least` on that share its first `fixed` numbers. */
interface PlainRange {
  readonly least: readonly number[];
  readonly fixed: number;
}

function plainRangeOf(written: string): PlainRange | undefined {
  const [, sign] = /^([\^~]|>=|)v?\d+(?:(?:\.\d+){0,2}|(?:\.\d+)?\.x)$/.exec(written) ?? [];
  if (sign === undefined) return undefined;
  const given = numbersOf(written).map(Number);
  const mostFixed = sign === '>=' ? 0 : sign === '~' ? 2 : sign === '^' ? given.findIndex(Boolean) + 1 || 3 : 3;
  return { least: [...given, 0, 0].slice(0, 3), fixed: Math.min(mostFixed, given.length) };
}

/** They meet if the lower one reaches the start of the higher. */
function plainRangesMeet(one: PlainRange, other: PlainRange): boolean {
  const at = one.least.findIndex((number, place) => number !== other.least[place]);
  const lower = (one.least[at] ?? 0) < (other.least[at] ?? 0) ? one : other;
  return at < 0 || at >= lower.fixed;
}

/** Whether one version can satisfy both. A range that cannot be read rules nothing out. */
export function rangesMeet(claimed: string, declared: string): boolean {
  // Python's and .NET's versions may have a fourth number, which semver does not know.
  const claim = claimed.replace(/^v/, '').split('.').slice(0, 3).join('.');
  const [one, other] = [claim, declared].map(plainRangeOf);
  if (one && other) return plainRangesMeet(one, other);
  // Required here, not imported: it is slow to load, and nearly all ranges are plain.
  const semver: typeof Semver = require('semver');
  const range = declared.replace(/^==/, '').replace(/^~=/, '~').replaceAll(',', ' ');
  const isReadable = numbersOf(declared).length > 0 && [claim, range].every((written) => semver.validRange(written));
  return !isReadable || semver.intersects(claim, range);
}
