import { cached } from '../../memory/collections.ts';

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

/** A word leads to at most this many sets. Past that, as among thousands of look-alikes, only the same words match. */
export const MAX_SETS_PER_WORD = 100;

/** A rough set is a candidate with this share of the overlap. */
const ROUGHLY = 0.85;

export const leastShared = (size: number, overlap: number): number => Math.floor(size * overlap + 1e-9) + 1;

const SLOT_BITS = 18;
/** With this count, a rank is still a small integer, which costs no memory of its own. */
const COMMONEST = 2 ** 12 - 1;

/** Counts a set's words by slot, and gives one bit for each. Words that share a slot only blur the order of rarity. */
function count({ ids }: WordSet, counts: Int32Array): number {
  const mask = counts.length - 1;
  let bits = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    (counts[id & mask] as number)++;
    bits |= 1 << (id >>> 20);
  }
  return bits;
}

/** The `length` rarest words, each as its count and then its slot, so that every set agrees on the order. */
function rarestWords(ids: readonly number[], length: number, counts: Int32Array): number[] {
  const mask = counts.length - 1;
  // Few are wanted of few, so insertion beats a full sort.
  const isShort = length <= 16;
  const rarest: number[] = [];
  for (let next = 0; next < ids.length; next++) {
    const slot = (ids[next] as number) & mask;
    const rank = (Math.min(counts[slot] as number, COMMONEST) << SLOT_BITS) | slot;
    let at = rarest.length;
    for (; isShort && at > 0 && (rarest[at - 1] as number) > rank; at--) {
      if (at < length) rarest[at] = rarest[at - 1] as number;
    }
    if (!isShort || at < length) rarest[at] = rank;
  }
  return isShort ? rarest : rarest.sort((a, b) => a - b).slice(0, length);
}

/** Whether two sets may differ by so few words. A bit that only one of them has proves a word that they do not share. */
function mayMatch(bits: number, other: number, mostLacking: number, mostAdded: number): boolean {
  let lacking = bits & ~other;
  for (let left = mostLacking; left > 0 && lacking !== 0; left--) lacking &= lacking - 1;
  if (lacking !== 0) return false;
  let added = other & ~bits;
  for (let left = mostAdded; left > 0 && added !== 0; left--) added &= added - 1;
  return added === 0;
}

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
  const counts = new Int32Array(2 ** Math.min(SLOT_BITS, Math.ceil(Math.log2(64 * (sets.length - from + 1)))));
  const overlapOf = (set: WordSet): number => (set.isRough ? overlap * ROUGHLY : overlap);
  const spareOf = (set: WordSet): number => set.ids.length - leastShared(set.ids.length, overlapOf(set));
  const ownBits = sets.slice(from).map((set) => count(set, counts));
  // Most of a long instruction file has too many words that no note has.
  const isInReach = (set: WordSet): boolean =>
    set.ids.filter((id) => counts[id & (counts.length - 1)] === 0).length <= spareOf(set);
  const bitsOf = sets
    .slice(0, from)
    .map(isInReach)
    .map((isIn, at) => (isIn ? count(sets[at] as WordSet, counts) : 0))
    .concat(ownBits);
  const triedBy = new Int32Array(sets.length).fill(-1);
  const byRank = new Map<number, number[]>();
  const byAllWords = new Map<string, number[]>();

  function firstIn(own: readonly number[][], later: number, spare: number): number {
    const set = sets[later] as WordSet;
    const { ids } = set;
    const bits = bitsOf[later] as number;
    // A match has under `ids.length / overlap` words, and shares more than `overlap` of them.
    const mostAdded = Math.floor(ids.length / overlapOf(set) - ids.length + 1e-9);
    let words: Set<number> | undefined;
    let first = later;
    for (let next = 0; next < own.length; next++) {
      const list = own[next] as number[];
      for (let at = 0; at < list.length && (list[at] as number) < first; at++) {
        const earlier = list[at] as number;
        if (!mayMatch(bits, bitsOf[earlier] as number, spare, mostAdded) || triedBy[earlier] === later) continue;
        triedBy[earlier] = later;
        const others = (sets[earlier] as WordSet).ids;
        const least = leastShared(Math.max(ids.length, others.length), overlapOf(set));
        if (least > ids.length || least > others.length) continue;
        words ??= new Set(ids);
        if (hasAtLeast(least, others, words) && accepts(earlier, later)) first = earlier;
      }
    }
    return first;
  }

  // These loops count, since iterators take several times as long until they are optimised.
  return sets.map((set, later) => {
    if (bitsOf[later] === 0) return -1;
    const spare = spareOf(set);
    const rarest = rarestWords(set.ids, spare + 1, counts);
    const own: number[][] = [];
    let isCrowded = false;
    for (let at = 0; at < rarest.length; at++) {
      const rank = rarest[at] as number;
      if (rank >>> SLOT_BITS === 1) continue;
      const list = byRank.get(rank) ?? [];
      if (list.length === 0) byRank.set(rank, list);
      own.push(list);
      isCrowded ||= list.length >= MAX_SETS_PER_WORD;
    }
    if (isCrowded) own.push(cached(byAllWords, set.ids.join(), () => []));
    const first = later < from ? later : firstIn(own, later, spare);
    if (first < later) return first;
    for (let at = 0; at < own.length; at++) if ((own[at] as number[]).length < MAX_SETS_PER_WORD) own[at]?.push(later);
    return -1;
  });
}
