import { isRecord } from '../../memory/collections.ts';
import { blocksOf, type TranscriptRecord } from '../records.ts';
import { valueAt } from '../survey.ts';

const NOT_TYPED_FLAGS = ['isSidechain', 'isMeta', 'isCompactSummary', 'teamName'];
const NOT_TYPED_SOURCES: readonly unknown[] = ['system', 'suggestion_accepted'];
const WRAPPED =
  /^\s*(?:<(?:command-|local-command-|bash-|task-notification|session-start-hook|teammate-message|tick|goal)|\[Request interrupted|Stop hook feedback:|This session is being continued|Caveat: The messages below)/;
const INJECTED = /<(system-reminder|ide_\w+|pasted_\w+)\b[^>]*>[\s\S]*?(?:<\/\1>|$)/g;

function contentOf(record: TranscriptRecord): unknown {
  if (record.type === 'user') return valueAt(record, 'message', 'content');
  const { attachment } = record;
  const isQueued = isRecord(attachment) && attachment.type === 'queued_command' && attachment.commandMode === 'prompt';
  return record.type === 'attachment' && isQueued ? attachment.prompt : undefined;
}

/** What the user typed in a record, if anything. Most `user` records are tool results, reminders or summaries. */
export function typedTextOf(record: TranscriptRecord): string | undefined {
  const origin = valueAt(record, 'origin', 'kind') ?? valueAt(record, 'attachment', 'origin', 'kind');
  if (NOT_TYPED_FLAGS.some((flag) => record[flag]) || NOT_TYPED_SOURCES.includes(record.promptSource)) return undefined;
  if (origin === undefined ? record.promptSource === 'sdk' : origin !== 'human') return undefined;
  const blocks = blocksOf(contentOf(record));
  if (blocks.some(({ type }) => type === 'tool_result')) return undefined;
  const texts = blocks.flatMap(({ type, text }) =>
    type === 'text' && typeof text === 'string' ? [text.replace(INJECTED, '')] : [],
  );
  return (
    texts
      .filter((text) => !WRAPPED.test(text))
      .join('\n')
      .trim() || undefined
  );
}
