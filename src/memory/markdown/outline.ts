import type { Span } from '../text/spans.ts';

export interface Heading extends Span {
  readonly depth: number;
  /** Without markup. Of a very long heading, the start. */
  readonly text: string;
  readonly parent: Heading | undefined;
}

export interface Item extends Span {
  readonly parent: Item | undefined;
  /** How many paragraphs, lists and other blocks it holds directly. */
  readonly parts: number;
  /** A task with `[x]`, or an item under one. The box is no part of its text. */
  readonly isTicked: boolean;
}

/** A stretch of text with no further blocks in it. */
export interface Block extends Span {
  readonly kind: 'paragraph' | 'heading' | 'row' | 'code';
  /** The heading that it stands under; for a heading, itself. */
  readonly heading: Heading | undefined;
  readonly item: Item | undefined;
  /** The paragraph just before its list, table or code block, which often says what follows. */
  readonly lead: Block | undefined;
  readonly quoted: boolean;
}

export interface Link extends Span {
  /** A `reference` is the `[text][id]` whose address stands in a `definition`. */
  readonly form: 'inline' | 'image' | 'reference' | 'definition';
  readonly url: string;
  readonly label: Span;
  /** Where the address is written, without angle brackets. */
  readonly target: Span;
}

/** A top-level block, or one item of a top-level list: what can be moved without breaking its neighbours. */
export interface Part extends Span {
  readonly kind: 'heading' | 'item' | 'definition' | 'html' | 'other';
}

/** What memtend needs of a Markdown text. Every list is in the order of the text. */
export interface Outline {
  readonly blocks: Block[];
  readonly headings: Heading[];
  readonly links: Link[];
  readonly codeSpans: Span[];
  readonly comments: (Span & { readonly isBlock: boolean })[];
  readonly struck: Span[];
  readonly parts: Part[];
}

/** Whether two blocks of one document stand under the same heading and the same lead-in. */
export const shareSection = (a: Block, b: Block): boolean => a.heading === b.heading && a.lead === b.lead;
