import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import type { Block } from './outline.ts';

const fenceOf = (code: string): string | undefined => /^(?:`{3,}|~{3,})/.exec(code)?.[0];

/** The fence of a code block that runs on to the end of the file. */
export function openFenceOf(document: Document): string | undefined {
  const last = document.outline.blocks.at(-1);
  const code = last?.kind === 'code' && !last.item && !last.quoted ? document.slice(last).trimEnd() : '';
  const fence = fenceOf(code);
  return fence && !(code.includes('\n') && code.endsWith(fence)) ? fence : undefined;
}

/**
 * The first code block that ends at a fence which was meant for another. From there on, code and text may have changed
 * places. It holds the opening of another block or, where a bare fence is left over at the end, a heading.
 */
export const crossedBlockOf = perObject((document: Document): Block | undefined => {
  const { blocks } = document.outline;
  const isOpen = openFenceOf(document) !== undefined;
  const isOneLeftOver = isOpen && /^\W+$/.test(document.lineText(document.lineAt(blocks.at(-1)?.start ?? 0)));
  return blocks.slice(0, isOpen ? -1 : undefined).find((block) => {
    const code = block.kind === 'code' ? document.slice(block) : '';
    const fence = fenceOf(code);
    if (!fence) return false;
    const holdsHeading =
      isOneLeftOver && !/^\W+(?:md|markdown)/i.test(code) && /\n\r?\n#{2,6} \S.*\r?\n\r?\n/.test(code);
    return holdsHeading || new RegExp(`\\n {0,3}${fence[0]}{${fence.length}}\\w`).test(code);
  });
});
