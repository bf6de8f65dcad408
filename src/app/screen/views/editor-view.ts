import { maskSecrets } from '../../../memory/text/display.ts';
import type { Span } from '../../../memory/text/spans.ts';
import { type Line, line, styled } from '../../styled.ts';
import { editableOf } from '../like-fixes.ts';
import { selectionOf } from '../selection.ts';
import type { State } from '../state.ts';
import { rowAt } from '../typing.ts';
import { plainOf, wrap } from './fitting.ts';
import { insideOf, layoutOf, type Scrolled, scrolledTo } from './layout.ts';

/** Masking would move the cursor, so a text with a secret is masked cell for cell. */
export const maskedInPlace = (text: string): string => maskSecrets(text, (secret) => '•'.repeat(secret.length));

export function withCursor(text: string, cursor: number): Line {
  const [at = ' '] = text.slice(cursor);
  return [styled(text.slice(0, cursor)), styled(at, 'inverse'), styled(text.slice(cursor + at.length))];
}

/** How the text that is being edited wraps, with a spare cell for the cursor. */
export function editorRowsOf(state: State): Span[] {
  const text = state.mode === 'edit' ? (state.value ?? '') : '';
  let start = 0;
  return wrap([{ text }], insideOf(layoutOf(state).list).width - 1).map((row) => {
    const span = { start, end: start + plainOf(row).length };
    start = span.end + (text[span.end] === ' ' ? 1 : 0);
    return span;
  });
}

/** It takes the place of the list, so that a long sentence and its diff are in view together. */
export function editorViewOf(state: State): Scrolled {
  const { fix } = selectionOf(state);
  const { height } = insideOf(layoutOf(state).list);
  const text = maskedInPlace(state.value ?? '');
  const rows = editorRowsOf(state);
  const own = rowAt(rows, state.cursor);
  const lines = rows.map(({ start, end }, at) =>
    at === own ? withCursor(text.slice(start, end), state.cursor - start) : line(text.slice(start, end)),
  );
  return scrolledTo(
    line((fix && editableOf(fix)?.input?.prompt) ?? '', 'title'),
    lines,
    own - Math.floor(height / 2),
    height,
  );
}
