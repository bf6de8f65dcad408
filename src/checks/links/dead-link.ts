import type { Document } from '../../memory/document.ts';
import { NOT_IN_CLONES, NOT_YET_MADE } from '../../memory/links/link-words.ts';
import type { Span } from '../../memory/text/spans.ts';

/** A link of any form whose target is not there. */
export interface DeadLink extends Span {
  readonly note: Document;
  /** The target as written, decoded. */
  readonly name: string;
  /** Where that leads. */
  readonly file: string;
  /** Where the target is written, without its anchor. */
  readonly address: Span;
  readonly subject: string;
  readonly message: string;
  /** The text of a Markdown link, which can stay without it. */
  readonly label?: Span | undefined;
  /** It may be a sample, or about another repository, so it counts only if the project once had its target. */
  readonly needsHistory?: boolean | undefined;
  /** Writes a path from the note as this form of link has it. Undefined if the form cannot hold it. */
  readonly spell: (name: string) => string | undefined;
}

/** A form that has no way to escape a character. */
export const spellBare = (name: string): string | undefined => (/[\s`|<>[\]]/.test(name) ? undefined : name);

/** Whether the words after a link say that its target is on some machines only, or is still to be written. */
export function isSaidToBeAbsent(note: Document, link: Span): boolean {
  const after = note.text.slice(link.end, link.end + 200);
  return [NOT_IN_CLONES, NOT_YET_MADE].some((words) => words.test(after.toLowerCase()));
}
