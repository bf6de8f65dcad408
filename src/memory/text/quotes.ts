import { countWhile, type Span, spanOfMatch } from './spans.ts';

const WORD = /\S+/g;
const QUOTE_MARKERS = /^[ \t]*(?:>[ \t]*)+/gm;

/** Where the words of a text stand. The `>` that opens a quoted line is part of the wrapping, so no word. */
export function wordSpansOf(text: string): Span[] {
  const plain = text.replace(QUOTE_MARKERS, (markers) => ' '.repeat(markers.length));
  return Array.from(plain.matchAll(WORD), (match) => spanOfMatch(match));
}

/** A text with no trace of how its lines wrap. */
export const unwrapped = (text: string): string => text.replace(QUOTE_MARKERS, '').replace(/\s+/g, '');

export const splitsWord = (text: string, at: number): boolean => at > 0 && /^\w\w$/.test(text.slice(at - 1, at + 1));

/** Finds quotes in one text, however its lines wrap. */
export class Quotable {
  readonly text: string;
  readonly #unwrapped: string;
  readonly #words: Span[];
  /** Where each word starts in the unwrapped text. */
  readonly #starts: number[];

  constructor(text: string) {
    this.text = text;
    this.#unwrapped = unwrapped(text);
    this.#words = wordSpansOf(text);
    let length = 0;
    this.#starts = this.#words.map(({ start, end }) => {
      length += end - start;
      return length - (end - start);
    });
  }

  #offsetOf(position: number): number {
    const at = countWhile(this.#starts, (start) => start <= position) - 1;
    return (this.#words[at]?.start ?? 0) + position - (this.#starts[at] ?? 0);
  }

  /** The first two places of a quote, which is enough to tell none, one and several. "port 80" is not in "port 8080". */
  find(quote: string): Span[] {
    const sought = unwrapped(quote);
    const found: Span[] = [];
    let at = sought === '' ? -1 : this.#unwrapped.indexOf(sought);
    for (; at >= 0 && found.length < 2; at = this.#unwrapped.indexOf(sought, at + 1)) {
      const span = { start: this.#offsetOf(at), end: this.#offsetOf(at + sought.length - 1) + 1 };
      if (!splitsWord(this.text, span.start) && !splitsWord(this.text, span.end)) found.push(span);
    }
    return found;
  }
}
