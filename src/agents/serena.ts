import path from 'node:path';
import { type Environment, folderFrom } from '../memory/environment.ts';
import type { StoreRules } from '../memory/stores/rules.ts';
import type { Agent, FoundStore } from './agent.ts';
import { type Survey, stringsIn } from './survey.ts';

/** The guide that Serena puts in every project. Its links are examples. */
const GUIDE = /^(?:global\/)?memory_maintenance\.md$/;
/** Such a pattern can take forever, and it may come with a clone. */
const REPEATED_GROUP = /[*+}|].*\)[*+{]/;

const serenaFolder = (env: Environment): string => folderFrom(env, 'SERENA_HOME', '~/.serena');

/** Serena matches a memory's whole name, which has no extension. */
function patternsUnder(survey: Survey, files: readonly string[], key: string): RegExp[] {
  return files.flatMap((file) =>
    stringsIn(survey.settings(file, 'YAML')[key]).flatMap((pattern) => {
      try {
        if (!REPEATED_GROUP.test(pattern)) return [new RegExp(`^(?:${pattern.replace(/(?<!\\)\$$/, '')})\\.md$`)];
      } catch {
        // Python knows forms that JavaScript does not.
      }
      survey.passOver(file, `a pattern in its ${key} is not understood`);
      // To be safe, it protects every memory and hides none.
      return key.startsWith('read_only') ? [/^/] : [];
    }),
  );
}

function storeIn(survey: Survey, folder: string, settings: readonly string[], linksElsewhere: RegExp): FoundStore[] {
  const store = path.join(folder, 'memories');
  if (!survey.has(store)) return [];
  const files = [path.join(serenaFolder(survey.env), 'serena_config.yml'), ...settings];
  const advice = 'Serena’s read_only_memory_patterns protect this memory. Edit it by hand.';
  const rules: StoreRules = {
    isForAnyAgent: true,
    linkPrefix: 'mem:',
    linksElsewhere,
    ignored: [GUIDE, ...patternsUnder(survey, files, 'ignored_memory_patterns')],
    readOnly: patternsUnder(survey, files, 'read_only_memory_patterns').map((names) => ({ names, advice })),
  };
  return [{ path: store, rules }];
}

export const serena: Agent = {
  name: 'Serena',
  folder: serenaFolder,
  projectMarks: ['.serena'],
  places: (env) => [path.join(serenaFolder(env), 'memories'), '.serena/memories'],
  storesIn(tree, survey) {
    const folder = path.join(tree, '.serena');
    return storeIn(survey, folder, survey.filesAt([folder], ['project.yml', 'project.local.yml']), /^global\//);
  },
  userStores: (survey) => storeIn(survey, serenaFolder(survey.env), [], /^(?!global\/)/),
};
