import path from 'node:path';
import type { Agent } from './agent.ts';
import { globsIn, ON_REQUEST } from './rule-files.ts';

export const cursor: Agent = {
  name: 'Cursor',
  projectMarks: ['.cursor', '.cursorrules'],
  projectLinkPrefix: 'mdc:',
  instructions: (survey, project) => ({
    files: project
      ? [
          path.join(project, '.cursorrules'),
          ...survey.filesUnder(path.join(project, '.cursor', 'rules'), /\.mdc$/i, project),
        ]
      : [],
    scopeOf(document) {
      if (!/\.mdc$/i.test(document.path) || globsIn(document, 'alwaysApply')[0] === 'true') return [];
      const globs = globsIn(document, 'globs');
      return globs.length > 0 ? globs : ON_REQUEST;
    },
  }),
};
