import { wordsOf } from '../../memory/text/words.ts';

const FIRST_CAPACITY = 1 << 14;

const SEPARATOR = 0;
/** It may belong to a word, by rules that only `wordsOf` knows. */
const UNSURE = 1;

/** For each ASCII character, its lower case if it is a letter or digit. */
const ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /[a-z0-9]/.test(character) ? character.charCodeAt(0) : character === "'" ? UNSURE : SEPARATOR;
});

/** Dashes, double quotes, bullets, the ellipsis and arrows. */
const isPunctuation = (code: number): boolean =>
  (code >= 0x2010 && code <= 0x2027 && code !== 0x2019) || (code >= 0x2190 && code <= 0x21ff);

const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/**
 * Every word that has been met, numbered. Comparing numbers is what makes the joins quick. It has a hash table of its
 * own because that lets it number a known word straight from the text, without making a string of it.
 */
class Vocabulary {
  readonly words: string[] = [];
  /** By hash, with linear probing: a word's id plus one. */
  #slots = new Int32Array(FIRST_CAPACITY * 4);
  #hashes = new Int32Array(FIRST_CAPACITY);
  /** By id: the last passage that had the word. */
  #lastSeen = new Int32Array(FIRST_CAPACITY);
  #passages = 0;

  #grow(): void {
    const [hashes, lastSeen] = [new Int32Array(this.#hashes.length * 4), new Int32Array(this.#hashes.length * 4)];
    hashes.set(this.#hashes);
    lastSeen.set(this.#lastSeen);
    [this.#hashes, this.#lastSeen, this.#slots] = [hashes, lastSeen, new Int32Array(hashes.length * 4)];
    const mask = this.#slots.length - 1;
    for (let id = 0; id < this.words.length; id++) {
      let slot = ((hashes[id] as number) >>> 7) & mask;
      while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
      this.#slots[slot] = id + 1;
    }
  }

  #idOf(text: string, start: number, end: number, hash: number): number {
    const mask = this.#slots.length - 1;
    let slot = (hash >>> 7) & mask;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = (this.#slots[slot] as number) - 1;
      if (this.#hashes[id] !== hash) continue;
      const word = this.words[id] as string;
      if (
        word.length === end - start &&
        (text.startsWith(word, start) || text.slice(start, end).toLowerCase() === word)
      )
        return id;
    }
    const id = this.words.push(text.slice(start, end).toLowerCase()) - 1;
    this.#slots[slot] = id + 1;
    this.#hashes[id] = hash;
    if (this.words.length === this.#hashes.length) this.#grow();
    return id;
  }

  #add(ids: number[], id: number): void {
    if (this.#lastSeen[id] !== this.#passages) ids.push(id);
    this.#lastSeen[id] = this.#passages;
  }

  /** The usual case: plain letters and digits. Gives the number of words, or -1 if the text needs `wordsOf`. */
  #readPlain(text: string, start: number, end: number, ids: number[]): number {
    let count = 0;
    let wordStart = -1;
    let hash = 0;
    for (let at = start; at <= end; at++) {
      const code = at < end ? text.charCodeAt(at) : 32;
      const lower = code < 128 ? (ASCII[code] as number) : isPunctuation(code) ? SEPARATOR : UNSURE;
      if (lower > UNSURE) {
        if (wordStart < 0) wordStart = at;
        hash = hashStep(hash, lower);
      } else if (lower === UNSURE) return -1;
      else if (wordStart >= 0) {
        const isInNumber =
          code === 46 && at + 1 < end && text.charCodeAt(at + 1) <= 57 && text.charCodeAt(at + 1) >= 48;
        if (isInNumber) return -1;
        this.#add(ids, this.#idOf(text, wordStart, at, hash));
        count++;
        wordStart = -1;
        hash = 0;
      }
    }
    return count;
  }

  /** Puts the ids of a stretch's distinct words into `ids`, in the order of their first use, and counts all its words. */
  read(text: string, start: number, end: number, ids: number[]): number {
    this.#passages++;
    const count = this.#readPlain(text, start, end, ids);
    if (count >= 0) return count;
    this.#passages++;
    ids.length = 0;
    const words = wordsOf(text.slice(start, end));
    for (const word of words) {
      let hash = 0;
      for (let at = 0; at < word.length; at++) hash = hashStep(hash, word.charCodeAt(at));
      this.#add(ids, this.#idOf(word, 0, word.length, hash));
    }
    return words.length;
  }

  /** A test of words by id, which asks `test` once for each word. */
  memo(test: (word: string) => boolean): (id: number) => boolean {
    let answers = new Int8Array(0);
    return (id) => {
      if (id >= answers.length) answers = new Int8Array(this.#hashes.length);
      answers[id] ||= test(this.words[id] ?? '') ? 1 : -1;
      return answers[id] === 1;
    };
  }
}

export const vocabulary = new Vocabulary();
