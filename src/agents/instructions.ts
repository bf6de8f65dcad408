import path from 'node:path';
import { unique } from '../memory/collections.ts';
import { Document, type Unreadable } from '../memory/document.ts';
import { expandHome } from '../memory/environment.ts';
import { readHead } from '../memory/files.ts';
import { isFile, isFolder, isInside, isNetworkPath, realPath } from '../memory/paths.ts';
import { isMarkdown, type StoreLocation } from '../memory/stores/store.ts';
import { spanAt } from '../memory/text/spans.ts';
import type { Cut, RuleSet } from './agent.ts';
import { AGENTS, agentFolders } from './list.ts';
import { BANK_LOGS_AMONG_RULES } from './memory-bank.ts';
import { oncePerSurvey, type Survey } from './survey.ts';

const MAX_TEXT_BYTES = 2 ** 17;

export interface Instruction {
  readonly document: Document;
  /** The names of the agents that load it. */
  readonly agents: readonly string[];
  /** Managed by an administrator, so never offered for editing. */
  readonly isManaged: boolean;
  /** For a file that does not always load, the globs that bring it in. */
  readonly paths: readonly string[];
  /** Prose in the project's own tree, and so about its code. */
  readonly isOfProject: boolean;
  readonly cuts: readonly (Cut & { readonly agent: string })[];
}

export interface Instructions {
  readonly files: readonly Instruction[];
  readonly unreadable: readonly Unreadable[];
}

interface Loaded {
  readonly read: Document | Unreadable;
  readonly isManaged: boolean;
  /** It is among the project's files, or one of them leads to it. */
  readonly isFromClone: boolean;
  /** Imported, and no Markdown: a manifest or a piece of code. */
  readonly isData: boolean;
}

function importsOf(document: Document, home: string): string[] {
  return [...document.text.matchAll(/(?<!\S)@((?:\\ |[^\s`"'])+)/g)]
    .filter(({ index }) => document.isTextAt(index) && !spanAt(document.outline.codeSpans, index))
    .map(([, written = '']) => expandHome(written.replaceAll('\\ ', ' ').replace(/(?<![.,;:)])[.,;:)]+$/, ''), home))
    .filter((file) => !isNetworkPath(file))
    .map((file) => path.resolve(path.dirname(document.path), file));
}

/** Breadth first, so that a file within reach by any route is loaded. */
function load(survey: Survey, project: string | undefined, rules: RuleSet): Loaded[] {
  const found = new Map<string, Loaded>();
  const isInProject = (file: string): boolean => project !== undefined && isInside(project, file);
  // People keep an agent's own folder in git too, and what stands there is about no project.
  const usersFolders = survey.confinement ? [] : agentFolders(survey.env);
  const isCloned = (file: string): boolean =>
    isInProject(file) && !usersFolders.some((folder) => isInside(folder, file));
  const queue = [
    ...(rules.managed ?? []).map((source) => ({ source, isManaged: true })),
    ...rules.files.map((source) => ({ source, isManaged: false })),
  ].map((entry) => ({ ...entry, hops: 0, isFromClone: typeof entry.source === 'string' && isCloned(entry.source) }));

  for (const { source, isManaged, hops, isFromClone } of queue) {
    if (source instanceof Document) {
      found.set(source.path, { read: source, isManaged, isFromClone, isData: false });
      continue;
    }
    if (!survey.has(source) || (hops > 0 ? !isFile(source) : isFolder(source))) continue;
    const real = realPath(source);
    if (found.has(real) || (!isManaged && [source, real].some((file) => rules.isExcluded?.(file)))) continue;
    if (survey.confinement?.holds(real) === false) continue;
    if (isFromClone && !isInProject(real) && !rules.mayLeaveProject?.()) {
      survey.passOver(source, 'the project’s instructions lead out of it');
      continue;
    }
    const read = survey.documents.read(real);
    const isData = hops > 0 && !isMarkdown(real);
    if (read instanceof Document || !isData) found.set(real, { read, isManaged, isFromClone, isData });
    if (!(read instanceof Document) || hops >= (rules.importHops ?? 0)) continue;
    for (const file of importsOf(read, survey.env.home))
      queue.push({ source: file, isManaged, hops: hops + 1, isFromClone });
  }
  return [...found.values()];
}

/** The instruction files of every agent in a project, the user's own among them. A file with two names counts once. */
function readInstructions(survey: Survey, project: string | undefined): Instructions {
  // What stands in the home folder is the user's, and came with no clone.
  const tree =
    project !== undefined && (survey.confinement || !isInside(project, survey.env.home)) ? project : undefined;
  const files = new Map<string, Instruction>();
  const unreadable = new Map<string, Unreadable>();
  for (const { name, instructions } of AGENTS) {
    const rules = instructions?.(survey, project);
    if (!rules?.files.length && !rules?.managed) continue;
    const loaded = load(survey, tree, rules);
    const cuts = rules.cutsIn?.(loaded.flatMap(({ read }) => (read instanceof Document ? [read] : []))) ?? [];
    for (const { read, isManaged, isFromClone, isData } of loaded) {
      if (!(read instanceof Document)) {
        unreadable.set(read.path, read);
        continue;
      }
      const known = files.get(read.path);
      const ownCuts = cuts.filter(({ document }) => document === read).map((cut) => ({ ...cut, agent: name }));
      files.set(read.path, {
        document: read,
        isManaged,
        paths: rules.scopeOf?.(read) ?? [],
        isOfProject: isFromClone && !isData && tree !== undefined && isInside(tree, read.path),
        ...known,
        agents: [...(known?.agents ?? []), name],
        cuts: [...(known?.cuts ?? []), ...ownCuts],
      });
    }
  }
  return { files: [...files.values()], unreadable: [...unreadable.values()] };
}

export const instructionsOf = oncePerSurvey(
  (survey, project: string | undefined): Instructions =>
    readInstructions(survey, project !== undefined && isFolder(project) ? project : undefined),
);

/** Those that bear on a store: what its agent loads beside it or, if any agent may read it, all. */
export function instructionsFor(survey: Survey, { project, agent, rules }: StoreLocation): Instruction[] {
  const { files } = instructionsOf(survey, project);
  return files.filter(({ agents }) => agent === undefined || rules.isForAnyAgent || agents.includes(agent));
}

/** Stands for a project's instruction files among the stores. */
export const instructionsAt = (project: string, isCurrent: boolean): StoreLocation => ({
  path: project,
  project,
  rules: {
    logs: BANK_LOGS_AMONG_RULES,
    projectLinkPrefixes: AGENTS.flatMap(({ projectLinkPrefix = [] }) => projectLinkPrefix),
  },
  isCurrent,
  boundary: [project],
  holdsInstructions: true,
});

export const skillTextsOf = (survey: Survey, project: string): string[] =>
  AGENTS.flatMap(({ skillFolders = [] }) => skillFolders)
    .flatMap((folder) => survey.filesUnder(path.join(project, folder), /\.md$/, project))
    .map((file) => readHead(file, MAX_TEXT_BYTES));

export const documentTextsOf = (survey: Survey, project: string, folder: string, names: readonly string[]): string[] =>
  unique(names.flatMap((name) => [path.join(folder, name), path.join(project, name)]))
    .filter((file) => isInside(project, file) && survey.has(file) && isInside(project, realPath(file)))
    .map((file) => readHead(file, MAX_TEXT_BYTES));
