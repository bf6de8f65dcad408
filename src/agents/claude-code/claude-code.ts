import path from 'node:path';
import type { Agent } from '../agent.ts';
import { instructionFile, instructions } from './instructions.ts';
import { projectFoldersOf } from './project-folders.ts';
import { claudeFolder } from './settings.ts';
import { PROJECT_STORES, SUBAGENT_STORES, storeFor, storesIn, userStores } from './stores.ts';
import { transcriptReader } from './transcript.ts';

export const claudeCode: Agent = {
  name: 'Claude Code',
  folder: claudeFolder,
  documentFolders: ['skills', 'commands', 'agents', 'rules'],
  skillFolders: ['.claude/skills', '.claude/commands', '.claude/agents'],
  projectMarks: ['.claude', '.claude-memory', 'CLAUDE.md'],
  places: (env) => [
    path.join(claudeFolder(env), 'projects', '*', 'memory'),
    path.join(claudeFolder(env), 'agent-memory', '*'),
    'the folder that autoMemoryDirectory names',
    ...PROJECT_STORES,
    ...SUBAGENT_STORES,
  ],
  storesIn,
  userStores,
  instructions,
  sessions: {
    transcripts(survey, { path: store, project, isAutomatic }) {
      const folders = projectFoldersOf(survey);
      const own = isAutomatic ? [path.basename(path.dirname(store))] : [];
      const names = new Set([...own, ...(project ? folders.foldersOf(project) : [])]);
      return [...names].flatMap((name) => folders.transcriptsIn(name));
    },
    reader: transcriptReader,
    instructionFile,
    writesMemory: true,
    denyRule: (ban) => ({
      rule: `${JSON.stringify('tool' in ban ? ban.tool : `Bash(${ban.words.join(' ')} *)`)} under permissions.deny`,
      file: '.claude/settings.json',
    }),
  },
  records(survey) {
    const folders = projectFoldersOf(survey);
    return {
      hasMemoryFor: (folder) => folders.hasMemoryFor(folder),
      livingProjects: folders.livingProjects,
      recordedOriginOf: (project) => folders.recordedOriginOf(project),
      storeFor: (folder) => storeFor(survey, folder),
    };
  },
};
