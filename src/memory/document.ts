import fs from 'node:fs';
import { causeOf, codeOf } from './errors.ts';
import { readNote } from './files.ts';
import { Frontmatter } from './markdown/frontmatter.ts';
import type { Heading, Outline } from './markdown/outline.ts';
import { parseMarkdown } from './markdown/parse.ts';
import type { DecodedText, TextFormat } from './text/encoding.ts';
import { lineStartsOf } from './text/lines.ts';
import { countWhile, type Span, spanAt } from './text/spans.ts';

/** One Markdown file as it was when it was read. Lines count from 1; the text has no BOM and keeps its line ends. */
export class Document {
  readonly path: string;
  readonly text: string;
  readonly format: TextFormat;
  readonly modifiedAt: number;
  readonly header: Frontmatter | undefined;
  readonly outline: Outline;
  #starts: number[] | undefined;

  constructor(path: string, { text, format }: DecodedText, modifiedAt: number) {
    this.path = path;
    this.text = text;
    this.format = format;
    this.modifiedAt = modifiedAt;
    this.header = Frontmatter.of(text);
    this.outline = parseMarkdown(text, this.bodyStart);
  }

  get bodyStart(): number {
    return this.header?.end ?? 0;
  }

  get #lineStarts(): number[] {
    this.#starts ??= lineStartsOf(this.text);
    return this.#starts;
  }

  get lineCount(): number {
    return this.#lineStarts.length;
  }

  lineAt(offset: number): number {
    return Math.max(
      1,
      countWhile(this.#lineStarts, (start) => start <= offset),
    );
  }

  /** Without its line end. */
  lineSpan(line: number): Span {
    const start = this.#lineStarts[line - 1] ?? this.text.length;
    let end = this.#lineStarts[line] ?? this.text.length;
    if (end > start && this.text[end - 1] === '\n') end--;
    if (end > start && this.text[end - 1] === '\r') end--;
    return { start, end };
  }

  lineText(line: number): string {
    return this.slice(this.lineSpan(line));
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  headingAt(offset: number): Heading | undefined {
    const { headings } = this.outline;
    return headings[countWhile(headings, ({ start }) => start <= offset) - 1];
  }

  /** False in the header, in code blocks and in comments. Code spans count as text. */
  isTextAt(offset: number): boolean {
    const block = spanAt(this.outline.blocks, offset);
    return block !== undefined && block.kind !== 'code' && !spanAt(this.outline.comments, offset);
  }

  withText(text: string): Document {
    return new Document(this.path, { text, format: this.format }, this.modifiedAt);
  }
}

export interface Unreadable {
  readonly path: string;
  readonly cause: string;
}

const stampOf = ({ ino, size, mtimeMs, ctimeMs }: fs.Stats): number[] => [ino, size, mtimeMs, ctimeMs];

/** Reads and parses each file once, and again only after it has changed. */
export class DocumentCache {
  readonly #kept = new Map<string, { stamp: number[]; document: Document }>();

  read(path: string): Document | Unreadable {
    try {
      const stats = fs.statSync(path);
      const stamp = stampOf(stats);
      const kept = this.#kept.get(path);
      if (kept?.stamp.every((part, at) => part === stamp[at])) return kept.document;
      const document = new Document(path, readNote(path, stats), stats.mtimeMs);
      this.#kept.set(path, { stamp, document });
      return document;
    } catch (error) {
      return { path, cause: codeOf(error) === 'ENOENT' ? 'it links to a file that does not exist' : causeOf(error) };
    }
  }

  /** The document as it was last read, which is the text that the findings describe. */
  last(path: string): Document | undefined {
    return this.#kept.get(path)?.document;
  }

  /** File times can be too coarse to tell two quick writes apart, so a writer says what it touched. */
  forget(path: string): void {
    this.#kept.delete(path);
  }
}
