import path from 'node:path';
import { isRecord, perObject } from '../memory/collections.ts';
import { Document } from '../memory/document.ts';
import { type Environment, expandHome, folderFrom } from '../memory/environment.ts';
import { isInside, realPath } from '../memory/paths.ts';
import { type IndexSize, type LoadedLine, measureLines, type StoreRules } from '../memory/stores/rules.ts';
import { formatCount } from '../memory/text/words.ts';
import type { Agent, Cut, FoundStore } from './agent.ts';
import { type Settings, type Survey, valueAt } from './survey.ts';

/** In the order of loading. MEMORY.md comes last, and gets the room that is left. */
const INSTRUCTIONS = ['AGENTS.md', 'SOUL.md', 'IDENTITY.md', 'USER.md'];
const USUAL_CAPS = { bootstrapMaxChars: 20_000, bootstrapTotalMaxChars: 60_000 };
const USER_CAP = 4000;
/** Of a file that is too long, the start and the end are loaded. */
const TAIL_SHARE = 0.25;
const WARNING_SHARE = 0.8;

const RULES: StoreRules = {
  indexName: 'MEMORY.md',
  noteFolder: 'memory/',
  only: /^(?:(?:AGENTS|SOUL|IDENTITY|USER|TOOLS|MEMORY|DREAMS)\.md$|memory(?:\/|$))/i,
  logs: /^(?:DREAMS\.md$|memory\/(?:dreaming\/|.*\d{4}-(?:\d\d-\d\d|W\d\d)))/i,
  readOnly: [
    {
      names: /^(?:DREAMS\.md$|memory\/dreaming\/)/i,
      advice: 'OpenClaw writes this file when it dreams. Correct the note that it draws on.',
    },
  ],
};

function stateFolder(env: Environment): string {
  const { OPENCLAW_PROFILE: profile = 'default' } = env.variables;
  return folderFrom(
    env,
    'OPENCLAW_STATE_DIR',
    profile === 'default' || !profile ? '~/.openclaw' : `~/.openclaw-${profile}`,
  );
}

/** Each of the user's workspaces, with the settings of the agent that works in it. */
const workspacesOf = perObject((survey: Survey): Map<string, Settings> => {
  const { env } = survey;
  const agents = survey.settings(path.join(stateFolder(env), 'openclaw.json'), 'JSON5').agents;
  const usual = { workspace: folderFrom(env, 'OPENCLAW_WORKSPACE_DIR', path.join(stateFolder(env), 'workspace')) };
  const entries = Object.values(valueAt(agents, 'entries') ?? valueAt(agents, 'list') ?? {});
  const defaults = { ...usual, ...[valueAt(agents, 'defaults')].find(isRecord) };
  const all = [defaults, ...entries.filter(isRecord).map((entry) => ({ ...defaults, ...entry }))];
  return new Map(
    all.map((one) => [realPath(path.resolve(env.home, expandHome(String(one.workspace), env.home))), one]),
  );
});

/** People also keep a workspace in git, and check it out elsewhere. */
const looksLikeWorkspace = (survey: Survey, folder: string): boolean =>
  survey.has(path.join(folder, 'SOUL.md')) &&
  (survey.has(path.join(folder, 'MEMORY.md')) || survey.filesAt([folder], ['IDENTITY.md', 'memory']).length === 2);

const linesOf = (document: Document): LoadedLine[] =>
  document.text
    .trimEnd()
    .split('\n')
    .map((text, at) => ({ line: at + 1, text }));

/** The characters that each instruction file may have, and those that are then left for MEMORY.md. */
function allowancesIn(survey: Survey, workspace: string): { files: Map<Document, number>; memory: number } {
  const settings = workspacesOf(survey).get(workspace) ?? {};
  const capOf = (key: keyof typeof USUAL_CAPS): number =>
    typeof settings[key] === 'number' && settings[key] > 0 ? settings[key] : USUAL_CAPS[key];
  const files = new Map<Document, number>();
  let room = capOf('bootstrapTotalMaxChars');
  for (const file of survey.filesAt([workspace], INSTRUCTIONS)) {
    const document = isInside(workspace, realPath(file)) && survey.documents.read(realPath(file));
    if (!(document instanceof Document)) continue;
    const cap = Math.min(room, capOf('bootstrapMaxChars'), path.basename(file) === 'USER.md' ? USER_CAP : room);
    files.set(document, cap);
    room -= Math.min(cap, document.text.trimEnd().length);
  }
  return { files, memory: Math.min(room, capOf('bootstrapMaxChars')) };
}

function storeAt(survey: Survey, workspace: string): FoundStore {
  const size = (characters: number): IndexSize => ({ lines: Number.POSITIVE_INFINITY, characters });
  const { memory } = allowancesIn(survey, workspace);
  const limit = {
    cut: size(memory),
    warning: size(Math.round(memory * WARNING_SHARE)),
    tailShare: TAIL_SHARE,
    countedLines: linesOf,
  };
  return { path: workspace, project: workspace, rules: { ...RULES, limit } };
}

function cutOf([document, characters]: [Document, number]): Cut[] {
  const cut = { lines: Number.POSITIVE_INFINITY, characters };
  const { cutLine: line, resumeLine } = measureLines(linesOf(document), cut, TAIL_SHARE);
  const reason = `OpenClaw has room for ${formatCount(characters)} characters of this file, and takes them from its start and its end. Move some to a note in memory/.`;
  return line === undefined ? [] : [{ document, line, resumeLine, reason }];
}

export const openClaw: Agent = {
  name: 'OpenClaw',
  folder: stateFolder,
  projectMarks: ['SOUL.md'],
  places: (env) => [path.join(stateFolder(env), 'workspace')],
  storesIn(tree, survey) {
    const isUsersOwn = !survey.confinement && workspacesOf(survey).has(tree);
    return !isUsersOwn && looksLikeWorkspace(survey, tree) ? [storeAt(survey, tree)] : [];
  },
  userStores: (survey) => [...workspacesOf(survey).keys()].map((workspace) => storeAt(survey, workspace)),
  instructions(survey, project) {
    if (project === undefined || !(workspacesOf(survey).has(project) || looksLikeWorkspace(survey, project)))
      return { files: [] };
    return {
      files: survey.filesAt([project], INSTRUCTIONS),
      cutsIn: () => [...allowancesIn(survey, project).files].flatMap(cutOf),
    };
  },
};
