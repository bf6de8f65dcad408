import { perObject, sum } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Heading, Part } from '../../memory/markdown/outline.ts';
import { lineStartAt } from '../../memory/text/lines.ts';
import { applySplices, type Span, type Splice, spanAt, spansIn } from '../../memory/text/spans.ts';
import { insert, replace } from '../build/text-edits.ts';
import type { Replacement } from '../edit.ts';

/** A top-level part of a document with the blank lines after it: the least that can be moved. */
export interface Piece extends Span {
  readonly part: Part;
  readonly lines: number;
  /** For a heading, its own section. */
  readonly section: Section;
}

/** A heading and what stands under it. The root has no heading, or the document's title. */
export interface Section {
  readonly title: string;
  readonly parent: Section | undefined;
  head: Piece | undefined;
  readonly body: Piece[];
  readonly children: Section[];
}

export const linesOf = (pieces: readonly Piece[]): number => sum(pieces.map(({ lines }) => lines));

export const piecesUnder = ({ head, body, children }: Section): Piece[] => [
  ...(head ? [head] : []),
  ...body,
  ...children.flatMap(piecesUnder),
];

function titleHeadingOf({ outline: { headings } }: Document): Heading | undefined {
  const [first] = headings;
  return first && headings.every((other) => other === first || other.depth > first.depth) && first.depth === 1
    ? first
    : undefined;
}

/** A document as a tree of sections. */
export const rootOf = perObject((document: Document): Section => {
  const { text, outline } = document;
  const title = titleHeadingOf(document);
  const root: Section = { title: '', parent: undefined, head: undefined, body: [], children: [] };
  const open = [{ section: root, depth: 0 }];
  for (const [at, part] of outline.parts.entries()) {
    const next = outline.parts[at + 1];
    const [start, end] = [lineStartAt(text, part.start), next ? lineStartAt(text, next.start) : text.length];
    const heading = part.kind === 'heading' ? document.headingAt(part.start) : undefined;
    if (heading && heading !== title) {
      while ((open.at(-1)?.depth ?? 0) >= heading.depth) open.pop();
      const parent = open.at(-1)?.section ?? root;
      const section: Section = { title: heading.text, parent, head: undefined, body: [], children: [] };
      parent.children.push(section);
      open.push({ section, depth: heading.depth });
    }
    const section = open.at(-1)?.section ?? root;
    const piece = { part, start, end, section, lines: document.lineAt(end - 1) - document.lineAt(start) + 1 };
    if (heading) section.head = piece;
    else section.body.push(piece);
  }
  return root;
});

export const inOrder = (pieces: Iterable<Piece>): Piece[] => [...pieces].sort((a, b) => a.start - b.start);

const KEEP = /^<!--\s*memtend-keep\b/;

/** What `<!-- memtend-keep -->` pins: beside a heading its section, else its own row or the next. */
const pinnedSpansOf = perObject((document: Document): Span[] => {
  const marks = document.outline.comments.filter((comment) => KEEP.test(document.slice(comment)));
  if (marks.length === 0) return [];
  const pieces = inOrder(piecesUnder(rootOf(document)));
  const pinned = marks.flatMap(({ start }) => {
    const own = spanAt(pieces, start);
    if (!own) return [];
    const beside = own.part.kind === 'html' ? [spanAt(pieces, own.end), spanAt(pieces, own.start - 1)] : [own];
    const section = beside.find((piece) => piece?.part.kind === 'heading' && piece.section.parent)?.section;
    return [own, ...(section ? piecesUnder(section) : [beside[0] ?? own])];
  });
  return inOrder(new Set(pinned));
});

export const isPinnedAt = (document: Document, offset: number): boolean =>
  spanAt(pinnedSpansOf(document), offset) !== undefined;

/** A stretch of a document with those of some sorted changes that fall inside it. */
export function sliceWith(document: Document, span: Span, changes: readonly Splice[]): string {
  const own = spansIn(changes, span).map(({ start, end, text }) => ({
    start: start - span.start,
    end: end - span.start,
    text,
  }));
  return applySplices(document.slice(span), own);
}

/** Pieces as the text of another file, each under the headings that it stood under. */
export function textOf(document: Document, pieces: readonly Piece[], changes: readonly Splice[] = []): string {
  const shown = new Set<Piece>(pieces);
  for (const piece of pieces)
    for (let { section } = piece; section.parent; section = section.parent) if (section.head) shown.add(section.head);
  const all = inOrder(shown);
  const text = all.map((piece, at) => {
    const [own, next] = [sliceWith(document, piece, changes).replace(/(?<!\n)$/, '\n'), all[at + 1]];
    const needsGap = next && next.start !== piece.end && !(next.part.kind === 'item' && piece.part.kind === 'item');
    return needsGap && !/\n\s*\n$/.test(own) ? `${own}\n` : own;
  });
  return text.join('').replaceAll('\r\n', '\n').trimEnd();
}

/** Takes sorted pieces out, but leaves the blank line that kept what stands before them apart from what follows. */
export function removalsOf(document: Document, pieces: readonly Span[]): Replacement[] {
  const { text } = document;
  const runs: Span[] = [];
  for (const { start, end } of pieces)
    runs.push({ start: runs.at(-1)?.end === start ? (runs.pop() as Span).start : start, end });
  const isAfterBlank = (at: number): boolean => /(?:^|\n)[ \t\r]*\n$/.test(text.slice(Math.max(0, at - 80), at));
  return runs.map(({ start, end }) => {
    const keepsBlank = start > document.bodyStart && end < text.length && isAfterBlank(end) && !isAfterBlank(start);
    return replace(document, { start, end: keepsBlank ? lineStartAt(text, end - 1) : end }, '');
  });
}

/** Puts lines first in a document, under its title if it has one. */
export function insertOnTop(document: Document, lines: string): Replacement {
  const { head } = rootOf(document);
  const isTitled = head !== undefined && head.part === document.outline.parts[0];
  return insert(document, isTitled ? head.end : document.bodyStart, `${lines}\n\n`);
}
