export interface WordSet {
  /** Distinct word ids. */
  readonly ids: readonly number[];
}

export interface JoinRules {
  /** Two sets match when they share more than this part of the larger one. */
  readonly overlap: number;
  /** Words that a match must share, such as numbers. */
  readonly isDecisive: (id: number) => boolean;
  /** The last word on a pair that overlaps enough. */
  readonly accepts: (earlier: number, later: number) => boolean;
}

export const leastShared = (size: number, overlap: number): number => Math.floor(size * overlap + 1e-9) + 1;

function countWords(sets: readonly WordSet[]): Int32Array {
  let highest = 0;
  for (const { ids } of sets) for (const id of ids) if (id > highest) highest = id;
  const counts = new Int32Array(highest + 1);
  for (const { ids } of sets) for (const id of ids) counts[id] = (counts[id] as number) + 1;
  return counts;
}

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

/** The same number for sets with the same decisive words, and rarely for others. */
function signatureOf(ids: readonly number[], isDecisive: JoinRules['isDecisive']): number {
  let signature = 0;
  for (const id of ids)
    if (isDecisive(id)) signature = (signature + Math.imul(Math.imul(id + 1, 0x9e3779b1) >>> 7, id + 0x85ebca6b)) | 0;
  return signature;
}

/** One bit a word. A bit that only one of two sets has proves a word that they do not share. */
function bitsOf(ids: readonly number[]): number {
  let bits = 0;
  for (const id of ids) bits |= 1 << (Math.imul(id, 0x9e3779b1) >>> 27);
  return bits;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * For each set, the first earlier set that it matches, or -1. The result is exact: two sets that share enough words
 * must share one among their rarest few, so only those are indexed and only such pairs are compared.
 */
export function firstMatches(sets: readonly WordSet[], { overlap, isDecisive, accepts }: JoinRules): Int32Array {
  const counts = countWords(sets);
  const firsts = new Int32Array(sets.length).fill(-1);
  const bits = new Int32Array(sets.length);
  const holder = new Int32Array(counts.length).fill(-1);
  const indexes = new Map<number, Map<number, number[]>>();

  function matches(earlier: number, later: number): boolean {
    const [others, { length }] = [(sets[earlier] as WordSet).ids, (sets[later] as WordSet).ids];
    const least = leastShared(Math.max(length, others.length), overlap);
    let shared = 0;
    let decisive = 0;
    for (const id of others) {
      if (holder[id] === later) shared++;
      else if (isDecisive(id)) decisive++;
    }
    return shared >= least && decisive === 0 && accepts(earlier, later);
  }

  for (let later = 0; later < sets.length; later++) {
    const { ids } = sets[later] as WordSet;
    const spare = ids.length - leastShared(ids.length, overlap);
    const signature = signatureOf(ids, isDecisive);
    const index = indexes.get(signature) ?? new Map<number, number[]>();
    indexes.set(signature, index);
    const own = bitsOf(ids);
    bits[later] = own;
    for (const id of ids) holder[id] = later;
    let first = later;
    for (const id of rarestWords(ids, spare + 1, counts)) {
      if (counts[id] === 1) continue;
      const holders = index.get(id);
      if (!holders) {
        index.set(id, [later]);
        continue;
      }
      for (const earlier of holders) {
        if (earlier >= first) break;
        if (countBits(own & ~(bits[earlier] as number)) <= spare && matches(earlier, later)) first = earlier;
      }
      holders.push(later);
    }
    if (first < later) firsts[later] = first;
  }
  return firsts;
}
