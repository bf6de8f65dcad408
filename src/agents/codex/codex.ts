import path from 'node:path';
import type { Document } from '../../memory/document.ts';
import { realPath, statOf } from '../../memory/paths.ts';
import type { StoreRules } from '../../memory/stores/rules.ts';
import { formatCount } from '../../memory/text/words.ts';
import type { Agent, Cut, RuleSet } from '../agent.ts';
import { fileNamesIn, folderScope } from '../rule-files.ts';
import type { Survey } from '../survey.ts';
import { codexFolder, rolloutReader, rolloutsOf } from './rollouts.ts';

const NAMES = ['AGENTS.override.md', 'AGENTS.md'];
const USUAL_CAP = 32 * 1024;

const MEMORY_RULES: StoreRules = {
  indexName: 'MEMORY.md',
  logs: /^(?:rollout_summaries\/|raw_memories\.md$|extensions\/)/,
  digests: /^memory_summary\.md$/,
  readOnly: [
    {
      names: /^(?!extensions\/ad_hoc\/notes\/)/,
      advice:
        'Codex writes this file anew. To correct it, ask Codex to update its memory, or add a note to extensions/ad_hoc/notes in this store.',
    },
  ],
};

/** A project's own setting wins. */
function setting(survey: Survey, project: string, key: string): unknown {
  const folders = [path.join(project, '.codex'), codexFolder(survey.env)];
  return folders
    .map((folder) => survey.settings(path.join(folder, 'config.toml'), 'TOML')[key])
    .find((value) => value !== undefined);
}

/** Of each folder, the first of the names that is there and not empty. */
const firstIn = (survey: Survey, folders: readonly string[], names: readonly string[]): string[] =>
  folders.flatMap((folder) => survey.filesAt([folder], names).find((file) => statOf(file)?.size !== 0) ?? []);

const namesIn = (survey: Survey, project: string): string[] => [
  ...NAMES,
  ...fileNamesIn(setting(survey, project, 'project_doc_fallback_filenames')),
];

/** The cap is on the project's files together, from the root down, and on their bytes as they are saved. */
function cutsAt(cap: number, chain: readonly Document[]): Cut[] {
  const reason = `Codex loads ${formatCount(cap)} bytes of a project’s instructions. Move some to a file that they link to, or raise project_doc_max_bytes in its config.toml.`;
  let room = cap;
  return chain.flatMap((document) => {
    const size = statOf(document.path)?.size ?? 0;
    const bytes = Buffer.from(document.text);
    const loaded = bytes.toString('utf8', 0, Math.max(0, room - Math.max(0, size - bytes.length)));
    room -= size;
    // A character that is cut in two is lost.
    const end = loaded.replace(/\uFFFD$/, '').length;
    const lost = document.text.slice(end).search(/\S/);
    return lost < 0 ? [] : [{ document, line: document.lineAt(end + lost), reason }];
  });
}

function instructions(survey: Survey, project: string | undefined): RuleSet {
  const folder = codexFolder(survey.env);
  const user = firstIn(survey, [folder], NAMES);
  if (project === undefined) return { files: user };
  const names = namesIn(survey, project);
  const chain = firstIn(survey, survey.foldersDownFrom(project), names);
  // Many agents read AGENTS.md, so that file is no sign of this one.
  const isInUse = survey.has(folder) || survey.filesAt([project], ['.codex', 'AGENTS.override.md']).length > 0;
  const cap = setting(survey, project, 'project_doc_max_bytes');
  return {
    files: [...user, ...chain],
    scopeOf: (document) => folderScope(document, project, names),
    cutsIn: (documents) =>
      isInUse
        ? cutsAt(
            typeof cap === 'number' ? cap : USUAL_CAP,
            documents.filter((one) => !user.map(realPath).includes(one.path)),
          )
        : [],
  };
}

export const codex: Agent = {
  name: 'Codex',
  folder: codexFolder,
  documentFolders: ['skills', 'prompts'],
  projectMarks: NAMES,
  places: (env) => [path.join(codexFolder(env), 'memories')],
  userStores: ({ env }) => [{ path: path.join(codexFolder(env), 'memories'), rules: MEMORY_RULES }],
  instructions,
  sessions: {
    transcripts: (survey, { project }, since) => (project ? rolloutsOf(survey, project, since) : []),
    reader: rolloutReader,
    instructionFile: (survey, project) =>
      path.basename(firstIn(survey, [project], namesIn(survey, project))[0] ?? 'AGENTS.md'),
  },
};
