import path from 'node:path';
import type { Agent } from './agent.ts';
import { MEMORY_BANK, memoryBankIn } from './memory-bank.ts';
import { globsIn } from './rule-files.ts';

const RULE_NAME = /\.(?:md|txt)$/i;
/** These are run on request, and are no rules. */
const NO_RULE = /[\\/]\.clinerules[\\/](?:workflows|hooks|skills)[\\/]/;

export const cline: Agent = {
  name: 'Cline',
  projectMarks: ['.clinerules', MEMORY_BANK],
  places: () => [MEMORY_BANK],
  storesIn: memoryBankIn,
  instructions: (survey, project) => ({
    files: [
      ...survey.filesUnder(path.join(survey.env.home, 'Documents', 'Cline', 'Rules'), RULE_NAME),
      // It is one file, or a folder of them.
      ...survey
        .filesAt(project ? [project] : [], ['.clinerules'])
        .flatMap((rules) => [rules, ...survey.filesUnder(rules, RULE_NAME, project)]),
    ].filter((file) => !NO_RULE.test(file)),
    scopeOf: (document) => globsIn(document, 'paths'),
  }),
};
