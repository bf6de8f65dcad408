import type { Limits } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { spanAt, spansIn } from '../../memory/text/spans.ts';

export interface IndexSize {
  readonly lines: number;
  /** UTF-16 units, as Claude Code counts them. */
  readonly characters: number;
}

export interface LoadedIndex extends IndexSize {
  /** The first line of the file that Claude Code does not load. */
  readonly cutLine: number | undefined;
}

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

/** Measures MEMORY.md as Claude Code loads it: without its header and block comments, and cut at a whole line. */
export function measureIndex(index: Document, limits: Limits): LoadedIndex {
  const lines = loadedLines(index);
  let characters = 0;
  let cutLine: number | undefined;
  for (const [at, { line, text }] of lines.entries()) {
    characters += text.length + (at > 0 ? 1 : 0);
    if (at >= limits.indexLines || characters > limits.indexCharacters) cutLine ??= line;
  }
  return { lines: lines.length, characters, cutLine };
}
