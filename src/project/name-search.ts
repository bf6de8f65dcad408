import { addTo } from '../memory/collections.ts';

/** A name is found by its longest word, which starts at `offset` in it. */
interface Sought {
  readonly name: string;
  readonly offset: number;
}

/** The hash of a word is one of 2^18 slots. */
const LAST_SLOT = 2 ** 18 - 1;
const DOLLAR = 36;

/** For each byte, what is kept of the hash: all of it within a word, and else nothing. */
const KEPT = Int32Array.from({ length: 256 }, (_, byte) => (/\w/.test(String.fromCharCode(byte)) ? LAST_SLOT : 0));

function slotOf(bytes: Uint8Array, start: number, end: number): number {
  let slot = 0;
  for (let at = start; at < end; at++) slot = ((slot << 5) + slot + (bytes[at] as number)) & LAST_SLOT;
  return slot;
}

/**
 * Adds to `blocks` each run of four bytes in which the start of a word has a marked slot. This loop sees all of the code
 * and its history, and takes half as long with `slotOf` spelled out for four bytes at once.
 */
function findMarked(view: DataView, marks: Uint8Array, blocks: number[]): void {
  const kept = KEPT;
  for (let at = 0, end = view.byteLength - 3, slot = 0; at < end; at += 4) {
    const four = view.getInt32(at);
    const first = ((slot << 5) + slot + (four >>> 24)) & (kept[four >>> 24] as number);
    const second = ((first << 5) + first + ((four >> 16) & 255)) & (kept[(four >> 16) & 255] as number);
    const third = ((second << 5) + second + ((four >> 8) & 255)) & (kept[(four >> 8) & 255] as number);
    slot = ((third << 5) + third + (four & 255)) & (kept[four & 255] as number);
    const mark = (marks[first] as number) | (marks[second] as number) | (marks[third] as number);
    if ((mark | (marks[slot] as number)) !== 0) blocks.push(at);
  }
}

const isInWord = (bytes: Uint8Array, at: number): boolean =>
  at >= 0 && at < bytes.length && KEPT[bytes[at] as number] !== 0;

function standsAt(name: string, bytes: Uint8Array, start: number): boolean {
  const end = start + name.length;
  if (start < 0 || end > bytes.length) return false;
  for (let at = start; at < end; at++) if (bytes[at] !== name.charCodeAt(at - start)) return false;
  return !isInWord(bytes, start - 1) && !isInWord(bytes, end) && bytes[end] !== DOLLAR;
}

const longestWordOf = (name: string): string =>
  /^\w*$/.test(name) ? name : name.split(/\W/).reduce((most, word) => (word.length > most.length ? word : most));

/** Takes a place where a name stands, and says whether to go on seeking that name. */
type Take = (name: string, start: number) => 'enough' | 'more';

/** Seeks names in ASCII, each as a whole. Unlike one pattern for them all, it takes no longer for thousands than for a few. */
export class NameSearch {
  readonly #bySlot = new Map<number, Sought[]>();
  readonly #marks = new Uint8Array(LAST_SLOT + 1);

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

  /** Finds each name's places in order, even those inside another name. */
  search(bytes: Uint8Array, take: Take): void {
    const blocks: number[] = [];
    findMarked(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), this.#marks, blocks);
    blocks.push(bytes.length - (bytes.length % 4));
    for (const block of blocks) {
      for (let end = block + 1; end <= block + 4; end++)
        if (!isInWord(bytes, end) && isInWord(bytes, end - 1)) this.#tryWord(bytes, end, take);
    }
  }

  #tryWord(bytes: Uint8Array, end: number, take: Take): void {
    let start = end - 1;
    while (start > 0 && KEPT[bytes[start - 1] as number] !== 0) start--;
    const slot = slotOf(bytes, start, end);
    const left = this.#bySlot
      .get(slot)
      ?.filter(({ name, offset }) => !standsAt(name, bytes, start - offset) || take(name, start - offset) === 'more');
    if (left?.length) this.#bySlot.set(slot, left);
    else if (this.#bySlot.delete(slot)) this.#marks[slot] = 0;
  }
}
