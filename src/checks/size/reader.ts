import type { Reader } from '../../actions/compact/reader.ts';
import { DONE_WORD, EXAMPLE_FRAME, GONE_FRAME, HOW_TO, LOG_FRAME, OPEN_WORD } from '../../claims/lexicon.ts';
import { isInOtherLanguage, readingAt } from '../../claims/reading.ts';
import { saysFinished, standingAt, standingOf } from '../../claims/standing.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Heading } from '../../memory/markdown/outline.ts';
import { isSuperseded } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { maskCode } from '../../memory/text/mask-code.ts';
import { anyPhrase } from '../../memory/text/matchers.ts';
import { type Span, spanAt } from '../../memory/text/spans.ts';

/** How far from a statement a note may take it back. */
const REACH = 300;

const DISOWNS = anyPhrase(`
  wrong, incorrect, false, untrue, not true, myth, myths, mistaken, misconception, outdated, out of date, obsolete, no longer,
  disregard, ignore this, ignore that, retracted, correction, used to think, used to believe, rejected, superseded
`);

const titlesOver = (heading: Heading | undefined): string[] =>
  heading ? [heading.text, ...titlesOver(heading.parent)] : [];

function progressOf(text: string): ReturnType<Reader['progressOf']> {
  const prose = maskCode(text);
  const firstWord = /^\W*(\w+)/.exec(prose)?.[1] ?? '';
  if (saysFinished(text) || (/ed$|^done$/i.test(firstWord) && DONE_WORD.test(firstWord))) return 'finished';
  if (OPEN_WORD.test(prose)) return 'open';
  // In "Panel history display" the word only names a feature, "(added in May)" dates one, and "Fixed width" describes one.
  const isLog = LOG_FRAME.test(
    prose.replace(/(?<=\w )history(?= [a-z])|\(added [^()]*\)|\bfixed(?= (?!bugs|issues|in\b)[a-z])/gi, ''),
  );
  return isLog && !HOW_TO.test(prose) ? 'log' : undefined;
}

function senseAt(store: Store, note: Document, span: Span): ReturnType<Reader['senseAt']> {
  const block = spanAt(note.outline.blocks, span.start);
  if (!block) return isSuperseded(note) ? 'unsure' : 'same';
  const lead = block.lead ? note.slice(block.lead).slice(-REACH) : '';
  const frame = [...titlesOver(block.heading), lead].join('\n');
  const before = note.text.slice(Math.max(note.bodyStart, span.start - REACH), span.start);
  const after = note.text.slice(span.end, span.end + REACH);
  const nearest = `${before.slice(Math.min(0, block.start - span.start) || before.length)}\n${after.split('\n\n')[0]}`;
  if (DISOWNS.test(`${frame}\n${nearest}`)) return 'disowned';
  const isFramed =
    block.quoted ||
    /:\W*$/.test(lead) ||
    /:[\s*_]*$/.test(before) ||
    GONE_FRAME.test(frame) ||
    EXAMPLE_FRAME.test(frame) ||
    DISOWNS.test(before + after) ||
    /\b(?:don['’]ts?|do not|never|avoid)\b/i.test(block.heading?.text ?? '');
  const isOfToday = standingAt(store, note, span.start) === 'live' && readingAt(note, span).time !== 'plan';
  return isOfToday && !isFramed ? 'same' : 'unsure';
}

/** The sense of a store's texts, for the fixes that shorten its index. */
export const readerOf = perObject(
  (store: Store): Reader => ({
    isFinished: (note) => standingOf(store, note) === 'finished',
    isUnderstood: (note) => !isInOtherLanguage(note),
    progressOf,
    senseAt: (note, span) => senseAt(store, note, span),
  }),
);
