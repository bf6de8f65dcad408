import path from 'node:path';
import { perObject } from '../memory/collections.ts';
import { type Environment, folderFrom } from '../memory/environment.ts';
import { readTextIfAny } from '../memory/files.ts';
import { isFolder, isNetworkPath, realPath } from '../memory/paths.ts';
import { projectRootOf } from '../memory/repository.ts';
import type { StoreRules } from '../memory/stores/rules.ts';
import type { SessionLog } from './activity.ts';
import type { Agent } from './agent.ts';
import { blocksOf, parseRecord, textsOf } from './records.ts';
import { fileNamesIn, folderScope } from './rule-files.ts';
import { type Survey, valueAt } from './survey.ts';

/** Beside the notes stand drafts of skills. */
const MEMORY_RULES: StoreRules = {
  indexName: 'MEMORY.md',
  listsNotes: true,
  takesSuggestions: true,
  only: /^(?!skills$)/,
};
/** Slash commands, and what the program adds in the user's name. */
const NOT_TYPED = /^\s*(?:\/\w|<\w+>|System: )/;
const REFERENCED_FILES = /\n?--- Content from referenced files ---[\s\S]*/;

const geminiFolder = (env: Environment): string => path.join(folderFrom(env, 'GEMINI_CLI_HOME', '~'), '.gemini');

/** The folders in which it keeps each project's memory and chats. */
const projectFolders = perObject((survey: Survey) =>
  survey.foldersIn(path.join(geminiFolder(survey.env), 'tmp')).map((folder) => {
    const root = readTextIfAny(path.join(folder, '.project_root'))?.trim() ?? '';
    if (!path.isAbsolute(root) || isNetworkPath(root)) return { folder, project: undefined };
    const real = realPath(root);
    return { folder, project: (isFolder(real) && projectRootOf(real, survey.env.home)) || real };
  }),
);

/** The names that its instruction files go by: the first that one of these folders' settings give. */
function namesBy(survey: Survey, folders: readonly string[]): string[] {
  const named = folders.map((folder) => {
    const settings = survey.settings(path.join(folder, 'settings.json'), 'JSON5');
    return fileNamesIn(valueAt(settings, 'context', 'fileName') ?? settings.contextFileName);
  });
  return named.find(({ length }) => length > 0) ?? ['GEMINI.md'];
}

const namesIn = (survey: Survey, project: string): string[] =>
  namesBy(survey, [path.join(project, '.gemini'), geminiFolder(survey.env)]);

/** A message is written again whenever one of its tool calls moves on. */
const chatReader =
  (log: SessionLog) =>
  (line: Buffer): void => {
    const { id, timestamp, type, content, displayContent, toolCalls } = parseRecord(line.toString('utf8')) ?? {};
    const typedOn = type === 'user' ? log.admit(timestamp, id) : undefined;
    const text = textsOf(displayContent ?? content).join('\n');
    if (typedOn !== undefined && !NOT_TYPED.test(text)) log.typed(text.replace(REFERENCED_FILES, '').trim(), typedOn);
    for (const { id: call, name: tool, args, status, result } of blocksOf(toolCalls)) {
      const day = status === 'success' || status === 'error' ? log.admit(timestamp, call) : undefined;
      if (day === undefined) continue;
      const command = tool === 'run_shell_command' ? valueAt(args, 'command') : undefined;
      log.called({ id: call, tool, command, file: valueAt(args, 'file_path') }, day);
      log.settle(String(call), status === 'error' || /Exit Code: [1-9]/.test(JSON.stringify(result ?? '')));
    }
  };

export const geminiCli: Agent = {
  name: 'Gemini CLI',
  folder: geminiFolder,
  projectMarks: ['GEMINI.md'],
  places: (env) => [path.join(geminiFolder(env), 'tmp', '*', 'memory')],
  userStores: (survey, current) =>
    projectFolders(survey).map(({ folder, project }) => ({
      path: path.join(folder, 'memory'),
      rules: MEMORY_RULES,
      project,
      isAutomatic: true,
      isCurrent: project !== undefined && project === current,
    })),
  instructions(survey, project) {
    const own = [geminiFolder(survey.env)];
    const names = project === undefined ? [] : namesIn(survey, project);
    const folders = project === undefined ? [] : survey.foldersDownFrom(project);
    return {
      files: [...survey.filesAt(own, namesBy(survey, own)), ...survey.filesAt(folders, names)],
      importHops: 5,
      scopeOf: (document) => folderScope(document, project, names),
    };
  },
  sessions: {
    transcripts: (survey, { path: store, project, isAutomatic }) =>
      projectFolders(survey)
        .filter((one) => (isAutomatic ? realPath(path.join(one.folder, 'memory')) === store : one.project === project))
        .flatMap(({ folder }) => survey.filesUnder(path.join(folder, 'chats'), /^session-.*\.jsonl$/)),
    reader: chatReader,
    instructionFile: (survey, project) => namesIn(survey, project)[0] ?? 'GEMINI.md',
    writesMemory: true,
  },
};
