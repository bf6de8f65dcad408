import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import { type Span, spanAt, trimSpan } from '../text/spans.ts';
import { wordSet } from '../text/words.ts';
import type { Block } from './outline.ts';

export interface Sentence extends Span {
  readonly block: Block;
}

const ABBREVIATIONS = wordSet('e.g i.e vs cf approx incl excl resp esp fig mr mrs ms dr st ca');
const MAY_HOLD_SEVERAL = /[.!?][)"'”’*_]*\s|[\n。！？]/;
const TOKEN = /(`{1,9})[^`]+\1|\*\*|[([]|[)\]]|(?<![.!?])[.!?]+[)"'”’*_]*(?=\s)|[。！？][」』）]*|\n/g;
/** An unclosed bracket or bold mark stops holding a sentence together after this many characters. */
const MAX_ENCLOSED = 400;

function endsSentence(text: string, at: number, after: number): boolean {
  const word = /[\w.]*$/.exec(text.slice(Math.max(0, at - 8), at))?.[0].toLowerCase() ?? '';
  if (ABBREVIATIONS.has(word)) return false;
  const trailsOff = word === 'etc' || text.startsWith('..', at);
  return !trailsOff || /^\s+[A-Z]/.test(text.slice(after, after + 8));
}

/** Tells a new line of its own, such as `**Why:** …`, from the next line of hard-wrapped prose. */
function startsOwnLine(text: string, at: number): boolean {
  const next = text.slice(at + 1, at + 60).trimStart();
  if (/^\*\*[^*\n]{1,40}(?::\*\*|\*\*:)/.test(next)) return true;
  const line = text.slice(text.lastIndexOf('\n', at - 1) + 1, at).trim();
  const isUnwrapped = line.length < 40 || line.length > 130;
  return (
    isUnwrapped && /^[A-Z][a-z]/.test(next) && !/(?:[,(:]|\b(?:the|an?|of|to|in|and|or|with|by|for|on))$/.test(line)
  );
}

/** Splits prose at the ends of its sentences, but never inside code, brackets or bold text. */
export function splitSentences(text: string): Span[] {
  if (!MAY_HOLD_SEVERAL.test(text)) return [{ start: 0, end: text.length }];
  const spans: Span[] = [];
  let start = 0;
  let brackets = 0;
  let bold = false;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: token, index } = match;
    if (token[0] === '`') continue;
    if (token.includes('**')) bold = !bold;
    if (token === '(' || token === '[') brackets++;
    else if (/[)\]]/.test(token)) brackets = Math.max(0, brackets - 1);
    const end = index + token.length;
    const isEnd =
      token === '\n' ? startsOwnLine(text, index) : /^[.!?。！？]/.test(token) && endsSentence(text, index, end);
    if (!isEnd || ((brackets > 0 || bold) && end - start < MAX_ENCLOSED)) continue;
    spans.push({ start, end });
    start = end;
    brackets = 0;
    bold = false;
  }
  spans.push({ start, end: text.length });
  return spans.map((span) => trimSpan(text, span)).filter((span) => span.end > span.start);
}

/** Every sentence of a document. A heading or a table row counts as one; code has none. */
export const sentencesOf = perObject((document: Document): Sentence[] => {
  const sentences: Sentence[] = [];
  for (const block of document.outline.blocks) {
    if (block.kind === 'code') continue;
    if (block.kind !== 'paragraph') sentences.push({ start: block.start, end: block.end, block });
    else {
      for (const { start, end } of splitSentences(document.slice(block))) {
        sentences.push({ start: block.start + start, end: block.start + end, block });
      }
    }
  }
  return sentences;
});

export const sentenceAt = (document: Document, offset: number): Sentence | undefined =>
  spanAt(sentencesOf(document), offset);
