import path from 'node:path';
import { isRecord } from '../collections.ts';
import type { Document } from '../document.ts';
import type { Environment } from '../environment.ts';
import { type Day, dayOfTime, firstDayIn, formatDay, parseIsoDay } from '../text/dates.ts';
import { damaged, newerFormat, readStateFile, readStateText } from './state-file.ts';

export const EDIT_TIMES_VERSION = 1;
export const REVIEWS_HEADING = 'memtend reviews, version 1';

/**
 * For each file that memtend edited: its time after the edit, and its time before. Setting the old time back would be
 * simpler, but sync tools and the agent rely on that time to notice a change.
 */
export type EditTimes = Readonly<Record<string, { readonly editedAt: number; readonly modifiedAt: number }>>;

export const editTimesFile = (env: Environment): string => path.join(env.stateDir, 'edit-times.json');

export function readEditTimes(env: Environment): EditTimes {
  return (
    readStateFile<{ files: EditTimes }>(editTimesFile(env), EDIT_TIMES_VERSION, ({ files }) => isRecord(files))
      ?.files ?? {}
  );
}

/** When someone other than memtend last wrote a file whose time is now `time`. */
export function timeBeforeOurEdits(times: EditTimes, file: string, time: number): number {
  const entry = times[file];
  return entry?.editedAt === time ? entry.modifiedAt : time;
}

export const reviewLine = (day: Day, file: string): string => `${formatDay(day)} ${JSON.stringify(file)}`;

/** How old notes are. Reviews are lines of text, so that "reviewed today" is previewed and undone like any edit. */
export class Ages {
  readonly reviewsFile: string;
  readonly reviewsText: string | undefined;
  readonly #reviews = new Map<string, Day>();
  readonly #editTimes: EditTimes;

  constructor(env: Environment) {
    this.reviewsFile = path.join(env.stateDir, 'reviews.txt');
    this.reviewsText = readStateText(this.reviewsFile);
    this.#editTimes = readEditTimes(env);
    const [heading, ...lines] = (this.reviewsText ?? REVIEWS_HEADING).split(/\r?\n/);
    if (heading !== REVIEWS_HEADING)
      throw (heading?.startsWith('memtend reviews') ? newerFormat : damaged)(this.reviewsFile);
    for (const line of lines) {
      const day = parseIsoDay(line.slice(0, 10));
      if (day !== undefined) this.#reviews.set(line.slice(11), day);
    }
  }

  fileDay(note: Document): Day {
    return dayOfTime(timeBeforeOurEdits(this.#editTimes, note.path, note.modifiedAt));
  }

  /** The header's `modified` is preferred, since copying a file resets its time. */
  modifiedDay(note: Document): Day {
    return firstDayIn(note.header?.text('modified')) ?? this.fileDay(note);
  }

  reviewedDay(note: Document): Day | undefined {
    return this.#reviews.size > 0 ? this.#reviews.get(JSON.stringify(note.path)) : undefined;
  }
}
