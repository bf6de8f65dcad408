import { removePassage } from '../../actions/build/removal.ts';
import { replace } from '../../actions/build/text-edits.ts';
import type { Replacement } from '../../actions/edit.ts';
import { isPresent, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { ProposedPlace } from '../../memory/state/proposals.ts';
import { lineStartAt, splitLines } from '../../memory/text/lines.ts';
import { Quotable, unwrapped, wordSpansOf } from '../../memory/text/quotes.ts';
import { type Span, spanAt, spansIn, trimSpan } from '../../memory/text/spans.ts';

/** A proposed place, found in today's text. */
export interface Located extends ProposedPlace {
  readonly document: Document;
  readonly span: Span;
}

const LEAST_WIDTH = 72;

/** A word with the space before it. A code span counts as one. */
const UNBROKEN = /( *)((?:`[^`]*`|[^ ])+)/g;

export const quotableOf = perObject(({ text }: Document) => new Quotable(text));

/** The places whose quote still stands, once, and is not yet corrected. */
export function standingPlaces(
  places: readonly ProposedPlace[],
  documentAt: (file: string) => Document | undefined,
): Located[] {
  function locate(place: ProposedPlace): Located | undefined {
    const { file, quote, replacement = '' } = place;
    const document = documentAt(file);
    const [span, another] = document ? quotableOf(document).find(quote) : [];
    if (!document || !span || another) return undefined;
    // A correction that only adds words leaves its quote standing.
    const isMade = unwrapped(replacement).includes(unwrapped(quote)) && quotableOf(document).find(replacement)[0];
    return isMade ? undefined : { ...place, document, span };
  }
  return places.map(locate).filter(isPresent);
}

export const overlaps = (a: Located, b: Located): boolean =>
  a.file === b.file && a.span.start < b.span.end && b.span.start < a.span.end;

/** Breaks a one-line text as the lines of a paragraph that it replaces were broken. */
function wrappedLike(document: Document, span: Span, text: string): string {
  const lineBreak = /\n[ \t>]*/.exec(document.slice(span))?.[0];
  const block = spanAt(document.outline.blocks, span.start);
  if (!lineBreak || text.includes('\n') || block?.kind !== 'paragraph' || span.end > block.end) return text;
  const start = lineStartAt(document.text, span.start);
  const lines = splitLines(document.slice({ start, end: span.end })).slice(0, -1);
  const width = Math.max(LEAST_WIDTH, ...lines.map((line) => line.trimEnd().length));
  let column = span.start - start;
  return text.replace(UNBROKEN, (whole, gap: string, word: string) => {
    // Only a letter, a bracket or a lone backtick is sure to open no list, heading or fence.
    const breaks = gap !== '' && column + whole.length > width && /^(?:[\p{L}("]|`[^`])/u.test(word);
    column = breaks ? lineBreak.length - 1 + word.length : column + whole.length;
    return breaks ? lineBreak + word : whole;
  });
}

/** Replaces only the words that differ, so that the rest keeps its wrapping and the diff stays small. */
function rewording(document: Document, span: Span, replacement: string): Replacement {
  const own = document.slice(span);
  const [old, next] = [wordSpansOf(own), wordSpansOf(replacement)];
  const isSame = (at: number): boolean =>
    own.slice(old.at(at)?.start, old.at(at)?.end) === replacement.slice(next.at(at)?.start, next.at(at)?.end);
  // One word of each stays in the middle, so that the space on both sides of it can stay too.
  const most = Math.min(old.length, next.length) - 1;
  let [head, tail] = [0, 0];
  while (head < most && isSame(head)) head++;
  while (head + tail < most && isSame(-tail - 1)) tail++;
  const middle = { start: span.start + (old[head]?.start ?? 0), end: span.start + (old.at(-tail - 1)?.end ?? 0) };
  const words = replacement.slice(next[head]?.start, next.at(-tail - 1)?.end);
  return replace(document, middle, wrappedLike(document, middle, words));
}

/** A quote may take in a bullet, which belongs to no block. */
function removal(document: Document, span: Span): Replacement | undefined {
  const marker = /^(?:[-*+]|\d+[.)])\s/.exec(document.slice(span))?.[0] ?? '';
  const [block] = marker ? spansIn(document.outline.blocks, span) : [];
  const own = trimSpan(document.text, { start: block?.start ?? span.start, end: span.end });
  return document.isTextAt(own.start) ? removePassage(document, own) : undefined;
}

/** Undefined where there is no wording, or where a removal would not leave clean text. */
export function correctionOf({ document, span, replacement }: Located): Replacement | undefined {
  if (replacement === undefined) return undefined;
  return unwrapped(replacement) === '' ? removal(document, span) : rewording(document, span, replacement);
}
