import { isPresent, once, sum } from '../collections.ts';
import { type Span, spanOfMatch } from './spans.ts';

/** A calendar day, counted from 1970-01-01. */
export type Day = number;

export const DAY_MS = 86_400_000;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MONTH = `(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\\.?`;
const ORDINAL = '(?:st|nd|rd|th)?';

function dayOf(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() / DAY_MS : undefined;
}

/** The day on the user's own calendar. */
export const dayOfTime = (time: number): Day =>
  Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY_MS);

export const formatDay = (day: Day): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export function parseIsoDay(text: string): Day | undefined {
  const match = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  return match ? dayOf(Number(match[1]), Number(match[2]), Number(match[3])) : undefined;
}

const monthNumber = (name = ''): number => MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3))) + 1;

const lastDayOf = (year: number, month: number): Day => Date.UTC(year, month, 0) / DAY_MS;

function laterReading(year: number, first: number, second: number): Day | undefined {
  const readings = [dayOf(year, first, second), dayOf(year, second, first)].filter((day) => day !== undefined);
  return readings.length > 0 ? Math.max(...readings) : undefined;
}

type Reader = (parts: readonly string[]) => Day | undefined;

/** A date that is vague or ambiguous reads as the latest day that it can mean, so that nothing is called old too soon. */
const FORMS: readonly (readonly [string, Reader])[] = [
  ['(20\\d\\d)[-/.年](\\d\\d?)[-/.月](\\d\\d?)日?', ([y, m, d]) => dayOf(Number(y), Number(m), Number(d))],
  ['(\\d\\d?)[-/.](\\d\\d?)[-/.](20\\d\\d)', ([a, b, y]) => laterReading(Number(y), Number(a), Number(b))],
  [
    `(\\d\\d?)${ORDINAL}(?: of |[ -])(${MONTH}),?[ -](20\\d\\d)`,
    ([d, m, y]) => dayOf(Number(y), monthNumber(m), Number(d)),
  ],
  [`(${MONTH}) (\\d\\d?)${ORDINAL},? (20\\d\\d)`, ([m, d, y]) => dayOf(Number(y), monthNumber(m), Number(d))],
  [`(${MONTH}),? (20\\d\\d)`, ([m, y]) => lastDayOf(Number(y), monthNumber(m))],
  ['(20\\d\\d)-(0[1-9]|1[0-2])(?!-)', ([y, m]) => lastDayOf(Number(y), Number(m))],
  ['q([1-4]) (20\\d\\d)', ([q, y]) => lastDayOf(Number(y), Number(q) * 3)],
];

/** For a text in lower case, since the `i` flag would make it twice as slow to compile. */
const anyDate = once(
  () => new RegExp(`(?<![\\w/.-])(?:${FORMS.map(([source]) => `(${source})`).join('|')})(?![\\d/]|[.-]\\w)`, 'g'),
);

/** The number of the group around each form, which has a group for each of its parts. */
const FORM_GROUPS = FORMS.map(
  (_, at) => 1 + sum(FORMS.slice(0, at).map(([source]) => source.split(/\((?!\?)/).length)),
);

export interface WrittenDate extends Span {
  readonly day: Day;
}

/** The dates in a text, as people write them. */
export function findDates(text: string): WrittenDate[] {
  if (!text.includes('20')) return [];
  // Only ASCII is lowered, since another letter's lower case may be longer and would shift the spans.
  const lower = text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  return [...lower.matchAll(anyDate())].flatMap((match) => {
    const [, ...parts] = match.slice(1).filter(isPresent);
    const day = FORMS[FORM_GROUPS.findIndex((group) => match[group] !== undefined)]?.[1](parts);
    return day === undefined ? [] : [{ ...spanOfMatch(match), day }];
  });
}

export const firstDayIn = (text: string | undefined): Day | undefined => (text ? findDates(text)[0]?.day : undefined);
