import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import type { Span } from '../../memory/text/spans.ts';
import { wordsOf } from '../../memory/text/words.ts';

/** Every word that has been met, numbered. Comparing numbers is what makes the joins quick. */
class Vocabulary {
  readonly words: string[] = [];
  readonly #ids = new Map<string, number>();
  readonly #lastText: number[] = [];
  #texts = 0;

  /** The ids of the distinct words, in the order of their first use. */
  distinctIds(words: readonly string[]): number[] {
    const ids: number[] = [];
    const text = ++this.#texts;
    for (const word of words) {
      let id = this.#ids.get(word);
      if (id === undefined) {
        id = this.words.push(word) - 1;
        this.#ids.set(word, id);
      }
      if (this.#lastText[id] !== text) ids.push(id);
      this.#lastText[id] = text;
    }
    return ids;
  }

  /** A test of words by id, which asks `test` once for each word. */
  memo(test: (word: string) => boolean): (id: number) => boolean {
    const answers: boolean[] = [];
    return (id) => {
      while (answers.length <= id) answers.push(test(this.words[answers.length] ?? ''));
      return answers[id] === true;
    };
  }
}

export const vocabulary = new Vocabulary();

/** A sentence or a block, split into words once for all the checks that compare texts. */
export interface Passage extends Span {
  readonly document: Document;
  readonly block: Block;
  readonly wordCount: number;
  readonly ids: readonly number[];
}

/** The address of a link is markup, not wording. */
export const visibleText = (text: string): string =>
  text.includes('](') ? text.replace(/\]\([^()\s]*\)/g, ']') : text;

export function passageOf(document: Document, { start, end }: Span, block: Block): Passage {
  const words = wordsOf(visibleText(document.text.slice(start, end)));
  return { document, block, start, end, wordCount: words.length, ids: vocabulary.distinctIds(words) };
}

export const passagesOf = perObject((document: Document): Passage[] =>
  sentencesOf(document).map((sentence) => passageOf(document, sentence, sentence.block)),
);
