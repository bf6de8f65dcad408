import type { Limits } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { budgetOf, type IndexSize, type LoadedIndex, type StoreRules } from '../../memory/stores/rules.ts';
import { spanAt, spansIn } from '../../memory/text/spans.ts';

export type { IndexSize };

function loadedLines(index: Document): { line: number; text: string }[] {
  const comments = index.outline.comments.filter(({ isBlock }) => isBlock);
  const lines: { line: number; text: string }[] = [];
  const first = index.bodyStart >= index.text.length ? index.lineCount + 1 : index.lineAt(index.bodyStart);
  for (let line = first; line <= index.lineCount; line++) {
    const span = index.lineSpan(line);
    const hidden = new Set(
      [spanAt(comments, span.start), ...spansIn(comments, span)].filter((one) => one !== undefined),
    );
    let [text, at] = ['', span.start];
    for (const { start, end } of hidden) {
      text += index.text.slice(at, Math.max(at, start));
      at = Math.min(end, span.end);
    }
    text += index.text.slice(at, span.end);
    if (text.trim() !== '' || (hidden.size === 0 && lines.length > 0)) lines.push({ line, text });
  }
  while (lines.at(-1)?.text.trim() === '') lines.pop();
  return lines;
}

export const MEMORY_RULES = {
  indexName: 'MEMORY.md',
  listsNotes: true,
  limit: {
    cut: { lines: 200, characters: 25_000 },
    warning: { lines: 150, characters: 20_000 },
    countedLines: loadedLines,
  },
} satisfies StoreRules;

export const CLAUDE_STORE = { agent: 'Claude Code', rules: MEMORY_RULES };

export const measureIndex = (index: Document, limits: Limits): LoadedIndex =>
  budgetOf(MEMORY_RULES.limit, limits).measure(index);
