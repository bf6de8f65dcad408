import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { sentenceAt } from '../memory/markdown/sentences.ts';
import { maskCode } from '../memory/text/mask-code.ts';
import { type Span, spanOfMatch } from '../memory/text/spans.ts';
import { termsOf } from '../memory/text/terms.ts';
import { DONE_MARK, DONE_WORD, OPEN_STATUS, OPEN_WORD, STATUS_FORMS } from './lexicon.ts';

/** Says that a named thing is not there yet, is not committed, or is a pull request that is still open. */
export interface StatusClaim extends Span {
  readonly kind: keyof typeof STATUS_FORMS;
  readonly name: string;
}

/** Each status names code or a number. */
const MAY_HOLD_ONE = /`\s+(?:is|has|are|does|(?:[a-z]+\s+)?yet)|PR\b|ull request/;

export const statusesOf = perObject((document: Document): StatusClaim[] => {
  if (!MAY_HOLD_ONE.test(document.text)) return [];
  return Object.entries(STATUS_FORMS).flatMap(([kind, form]) =>
    [...document.text.matchAll(form)].flatMap((match) => {
      const span = spanOfMatch(match);
      const sentence = sentenceAt(document, span.start);
      const name = match.slice(1).find(Boolean)?.replace(/\(\)$/, '');
      return name && sentence && span.end <= sentence.end ? [{ ...span, name, kind: kind as StatusClaim['kind'] }] : [];
    }),
  );
});

/** A part of a summary that calls some work unfinished. */
export interface OpenWork {
  readonly words: string;
  /** What the work is; empty if it is all that the summary is about. */
  readonly terms: ReadonlySet<string>;
}

export function openWorkIn(summary: string): OpenWork[] {
  return maskCode(summary)
    .replace(/\((later|planned|todo|next|pending)\)/gi, '$1:')
    .split(/[,;()+]|\s[—–-]+\s|\.\s/)
    .flatMap((clause) => {
      const [words] = OPEN_STATUS.exec(clause.trim()) ?? [];
      return words ? [{ words: clause.trim(), terms: termsOf(clause.replace(words, '')) }] : [];
    });
}

/** The opening of a paragraph or a heading that marks work as done, with the terms that name the work. */
export const finishedWorkOf = perObject((note: Document): (Span & { terms: ReadonlySet<string> })[] =>
  note.outline.blocks.flatMap((block) => {
    const [head = ''] =
      block.kind === 'code'
        ? []
        : note.text.slice(block.start, Math.min(block.end, block.start + 100)).split(/[:;]|\.\s|\n/);
    return DONE_MARK.test(head) && !OPEN_WORD.test(head) && !/\bnot\b/i.test(head)
      ? [{ start: block.start, end: block.start + head.length, terms: termsOf(head) }]
      : [];
  }),
);

export const mentionsDone = (text: string): boolean => DONE_WORD.test(text.replace(/\bnot (?:yet )?\w+/gi, ''));
