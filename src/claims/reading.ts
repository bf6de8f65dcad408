import { cached, perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { columnAt } from '../memory/markdown/tables.ts';
import { findDates } from '../memory/text/dates.ts';
import { hasLetterOrDigit } from '../memory/text/matchers.ts';
import { type Span, spanAt } from '../memory/text/spans.ts';
import { type Surroundings, surroundingsOf, wholeOf } from './clauses.ts';
import * as words from './lexicon.ts';
import { statementAt } from './statements.ts';

/** How a statement means one of its parts. */
export interface Reading extends Surroundings {
  /** The past includes what is said to be gone, and what is struck out. */
  readonly time: 'present' | 'past' | 'plan';
  /** Banned, or said not to be so: "never run §", "no §", "instead of §". */
  readonly isDenied: boolean;
  readonly isExample: boolean;
  /** Inside quotation marks, as the text of an error is. */
  readonly isQuoted: boolean;
  /** In another repository, or on another branch. */
  readonly isElsewhere: boolean;
}

export function opensWithDate(text: string): boolean {
  const [date] = findDates(text.slice(0, 60));
  return date !== undefined && !hasLetterOrDigit(text.slice(0, Math.max(0, date.start - 3)));
}

function isPast({ before, after, clause, frame }: Surroundings): boolean {
  const own = clause.replace(words.OF_OTHER_THINGS, '');
  const [heading = '', lead = ''] = frame.split('\n');
  return (
    words.PAST_BEFORE.test(before) ||
    words.PAST_AFTER.test(after) ||
    words.GONE.test(own) ||
    words.ONCE.test(own) ||
    words.USED_TO.test(clause) ||
    words.LOG_ENTRY.test(`${before}§`) ||
    (words.GONE_FRAME.test(heading) && !words.HOW_TO.test(heading)) ||
    words.GONE.test(lead) ||
    words.PAST_BEFORE.test(lead) ||
    words.ONCE.test(lead) ||
    words.LOG_ENTRY.test(lead) ||
    opensWithDate(before)
  );
}

const isPlan = ({ before, after, frame }: Surroundings): boolean =>
  words.PLAN_BEFORE.test(before) || words.PLAN_AFTER.test(after) || words.PLAN_FRAME.test(frame);

function read(document: Document, span: Span): Reading {
  const statement = statementAt(document, span.start);
  const isWhole =
    statement !== undefined &&
    statement.block.kind !== 'code' &&
    span.start <= statement.start &&
    span.end >= statement.end;
  const around = isWhole ? wholeOf(document, statement) : surroundingsOf(document, statement, span);
  const { before, clause, frame } = around;
  const isStyleSample = words.NAMING_STYLE.test(
    document.text.slice(Math.max(statement?.start ?? 0, span.start - 60), span.start),
  );
  const isStruck = spanAt(document.outline.struck, span.start) !== undefined;
  const column = statement?.block.kind === 'row' && !isWhole ? columnAt(document, span.start) : undefined;
  const isOver = isStruck || (column !== undefined && words.PAST_COLUMN.test(column));
  return {
    ...around,
    time: isOver || isPast(around) ? 'past' : isPlan(around) ? 'plan' : 'present',
    isDenied: words.DENIED_BEFORE.test(before.replace(/(?:`…`[^\w`]{0,2}(?:or |and )?)+$/, '')),
    isExample: words.EXAMPLE_BEFORE.test(before) || words.EXAMPLE_FRAME.test(frame) || isStyleSample,
    isQuoted: (before.match(/["“”]/g)?.length ?? 0) % 2 === 1,
    isElsewhere: words.OTHER_REPOSITORY.test(clause) || words.OTHER_REPOSITORY.test(frame),
  };
}

const readingsOf = perObject((_: Document) => new Map<string, Reading>());

/** Reads a name within its statement. A span that covers the whole statement reads all of it. */
export const readingAt = (document: Document, span: Span): Reading =>
  cached(readingsOf(document), `${span.start} ${span.end}`, () => read(document, span));

const SAMPLE = 4000;
/** Fewer characters than this to each foreign word or letter make a text foreign. */
const FOREIGN_SPACING = 200;

export const isInOtherLanguage = perObject((note: Document): boolean => {
  const sample = note.text.slice(note.bodyStart, note.bodyStart + SAMPLE);
  const signs = sample.match(words.otherLanguage())?.length ?? 0;
  return signs > 2 && signs * FOREIGN_SPACING > sample.length;
});

/** Told of today and of this project, with no reservation. */
export const isPlain = ({ time, isDenied, isExample, isQuoted, isElsewhere }: Reading): boolean =>
  time === 'present' && !isDenied && !isExample && !isQuoted && !isElsewhere;
