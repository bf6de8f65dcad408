import { type Span, spanOfMatch } from '../text/spans.ts';
import type { Block, Heading, Item, Link, Outline, Part } from './outline.ts';
import { type Node, SyntaxTree } from './syntax-tree.ts';

const MAX_DEPTH = 100;
// The parser is superlinear in the depth of quotes and lists, so such a line must not reach it.
const DEEP_LINE = new RegExp(`^(?:[ \\t]{0,8}(?:>|[-*+] |\\d{1,9}[.)] )){${MAX_DEPTH}}`, 'm');
const TOO_DEEP = `it nests more than ${MAX_DEPTH} levels deep`;
const DESTINATION = /\s*(?:<([^>\n]*)>|((?:[^\s()\\]|\\.|\([^\s()]*\))*))/y;

const PART_KINDS: Partial<Record<string, Part['kind']>> = {
  Heading: 'heading',
  ListItem: 'item',
  Definition: 'definition',
  Html: 'html',
};

type Surroundings = Pick<Block, 'item' | 'lead' | 'quoted'>;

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
  readonly #tree: SyntaxTree;
  readonly #definitions = new Map<string, Link>();
  readonly #references: Node[] = [];
  #heading: Heading | undefined;

  constructor(text: string, tree: SyntaxTree) {
    this.#text = text;
    this.#tree = tree;
  }

  build(): Outline {
    const tree = this.#tree;
    this.#visitBlocks(tree.childrenOf(tree.root), { item: undefined, lead: undefined, quoted: false }, 0);
    for (const node of this.#references) {
      const definition = this.#definitions.get(tree.identifierOf(node));
      if (definition)
        this.outline.links.push({ ...definition, ...tree.spanOf(node), form: 'reference', label: this.#labelOf(node) });
    }
    this.outline.links.sort((a, b) => a.start - b.start);
    return this.outline;
  }

  #visitBlocks(nodes: readonly Node[], around: Surroundings, depth: number): void {
    if (depth > MAX_DEPTH) throw new Error(TOO_DEEP);
    let paragraph: Block | undefined;
    for (const node of nodes) {
      const written = this.#tree.typeOf(node);
      const whole = this.#tree.spanOf(node);
      const aboveRule = written === 'Heading' ? this.#paragraphAboveRule(whole) : undefined;
      const type = aboveRule ? 'Paragraph' : written;
      const span = aboveRule ?? whole;
      // The parts are what stands at the top, with each item of a list on its own.
      if (depth === 0 ? type !== 'List' : depth === 1 && type === 'ListItem')
        this.outline.parts.push({ start: span.start, end: span.end, kind: PART_KINDS[type] ?? 'other' });
      if (type === 'Paragraph') {
        paragraph = this.#addBlock('paragraph', node, span, around);
        continue;
      }
      this.#visitBlock(node, span, paragraph ? { ...around, lead: paragraph } : around, depth);
      paragraph = undefined;
    }
  }

  /** Markdown makes a heading of all the lines right above `---`. Whoever wrote several meant a paragraph and a rule. */
  #paragraphAboveRule({ start, end }: Span): Span | undefined {
    const text = this.#text.slice(start, end);
    const lines = text.slice(0, Math.max(0, text.lastIndexOf('\n'))).trimEnd();
    return lines.includes('\n') ? { start, end: start + lines.length } : undefined;
  }

  #visitBlock(node: Node, span: Span, around: Surroundings, depth: number): void {
    const type = this.#tree.typeOf(node);
    const children = this.#tree.childrenOf(node);
    if (type === 'ListItem') {
      const item: Item = { start: span.start, end: span.end, parent: around.item, parts: children.length };
      this.#visitBlocks(children, { item, lead: around.lead, quoted: around.quoted }, depth + 1);
    } else if (type === 'Heading') this.#addHeading(node, span, around);
    else if (type === 'TableRow') this.#addBlock('row', node, span, around);
    else if (type === 'Code') this.#addBlock('code', node, span, around);
    else if (type === 'Html') this.#addComments(node, true);
    else if (type === 'Definition') this.#addDefinition(node);
    else this.#visitBlocks(children, type === 'Blockquote' ? { ...around, quoted: true } : around, depth + 1);
  }

  #addBlock(kind: Block['kind'], node: Node, { start, end }: Span, { item, lead, quoted }: Surroundings): Block {
    const block: Block = { start, end, kind, heading: this.#heading, item, lead, quoted };
    this.outline.blocks.push(block);
    this.#visitInline(node, 0);
    return block;
  }

  #addHeading(node: Node, span: Span, around: Surroundings): void {
    const depth = this.#tree.depthOf(node);
    let parent = this.#heading;
    while (parent && parent.depth >= depth) parent = parent.parent;
    const heading = { start: span.start, end: span.end, depth, text: '', parent };
    this.#heading = heading;
    this.outline.headings.push(heading);
    // Visiting comes first: it refuses a depth that would overflow the stack in textOf.
    this.#addBlock('heading', node, span, around);
    heading.text = this.#tree.textOf(node);
  }

  #visitInline(parent: Node, depth: number): void {
    if (depth > MAX_DEPTH) throw new Error(TOO_DEEP);
    const tree = this.#tree;
    for (const node of tree.childrenOf(parent)) {
      const type = tree.typeOf(node);
      if (type === 'Text') continue;
      if (type === 'InlineCode') this.outline.codeSpans.push(tree.spanOf(node));
      else if (type === 'Link' || type === 'Image') this.#addLink(node);
      else if (type === 'LinkReference') this.#references.push(node);
      else if (type === 'Html') this.#addComments(node, false);
      else if (type === 'Delete' && this.#text.startsWith('~~', tree.spanOf(node).start))
        this.outline.struck.push(tree.spanOf(node));
      this.#visitInline(node, depth + 1);
    }
  }

  #addComments(node: Node, isBlock: boolean): void {
    const { start, end } = this.#tree.spanOf(node);
    for (const match of this.#text.slice(start, end).matchAll(/<!--[\s\S]*?(?:-->|$)/g)) {
      this.outline.comments.push({ ...spanOfMatch(match, start), isBlock });
    }
  }

  #labelOf(node: Node): Span {
    const span = this.#tree.spanOf(node);
    if (this.#tree.typeOf(node) === 'Image')
      return { start: span.start + 2, end: this.#text.indexOf('](', span.start) };
    const last = this.#tree.childrenOf(node).at(-1);
    return {
      start: span.start + 1,
      end: this.#text.indexOf(']', last !== undefined ? this.#tree.spanOf(last).end : span.start),
    };
  }

  #destinationAt(offset: number): Span {
    DESTINATION.lastIndex = offset;
    const match = DESTINATION.exec(this.#text);
    const end = offset + (match?.[0].length ?? 0) - (match?.[1] === undefined ? 0 : 1);
    return { start: end - (match?.[1] ?? match?.[2] ?? '').length, end };
  }

  #addLink(node: Node): void {
    const span = this.#tree.spanOf(node);
    const isImage = this.#tree.typeOf(node) === 'Image';
    const isBareAddress = !isImage && this.#text[span.start] !== '[';
    const label = isBareAddress ? span : this.#labelOf(node);
    const target = isBareAddress ? span : this.#destinationAt(label.end + 2);
    this.outline.links.push({
      start: span.start,
      end: span.end,
      form: isImage ? 'image' : 'inline',
      url: this.#tree.urlOf(node),
      label,
      target,
    });
  }

  #addDefinition(node: Node): void {
    const span = this.#tree.spanOf(node);
    const label = { start: span.start + 1, end: this.#text.indexOf(']:', span.start) };
    const link: Link = {
      ...span,
      form: 'definition',
      url: this.#tree.urlOf(node),
      label,
      target: this.#destinationAt(label.end + 2),
    };
    this.outline.links.push(link);
    const identifier = this.#tree.identifierOf(node);
    if (!this.#definitions.has(identifier)) this.#definitions.set(identifier, link);
  }
}

/** Parses `text` from `bodyStart` on; positions count from the start of `text`. Throws for absurd nesting. */
export function parseMarkdown(text: string, bodyStart: number): Outline {
  // The parser drops a leading BOM, which would shift every position.
  const base = bodyStart + (/^\uFEFF*/.exec(text.slice(bodyStart, bodyStart + 64))?.[0].length ?? 0);
  const body = text.slice(base);
  if (DEEP_LINE.test(body)) throw new Error(TOO_DEEP);
  return new OutlineBuilder(text, new SyntaxTree(body, base)).build();
}
