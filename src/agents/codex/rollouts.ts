import path from 'node:path';
import { isRecord } from '../../memory/collections.ts';
import { type Environment, folderFrom } from '../../memory/environment.ts';
import { parseObject, readHead } from '../../memory/files.ts';
import { isNetworkPath, namesIn, realPath } from '../../memory/paths.ts';
import { isInProject, workTreesOf } from '../../memory/repository.ts';
import type { Day } from '../../memory/text/dates.ts';
import { type SessionLog, writtenSince } from '../activity.ts';
import { mentionsAny, parseRecord, pathsUnderKey, type TranscriptRecord, textsOf } from '../records.ts';
import { oncePerSurvey, type Survey, stringsIn } from '../survey.ts';

const HEAD_BYTES = 8 * 1024;
const SHELL_TOOLS: readonly unknown[] = ['exec_command', 'shell_command', 'shell'];
/** Codex adds these to the conversation in the user's name. */
const INJECTED = /^\s*(?:# AGENTS\.md|<\w[\w -]*>)/;
/** An editor puts the open files first. */
const EDITOR_CONTEXT = /^[\s\S]*\n## My request for Codex:\s*/;
const EXIT_CODE = /(?:exited with code|Exit code:|"exit_code":) ?(-?\d+)/;
const isWanted = mentionsAny('user', 'user_message', 'function_call', 'function_call_output');

export const codexFolder = (env: Environment): string => folderFrom(env, 'CODEX_HOME', '~/.codex');

interface Rollout {
  readonly file: string;
  readonly folder: string;
}

/** Each recent session with the folder that it was started in. A subagent's has no word of the user. */
const recentRollouts = oncePerSurvey((survey, since: number): Rollout[] => {
  const below = (folders: readonly string[]): string[] =>
    folders.flatMap((folder) => namesIn(folder).map((name) => path.join(folder, name)));
  const home = codexFolder(survey.env);
  // They are filed by the year, month and day of their start, and an old one may have been resumed.
  const days = below(below(below([path.join(home, 'sessions')])));
  const files = below([...days, path.join(home, 'archived_sessions')]).filter((file) => file.endsWith('.jsonl'));
  return writtenSince(files, since).flatMap(({ file }) => {
    const [meta = ''] = readHead(file, HEAD_BYTES).split('\n');
    const [folder] = pathsUnderKey(meta, 'cwd');
    return folder && !isNetworkPath(folder) && !/"source":\s*\{\s*"subagent"/.test(meta)
      ? [{ file, folder: realPath(folder) }]
      : [];
  });
});

export function rolloutsOf(survey: Survey, project: string, since: number): string[] {
  const rollouts = recentRollouts(survey, since);
  const trees = rollouts.length > 0 ? workTreesOf(project) : [];
  return rollouts.filter(({ folder }) => isInProject(trees, folder, survey.env.home)).map(({ file }) => file);
}

/** A command is a line, or a list of words such as `["bash", "-lc", line]`. */
function commandOf({ name, arguments: written }: TranscriptRecord): unknown {
  const { cmd, command = cmd } =
    (SHELL_TOOLS.includes(name) && typeof written === 'string' && parseObject(written)) || {};
  if (!Array.isArray(command)) return command;
  const words = stringsIn(command);
  return /^-(?:l?c|Command)$/.test(words.at(-2) ?? '')
    ? words.at(-1)
    : words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}

export function rolloutReader(log: SessionLog): (line: Buffer) => void {
  let lastPrompt = '';

  /** Older rollouts have each prompt twice, as a message and as an event. */
  function typed(texts: readonly string[], day: Day): void {
    const prompt = texts
      .filter((text) => !INJECTED.test(text))
      .join('\n')
      .replace(EDITOR_CONTEXT, '')
      .trim();
    if (prompt !== lastPrompt) log.typed(prompt, day);
    lastPrompt = prompt;
  }

  return (line) => {
    const { timestamp, payload } = (isWanted(line) && parseRecord(line.toString('utf8'))) || {};
    if (!isRecord(payload)) return;
    const { type, call_id: id } = payload;
    // A fork copies earlier calls into its own file.
    const day = log.admit(timestamp, type === 'function_call' ? id : undefined);
    if (day === undefined) return;
    if (type === 'message' && payload.role === 'user') typed(textsOf(payload.content), day);
    if (type === 'user_message') typed(stringsIn(payload.message), day);
    if (type === 'function_call') log.called({ id, tool: payload.name, command: commandOf(payload) }, day);
    if (type !== 'function_call_output') return;
    // With no exit code the command is still running, or was refused.
    const code = EXIT_CODE.exec(textsOf(payload.output).join('\n'))?.[1];
    if (code !== undefined) log.settle(String(id), code !== '0');
  };
}
