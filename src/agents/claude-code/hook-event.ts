import path from 'node:path';
import { isRecord } from '../../memory/collections.ts';
import { parseObject } from '../../memory/files.ts';

/** An event holds a file's text up to three times. */
export const MAX_EVENT_BYTES = 32 * 2 ** 20;

export interface FileEvent {
  readonly kind: 'read' | 'write';
  readonly cwd: string | undefined;
  readonly file: string;
  /** Stands for one conversation. A subagent has its own. */
  readonly listener: string | undefined;
  /** The text before a write; empty for a new file, or where the event does not say. */
  readonly before: string;
}

export type HookEvent = FileEvent | { readonly kind: 'start'; readonly cwd: string | undefined };

const KINDS = new Map<unknown, FileEvent['kind']>([
  ['Read', 'read'],
  ['Write', 'write'],
  ['Edit', 'write'],
  ['MultiEdit', 'write'],
]);

const textAt = (value: unknown, key: string): string | undefined =>
  isRecord(value) && typeof value[key] === 'string' ? value[key] : undefined;

/** No input is the start of a session. Undefined for an event that memtend has nothing to say on. */
export function parseHookEvent(input: string): HookEvent | undefined {
  const event = parseObject(input.trim() || '{}');
  if (!event) return undefined;
  const { hook_event_name: name = 'SessionStart' } = event;
  const cwd = textAt(event, 'cwd');
  if (name === 'SessionStart') return { kind: 'start', cwd };
  const kind = KINDS.get(event.tool_name);
  const file = textAt(event.tool_input, 'file_path');
  if (name !== 'PostToolUse' || !kind || !file) return undefined;
  const session = textAt(event, 'session_id');
  return {
    kind,
    cwd,
    file: path.resolve(cwd ?? '', file),
    listener: session && `${session} ${textAt(event, 'agent_id') ?? ''}`,
    before: textAt(event.tool_response, 'originalFile')?.replace(/^\uFEFF/, '') ?? '',
  };
}

export const toUser = (systemMessage: string): string => `${JSON.stringify({ systemMessage })}\n`;

export const toAgent = (additionalContext: string): string =>
  `${JSON.stringify({ hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } })}\n`;
