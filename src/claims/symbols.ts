import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { hasExtension } from '../memory/path-set.ts';
import { type Span, spanAt } from '../memory/text/spans.ts';

export interface SymbolClaim extends Span {
  readonly name: string;
}

/** One plain word is as likely a value, a column or a command, so a name needs parts, a call, or a value in capitals. */
const NAME =
  /(?<![\w$])(?:[A-Za-z_$][\w$]*?(?:[a-z\d][A-Z]|[A-Z][A-Z][a-z]|[A-Za-z\d]_[A-Za-z\d])[\w$]*|[A-Za-z]\w{3,}(?=\(|(?<=[A-Z]{4}) ?=))/y;
const MIN_NAME = 4;
const MAX_NAME = 80;
/** Every name holds one of these, and plain prose few, so only the words around them are looked at. */
const HINT = /[A-Z_(](?<=\w.)/g;
const WORD_AROUND = /(?<=([\w$]*))[\w$]*/y;

/** Part of a file's name, a flag, an address or a pattern such as `make_*`. */
function isPartOfOther(text: string, { start, end }: Span): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 12)];
  return (
    /\w?[-*@]$|\[\[$/.test(before.replace('**', '')) || /^(?:-\w|\*(?!\*)|\{|\]\])/.test(after) || text[end - 1] === '_'
  );
}

function isInPath(document: Document, span: Span): boolean {
  const token =
    /^[\w./{},-]*/.exec(document.text.slice(span.start, span.start + 2 * MAX_NAME))?.[0].replace(/[.,]+$/, '') ?? '';
  return (
    (hasExtension(token) && /\.[a-z]{1,4}$/.test(token) && document.text[span.start + token.length] !== '(') ||
    token.endsWith('/')
  );
}

function wordAround(text: string, offset: number): Span {
  WORD_AROUND.lastIndex = offset;
  const before = WORD_AROUND.exec(text)?.[1] ?? '';
  return { start: offset - before.length, end: WORD_AROUND.lastIndex };
}

/** The names of code in a note's text: in backticks, or in prose where their form gives them away. */
export const symbolsOf = perObject((document: Document): SymbolClaim[] => {
  const { text, outline } = document;
  const symbols: SymbolClaim[] = [];
  HINT.lastIndex = document.bodyStart;
  for (let hint = HINT.exec(text); hint; hint = HINT.exec(text)) {
    const span = wordAround(text, hint.index - 1);
    HINT.lastIndex = span.end + 1;
    NAME.lastIndex = span.start;
    const name = document.slice(span);
    if (name.length < MIN_NAME || name.length > MAX_NAME || !NAME.test(text) || !document.isTextAt(span.start))
      continue;
    const isCode = spanAt(outline.codeSpans, span.start) !== undefined;
    const isNamed = isCode || (/[a-z][A-Z]|_/.test(name) && !spanAt(outline.links, span.start));
    if (isNamed && !isPartOfOther(text, span) && !isInPath(document, span))
      symbols.push({ start: span.start, end: span.end, name });
  }
  return symbols;
});
