import { markdownToMdast } from 'satteri';
import { expect, test } from 'vitest';
import { SyntaxTree } from '../../src/memory/markdown/syntax-tree.ts';

const TEXT = `### Küche *and* \`kiln\`

- [Cones](cones.md "title") and ![a plan](plan.png), ~~or~~ [Slips][The Slips]

> | a | b |
> | - | - |

[the slips]: <slip book.md> "title"
`;

test('it reads from each node what the parser’s own tree holds', () => {
  const tree = new SyntaxTree(TEXT, 10);
  const seen = [];
  function compare(node, expected) {
    const { type, position, depth, url, identifier, children = [] } = expected;
    seen.push(type);
    expect(tree.typeOf(node).toLowerCase()).toBe(type.toLowerCase());
    expect(tree.spanOf(node)).toEqual({ start: position.start.offset + 10, end: position.end.offset + 10 });
    if (depth) expect([tree.depthOf(node), tree.textOf(node)]).toEqual([depth, 'Küche and kiln']);
    if (url) expect(tree.urlOf(node)).toBe(url);
    if (identifier) expect(tree.identifierOf(node)).toBe(identifier);
    expect(tree.childrenOf(node)).toHaveLength(children.length);
    for (const [at, child] of tree.childrenOf(node).entries()) compare(child, children[at]);
  }
  compare(tree.root, markdownToMdast(TEXT));
  expect(seen).toEqual(expect.arrayContaining(['heading', 'link', 'image', 'linkReference', 'definition', 'tableRow']));
});
