import { addTo } from '../memory/collections.ts';

/** A name is found by its longest word, which starts at `offset` in it. */
interface Sought {
  readonly name: string;
  readonly offset: number;
}

/** The hash of a word is one of 2^18 slots. */
const LAST_SLOT = 2 ** 18 - 1;
const DOLLAR = 36;

/** For each byte, all bits if it can be part of a word, and else none. */
const IN_WORD = Int8Array.from({ length: 256 }, (_, byte) => (/\w/.test(String.fromCharCode(byte)) ? -1 : 0));

function slotOf(bytes: Uint8Array, start: number, end: number): number {
  let slot = 0;
  for (let at = start; at < end; at++) slot = ((slot << 5) + slot + (bytes[at] as number)) & LAST_SLOT;
  return slot;
}

/** Where the next word with a marked slot ends, or else the text. This loop sees every byte, so it has no call and one branch. */
function nextMarked(bytes: Uint8Array, from: number, marks: Int8Array): number {
  let at = from;
  for (let slot = 0, end = bytes.length; at < end; at++) {
    const byte = bytes[at] as number;
    const mask = IN_WORD[byte] as number;
    if (((marks[slot] as number) & ~mask) !== 0) break;
    slot = ((slot << 5) + slot + byte) & LAST_SLOT & mask;
  }
  return at;
}

const isInWord = (bytes: Uint8Array, at: number): boolean =>
  at >= 0 && at < bytes.length && IN_WORD[bytes[at] as number] !== 0;

function standsAt(name: string, bytes: Uint8Array, start: number): boolean {
  const end = start + name.length;
  if (start < 0 || end > bytes.length) return false;
  for (let at = start; at < end; at++) if (bytes[at] !== name.charCodeAt(at - start)) return false;
  return !isInWord(bytes, start - 1) && !isInWord(bytes, end) && bytes[end] !== DOLLAR;
}

const longestWordOf = (name: string): string =>
  name.split(/\W/).reduce((longest, word) => (word.length > longest.length ? word : longest));

/** Seeks names in ASCII, each as a whole. Unlike one pattern for them all, it takes no longer for thousands than for a few. */
export class NameSearch {
  readonly #bySlot = new Map<number, Sought[]>();
  readonly #marks = new Int8Array(LAST_SLOT + 1);

  constructor(names: Iterable<string>) {
    for (const name of names) {
      const word = longestWordOf(name);
      const slot = slotOf(Buffer.from(word), 0, word.length);
      addTo(this.#bySlot, slot, { name, offset: name.indexOf(word) });
      this.#marks[slot] = 1;
    }
  }

  get isDone(): boolean {
    return this.#bySlot.size === 0;
  }

  /** Tells `take` where each name stands, even inside another. A name is sought no more once it answers `enough`. */
  search(bytes: Uint8Array, take: (name: string, start: number) => 'enough' | 'more'): void {
    for (let end = -1; end < bytes.length && !this.isDone; ) {
      end = nextMarked(bytes, end + 1, this.#marks);
      let start = end;
      while (isInWord(bytes, start - 1)) start--;
      const slot = slotOf(bytes, start, end);
      const left = this.#bySlot
        .get(slot)
        ?.filter(({ name, offset }) => !standsAt(name, bytes, start - offset) || take(name, start - offset) === 'more');
      if (left?.length) this.#bySlot.set(slot, left);
      else if (this.#bySlot.delete(slot)) this.#marks[slot] = 0;
    }
  }
}
