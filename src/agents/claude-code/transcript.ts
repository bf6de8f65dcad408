import type { SessionLog } from '../activity.ts';
import { blocksOf, mentionsAny, parseRecord, type TranscriptRecord } from '../records.ts';
import { valueAt } from '../survey.ts';
import { typedTextOf } from './typed-text.ts';

// Quotes inside JSON strings are escaped, so these bytes can only be keys and values of the record itself.
const RESULT_KEY = Buffer.from('"tool_use_id"');
// The end of "is_error". The search leaps from one first byte to the next, and quotes are everywhere.
const ERROR_KEY = Buffer.from('_error"');
const UUID_KEY = '"uuid":"';
const isWanted = mentionsAny('tool_use', 'user', 'queued_command');

const valueAfter = (line: Buffer, key: Buffer, at: number): string =>
  line.toString('latin1', at + key.length, at + key.length + 96);

/** Spares the parser the records that a fork has copied. With a second such key, it is not sure which is the record's. */
function isCopy(text: string, { seen }: SessionLog): boolean {
  const start = text.indexOf(UUID_KEY) + UUID_KEY.length;
  return (
    start >= UUID_KEY.length && seen.has(text.slice(start, text.indexOf('"', start))) && !text.includes(UUID_KEY, start)
  );
}

/** Tool results are most of a transcript's bytes, so they are judged without being parsed. */
function readResult(line: Buffer, at: number, log: SessionLog): void {
  if (log.awaiting.size > 1 && line.includes(RESULT_KEY, at + 1)) {
    const blocks = blocksOf(valueAt(parseRecord(line.toString('utf8')), 'message', 'content'));
    for (const block of blocks) log.settle(String(block.tool_use_id), block.is_error === true);
    return;
  }
  const id = /^\s*:\s*"([^"]+)"/.exec(valueAfter(line, RESULT_KEY, at))?.[1];
  if (id === undefined || !log.awaiting.has(id) || !/\}\s*$/.test(line.toString('latin1', line.length - 4))) return;
  let errorAt = line.indexOf(ERROR_KEY);
  while (errorAt >= 0 && line.toString('latin1', errorAt - 3, errorAt) !== '"is')
    errorAt = line.indexOf(ERROR_KEY, errorAt + 1);
  log.settle(id, errorAt >= 0 && /^\s*:\s*true/.test(valueAfter(line, ERROR_KEY, errorAt)));
}

function readRecord(record: TranscriptRecord, log: SessionLog): void {
  const day = log.admit(record.timestamp, valueAt(record, 'forkedFrom', 'messageUuid') ?? record.uuid);
  if (day === undefined) return;
  if (record.type !== 'assistant') {
    log.typed(typedTextOf(record), day);
    return;
  }
  for (const { type, id, name: tool, input } of blocksOf(valueAt(record, 'message', 'content'))) {
    if (type !== 'tool_use') continue;
    const command = tool === 'Bash' || tool === 'PowerShell' ? valueAt(input, 'command') : undefined;
    log.called({ id, tool, command, file: valueAt(input, 'file_path') }, day);
  }
}

export const transcriptReader =
  (log: SessionLog) =>
  (line: Buffer): void => {
    const resultAt = line.indexOf(RESULT_KEY);
    if (resultAt >= 0) {
      if (log.awaiting.size > 0) readResult(line, resultAt, log);
    } else if (isWanted(line)) {
      const text = line.toString('utf8');
      const record = isCopy(text, log) ? undefined : parseRecord(text);
      if (record) readRecord(record, log);
    }
  };
