import { cached } from '../../memory/collections.ts';

/** For each word, the sets that were indexed under it, oldest first: linked lists in flat arrays, which make no garbage. */
export class Postings {
  readonly #sets: Int32Array;
  readonly #next: Int32Array;
  /** By list. Entries count from 1, so that 0 is none. */
  readonly #first: Int32Array;
  readonly #last: Int32Array;
  /** Most sets have the signature 0, whose lists are numbered by word. Other lists are numbered as they appear. */
  readonly #otherLists = new Map<number, number>();
  readonly #words: number;
  #entries = 0;

  constructor(words: number, mostEntries: number) {
    this.#words = words;
    this.#sets = new Int32Array(mostEntries + 1);
    this.#next = new Int32Array(mostEntries + 1);
    this.#first = new Int32Array(words + mostEntries);
    this.#last = new Int32Array(words + mostEntries);
  }

  #listOf(word: number, signature: number): number {
    return signature === 0
      ? word
      : cached(this.#otherLists, (signature >>> 4) * this.#words + word, () => this.#words + this.#otherLists.size);
  }

  /** Adds a set to the end of a list, and gives the list's first entry. */
  add(word: number, signature: number, set: number): number {
    const list = this.#listOf(word, signature);
    const entry = ++this.#entries;
    this.#sets[entry] = set;
    if (this.#first[list] === 0) this.#first[list] = entry;
    else this.#next[this.#last[list] as number] = entry;
    this.#last[list] = entry;
    return this.#first[list] as number;
  }

  setAt(entry: number): number {
    return this.#sets[entry] as number;
  }

  next(entry: number): number {
    return this.#next[entry] as number;
  }
}
