import { readingAt } from '../../claims/reading.ts';
import { type Statement, statementAt } from '../../claims/statements.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type Span, spanAt } from '../../memory/text/spans.ts';
import { escapeRegExp } from '../../memory/text/words.ts';
import { BAN_AFTER, BAN_BEFORE, BAN_FRAME, FAILS_AFTER, FAILS_BEFORE } from './wording.ts';

/** A longer statement explains or tells a story, and is no plain order. */
const MAX_STATEMENT = 400;

/** Some words of a statement, with the rest of it on one line and without emphasis. */
export interface Mention extends Span {
  readonly document: Document;
  readonly statement: Statement;
  readonly before: string;
  readonly text: string;
  readonly after: string;
  /** In a code span or a code block. */
  readonly isCode: boolean;
}

const plain = (text: string): string => text.replaceAll('**', '').replace(/\s+/g, ' ');

/** Undefined where nothing is laid down: in a heading, a comment, or a statement too long. */
export function mentionAt(
  document: Document,
  { start, end }: Span,
  statement = statementAt(document, start),
): Mention | undefined {
  if (!statement || statement.block.kind === 'heading' || statement.end - statement.start > MAX_STATEMENT)
    return undefined;
  const { text, outline } = document;
  if (end > statement.end || spanAt(outline.comments, start)) return undefined;
  const before = plain(text.slice(statement.start, start));
  const isInBlock = statement.block.kind === 'code';
  if (isInBlock && /(?:^|\s)(?:#|\/\/)/.test(before)) return undefined;
  const isCode = isInBlock || spanAt(outline.codeSpans, start) !== undefined;
  const after = plain(text.slice(end, statement.end));
  return { document, statement, start, end, before, text: plain(text.slice(start, end)), after, isCode };
}

/**
 * Where a pattern matches, or its group if it has one at its end. One search of the whole text is far quicker than a look
 * at each statement, and `matchAll` would copy the pattern for each note.
 */
export function spansOf({ text }: Document, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    spans.push({ start: pattern.lastIndex - (match[1] ?? match[0]).length, end: pattern.lastIndex });
  }
  return spans;
}

export function mentionsIn(document: Document, pattern: RegExp): Mention[] {
  return spansOf(document, pattern).flatMap((span) => mentionAt(document, span) ?? []);
}

/** The same, grown to the whole code span that it stands in. */
export function withCodeSpan(mention: Mention): Mention {
  const { document, statement, start } = mention;
  return mentionAt(document, spanAt(document.outline.codeSpans, start) ?? mention, statement) ?? mention;
}

export const statementOf = ({ before, text, after }: Mention): string => before + text + after;

/** Whether its paragraph, item or block also has this name. */
export const namesToo = ({ document, statement }: Mention, name: string): boolean =>
  new RegExp(`(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`, 'i').test(document.slice(statement.block));

/** The heading and the line that introduce a statement. */
export function frameOf({ document, statement: { block } }: Mention): string {
  const lead = block.lead && document.text.slice(Math.max(block.lead.start, block.lead.end - 100), block.lead.end);
  return `${block.heading?.text ?? ''}\n${plain(lead ?? '')}`;
}

const isUnderBan = (mention: Mention): boolean => BAN_FRAME.test(frameOf(mention)) || /❌|🚫/u.test(mention.before);

export const isBanned = ({ before, after }: Mention): boolean => BAN_BEFORE.test(before) || BAN_AFTER.test(after);

export const readingOf = perObject((mention: Mention) => readingAt(mention.document, mention));

/** Whether anything around a mention says no: the reader's denial, a list of bans, or "it fails" after it. */
export const isDoubted = (mention: Mention): boolean =>
  readingOf(mention).isDenied ||
  isUnderBan(mention) ||
  FAILS_BEFORE.test(mention.before) ||
  FAILS_AFTER.test(withCodeSpan(mention).after);
