import { createMdastHandle, dropHandle, MdastReader, serializeHandle } from 'satteri';
import type { Span } from '../text/spans.ts';

/** A node's number in its tree. */
export type Node = number;

const FEATURES = { gfm: true, frontmatter: false };
/** Where a definition keeps its identifier, after its address and title. Other nodes have what we read first. */
const IDENTIFIER_OF_DEFINITION = 16;

const typeNames: string[] = [];

/** The parser's tree, read where it lies. Making an object of each node would take as long as all the rest. */
export class SyntaxTree {
  readonly root: Node = 0;
  readonly #reader: MdastReader;
  readonly #base: number;

  /** Positions count from `base`. */
  constructor(markdown: string, base: number) {
    const handle = createMdastHandle(markdown, FEATURES, true);
    this.#reader = new MdastReader(serializeHandle(handle));
    this.#base = base;
    dropHandle(handle);
  }

  /** As in mdast, but with a capital: `ListItem`. */
  typeOf(node: Node): string {
    const type = this.#reader.getNodeType(node);
    typeNames[type] ??= this.#reader.getNode(node).typeName;
    return typeNames[type];
  }

  spanOf(node: Node): Span {
    const position = this.#reader.getPosition(node);
    return { start: this.#base + (position?.start.offset ?? 0), end: this.#base + (position?.end.offset ?? 0) };
  }

  childrenOf(node: Node): Node[] {
    return this.#reader.getChildIds(node);
  }

  depthOf(heading: Node): number {
    return this.#reader.fieldU8(heading, 0, 1);
  }

  urlOf(link: Node): string {
    return this.#reader.fieldString(link, 0);
  }

  /** What joins a reference to its definition. */
  identifierOf(node: Node): string {
    return this.#reader.fieldString(node, this.typeOf(node) === 'Definition' ? IDENTIFIER_OF_DEFINITION : 0);
  }

  /** Without markup. */
  textOf(node: Node): string {
    if (['Text', 'InlineCode'].includes(this.typeOf(node))) return this.#reader.fieldString(node, 0);
    return this.childrenOf(node)
      .map((child) => this.textOf(child))
      .join('');
  }
}
