import type * as Mdast from 'mdast';
import { markdownToMdast } from 'satteri';
import { type Span, spanOfMatch } from '../text/spans.ts';
import { MAX_DEPTH, refuseUnparsable, TOO_DEEP } from './limits.ts';
import type { Block, Heading, Item, Link, Outline, Part } from './outline.ts';

/** A heading is read again for each statement under it, so only this much of it counts. */
const LONGEST_TITLE = 1000;
const OPTIONS = { features: { gfm: true, frontmatter: false } };
const DESTINATION = /\s*(?:<([^>\n]*)>|((?:[^\s()\\]|\\.|\([^\s()]*\))*))/y;

const PART_KINDS: Partial<Record<string, Part['kind']>> = {
  heading: 'heading',
  listItem: 'item',
  definition: 'definition',
  html: 'html',
};

type Surroundings = Pick<Block, 'item' | 'lead' | 'quoted'>;

const plainText = (node: Mdast.Nodes): string =>
  'children' in node
    ? node.children.map(plainText).join('')
    : 'value' in node && node.type !== 'html'
      ? node.value
      : '';

/** Turns the parser's tree into an outline. */
class OutlineBuilder {
  readonly outline: Outline = {
    blocks: [],
    headings: [],
    links: [],
    codeSpans: [],
    comments: [],
    struck: [],
    parts: [],
  };
  readonly #text: string;
  readonly #base: number;
  readonly #definitions = new Map<string, Link>();
  readonly #references: Mdast.LinkReference[] = [];
  #heading: Heading | undefined;

  constructor(text: string, base: number) {
    this.#text = text;
    this.#base = base;
  }

  build(root: Mdast.Root): Outline {
    for (const child of root.children) {
      for (const node of child.type === 'list' ? child.children : [this.#asMeant(child)]) {
        const { start, end } = this.#spanOf(node);
        this.outline.parts.push({ start, end, kind: PART_KINDS[node.type] ?? 'other' });
      }
    }
    this.#visitBlocks(root, { item: undefined, lead: undefined, quoted: false }, 0);
    for (const node of this.#references) {
      const definition = this.#definitions.get(node.identifier);
      if (definition)
        this.outline.links.push({
          ...definition,
          ...this.#spanOf(node),
          form: 'reference',
          label: this.#labelOf(node),
        });
    }
    this.outline.links.sort((a, b) => a.start - b.start);
    return this.outline;
  }

  #spanOf({ position }: Mdast.Nodes): Span {
    return { start: this.#base + (position?.start.offset ?? 0), end: this.#base + (position?.end.offset ?? 0) };
  }

  /** Markdown makes a heading of all the lines right above `---`. Whoever wrote several meant a paragraph and a rule. */
  #asMeant(node: Mdast.RootContent): Mdast.RootContent {
    if (node.type !== 'heading' || !node.position) return node;
    const { start, end } = this.#spanOf(node);
    const text = this.#text.slice(start, end);
    const lines = text.slice(0, Math.max(0, text.lastIndexOf('\n'))).trimEnd();
    if (!lines.includes('\n')) return node;
    const last = { ...node.position.end, offset: start - this.#base + lines.length };
    return { type: 'paragraph', children: node.children, position: { ...node.position, end: last } };
  }

  #visitBlocks(parent: Mdast.Parents, around: Surroundings, depth: number): void {
    if (depth > MAX_DEPTH) throw new Error(TOO_DEEP);
    let paragraph: Block | undefined;
    for (const child of parent.children) {
      const node = this.#asMeant(child);
      if (node.type === 'paragraph') {
        paragraph = this.#addBlock('paragraph', node, around);
        continue;
      }
      this.#visitBlock(node, paragraph ? { ...around, lead: paragraph } : around, depth);
      paragraph = undefined;
    }
  }

  #visitBlock(node: Mdast.Nodes, around: Surroundings, depth: number): void {
    if (node.type === 'listItem') {
      const { start, end } = this.#spanOf(node);
      const isTicked = node.checked ?? around.item?.isTicked ?? false;
      const item: Item = { start, end, parent: around.item, parts: node.children.length, isTicked };
      this.#visitBlocks(node, { item, lead: around.lead, quoted: around.quoted }, depth + 1);
    } else if (node.type === 'heading') this.#addHeading(node, around);
    else if (node.type === 'tableRow') this.#addBlock('row', node, around);
    else if (node.type === 'code') this.#addBlock('code', node, around);
    else if (node.type === 'html') this.#addComments(node, true);
    else if (node.type === 'definition') this.#addDefinition(node);
    else if (node.type === 'blockquote') this.#visitBlocks(node, { ...around, quoted: true }, depth + 1);
    else if ('children' in node) this.#visitBlocks(node, around, depth + 1);
  }

  #addBlock(kind: Block['kind'], node: Mdast.Nodes, { item, lead, quoted }: Surroundings): Block {
    const { start, end } = this.#spanOf(node);
    const block: Block = { start, end, kind, heading: this.#heading, item, lead, quoted };
    this.outline.blocks.push(block);
    if ('children' in node) this.#visitInline(node, 0);
    return block;
  }

  #addHeading(node: Mdast.Heading, around: Surroundings): void {
    let parent = this.#heading;
    while (parent && parent.depth >= node.depth) parent = parent.parent;
    const { start, end } = this.#spanOf(node);
    const heading = { start, end, depth: node.depth, text: '', parent };
    this.#heading = heading;
    this.outline.headings.push(heading);
    // Visiting comes first: it refuses a depth that would overflow the stack in plainText.
    this.#addBlock('heading', node, around);
    heading.text = plainText(node).slice(0, LONGEST_TITLE);
  }

  #visitInline(parent: Mdast.Parents, depth: number): void {
    if (depth > MAX_DEPTH) throw new Error(TOO_DEEP);
    for (const node of parent.children) {
      if (node.type === 'text') continue;
      if (node.type === 'inlineCode') this.outline.codeSpans.push(this.#spanOf(node));
      else if (node.type === 'link' || node.type === 'image') this.#addLink(node);
      else if (node.type === 'linkReference') this.#references.push(node);
      else if (node.type === 'html') this.#addComments(node, false);
      else if (node.type === 'delete' && this.#text.startsWith('~~', this.#spanOf(node).start)) {
        this.outline.struck.push(this.#spanOf(node));
      }
      if ('children' in node) this.#visitInline(node, depth + 1);
    }
  }

  #addComments(node: Mdast.Html, isBlock: boolean): void {
    const { start, end } = this.#spanOf(node);
    for (const match of this.#text.slice(start, end).matchAll(/<!--[\s\S]*?(?:-->|$)/g)) {
      this.outline.comments.push({ ...spanOfMatch(match, start), isBlock });
    }
  }

  #labelOf(node: Mdast.Link | Mdast.Image | Mdast.LinkReference): Span {
    const span = this.#spanOf(node);
    if (node.type === 'image') return { start: span.start + 2, end: this.#text.indexOf('](', span.start) };
    const last = node.children.at(-1);
    return { start: span.start + 1, end: this.#text.indexOf(']', last ? this.#spanOf(last).end : span.start) };
  }

  #destinationAt(offset: number): Span {
    DESTINATION.lastIndex = offset;
    const match = DESTINATION.exec(this.#text);
    const end = offset + (match?.[0].length ?? 0) - (match?.[1] === undefined ? 0 : 1);
    return { start: end - (match?.[1] ?? match?.[2] ?? '').length, end };
  }

  #addLink(node: Mdast.Link | Mdast.Image): void {
    const span = this.#spanOf(node);
    const isBareAddress = node.type === 'link' && this.#text[span.start] !== '[';
    const label = isBareAddress ? span : this.#labelOf(node);
    const target = isBareAddress ? span : this.#destinationAt(label.end + 2);
    this.outline.links.push({
      start: span.start,
      end: span.end,
      form: node.type === 'link' ? 'inline' : 'image',
      url: node.url,
      label,
      target,
    });
  }

  #addDefinition(node: Mdast.Definition): void {
    const span = this.#spanOf(node);
    const label = { start: span.start + 1, end: this.#text.indexOf(']:', span.start) };
    const link: Link = {
      ...span,
      form: 'definition',
      url: node.url,
      label,
      target: this.#destinationAt(label.end + 2),
    };
    this.outline.links.push(link);
    if (!this.#definitions.has(node.identifier)) this.#definitions.set(node.identifier, link);
  }
}

/** Parses `text` from `bodyStart` on; positions count from the start of `text`. Throws for a text past the limits. */
export function parseMarkdown(text: string, bodyStart: number): Outline {
  // The parser drops a leading BOM, which would shift every position.
  const base = bodyStart + (/^\uFEFF*/.exec(text.slice(bodyStart, bodyStart + 64))?.[0].length ?? 0);
  const body = text.slice(base);
  refuseUnparsable(body);
  return new OutlineBuilder(text, base).build(markdownToMdast(body, OPTIONS) as Mdast.Root);
}
