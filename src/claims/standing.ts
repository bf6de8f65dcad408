import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import type { Block, Heading } from '../memory/markdown/outline.ts';
import { isLog, isPreference, isSuperseded, isWorkingPaper } from '../memory/stores/notes.ts';
import type { Store } from '../memory/stores/store.ts';
import { maskCode } from '../memory/text/mask-code.ts';
import { type Span, spanAt } from '../memory/text/spans.ts';
import {
  CLOSING_MARK,
  DONE_MARK,
  DONE_WORD,
  GENERATED_TAG,
  HOW_TO,
  LOG_FRAME,
  LOG_SECTION,
  OPEN_WORD,
  RECORD_OF_CHANGE,
  RESOLUTION,
  SYNCED,
} from './lexicon.ts';
import { opensWithDate } from './reading.ts';

/** Whether a text speaks for today. Finished work, working papers and logs tell what was true then. */
export type Standing = 'live' | 'finished' | 'paper' | 'log';

/** A mark further into a paragraph than this is about one of its details. */
const HEAD = 100;
const ONE_STEP = /(?<!\ball )\b(?:phase|step|iter(?:ation)?|part|wave|stage|milestone)s? ?\d/i;
const SUPERSEDED = /^\W*superseded by\b/i;
const STATUS_LINE = /^\W*status\W{1,6}(\w+)/i;

/** Says of a whole piece of work that it is over, and of no part that it is still to come. */
export function saysFinished(text: string): boolean {
  if (!DONE_MARK.test(text) && !DONE_WORD.test(text)) return false;
  const prose = maskCode(text);
  const closing = /(?:[,;:(—–]|\s-)\s*(\w+)(?: (?:on |in )?[\d-]{1,20})?\W*$/.exec(prose)?.[1] ?? '';
  const isMarked =
    DONE_MARK.test(prose) ||
    DONE_WORD.test(closing) ||
    DONE_WORD.test(STATUS_LINE.exec(prose)?.[1] ?? '') ||
    SUPERSEDED.test(prose);
  return (
    isMarked && !OPEN_WORD.test(prose) && !ONE_STEP.test(prose) && !/\b(?:not|when|until|before|if)\b/i.test(prose)
  );
}

/** The places in which a note says how it stands: its description, its title and its first paragraph. */
export function summariesOf(note: Document): string[] {
  const { blocks } = note.outline;
  const opening = blocks.slice(0, blocks[0]?.kind === 'heading' ? 2 : 1).filter(({ kind }) => kind !== 'code');
  return [note.header?.text('description') ?? '', ...opening.map((block) => note.slice(block).slice(0, 4 * HEAD))];
}

const isFinished = perObject((note: Document): boolean => {
  if (isSuperseded(note) || DONE_WORD.test(note.header?.text('status') ?? '')) return true;
  const [description = '', ...opening] = summariesOf(note);
  if (/^\W*SUPERSEDED\b/.test(description)) return true;
  if (isPreference(note) || OPEN_WORD.test(description)) return false;
  return saysFinished(description) || opening.some(saysFinished);
});

const opensAsSuperseded = perObject((rules: Document) => summariesOf(rules).some((text) => SUPERSEDED.test(text)));

export function standingOf(store: Store, note: Document): Standing {
  if (note === store.index) return 'live';
  if (store.location.holdsInstructions) {
    if (store.isLog(note)) return 'log';
    return opensAsSuperseded(note) ? 'finished' : 'live';
  }
  if (isLog(store, note)) return 'log';
  if (isWorkingPaper(store, note)) return 'paper';
  return isFinished(note) ? 'finished' : 'live';
}

function headingsOver({ heading }: Block): Heading[] {
  const headings: Heading[] = [];
  for (let at = heading; at && at.depth > 1; at = at.parent) headings.push(at);
  return headings;
}

const MOST_BLOCKS_ON_ONE_FAULT = 15;

/** A short note on one fault, which a later paragraph closes. */
const isClosed = perObject(
  ({ outline: { blocks }, text }: Document): boolean =>
    blocks.length <= MOST_BLOCKS_ON_ONE_FAULT &&
    blocks.some(({ start, item }) => !item && CLOSING_MARK.test(text.slice(start, start + HEAD))),
);

/** What stands above this place was written while the note's problem was open. */
const resolutionOf = perObject(
  ({ outline }: Document): number =>
    outline.headings.find(({ depth, text }) => depth === 2 && RESOLUTION.test(text))?.start ?? 0,
);

/** The standing of one place: a live note may hold a log, or a paragraph on finished work. */
export function standingAt(store: Store, note: Document, offset: number): Standing {
  const whole = standingOf(store, note);
  const block = spanAt(note.outline.blocks, offset);
  if (whole === 'log' || !block) return whole;
  const headings = headingsOver(block).map(({ text }) => maskCode(text));
  const [nearest = ''] = headings;
  if (
    (LOG_FRAME.test(nearest) && !HOW_TO.test(nearest)) ||
    headings.some((text) => LOG_SECTION.test(text) || opensWithDate(text))
  )
    return 'log';
  const heads = [block, block.lead].map((span) =>
    span ? maskCode(note.text.slice(span.start, Math.min(span.end, span.start + HEAD))) : '',
  );
  if ((block.item && opensWithDate(heads[1] ?? '')) || RECORD_OF_CHANGE.test(heads[0] ?? '')) return 'log';
  const isOver = isClosed(note) || offset < resolutionOf(note);
  if (isOver && note !== store.index && !store.location.holdsInstructions && !isPreference(note)) return 'finished';
  const isDone =
    block.item?.isTicked || [...headings, ...heads].some((text) => DONE_MARK.test(text) || /^\[x\](?!\()/i.test(text));
  // In instructions a tick marks what to do, not what was done.
  return isDone && !store.location.holdsInstructions && !isPreference(note) ? 'finished' : whole;
}

function generatedBlockOf({ text }: Document): Span[] {
  const start = text.indexOf(`<${GENERATED_TAG}>`);
  const end = start < 0 ? -1 : text.indexOf(`</${GENERATED_TAG}>`, start);
  return end < 0 ? [] : [{ start, end }];
}

const syncedSpansOf = perObject((note: Document): Span[] => {
  const { comments, blocks } = note.outline;
  const head = note.text.slice(0, Math.min(blocks[1]?.end ?? note.text.length, note.bodyStart + 3 * HEAD));
  const notice = head
    .split('\n')
    .find(
      (line) =>
        SYNCED.test(line) && /^\W*(?:<!--|>|this file|auto|synced|generated|do not edit)|^# .*\(auto/i.test(line),
    );
  if (notice && !/\b(?:begin|start)\b/i.test(notice)) return [{ start: 0, end: note.text.length }];
  const spans = generatedBlockOf(note);
  let start: number | undefined;
  for (const comment of comments) {
    const text = note.slice(comment);
    if (/\b(?:begin|start)\b/i.test(text)) start ??= comment.start;
    else if (start !== undefined && /\bend\b/i.test(text)) {
      spans.push({ start, end: comment.end });
      start = undefined;
    }
  }
  return spans.sort((a, b) => a.start - b.start);
});

/** Text that a program copies in from elsewhere, a whole file or between two markers, is not the owner's to mend. */
export const isSyncedAt = (note: Document, offset: number): boolean =>
  spanAt(syncedSpansOf(note), offset) !== undefined;
