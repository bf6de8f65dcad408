import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import type { Block } from '../memory/markdown/outline.ts';
import { sentenceAt, sentencesOf } from '../memory/markdown/sentences.ts';
import { type Span, spanAt, spanOfMatch } from '../memory/text/spans.ts';

/** A sentence, a heading, a table row or a line of a shell block. */
export interface Statement extends Span {
  readonly block: Block;
}

const SHELL_FENCE =
  /^(?:`{3,}|~{3,})[ \t]*(?:(?:(?:ba|z)?sh|shell|console|terminal|fish|powershell|pwsh)[ \t]*)?\r?\n/i;

/** The lines of the code blocks that are marked as shell, or not marked at all. */
export const shellLinesOf = perObject((document: Document): Statement[] =>
  document.outline.blocks
    .filter(({ kind }) => kind === 'code')
    .flatMap((block) => {
      const code = document.slice(block);
      if (!SHELL_FENCE.test(code)) return [];
      return [...code.matchAll(/\S(?:[^\r\n]*\S)?/g)]
        .filter(([line]) => !/^(?:```|~~~)/.test(line))
        .map((line) => ({ ...spanOfMatch(line, block.start), block }));
    }),
);

export const statementsOf = perObject((document: Document): Statement[] =>
  [...sentencesOf(document), ...shellLinesOf(document)].sort((a, b) => a.start - b.start),
);

export const statementAt = (document: Document, offset: number): Statement | undefined =>
  sentenceAt(document, offset) ?? spanAt(shellLinesOf(document), offset);
