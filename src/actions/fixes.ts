import type { Document } from '../memory/document.ts';
import { UserError } from '../memory/errors.ts';
import { sentenceAt } from '../memory/markdown/sentences.ts';
import { squash } from '../memory/text/lines.ts';
import { type Span, trimSpan } from '../memory/text/spans.ts';
import { removePassage } from './build/removal.ts';
import { replace } from './build/text-edits.ts';
import type { Edit, Fix, Requirement } from './edit.ts';

export const LAST_COPY = 'This text stands nowhere else.';

/** A fix that is never made in bulk. */
export const editFix = (kind: string, title: string, edits: () => readonly Edit[]): Fix => ({
  kind,
  title,
  safe: false,
  build: () => ({ edits: edits() }),
});

export function retargetFix(
  document: Document,
  span: Span,
  text: string,
  { safe, requires }: { safe: boolean; requires?: Requirement },
): Fix {
  return {
    kind: 'retarget',
    title: `Point at ${text}`,
    safe,
    build: () => ({ edits: [replace(document, span, text)], requires: requires ? [requires] : [] }),
  };
}

export function removalFix(document: Document, span: Span, title: string): Fix | undefined {
  const edit = removePassage(document, span);
  return edit && { ...editFix('remove', title, () => [edit]), caution: LAST_COPY };
}

export function removeSentenceFix(document: Document, offset: number): Fix | undefined {
  const sentence = sentenceAt(document, offset);
  return (
    sentence && removalFix(document, sentence, sentence.block.kind === 'row' ? 'Remove the row' : 'Remove the sentence')
  );
}

/** Lets the user write the sentence at `offset` anew, starting from its present text. */
export function rewordFix(document: Document, offset: number): Fix {
  const sentence = sentenceAt(document, offset);
  const span = sentence ?? trimSpan(document.text, document.lineSpan(document.lineAt(offset)));
  const text = document.slice(span);
  const draft = squash(sentence?.block.quoted ? text.replace(/\n[ \t]*>/g, '\n') : text);
  return {
    kind: 'reword',
    title: `Reword the ${sentence?.block.kind === 'paragraph' ? 'sentence' : 'line'}`,
    safe: false,
    input: { prompt: 'The new wording', draft },
    build: (value) => ({ edits: [replace(document, span, wordsGiven(value))] }),
  };
}

/** The user's words as one line. */
export function wordsGiven(value: string): string {
  const words = squash(value);
  if (words === '') throw new UserError('This fix needs some text.');
  return words;
}

/** Marks a fix as one that writes to an instruction file, which the user must confirm by name. */
export function editsInstructions(fix: Fix, { path: file }: { readonly path: string }): Fix {
  return {
    ...fix,
    caution: `This edits the instruction file ${file}.`,
    build(value) {
      const patch = fix.build(value);
      return { ...patch, reaches: [...(patch.reaches ?? []), file] };
    },
  };
}
