import type { Document } from '../../memory/document.ts';
import type { Span } from '../../memory/text/spans.ts';

/** What a fix needs to know of the sense of a text. Actions read no claims, so the check passes this in. */
export interface Reader {
  /** False for a text in a language that the reader does not know. */
  isUnderstood(note: Document): boolean;
  isFinished(note: Document): boolean;
  /** What a heading or a row says of its own work, if anything. */
  progressOf(text: string): 'finished' | 'log' | 'open' | undefined;
  /** How a note means a text that it holds: as that text reads alone, perhaps otherwise, or as untrue. */
  senseAt(note: Document, span: Span): 'same' | 'unsure' | 'disowned';
}
