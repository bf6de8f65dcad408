import path from 'node:path';
import { namesIn } from '../memory/paths.ts';
import type { Agent } from './agent.ts';
import { memoryBankIn } from './memory-bank.ts';
import type { Survey } from './survey.ts';

const MARKS = ['.roo', '.roorules', '.roomodes'];
const MODE = /[\\/]\.roo[\\/]?rules-([\w-]+)/;

const rulesIn = (survey: Survey, root: string, project?: string): string[] =>
  survey
    .foldersIn(path.join(root, '.roo'))
    .filter((folder) => /^rules(?:-|$)/.test(path.basename(folder)))
    .flatMap((folder) => survey.filesUnder(folder, /\.(?:md|txt)$/i, project));

/** `.roorules-code` is read only where `.roo/rules-code` has nothing, and likewise with no mode. */
function projectRules(survey: Survey, project: string): string[] {
  const inFolders = rulesIn(survey, project, project);
  const single = namesIn(project)
    .filter((name) => /^\.roorules(?:-[\w-]+)?$/.test(name))
    .filter(
      (name) => !inFolders.some((file) => file.startsWith(path.join(project, name.replace('.roo', '.roo/'), '/'))),
    );
  return [...inFolders, ...survey.filesAt([project], single)];
}

export const rooCode: Agent = {
  name: 'Roo Code',
  projectMarks: MARKS,
  storesIn: (tree, survey) => (survey.filesAt([tree], MARKS).length > 0 ? memoryBankIn(tree) : []),
  instructions: (survey, project) => ({
    files: [...rulesIn(survey, survey.env.home), ...(project ? projectRules(survey, project) : [])],
    scopeOf: ({ path: file }) =>
      MODE.exec(file)
        ?.slice(1)
        .map((mode) => `${mode} mode`) ?? [],
  }),
};
