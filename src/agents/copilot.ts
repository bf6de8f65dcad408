import path from 'node:path';
import { type Environment, folderFrom } from '../memory/environment.ts';
import type { Agent } from './agent.ts';
import { globsIn, ON_REQUEST } from './rule-files.ts';

const SCOPED_NAME = /\.instructions\.md$/i;

const copilotFolder = (env: Environment): string => folderFrom(env, 'COPILOT_HOME', '~/.copilot');

export const copilot: Agent = {
  name: 'Copilot',
  folder: copilotFolder,
  projectMarks: ['.github/copilot-instructions.md', '.github/instructions'],
  instructions: (survey, project) => ({
    files: [copilotFolder(survey.env), ...(project ? [path.join(project, '.github')] : [])].flatMap((folder) => [
      path.join(folder, 'copilot-instructions.md'),
      ...survey.filesUnder(path.join(folder, 'instructions'), SCOPED_NAME, project),
    ]),
    scopeOf(document) {
      const globs = globsIn(document, 'applyTo');
      if (!SCOPED_NAME.test(document.path) || globs.some((glob) => /^\*\*(?:\/\*)?$/.test(glob))) return [];
      return globs.length > 0 ? globs : ON_REQUEST;
    },
  }),
};
