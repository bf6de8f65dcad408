/** A word leads to at most this many sets. Past that, as among thousands of look-alikes, only the same words match. */
export const MAX_SETS_PER_WORD = 100;

const SLOT_BITS = 18;
const LAST_SLOT = 2 ** SLOT_BITS - 1;
/** With this count, a rank is still a small integer, which costs no memory of its own. */
const COMMONEST = 2 ** 12 - 1;
/** Up to this many are picked by insertion, which then beats a full sort. */
const FEW = 16;

/**
 * Leads from the hash of a word to sets of words, each known by its number. Words that share a slot only blur the order
 * of rarity. The loops count, since iterators take several times as long until they are optimised.
 */
export class WordIndex {
  readonly #counts: Uint16Array;
  /** For each slot, where its list stands in `#lists`, or 0. */
  readonly #starts: Int32Array;
  /** Each list is its length and then its sets, with room for all that have its word. The first list stays empty. */
  #lists = new Int32Array(1024);
  #used = 1;
  /** For each set, one bit for each of its words. */
  readonly #bits: Int32Array;
  /** For each set, the last one that it was found near. */
  readonly #foundFor: Int32Array;

  constructor(sets: number, seekers: number) {
    const slots = 2 ** Math.min(SLOT_BITS, Math.ceil(Math.log2(64 * (seekers + 1))));
    this.#counts = new Uint16Array(slots);
    this.#starts = new Int32Array(slots);
    this.#bits = new Int32Array(sets);
    this.#foundFor = new Int32Array(sets).fill(-1);
  }

  /** Every set is counted before the first is added. */
  count(set: number, ids: readonly number[]): void {
    const counts = this.#counts;
    const mask = counts.length - 1;
    let bits = 0;
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] as number;
      if ((counts[id & mask] as number) < COMMONEST) (counts[id & mask] as number)++;
      bits |= 1 << (id >>> 20);
    }
    this.#bits[set] = bits;
  }

  has(id: number): boolean {
    return this.#counts[id & (this.#counts.length - 1)] !== 0;
  }

  /** The `length` rarest words. Each is given by its rank, a count and then a slot, so that every set agrees on the order. */
  rarestOf(ids: readonly number[], length: number): number[] {
    const counts = this.#counts;
    const mask = counts.length - 1;
    const kept = length > FEW ? ids.length : length;
    const ranks = new Array<number>(kept);
    for (let next = 0; next < ids.length; next++) {
      const slot = (ids[next] as number) & mask;
      const rank = ((counts[slot] as number) << SLOT_BITS) | slot;
      if (next >= kept && rank >= (ranks[kept - 1] as number)) continue;
      let at = next < kept ? next : kept - 1;
      for (; length <= FEW && at > 0 && (ranks[at - 1] as number) > rank; at--) ranks[at] = ranks[at - 1] as number;
      ranks[at] = rank;
    }
    return length > FEW ? ranks.sort((a, b) => a - b).slice(0, length) : ranks;
  }

  isAnyFull(ranks: readonly number[]): boolean {
    for (let at = 0; at < ranks.length; at++)
      if (this.#lists[this.#starts[(ranks[at] as number) & LAST_SLOT] as number] === MAX_SETS_PER_WORD) return true;
    return false;
  }

  add(set: number, ranks: readonly number[]): void {
    for (let at = 0; at < ranks.length; at++) {
      const rank = ranks[at] as number;
      const slot = rank & LAST_SLOT;
      // A word that is counted once is sought by no other set.
      if (rank >>> SLOT_BITS === 1) continue;
      this.#starts[slot] ||= this.#newList(Math.min(rank >>> SLOT_BITS, MAX_SETS_PER_WORD));
      const start = this.#starts[slot] as number;
      const length = this.#lists[start] as number;
      if (length === MAX_SETS_PER_WORD) continue;
      this.#lists[start] = length + 1;
      this.#lists[start + length + 1] = set;
    }
  }

  #newList(room: number): number {
    const start = this.#used;
    this.#used += room + 1;
    if (this.#used > this.#lists.length) {
      const larger = new Int32Array(4 * this.#used);
      larger.set(this.#lists);
      this.#lists = larger;
    }
    return start;
  }

  /**
   * The sets that these words lead to, and that may differ from `set` by so few words. A bit that only one of two sets
   * has proves a word that they do not share.
   */
  setsNear(set: number, ranks: readonly number[], mostLacking: number, mostAdded: number): number[] {
    const lists = this.#lists;
    const own = this.#bits[set] as number;
    const near: number[] = [];
    for (let next = 0; next < ranks.length; next++) {
      const start = this.#starts[(ranks[next] as number) & LAST_SLOT] as number;
      for (let at = start + (lists[start] as number); at > start; at--) {
        const other = lists[at] as number;
        const bits = this.#bits[other] as number;
        let lacking = own & ~bits;
        for (let left = mostLacking; left > 0 && lacking !== 0; left--) lacking &= lacking - 1;
        if (lacking !== 0) continue;
        let added = bits & ~own;
        for (let left = mostAdded; left > 0 && added !== 0; left--) added &= added - 1;
        if (added !== 0 || this.#foundFor[other] === set) continue;
        this.#foundFor[other] = set;
        near.push(other);
      }
    }
    return near;
  }
}
