import { cached, countShared } from '../../memory/collections.ts';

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

/** Words that share a slot are counted together, which only blurs the order of rarity. */
const countOf = (id: number, counts: Int32Array): number => counts[id & (counts.length - 1)] as number;

const SLOT_BITS = 18;
/** With this count, a rank is still a small integer, which costs no memory of its own. */
const COMMONEST = 2 ** 12 - 1;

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

/** One bit a word. A bit that only one of two sets has proves a word that they do not share. */
const bitOf = (id: number): number => 1 << (Math.imul(id, 0x9e3779b1) >>> 27);

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * For each set, the first earlier set that it matches and that matched none itself, or -1. Two sets that share enough
 * words must share one among their rarest few, so only those are indexed and only such pairs are compared.
 */
export function firstMatches(sets: readonly WordSet[], { overlap, from, accepts }: JoinRules): number[] {
  const counts = new Int32Array(2 ** Math.min(SLOT_BITS, Math.ceil(Math.log2(64 * (sets.length - from + 1)))));
  const overlapOf = ({ isRough }: WordSet): number => (isRough ? overlap * ROUGHLY : overlap);
  const spareOf = (set: WordSet): number => set.ids.length - leastShared(set.ids.length, overlapOf(set));
  const count = ({ ids }: WordSet): void => {
    for (let at = 0; at < ids.length; at++) (counts[(ids[at] as number) & (counts.length - 1)] as number)++;
  };
  sets.slice(from).forEach(count);
  // Most of a long instruction file has too many words that no note has.
  const inReach = new Set(
    sets.slice(0, from).filter((set) => set.ids.filter((id) => countOf(id, counts) === 0).length <= spareOf(set)),
  );
  inReach.forEach(count);
  const triedBy = new Int32Array(sets.length).fill(-1);
  // A list holds sets, each followed by its bits.
  const bySlot: (number[] | undefined)[] = new Array(counts.length);
  const byAllWords = new Map<string, number[]>();
  const isFull = (list: readonly number[]): boolean => list.length >= 2 * MAX_SETS_PER_WORD;

  function firstIn(own: readonly number[][], later: number, bits: number): number {
    const set = sets[later] as WordSet;
    const { ids } = set;
    const spare = spareOf(set);
    const share = overlapOf(set);
    // A match has under `ids.length / share` words, and has more than that share of them in common.
    const mostExtra = (ids.length / share) * (1 - share);
    let words: Set<number> | undefined;
    let first = later;
    for (const list of own) {
      for (let at = 0; at < list.length && (list[at] as number) < first; at += 2) {
        const earlier = list[at] as number;
        const other = list[at + 1] as number;
        if (countBits(bits & ~other) > spare || countBits(other & ~bits) > mostExtra || triedBy[earlier] === later)
          continue;
        triedBy[earlier] = later;
        words ??= new Set(ids);
        const others = (sets[earlier] as WordSet).ids;
        const least = leastShared(Math.max(ids.length, others.length), share);
        if (countShared(others, words) >= least && accepts(earlier, later)) first = earlier;
      }
    }
    return first;
  }

  return sets.map((set, later) => {
    if (later < from && !inReach.has(set)) return -1;
    const { ids } = set;
    const own: number[][] = [];
    for (const rank of rarestWords(ids, spareOf(set) + 1, counts)) {
      const slot = rank & (counts.length - 1);
      if (counts[slot] === 1) continue;
      bySlot[slot] ??= [];
      own.push(bySlot[slot]);
    }
    if (own.some(isFull)) own.push(cached(byAllWords, ids.join(), () => []));
    let bits = 0;
    for (let at = 0; at < ids.length; at++) bits |= bitOf(ids[at] as number);
    const first = later < from ? later : firstIn(own, later, bits);
    if (first < later) return first;
    for (const list of own) if (!isFull(list)) list.push(later, bits);
    return -1;
  });
}
