import path from 'node:path';
import { cached } from '../memory/collections.ts';
import { causeOf } from '../memory/errors.ts';
import { parseObject } from '../memory/files.ts';
import { statOf } from '../memory/paths.ts';
import { DAY_MS, type Day, dayOfTime } from '../memory/text/dates.ts';
import { valueAt } from './claude-code/settings.ts';
import { blocksOf, type TranscriptRecord, typedTextOf } from './claude-code/typed-text.ts';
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
  readonly unread: string[];
}

export interface Window {
  readonly from: Day;
  readonly to: Day;
}

/** Longer text was pasted or generated, and keeping it would fill the memory. */
const MAX_PROMPT = 20_000;
const MAX_COMMAND = 2000;

// Quotes inside JSON strings are escaped, so these bytes can only be keys and values of the record itself.
const RESULT_KEY = Buffer.from('"tool_use_id"');
// The end of "is_error". The search leaps from one first byte to the next, and quotes are everywhere.
const ERROR_KEY = Buffer.from('_error"');
const UUID_KEY = '"uuid":"';
const WANTED = ['"tool_use"', '"user"', '"queued_command"'].map((text) => Buffer.from(text));

const valueAfter = (line: Buffer, key: Buffer, at: number): string =>
  line.toString('latin1', at + key.length, at + key.length + 96);

class SessionReader {
  readonly #activity: Activity;
  readonly #window: Window;
  readonly #seen: Set<string>;
  readonly #fallback: Sighting;
  readonly #daysByMinute = new Map<string, Day>();
  readonly #awaiting = new Map<string, Sighting & { use: Use }>();

  constructor(activity: Activity, window: Window, seen: Set<string>, fallback: Sighting) {
    this.#activity = activity;
    this.#window = window;
    this.#seen = seen;
    this.#fallback = fallback;
  }

  /** Tool results are most of a transcript's bytes, so they are judged without being parsed. */
  readLine(line: Buffer): void {
    const resultAt = line.indexOf(RESULT_KEY);
    if (resultAt >= 0) {
      if (this.#awaiting.size > 0) this.#readResult(line, resultAt);
    } else if (WANTED.some((bytes) => line.includes(bytes))) {
      const text = line.toString('utf8');
      const record = this.#isCopy(text) ? undefined : parseObject(text.startsWith('\uFEFF') ? text.slice(1) : text);
      if (record) this.#readRecord(record);
    }
  }

  /** Spares the parser the records that a fork has copied. With a second such key, it is not sure which is the record's. */
  #isCopy(text: string): boolean {
    const start = text.indexOf(UUID_KEY) + UUID_KEY.length;
    return (
      start >= UUID_KEY.length &&
      this.#seen.has(text.slice(start, text.indexOf('"', start))) &&
      !text.includes(UUID_KEY, start)
    );
  }

  #readResult(line: Buffer, at: number): void {
    if (this.#awaiting.size > 1 && line.includes(RESULT_KEY, at + 1)) {
      const blocks = blocksOf(valueAt(parseObject(line.toString('utf8')), 'message', 'content'));
      for (const block of blocks) this.#settle(String(block.tool_use_id), block.is_error === true);
      return;
    }
    const id = /^\s*:\s*"([^"]+)"/.exec(valueAfter(line, RESULT_KEY, at))?.[1];
    if (id === undefined || !this.#awaiting.has(id) || !/\}\s*$/.test(line.toString('latin1', line.length - 4))) return;
    let errorAt = line.indexOf(ERROR_KEY);
    while (errorAt >= 0 && line.toString('latin1', errorAt - 3, errorAt) !== '"is')
      errorAt = line.indexOf(ERROR_KEY, errorAt + 1);
    this.#settle(id, errorAt >= 0 && /^\s*:\s*true/.test(valueAfter(line, ERROR_KEY, errorAt)));
  }

  #settle(id: string, failed: boolean): void {
    const call = this.#awaiting.get(id);
    this.#awaiting.delete(id);
    if (call && failed) call.use.failures++;
    else call?.use.worked.set(call.session, call.day);
  }

  #dayOf(timestamp: string): Day {
    return cached(this.#daysByMinute, timestamp.slice(0, 'YYYY-MM-DDThh:mm'.length), () => {
      const time = Date.parse(timestamp);
      return Number.isNaN(time) ? this.#fallback.day : dayOfTime(time);
    });
  }

  #readRecord(record: TranscriptRecord): void {
    const day = this.#dayOf(typeof record.timestamp === 'string' ? record.timestamp : '');
    if (day < this.#window.from || day > this.#window.to) return;
    // A fork copies earlier records into its own file.
    const identity = valueAt(record, 'forkedFrom', 'messageUuid') ?? record.uuid;
    if (typeof identity === 'string') {
      if (this.#seen.has(identity)) return;
      this.#seen.add(identity);
    }
    const sighting = { session: this.#fallback.session, day };
    if (record.type === 'assistant') {
      for (const block of blocksOf(valueAt(record, 'message', 'content'))) this.#readCall(block, sighting);
    } else {
      const text = typedTextOf(record);
      if (text && text.length <= MAX_PROMPT) this.#activity.prompts.push({ ...sighting, text });
    }
  }

  #readCall({ type, id, name, input }: TranscriptRecord, sighting: Sighting): void {
    const isShell = name === 'Bash';
    const subject = valueAt(input, isShell ? 'command' : 'file_path');
    if (type !== 'tool_use' || typeof id !== 'string' || typeof subject !== 'string' || subject.length > MAX_COMMAND)
      return;
    const uses = isShell ? this.#activity.commands : this.#activity.files;
    this.#awaiting.set(id, {
      session: sighting.session,
      day: sighting.day,
      use: cached(uses, subject, () => ({ worked: new Map(), failures: 0 })),
    });
  }
}

export async function readActivity(transcripts: readonly string[], window: Window): Promise<Activity> {
  const activity: Activity = { prompts: [], commands: new Map(), files: new Map(), unread: [] };
  const seen = new Set<string>();
  const recent = transcripts
    .flatMap((file) => {
      const stats = statOf(file);
      return stats?.isFile() && stats.mtimeMs >= (window.from - 1) * DAY_MS ? [{ file, time: stats.mtimeMs }] : [];
    })
    // Oldest first, so that a copied record is credited to the session that it was copied from.
    .sort((a, b) => a.time - b.time);
  for (const { file, time } of recent) {
    const reader = new SessionReader(activity, window, seen, {
      session: path.basename(file, '.jsonl'),
      day: dayOfTime(time),
    });
    await scanLines(file, (line) => reader.readLine(line)).catch((error: unknown) => {
      activity.unread.push(`${path.basename(file)} (${causeOf(error)})`);
    });
  }
  return activity;
}
