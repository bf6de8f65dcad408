import path from 'node:path';
import { diffWordsWithSpace } from 'diff';
import { type DiffLine, type FileDiff, type Hunk, maskedLines } from '../../../actions/preview.ts';
import type { Finding } from '../../../checks/check.ts';
import { sum } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { displayLine, excerpt } from '../../../memory/text/display.ts';
import { withoutLineEnd } from '../../../memory/text/lines.ts';
import type { Span } from '../../../memory/text/spans.ts';
import { type Line, line, type Run, styled } from '../../styled.ts';
import { clip, endOf, fit, widthOf, wrap } from './fitting.ts';

const TONES = { '-': ['removed', 'removedWord'], '+': ['added', 'addedWord'] } as const;
const MAX_WORD_EDITS = 60;
/** Of a long stretch that stays the same, this much is shown at each end. */
const STRETCH_END = 40;
const LINES_IN_VIEW = 4;

export interface DiffView {
  readonly lines: readonly Line[];
  /** From the first changed line to the first new words, or a few lines on if there are none close by. */
  readonly change: Span;
}

const shortStretch = (text: string): string =>
  text.length > STRETCH_END * 4
    ? `${[...text].slice(0, STRETCH_END).join('')} … ${[...text].slice(-STRETCH_END).join('')}`
    : text;

/** Only the few words that stand next to a change. */
function nearestWords(text: string, isFirst: boolean, isLast: boolean): string {
  if (isFirst) return text.length > STRETCH_END ? `…${/\s\S*.{24}$/su.exec(text.slice(-200))?.[0] ?? text}` : text;
  const kept = isLast ? /^\S*.{0,10}\S*/su.exec(text)?.[0] : undefined;
  return kept !== undefined && kept.length < text.length - 2 ? `${kept} …` : shortStretch(text);
}

/** One side of a changed line, with the words that differ from `other` marked. */
function changedRuns(mark: '-' | '+', text: string, other: string | undefined, isBrief: boolean): Line {
  const [tone, wordTone] = TONES[mark];
  const parts =
    other === undefined
      ? undefined
      : diffWordsWithSpace(mark === '-' ? text : other, mark === '-' ? other : text, { maxEditLength: MAX_WORD_EDITS });
  if (!parts) return [{ text, tone }];
  return parts.flatMap(({ value, added, removed }, at): Run[] => {
    if (added || removed) return added === (mark === '+') ? [{ text: value, tone: wordTone }] : [];
    return [{ text: isBrief ? nearestWords(value, at === 0, at === parts.length - 1) : shortStretch(value), tone }];
  });
}

/** For each changed line, the one that it turns into or comes from, where lines are replaced one for one. */
function partnersIn(lines: readonly DiffLine[]): Map<number, number> {
  const partners = new Map<number, number>();
  for (const { 1: removed = '', 2: added = '', index } of lines
    .map(({ mark }) => mark)
    .join('')
    .matchAll(/(-+)(\+*)/g)) {
    if (removed.length === added.length)
      for (let at = index; at < index + removed.length; at++)
        partners.set(at, at + removed.length).set(at + removed.length, at);
  }
  return partners;
}

interface DrawnLine {
  readonly mark: DiffLine['mark'];
  readonly lines: readonly Line[];
}

function hunkLines(hunk: Hunk, width: number, digits: number, context: number): DrawnLine[] {
  const lines = maskedLines(hunk).map((one) => ({ ...one, text: displayLine(withoutLineEnd(one.text)) }));
  const partners = partnersIn(lines);
  const isNearChange = (at: number): boolean =>
    lines.slice(Math.max(0, at - context), at + context + 1).some(({ mark }) => mark !== ' ');
  return lines.flatMap(({ mark, text, line: number }, at): DrawnLine[] => {
    const gutter: Run = { text: `${String(number).padStart(digits)} `, tone: 'dim' };
    if (mark === ' ')
      return isNearChange(at) ? [{ mark, lines: [clip([gutter, { text: `  ${text}`, tone: 'dim' }], width)] }] : [];
    const sign: Run = { text: `${mark} `, tone: TONES[mark][0] };
    const runs = changedRuns(mark, text, lines[partners.get(at) ?? -1]?.text, context === 0);
    return [{ mark, lines: wrap([gutter, sign, ...runs], width, [{ text: ' '.repeat(digits + 1) }, sign]) }];
  });
}

function firstChangeIn(drawn: readonly DrawnLine[], offset: number): Span {
  const first = Math.max(
    0,
    drawn.findIndex(({ mark }) => mark !== ' '),
  );
  const start = offset + sum(drawn.slice(0, first).map(({ lines }) => lines.length));
  const [own, next] = drawn.slice(first);
  const rows = [...(own?.lines ?? []), ...(own?.mark === '-' && next?.mark === '+' ? next.lines : [])];
  const newWords = rows.findIndex((row) => row.some(({ tone }) => tone === 'addedWord'));
  return { start, end: start + Math.max(newWords + 1, Math.min(rows.length, LINES_IN_VIEW)) };
}

/** With no `context`, the changed lines too are cut down to the words around the change. */
export function diffView(
  diffs: readonly FileDiff[],
  nameOf: (file: string) => string,
  width: number,
  context = 3,
): DiffView {
  const lines: Line[] = [];
  let change: Span | undefined;
  for (const [at, { file, status, hunks }] of diffs.entries()) {
    const name = nameOf(file);
    if (at > 0 && context > 0) lines.push([]);
    if (name || diffs.length > 1)
      lines.push(
        clip(
          [
            styled(name || path.basename(file), 'bold'),
            styled(
              { added: '  new file', deleted: '  deleted', changed: '' }[status],
              status === 'added' ? 'added' : 'removed',
            ),
          ],
          width,
        ),
      );
    const digits = String(hunks.at(-1)?.lines.reduce((most, one) => Math.max(most, one.line), 0) ?? 0).length;
    for (const [index, hunk] of hunks.entries()) {
      if (index > 0 && context > 0) lines.push(line(`${' '.repeat(digits)} ⋮`, 'dim'));
      const drawn = hunkLines(hunk, width, digits, context);
      change ??= firstChangeIn(drawn, lines.length);
      for (const one of drawn.flatMap((own) => own.lines)) lines.push(one);
    }
  }
  return { lines, change: change ?? { start: 0, end: 0 } };
}

/** A change to this many files opens with an overview. */
export const MANY_FILES = 3;

/** One line for each file. */
export function overviewOf(diffs: readonly FileDiff[], nameOf: (file: string) => string, width: number): Line[] {
  const names = diffs.map(({ file }) => endOf(displayLine(nameOf(file)), width - 22));
  const nameWidth = names.reduce((most, name) => Math.max(most, widthOf(name)), 0);
  const lines = diffs.map(({ status, hunks }, at): Line => {
    const marks = hunks.flatMap((hunk) => hunk.lines.map(({ mark }) => mark));
    const count = (mark: '-' | '+'): Run => {
      const { length } = marks.filter((one) => one === mark);
      return styled((length > 0 ? mark + length : '').padStart(6), TONES[mark][0]);
    };
    return [
      ...fit(line(names[at] ?? ''), nameWidth),
      count('+'),
      count('-'),
      styled(status === 'added' ? '  new file' : '', 'added'),
    ];
  });
  return [...lines, []];
}

/** A line with the words in question picked out. */
function marked(text: string, words: string): Line {
  const at = words.length < text.length / 2 ? text.indexOf(words) : -1;
  if (at < 0) return line(text, 'bold');
  const [before, after] = [text.slice(0, at), text.slice(at + words.length)];
  return [styled(shortStretch(before), 'bold'), styled(words, 'removedWord'), styled(after, 'bold')];
}

/** A finding's own lines among their neighbours, for when there is no diff to show. */
export function contextView(document: Document, { line: first, endLine, subject }: Finding, width: number): DiffView {
  const [from, to] = [Math.max(1, (first ?? 1) - 3), Math.min(document.lineCount, (endLine ?? first ?? 9) + 3)];
  const own = Array.from(
    { length: to - from + 1 },
    (_, at): DiffLine => ({ mark: ' ', line: from + at, text: document.lineText(from + at) }),
  );
  const digits = String(to).length;
  const lines = maskedLines({ oldStart: from, newStart: from, lines: own }).flatMap(({ text, line: number }) => {
    const gutter = styled(`${String(number).padStart(digits)} `, 'dim');
    const isOwn = first !== null && number >= first && number <= (endLine ?? first);
    return isOwn
      ? wrap(
          [gutter, styled('> ', 'bold'), ...marked(excerpt(text, 2000), subject)],
          width,
          line(' '.repeat(digits + 3)),
        )
      : [clip([gutter, styled(`  ${text}`, 'dim')], width)];
  });
  const start = first === null ? 0 : first - from;
  const fault = lines.findIndex((row) => row.some(({ tone }) => tone === 'removedWord'));
  return { lines, change: { start, end: Math.max(start, fault) + 2 } };
}
