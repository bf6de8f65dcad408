import type { Document } from '../memory/document.ts';
import type { Block, Heading } from '../memory/markdown/outline.ts';
import { sentenceAt } from '../memory/markdown/sentences.ts';
import { findDates } from '../memory/text/dates.ts';
import { type Span, spanAt } from '../memory/text/spans.ts';
import {
  LOG_HEADING,
  LOG_VERBS,
  NOT_THERE_AFTER,
  NOT_THERE_BEFORE,
  OTHER_REPOSITORY,
  PAST,
  PAST_HEADING,
  SEEMS_PAST,
} from './context-words.ts';

/** Words further from a mention than this are about something else. */
const REACH = 160;

/** The words around a mention, which say how to read it. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
  /** The sentence without the mention, and with its code spans blanked. */
  readonly prose: string;
  /** The nearest heading and the line that introduces its list. */
  readonly frame: string;
  readonly isStruck: boolean;
  readonly isInLog: boolean;
}

/** Names and paths are blanked, so that `removed.ts` or docs/old/ do not read as words. */
const withoutCode = (text: string): string => text.replace(/`[^`]*`|[\w.~-]{1,80}\/[\w./-]+/g, '§');

function frameOf(document: Document, block: Block): string {
  const lead = block.lead && document.slice(block.lead).slice(-REACH);
  const introduces = lead !== undefined && (block.item?.parent !== undefined || /:\W*$/.test(lead));
  const heading = block.kind === 'heading' || block.heading?.depth === 1 ? '' : (block.heading?.text ?? '');
  return withoutCode(`${heading}\n${introduces ? lead : ''}`);
}

const isLogHeading = (heading: Heading | undefined): boolean =>
  heading !== undefined && heading.depth > 1 && (LOG_HEADING.test(heading.text) || isLogHeading(heading.parent));

export const namesOtherRepository = (prose: string): boolean =>
  OTHER_REPOSITORY.test(prose) || /\bin the (?!main|same|current|whole|git|mono)[\w-]+ repo(?:sitory)?\b/i.test(prose);

export function surroundingsOf(document: Document, mention: Span): Surroundings {
  const sentence = sentenceAt(document, mention.start);
  const own = spanAt(document.outline.codeSpans, mention.start) ?? mention;
  const { start, end } = sentence ?? own;
  const before = document.text.slice(Math.max(start, own.start - REACH), own.start);
  const after = document.text.slice(own.end, Math.min(end, own.end + REACH));
  return {
    before,
    after,
    prose: `${withoutCode(before)}§${withoutCode(after)}`,
    frame: sentence ? frameOf(document, sentence.block) : '',
    isStruck: spanAt(document.outline.struck, mention.start) !== undefined,
    isInLog: isLogHeading(sentence?.block.heading),
  };
}

export const opensWithDate = (text: string): boolean =>
  (findDates(text.slice(0, 60))[0]?.start ?? Number.POSITIVE_INFINITY) <= text.search(/\w|$/) + 3;

/** Whether a mention is of something that the note knows to be past. */
export function tellsOfThePast({ before, after, prose, frame, isStruck, isInLog }: Surroundings): boolean {
  const isBesidePastTense = NOT_THERE_BEFORE.test(before) || NOT_THERE_AFTER.test(after);
  const words = prose.replace(SEEMS_PAST, '');
  return (
    isStruck ||
    isInLog ||
    isBesidePastTense ||
    PAST.test(words) ||
    /\bused to\b/i.test(words) ||
    PAST_HEADING.test(frame) ||
    LOG_VERBS.test(prose) ||
    opensWithDate(before) ||
    opensWithDate(frame)
  );
}
