import { cached } from '../../memory/collections.ts';

export interface WordSet {
  /** Distinct word ids. */
  readonly ids: readonly number[];
}

export interface JoinRules {
  /** Every id is below this. */
  readonly words: number;
  /** Two sets match when they share more than this part of the larger one. */
  readonly overlap: number;
  /** The sets before this one can be matched, but look for no match of their own. */
  readonly from: number;
  /** The last word on a pair that overlaps enough. */
  readonly accepts: (earlier: number, later: number) => boolean;
}

/** A word leads to at most this many sets. Past that, as among thousands of look-alikes, only the same words match. */
export const MAX_SETS_PER_WORD = 200;

const leastShared = (size: number, overlap: number): number => Math.floor(size * overlap + 1e-9) + 1;

/** The `length` rarest words, ties broken by id so that every set agrees on the order. */
function rarestWords(ids: readonly number[], length: number, counts: Int32Array): number[] {
  const order = (id: number): number => (counts[id] as number) * counts.length + id;
  if (length > 16) return ids.toSorted((a, b) => order(a) - order(b)).slice(0, length);
  // Few are wanted of few, so insertion beats a full sort.
  const rarest: number[] = [];
  for (const id of ids) {
    let at = rarest.length;
    for (const rank = order(id); at > 0 && order(rarest[at - 1] as number) > rank; at--) {
      if (at < length) rarest[at] = rarest[at - 1] as number;
    }
    if (at < length) rarest[at] = id;
  }
  return rarest;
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
export function firstMatches(sets: readonly WordSet[], { words, overlap, from, accepts }: JoinRules): number[] {
  const counts = new Int32Array(words);
  for (const { ids } of sets) for (const id of ids) (counts[id] as number)++;
  const holder = new Int32Array(words).fill(-1);
  const triedBy = new Int32Array(sets.length).fill(-1);
  // A list holds sets, each followed by its bits.
  const lists = new Map<number | string, number[]>();
  const isFull = (list: readonly number[]): boolean => list.length >= 2 * MAX_SETS_PER_WORD;

  function overlaps(earlier: number, later: number): boolean {
    const [others, own] = [(sets[earlier] as WordSet).ids, (sets[later] as WordSet).ids];
    let shared = 0;
    for (const id of others) if (holder[id] === later) shared++;
    return shared >= leastShared(Math.max(own.length, others.length), overlap);
  }

  return sets.map(({ ids }, later) => {
    const spare = ids.length - leastShared(ids.length, overlap);
    const own: number[][] = [];
    for (const id of rarestWords(ids, spare + 1, counts)) if (counts[id] !== 1) own.push(cached(lists, id, () => []));
    if (own.some(isFull)) own.push(cached(lists, ids.join(), () => []));
    let bits = 0;
    for (const id of ids) {
      bits |= bitOf(id);
      holder[id] = later;
    }
    let first = later;
    for (const list of later < from ? [] : own) {
      for (let at = 0; at < list.length && (list[at] as number) < first; at += 2) {
        const earlier = list[at] as number;
        if (countBits(bits & ~(list[at + 1] as number)) > spare || triedBy[earlier] === later) continue;
        triedBy[earlier] = later;
        if (overlaps(earlier, later) && accepts(earlier, later)) first = earlier;
      }
    }
    if (first < later) return first;
    for (const list of own) if (!isFull(list)) list.push(later, bits);
    return -1;
  });
}
