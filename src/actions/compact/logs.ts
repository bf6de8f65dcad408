import { type Day, findDates } from '../../memory/text/dates.ts';
import { hasLetter } from '../../memory/text/matchers.ts';
import { SESSION_TITLE } from './row-words.ts';

const LEAST_DATED = 3;

interface Stamp {
  readonly day: Day | undefined;
  readonly session: number | undefined;
  /** A date further into a title only says when its topic was last touched. */
  readonly isEntry: boolean;
}

function stampOf(title: string): Stamp {
  const [date] = findDates(title);
  const session = /\b(?:session|cycle|sprint|round|day|week)\W{1,3}(\d{1,3}|(?!20\d\d)\d+)\b/i.exec(title)?.[1];
  return {
    day: date?.day,
    session: session === undefined ? undefined : Number(session),
    isEntry: SESSION_TITLE.test(title) || (date !== undefined && !hasLetter(title.slice(0, date.start))),
  };
}

export const isLogEntry = (title: string): boolean => stampOf(title).isEntry;

const compare = (a: number | undefined, b: number | undefined): number =>
  a === undefined || b === undefined ? 0 : a - b;

/** Those of some siblings that are entries of a log, whichever way it runs. */
export function oldestFirst<T>(items: readonly T[], titleOf: (item: T) => string): T[] {
  const stamped = items.map((item) => ({ item, title: titleOf(item), ...stampOf(titleOf(item)) }));
  const dated = stamped.filter(({ day, isEntry }) => isEntry || day !== undefined);
  const isMostlyDated = dated.length >= LEAST_DATED && dated.length * 2 > items.length;
  const entries = isMostlyDated ? dated : dated.filter(({ isEntry }) => isEntry);
  const byAge = (a: Stamp, b: Stamp): number => compare(a.day, b.day) || compare(a.session, b.session);
  const trend = entries.reduce((total, entry, at) => total + Math.sign(byAge(entry, entries[at - 1] ?? entry)), 0);
  const isNewestFirst = trend < 0 || (trend === 0 && /\b(?:latest|last|current)\b/i.test(entries[0]?.title ?? ''));
  // The sort is stable, so entries of one day keep the order in which the log runs.
  return (isNewestFirst ? entries.reverse() : entries).sort(byAge).map(({ item }) => item);
}
