import path from 'node:path';
import { cached } from '../memory/collections.ts';
import { causeOf } from '../memory/errors.ts';
import { statOf } from '../memory/paths.ts';
import { DAY_MS, type Day, dayOfTime } from '../memory/text/dates.ts';
import type { SessionSource } from './agent.ts';
import { scanLines } from './scan-lines.ts';

export interface Sighting {
  readonly session: string;
  readonly day: Day;
}

export interface Prompt extends Sighting {
  readonly text: string;
}

export interface Use {
  /** The last day of each session in which it worked. */
  readonly worked: Map<string, Day>;
  failures: number;
}

/** What happened in a project's recent sessions. */
export interface Activity {
  readonly prompts: Prompt[];
  /** By command line. */
  readonly commands: Map<string, Use>;
  /** By the path that a file tool was given. */
  readonly files: Map<string, Use>;
  /** By the tool's name. */
  readonly tools: Map<string, Use>;
  readonly unread: string[];
}

export interface Window {
  readonly from: Day;
  readonly to: Day;
}

/** A call of a tool, with the values as the record has them. */
export interface Call {
  readonly id: unknown;
  readonly tool: unknown;
  readonly command?: unknown;
  readonly file?: unknown;
}

/** Longer text was pasted or generated, and keeping it would fill the memory. */
const MAX_PROMPT = 20_000;
const MAX_COMMAND = 2000;

/** Takes down one session, as an agent's reader makes out its records. */
export class SessionLog {
  /** The records that any session has shown. A fork copies earlier ones into its own file. */
  readonly seen: Set<string>;
  /** The calls that have no result yet, by id. */
  readonly awaiting = new Map<string, { readonly day: Day; readonly uses: readonly Use[] }>();
  readonly #activity: Activity;
  readonly #window: Window;
  readonly #file: Sighting;
  readonly #daysByMinute = new Map<string, Day>();

  constructor(activity: Activity, window: Window, seen: Set<string>, file: Sighting) {
    this.#activity = activity;
    this.#window = window;
    this.seen = seen;
    this.#file = file;
  }

  /** The day of a record that counts: one that is recent, and was not seen before. */
  admit(timestamp: unknown, identity?: unknown): Day | undefined {
    const written = typeof timestamp === 'string' ? timestamp : '';
    const day = cached(this.#daysByMinute, written.slice(0, 'YYYY-MM-DDThh:mm'.length), () => {
      const time = Date.parse(written);
      return Number.isNaN(time) ? this.#file.day : dayOfTime(time);
    });
    if (day < this.#window.from || day > this.#window.to) return undefined;
    if (typeof identity !== 'string') return day;
    if (this.seen.has(identity)) return undefined;
    this.seen.add(identity);
    return day;
  }

  typed(text: string | undefined, day: Day): void {
    if (text && text.length <= MAX_PROMPT) this.#activity.prompts.push({ session: this.#file.session, day, text });
  }

  called({ id, tool, command, file }: Call, day: Day): void {
    const { tools, commands, files } = this.#activity;
    const useOf = (uses: Map<string, Use>, key: unknown): Use[] =>
      typeof key === 'string' && key.length <= MAX_COMMAND
        ? [cached(uses, key, () => ({ worked: new Map(), failures: 0 }))]
        : [];
    if (typeof id === 'string')
      this.awaiting.set(id, { day, uses: [...useOf(tools, tool), ...useOf(commands, command), ...useOf(files, file)] });
  }

  settle(id: string, failed: boolean): void {
    const call = this.awaiting.get(id);
    if (!call) return;
    this.awaiting.delete(id);
    for (const use of call.uses) {
      if (failed) use.failures++;
      else use.worked.set(this.#file.session, call.day);
    }
  }
}

/** A day earlier than the window, since a file's time and a record's day may differ by a time zone. */
export const startOf = ({ from }: Window): number => (from - 1) * DAY_MS;

/** The files that were written to since a time, oldest first. */
export function writtenSince(files: readonly string[], since: number): { file: string; time: number }[] {
  return files
    .flatMap((file) => {
      const stats = statOf(file);
      return stats?.isFile() && stats.mtimeMs >= since ? [{ file, time: stats.mtimeMs }] : [];
    })
    .sort((a, b) => a.time - b.time);
}

export async function readActivity(
  transcripts: readonly string[],
  { reader }: SessionSource,
  window: Window,
): Promise<Activity> {
  const activity: Activity = { prompts: [], commands: new Map(), files: new Map(), tools: new Map(), unread: [] };
  const seen = new Set<string>();
  // In this order a copied record is credited to the session that it was copied from.
  for (const { file, time } of writtenSince(transcripts, startOf(window))) {
    const sighting = { session: path.basename(file, '.jsonl'), day: dayOfTime(time) };
    await scanLines(file, reader(new SessionLog(activity, window, seen, sighting))).catch((error: unknown) => {
      activity.unread.push(`${path.basename(file)} (${causeOf(error)})`);
    });
  }
  return activity;
}
