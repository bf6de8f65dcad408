import type { Span } from '../../memory/text/spans.ts';

export interface Typed {
  readonly text: string;
  readonly cursor: number;
}

/** The keys of a shell's line editor that are another key's twins. */
const TWINS: Readonly<Record<string, string>> = {
  'ctrl-a': 'home',
  'ctrl-e': 'end',
  'ctrl-b': 'left',
  'ctrl-f': 'right',
  'ctrl-d': 'delete',
  'alt-b': 'word-left',
  'alt-f': 'word-right',
  'alt-d': 'word-delete',
};

const WORD_BEFORE = /[\p{L}\p{M}\p{N}_]*[^\p{L}\p{M}\p{N}_]*$/u;
const WORD_AFTER = /^[^\p{L}\p{M}\p{N}_]*[\p{L}\p{M}\p{N}_]*/u;
/** No step looks further than this, so that a key costs the same in a text of any length. */
const LONGEST_STEP = 200;

export const rowAt = (rows: readonly Span[], cursor: number): number =>
  rows.findLastIndex(({ start }) => start <= cursor);

function cursorInRow({ text, cursor }: Typed, rows: readonly Span[], by: 1 | -1): number {
  const at = rowAt(rows, cursor);
  const [own, other] = [rows[at], rows[at + by]];
  if (!own || !other) return by < 0 ? 0 : text.length;
  const column = [...text.slice(own.start, cursor)].length;
  return other.start + [...text.slice(other.start, other.end)].slice(0, column).join('').length;
}

/** A line of text after one key. A key's name is one character, or a word such as "left". `rows` is how it wraps. */
export function afterKey(typed: Typed, name: string, rows: () => readonly Span[]): Typed {
  const { text, cursor } = typed;
  const back = (step: RegExp): number =>
    cursor - (step.exec(text.slice(Math.max(0, cursor - LONGEST_STEP), cursor))?.[0].length ?? 0);
  const forth = (step: RegExp): number =>
    cursor + (step.exec(text.slice(cursor, cursor + LONGEST_STEP))?.[0].length ?? 0);
  const movedTo = (offset: number): Typed => ({ text, cursor: offset });
  const replaced = (start: number, end: number, words = ''): Typed => ({
    text: text.slice(0, start) + words + text.slice(end),
    cursor: start + words.length,
  });
  switch (TWINS[name] ?? name) {
    case 'left':
      return movedTo(back(/.$/su));
    case 'right':
      return movedTo(forth(/^./su));
    case 'word-left':
      return movedTo(back(WORD_BEFORE));
    case 'word-right':
      return movedTo(forth(WORD_AFTER));
    case 'up':
    case 'down':
      return movedTo(cursorInRow(typed, rows(), name === 'up' ? -1 : 1));
    case 'home':
      return movedTo(0);
    case 'end':
      return movedTo(text.length);
    case 'backspace':
      return replaced(back(/.$/su), cursor);
    case 'delete':
      return replaced(cursor, forth(/^./su));
    case 'word-backspace':
      return replaced(back(WORD_BEFORE), cursor);
    case 'word-delete':
      return replaced(cursor, forth(WORD_AFTER));
    case 'ctrl-w':
      return replaced(back(/\S*\s*$/), cursor);
    case 'ctrl-u':
      return replaced(0, cursor);
    case 'ctrl-k':
      return replaced(cursor, text.length);
    case 'space':
    case 'tab':
    case 'enter':
      return replaced(cursor, cursor, ' ');
    default:
      return /^\P{Cc}$/u.test(name) ? replaced(cursor, cursor, name) : typed;
  }
}
