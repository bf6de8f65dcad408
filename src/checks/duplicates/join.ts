import { cached, unique } from '../../memory/collections.ts';
import { MAX_SETS_PER_WORD, WordIndex } from './word-index.ts';

export interface WordSet {
  /** Distinct hashes of words. */
  readonly ids: readonly number[];
  /** Some of them are only of a word's characters, so that one changed word changes several. */
  readonly isRough?: boolean;
}

export interface JoinRules {
  /** Two sets match when they share more than this part of the larger one. */
  readonly overlap: number;
  /** The sets before this one can be matched, but look for no match of their own. */
  readonly from: number;
  /** The last word on a pair that overlaps enough. */
  readonly accepts: (earlier: number, later: number) => boolean;
}

/** A rough set is a candidate with this share of the overlap. */
const ROUGHLY = 0.85;

export const leastShared = (size: number, overlap: number): number => Math.floor(size * overlap + 1e-9) + 1;

/** It stops as soon as too many are lacking, as they soon are in most pairs. */
function hasAtLeast(least: number, ids: readonly number[], words: ReadonlySet<number>): boolean {
  let spare = ids.length - least;
  for (let at = 0; at < ids.length && spare >= 0; at++) if (!words.has(ids[at] as number)) spare--;
  return spare >= 0;
}

/**
 * For each set, the first earlier set that it matches and that matched none itself, or -1. Two sets that share enough
 * words must share one among their rarest few, so only those are indexed and only such pairs are compared.
 */
export function firstMatches(sets: readonly WordSet[], { overlap, from, accepts }: JoinRules): number[] {
  const overlapOf = (set: WordSet): number => (set.isRough ? overlap * ROUGHLY : overlap);
  const spareOf = (set: WordSet): number => set.ids.length - leastShared(set.ids.length, overlapOf(set));
  const index = new WordIndex(sets.length, sets.length - from);
  sets.forEach(({ ids }, at) => void (at >= from && index.count(at, ids)));
  // Most of a long instruction file has too many words that no note has.
  const isInReach = sets.slice(0, from).map((set) => set.ids.filter((id) => !index.has(id)).length <= spareOf(set));
  isInReach.forEach((isIn, at) => void (isIn && index.count(at, (sets[at] as WordSet).ids)));
  const byAllWords = new Map<string, number[]>();

  function firstMatchOf(later: number, rarest: readonly number[], twins: readonly number[] | undefined): number {
    const set = sets[later] as WordSet;
    // A match has under `ids.length / overlap` words, and shares more than `overlap` of them.
    const mostAdded = Math.floor(set.ids.length / overlapOf(set) - set.ids.length + 1e-9);
    const near = index.setsNear(later, rarest, spareOf(set), mostAdded);
    const candidates = twins ? unique([...near, ...twins]) : near;
    if (candidates.length === 0) return -1;
    let words: Set<number> | undefined;
    const overlaps = (earlier: number): boolean => {
      const { ids } = sets[earlier] as WordSet;
      const least = leastShared(Math.max(ids.length, set.ids.length), overlapOf(set));
      if (least > ids.length || least > set.ids.length) return false;
      words ??= new Set(set.ids);
      return hasAtLeast(least, ids, words);
    };
    const overlapping = candidates.filter(overlaps).sort((a, b) => a - b);
    return overlapping.find((earlier) => accepts(earlier, later)) ?? -1;
  }

  return sets.map((set, later) => {
    if (later < from && !isInReach[later]) return -1;
    const { ids } = set;
    const rarest = index.rarestOf(ids, spareOf(set) + 1);
    const twins = index.isAnyFull(rarest) ? cached(byAllWords, ids.join(), () => []) : undefined;
    const first = later < from ? -1 : firstMatchOf(later, rarest, twins);
    if (first >= 0) return first;
    index.add(later, rarest);
    if (twins && twins.length < MAX_SETS_PER_WORD) twins.push(later);
    return -1;
  });
}
