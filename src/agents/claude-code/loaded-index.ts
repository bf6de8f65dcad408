import { isPresent } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { LoadedLine, StoreRules } from '../../memory/stores/rules.ts';
import { type Span, spanAt, spansIn } from '../../memory/text/spans.ts';

/** The comments that are blocks of the text itself. One in a list, a quote or a fence is loaded. */
function strippedComments({ outline: { comments, parts }, text }: Document): Span[] {
  return comments
    .filter(({ start, isBlock }) => isBlock && spanAt(parts, start)?.kind === 'html')
    .filter(
      ({ start, end }) =>
        text.endsWith('-->', end) && text.slice(spanAt(parts, start)?.start).trimStart().startsWith('<!--'),
    );
}

/** The index as it is loaded: without its header, its block comments, and blank lines at both ends. */
function loadedLines(index: Document): LoadedLine[] {
  const comments = strippedComments(index);
  const lines: LoadedLine[] = [];
  const first = index.bodyStart >= index.text.length ? index.lineCount + 1 : index.lineAt(index.bodyStart);
  let followsComment = false;
  for (let line = first; line <= index.lineCount; line++) {
    const span = index.lineSpan(line);
    const hidden = new Set([spanAt(comments, span.start), ...spansIn(comments, span)].filter(isPresent));
    let [text, at] = ['', span.start];
    for (const { start, end } of hidden) {
      text += index.text.slice(at, Math.max(at, start));
      at = Math.min(end, span.end);
    }
    text += index.text.slice(at, span.end);
    const isBlank = text.trim() === '';
    followsComment = isBlank && (hidden.size > 0 || (followsComment && text === ''));
    // Stripping a comment also turns every line end into a line feed.
    const carriageReturn = comments.length === 0 && index.text.startsWith('\r\n', span.end) ? '\r' : '';
    if (!followsComment && (!isBlank || lines.length > 0)) lines.push({ line, text: text + carriageReturn });
  }
  while (lines.at(-1)?.text.trim() === '') lines.pop();
  const last = lines.pop();
  return last ? [...lines, { ...last, text: last.text.trimEnd() }] : lines;
}

export const MEMORY_RULES = {
  indexName: 'MEMORY.md',
  listsNotes: true,
  takesSuggestions: true,
  limit: {
    cut: { lines: 200, characters: 25_000 },
    warning: { lines: 150, characters: 20_000 },
    countedLines: loadedLines,
  },
} satisfies StoreRules;

export const SUBAGENT_RULES: StoreRules = { ...MEMORY_RULES, takesSuggestions: false };
