import type { Document } from '../../memory/document.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { tablesOf } from '../../memory/markdown/tables.ts';
import { lineStartAt, nextLineAt, wholeLines } from '../../memory/text/lines.ts';
import { countWhile, type Span, spanAt } from '../../memory/text/spans.ts';
import type { Replacement } from '../edit.ts';
import { replace } from './text-edits.ts';

const isBlankLineAt = (text: string, start: number): boolean =>
  start < text.length && text.slice(start, nextLineAt(text, start)).trim() === '';

const previousLineAt = (text: string, start: number): number => (start > 0 ? lineStartAt(text, start - 1) : 0);

/** Takes one blank line along where two would meet, or where one would start or end the file. */
function withBlankLine(text: string, lines: Span): Span {
  const above = previousLineAt(text, lines.start);
  if (lines.start > 0 && !isBlankLineAt(text, above)) return lines;
  if (isBlankLineAt(text, lines.end)) return { ...lines, end: nextLineAt(text, lines.end) };
  return lines.end === text.length ? { ...lines, start: above } : lines;
}

/** Takes the heading along if nothing else would be left under it. */
function withEmptiedHeading(document: Document, lines: Span): Span {
  const { text, outline } = document;
  const heading = document.headingAt(lines.start);
  if (!heading || heading.depth === 1) return lines;
  const next = outline.headings[countWhile(outline.headings, ({ start }) => start < lines.end)];
  if (next && next.depth > heading.depth) return lines;
  const isBlank = (start: number, end: number): boolean => !/\S/.test(text.slice(start, end));
  const isEmptied = isBlank(heading.end, lines.start) && isBlank(lines.end, next?.start ?? text.length);
  return isEmptied ? { start: lineStartAt(text, heading.start), end: lines.end } : lines;
}

function leavesOnlyTitle(document: Document, { start, end }: Span): boolean {
  const { blocks } = document.outline;
  const isLeft = (block: Block): boolean => block.kind !== 'heading' && (block.start < start || block.end > end);
  return !blocks.some(isLeft);
}

/** Removes whole lines. Undefined if the note would be left with no text: no file is ever emptied. */
export function removeLines(document: Document, span: Span, { keepHeading = false } = {}): Replacement | undefined {
  const own = wholeLines(document.text, span);
  const lines = withBlankLine(document.text, keepHeading ? own : withEmptiedHeading(document, own));
  return leavesOnlyTitle(document, lines) ? undefined : replace(document, lines, '');
}

const LABEL_ONLY = /^(?:\[[ x]\]\s*(?!\s))?(?:\*\*[^*]{1,60}(?::\*\*|\*\*:))?\s*$/;

function removeFromParagraph(document: Document, block: Block, span: Span): Replacement {
  const { text } = document;
  const gapAfter =
    /^[ \t]*(?:\r?\n[ \t>]*)?/.exec(text.slice(span.end, Math.min(block.end, span.end + 200)))?.[0] ?? '';
  const gapBefore =
    /[ \t]*(?:\r?\n[ \t>]*)?$/.exec(text.slice(Math.max(block.start, span.start - 200), span.start))?.[0] ?? '';
  // The line break that stays is the one that keeps the neighbours on their own lines.
  const takesGapBefore = span.end >= block.end || (gapAfter.includes('\n') && span.start > block.start);
  return replace(
    document,
    takesGapBefore
      ? { start: span.start - gapBefore.length, end: span.end }
      : { start: span.start, end: span.end + gapAfter.length },
    '',
  );
}

/**
 * Removes sentences, or a run of whole blocks, leaving the neighbours and no empty bullet or heading. Undefined where
 * that cannot be done cleanly: a heading, a table's header, an item with a list under it, the last text of a note.
 */
export function removePassage(document: Document, span: Span): Replacement | undefined {
  const { blocks } = document.outline;
  const [first, last] = [spanAt(blocks, span.start), spanAt(blocks, span.end - 1)];
  if (!first || !last || first.kind === 'heading') return undefined;
  const isWhole = span.end >= last.end && LABEL_ONLY.test(document.text.slice(first.start, span.start));
  if (!isWhole)
    return first === last && first.kind === 'paragraph' ? removeFromParagraph(document, first, span) : undefined;
  if (first.kind === 'row' && tablesOf(document).some(({ header }) => header.line === document.lineAt(first.start)))
    return undefined;
  const { item } = first;
  const opensItem = item !== undefined && document.lineAt(item.start) === document.lineAt(first.start);
  if (opensItem && document.text.slice(last.end, Math.max(last.end, item.end)).trim() !== '') return undefined;
  return removeLines(document, { start: first.start, end: last.end });
}
