const FIRST_CAPACITY = 1 << 14;

const LINK_ADDRESS = /^\]\([^()\s]*\)/;

const SEPARATOR = 0;
/** It may belong to a word, by rules that only `wordsOf` knows. */
const UNSURE = 1;
/** A separator, unless it goes on as in `1.5` or in the `](` of a link. */
const JOINER = 2;

/** For each ASCII character, its lower case if it is a letter or digit. */
const ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /[a-z0-9]/.test(character)
    ? character.charCodeAt(0)
    : character === "'"
      ? UNSURE
      : '.]'.includes(character)
        ? JOINER
        : SEPARATOR;
});

/** Dashes, double quotes, bullets, the ellipsis and arrows. */
const isPunctuation = (code: number): boolean =>
  (code >= 0x2010 && code <= 0x2027 && code !== 0x2019) || (code >= 0x2190 && code <= 0x21ff);

const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** Whether `text` has the lower-case `word` at `start`, in any case of its ASCII letters. */
function isSpeltAt(word: string, text: string, start: number): boolean {
  for (let at = 0; at < word.length; at++) {
    const code = text.charCodeAt(start + at);
    if (word.charCodeAt(at) !== (code >= 65 && code <= 90 ? code + 32 : code)) return false;
  }
  return true;
}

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
      if (word.length === end - start && isSpeltAt(word, text, start)) return id;
    }
    const id = this.words.push(text.slice(start, end).toLowerCase()) - 1;
    this.#slots[slot] = id + 1;
    this.#hashes[id] = hash;
    if (this.words.length === this.#hashes.length) this.#grow();
    return id;
  }

  #begin(ids: number[]): void {
    this.#passages++;
    ids.length = 0;
  }

  #add(ids: number[], id: number): void {
    if (this.#lastSeen[id] !== this.#passages) ids.push(id);
    this.#lastSeen[id] = this.#passages;
  }

  /**
   * Puts the ids of a stretch's distinct words into `ids`, in the order of their first use, and counts all its words.
   * This is for the usual case of plain letters and digits, and gives -1 for any other text.
   */
  readPlain(text: string, start: number, end: number, ids: number[]): number {
    const kinds = ASCII;
    let count = 0;
    this.#begin(ids);
    for (let at = start; at < end; at++) {
      const wordStart = at;
      let hash = 0;
      let code = 0;
      let kind = SEPARATOR;
      for (; at < end; at++) {
        code = text.charCodeAt(at);
        kind = code < 128 ? (kinds[code] as number) : isPunctuation(code) ? SEPARATOR : UNSURE;
        if (kind <= JOINER) break;
        hash = hashStep(hash, kind);
      }
      const next = kind === JOINER && at + 1 < end ? text.charCodeAt(at + 1) : 0;
      if (kind === UNSURE || (next >= 48 && next <= 57)) return -1;
      if (at > wordStart) {
        this.#add(ids, this.#idOf(text, wordStart, at, hash));
        count++;
      }
      if (next === 40) at += (LINK_ADDRESS.exec(text.slice(at, end))?.[0].length ?? 1) - 1;
    }
    return count;
  }

  /** The same for words that have been split already. */
  readWords(words: readonly string[], ids: number[]): number {
    this.#begin(ids);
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
