import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { countWhile, type Span, spanAt } from '../memory/text/spans.ts';

interface Ignore {
  /** Empty for every check. */
  readonly checks: readonly string[];
  /** Undefined for the whole file. */
  readonly lines: { readonly first: number; readonly last: number } | undefined;
}

const DIRECTIVE = /^<!--\s*memtend-ignore(-file)?(?=[\s:]|-->)([^:]*?)(?::[\s\S]*)?-->$/;

/** A comment within a line covers its own block; one before a list, the list; any other, the next block or item. */
function coveredBy(document: Document, comment: Span): Span | undefined {
  const { blocks, parts } = document.outline;
  const own = spanAt(blocks, comment.start);
  if (own) return own;
  const nextBlock = blocks[countWhile(blocks, ({ start }) => start < comment.end)];
  if (spanAt(parts, comment.start)?.kind !== 'html') return nextBlock;
  const at = countWhile(parts, ({ start }) => start < comment.end);
  let first = at;
  while (parts[first]?.kind === 'html') first++;
  let last = first;
  const opensList = parts[first]?.kind === 'item' && parts[at - 2]?.kind !== 'item';
  while (opensList && parts[last + 1]?.kind === 'item') last++;
  const [from, to] = [parts[first], parts[last]];
  return from && to && { start: from.start, end: to.end };
}

const ignoresOf = perObject((document: Document): Ignore[] =>
  document.outline.comments.flatMap((comment): Ignore[] => {
    const match = DIRECTIVE.exec(document.slice(comment));
    if (!match) return [];
    const checks = match[2]?.match(/[a-z][a-z-]*/g) ?? [];
    if (match[1]) return [{ checks, lines: undefined }];
    const covered = coveredBy(document, comment);
    return covered
      ? [{ checks, lines: { first: document.lineAt(covered.start), last: document.lineAt(covered.end - 1) } }]
      : [];
  }),
);

export const checksNamedIn = (document: Document): string[] =>
  document.outline.comments.length > 0 ? ignoresOf(document).flatMap(({ checks }) => checks) : [];

export function isIgnoredInline(document: Document, check: string, line: number | null): boolean {
  return ignoresOf(document).some(
    ({ checks, lines }) =>
      (checks.length === 0 || checks.includes(check)) &&
      (!lines || (line !== null && line >= lines.first && line <= lines.last)),
  );
}
