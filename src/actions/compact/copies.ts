import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { sentenceAt } from '../../memory/markdown/sentences.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Span, spanAt, spanOfMatch, spansIn } from '../../memory/text/spans.ts';
import { escapeRegExp } from '../../memory/text/words.ts';
import type { Reader } from './reader.ts';
import type { Cut } from './shorten.ts';

/** A place where text that is cut from a row already stands, character for character but for white space. */
export interface Copy {
  readonly note: Document;
  readonly span: Span;
  /** It is a whole sentence there, and meant in the same sense. */
  readonly isProof: boolean;
}

/** Nobody copies a longer sentence, and a pattern cannot be of any length. */
const LONGEST = 2000;
const CLAUSE_START = /(?:^|[.!?:;,—–(|。；，]|\s-)[\s*_"']*$/;
const CLAUSE_END = /^[\s*_"']*(?:$|[.!?:;,—–()|。；，-])/;
const STOP = /[.。]$/;

function surroundingOf(note: Document, offset: number): Span | undefined {
  const description = note.header?.field('description');
  if (offset < note.bodyStart) return description && spanAt([description], offset);
  return note.isTextAt(offset) ? sentenceAt(note, offset) : undefined;
}

/** The text must be a clause of its own, since "never run it" holds the words of "run it" and not its meaning. */
function copyAt(note: Document, span: Span, reader: Reader): Copy[] {
  const around = surroundingOf(note, span.start);
  const { struck } = note.outline;
  if (!around || spanAt(struck, span.start) || spansIn(struck, span).length > 0) return [];
  const [before, after] = [note.text.slice(around.start, span.start), note.text.slice(span.end, around.end)];
  if (!CLAUSE_START.test(before.slice(-20)) || !CLAUSE_END.test(after)) return [];
  const sense = reader.senseAt(note, span);
  const isWhole = /^["']?$/.test(before) && /^[.。]?["']?$/.test(after);
  return sense === 'disowned' ? [] : [{ note, span, isProof: isWhole && sense === 'same' }];
}

const squashedTextOf = perObject((note: Document) => squash(note.text));

function copiesIn(note: Document, text: string, reader: Reader): Copy[] {
  // A pattern takes far longer to make than this look.
  if (text === '' || text.length > LONGEST || !squashedTextOf(note).includes(text)) return [];
  const pattern = new RegExp(escapeRegExp(text).replaceAll(' ', '\\s+'), 'g');
  return [...note.text.matchAll(pattern)].flatMap((match) => copyAt(note, spanOfMatch(match), reader));
}

/** The best copy of a cut among the files that its row points at. */
export function copyOf({ text, sentence }: Cut, targets: readonly Document[], reader: Reader): Copy | undefined {
  const whole = sentence.replace(STOP, '');
  const tail = text.replace(/^[\s;:,—–-]+/, '').replace(STOP, '');
  const copies = targets.flatMap((note) => [
    ...copiesIn(note, whole, reader),
    // Without the start of its sentence, the tail may be said of something else.
    ...(tail === whole ? [] : copiesIn(note, tail, reader).map((copy) => ({ ...copy, isProof: false }))),
  ]);
  return copies.find(({ isProof }) => isProof) ?? copies[0];
}
