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
  /** Words that a match must share, such as numbers. */
  readonly isDecisive: (id: number) => boolean;
  /** The last word on a pair that overlaps enough. */
  readonly accepts: (earlier: number, later: number) => boolean;
}

const leastShared = (size: number, overlap: number): number => Math.floor(size * overlap + 1e-9) + 1;

function countWords(sets: readonly WordSet[], words: number): Int32Array {
  const counts = new Int32Array(words);
  const count = ({ ids }: WordSet): void => {
    for (let at = 0; at < ids.length; at++) (counts[ids[at] as number] as number)++;
  };
  sets.forEach(count);
  return counts;
}

/** The `length` rarest words, ties broken by id so that every set agrees on the order. */
function rarestWords(ids: readonly number[], length: number, counts: Int32Array): number[] {
  const order = (id: number): number => (counts[id] as number) * counts.length + id;
  if (length > 16) return ids.toSorted((a, b) => order(a) - order(b)).slice(0, length);
  // Few are wanted of few, so insertion beats a full sort.
  const rarest: number[] = [];
  for (let next = 0; next < ids.length; next++) {
    const id = ids[next] as number;
    let at = rarest.length;
    for (const rank = order(id); at > 0 && order(rarest[at - 1] as number) > rank; at--) {
      if (at < length) rarest[at] = rarest[at - 1] as number;
    }
    if (at < length) rarest[at] = id;
  }
  return rarest;
}

/** Summed over a set's decisive words, it gives the same number for sets with the same ones, and rarely for others. */
const signatureOf = (id: number): number => Math.imul(Math.imul(id + 1, 0x9e3779b1) >>> 7, id + 0x85ebca6b);

/** One bit a word. A bit that only one of two sets has proves a word that they do not share. */
const bitOf = (id: number): number => 1 << (Math.imul(id, 0x9e3779b1) >>> 27);

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * For each set, the first earlier set that it matches, or -1. The result is exact: two sets that share enough words
 * must share one among their rarest few, so only those are indexed and only such pairs are compared.
 */
export function firstMatches(sets: readonly WordSet[], { words, overlap, isDecisive, accepts }: JoinRules): number[] {
  const counts = countWords(sets, words);
  const holder = new Int32Array(counts.length).fill(-1);
  // For each word and signature: the sets that have it among their rarest, each followed by its bits.
  const plainLists = Array.from(counts, (): number[] | undefined => undefined);
  const otherLists = new Map<number, number[]>();

  function listOf(id: number, signature: number): number[] {
    if (signature !== 0) return cached(otherLists, (signature >>> 4) * words + id, () => []);
    plainLists[id] ??= [];
    return plainLists[id];
  }

  function matches(earlier: number, later: number): boolean {
    const others = (sets[earlier] as WordSet).ids;
    const { length } = (sets[later] as WordSet).ids;
    const least = leastShared(Math.max(length, others.length), overlap);
    let shared = 0;
    let decisive = 0;
    for (const id of others) {
      if (holder[id] === later) shared++;
      else if (isDecisive(id)) decisive++;
    }
    return shared >= least && decisive === 0 && accepts(earlier, later);
  }

  /** Indexes a set, and gives its first match or itself. */
  function enter(later: number): number {
    const { ids } = sets[later] as WordSet;
    const spare = ids.length - leastShared(ids.length, overlap);
    // A match has under `ids.length / overlap` words, and shares more than `overlap` of them.
    const mostExtra = (ids.length / overlap) * (1 - overlap);
    let signature = 0;
    let own = 0;
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] as number;
      if (isDecisive(id)) signature = (signature + signatureOf(id)) | 0;
      own |= bitOf(id);
      holder[id] = later;
    }
    let first = later;
    for (const id of rarestWords(ids, spare + 1, counts)) {
      if (counts[id] === 1) continue;
      const list = listOf(id, signature);
      for (let at = 0; at < list.length && (list[at] as number) < first; at += 2) {
        const other = list[at + 1] as number;
        const isClose = countBits(own & ~other) <= spare && countBits(other & ~own) <= mostExtra;
        if (isClose && matches(list[at] as number, later)) first = list[at] as number;
      }
      list.push(later, own);
    }
    return first;
  }

  return sets.map((_, later) => {
    const first = enter(later);
    return first < later ? first : -1;
  });
}
