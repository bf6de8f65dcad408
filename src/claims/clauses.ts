import type { Document } from '../memory/document.ts';
import type { Block } from '../memory/markdown/outline.ts';
import { type Span, spanAt } from '../memory/text/spans.ts';
import type { Statement } from './statements.ts';

/** The words around a name, with other names blanked, so that `removed.ts` or docs/old/ do not read as words. */
export interface Surroundings {
  /** From the start of the statement, and to its end. */
  readonly before: string;
  readonly after: string;
  /** The part of the statement that speaks of the name, which stands in it as §. */
  readonly clause: string;
  /** The nearest heading, and the line that introduces the list, table or code. */
  readonly frame: string;
}

/** Words further from a name than this are about something else. */
const REACH = 300;
/** A statement up to this long is about one thing. */
const ONE_CLAUSE = 110;
const CLAUSE_BREAK = /;|\s(?:—|–|--)\s|[.!?]\s/;
const LABEL = /^[^:§]{1,50}:/;

/** "renamed/split" is a pair of verbs, and no path. */
const blank = (text: string): string =>
  text
    .replace(/`[^`]*`|(?<![\w.~/-])(?![a-z]+ed\/[a-z]+ (?:into|to|in)\b)[\w.~-]*\/[\w./-]+|§/g, '`…`')
    .replace(/\s+/g, ' ');

/** Drops the remarks in brackets, inner ones first. */
const withoutRemarks = (text: string): string => text.replace(/\([^()]*\)/g, '').replace(/\([^()]*\)/g, '');

/** memtend's own mark. It is about the name that it gives, or else the one just before it, and no other. */
const MARK = / \((?:\S{1,200} )?removed in [\da-f]{7}\)/g;

/** Whether any mention of a name in its statement has been marked. */
function isMarked(statement: string, name: string): boolean {
  if (!statement.includes('removed in ')) return false;
  const after = statement.split(name).slice(1);
  return after.some((text) => /^(?:(?:[^a-zA-Z`]{0,40}|[^`]{0,80}`+) \(| )removed in [\da-f]{7}\)/.test(text));
}

function clauseOf(before: string, after: string): string {
  if (before.length + after.length <= ONE_CLAUSE) return `${before}§${after}`;
  const opening = withoutRemarks(before).split(CLAUSE_BREAK);
  const label = opening.length > 1 ? (LABEL.exec(before)?.[0] ?? '') : '';
  // What follows the name at once is about it, also behind a dash or in brackets.
  const [remark = ''] = /^(?:[^\w`]{0,3}`…`)*\W{0,3}(?:\([^()]*\)|(?:—|–|--)\s[^;,(]{0,60})/.exec(after) ?? [];
  return `${label}${opening.at(-1)}§${remark}${withoutRemarks(after.slice(remark.length)).split(CLAUSE_BREAK)[0]}`;
}

function frameOf(document: Document, block: Block): string {
  const lead =
    block.lead && document.text.slice(Math.max(block.lead.start, block.lead.end - ONE_CLAUSE), block.lead.end);
  const introduces = lead !== undefined && (block.item?.parent !== undefined || /:\W*$|：[\s*_]*$/.test(lead));
  const heading = block.kind === 'heading' || block.heading?.depth === 1 ? '' : (block.heading?.text ?? '');
  return `${blank(heading.slice(0, REACH))}\n${introduces ? blank(lead) : ''}`;
}

/** A shell line is explained by its own comment, and by the one above it. */
function commentsOn(document: Document, { start, end }: Statement): [string, string] {
  const above = document.lineText(document.lineAt(start) - 1).trim();
  const own = /(?:^|\s)#\s(.*)/.exec(document.text.slice(start, Math.min(end, start + REACH)))?.[1] ?? '';
  return [above.startsWith('#') ? `${blank(above.slice(0, REACH))} ` : '', ` ${blank(own)}`];
}

export function surroundingsOf(document: Document, statement: Statement | undefined, name: Span): Surroundings {
  const own = spanAt(document.outline.codeSpans, name.start) ?? name;
  const { start, end } = statement ?? own;
  const cutAt = Math.max(start, own.start - REACH);
  const from = spanAt(document.outline.codeSpans, cutAt)?.start ?? cutAt;
  const [before = '', after = ''] =
    statement?.block.kind === 'code'
      ? commentsOn(document, statement)
      : [document.text.slice(from, own.start), document.text.slice(own.end, Math.min(end, own.end + REACH))].map(
          (text) => blank(text.replace(MARK, '')).slice(-2 * REACH),
        );
  const near = document.text.slice(from, Math.min(end, own.end + REACH));
  const remark = isMarked(near, document.slice(name)) ? ' (removed)' : '';
  return {
    before,
    after,
    clause: clauseOf(before, remark + after),
    frame: statement ? frameOf(document, statement.block) : '',
  };
}

/** A whole statement as one clause, for a question about all of it. */
export function wholeOf(document: Document, statement: Statement): Surroundings {
  const text = blank(document.text.slice(statement.start, Math.min(statement.end, statement.start + 2 * REACH)));
  return { before: text, after: '', clause: text, frame: frameOf(document, statement.block) };
}
