import path from 'node:path';
import type { Config } from '../memory/config/config.ts';
import { Document } from '../memory/document.ts';
import type { Environment } from '../memory/environment.ts';
import { isFile, isInside, presenceOf, realPath } from '../memory/paths.ts';
import type { StoreLocation } from '../memory/stores/store.ts';
import { DAY_MS } from '../memory/text/dates.ts';
import { type Activity, readActivity, startOf, type Window } from './activity.ts';
import type { Agent, SessionSource } from './agent.ts';
import { AGENTS } from './list.ts';
import type { Survey } from './survey.ts';

export type RecordedAgent = Agent & { readonly sessions: SessionSource };

const DAYS_LOOKED_BACK = 30;

const isRecorded = (agent: Agent): agent is RecordedAgent => agent.sessions !== undefined;

/** The store in which an agent keeps what it learns in a project, if there is one that may be edited. */
function memoryOf(
  { name, sessions }: RecordedAgent,
  { project, isCurrent }: StoreLocation,
  all: readonly StoreLocation[],
): StoreLocation | undefined {
  const hasIndex = ({ path: folder, rules }: StoreLocation): boolean =>
    isFile(path.join(folder, rules.indexName ?? ''));
  const fitting = all.filter(
    (one) => sessions.writesMemory && one.rules.takesSuggestions && !one.replacement && (one.agent ?? name) === name,
  );
  return (
    fitting.find(
      (one) => one.isAutomatic && (one.project === undefined ? isCurrent && one.isCurrent : one.project === project),
    ) ?? fitting.find((one) => isCurrent && one.isCurrent && hasIndex(one))
  );
}

/** The agents whose sessions suggest what to add to a store. `all` holds every store of the user. */
export function agentsWritingTo(location: StoreLocation, all: readonly StoreLocation[]): RecordedAgent[] {
  const { project, isAutomatic, holdsInstructions, replacement } = location;
  return AGENTS.filter(isRecorded).filter((agent) => {
    if (isAutomatic)
      return location.agent === agent.name && !replacement && (project === undefined || presenceOf(project) !== 'gone');
    const memory = memoryOf(agent, location, all);
    return holdsInstructions ? memory === undefined : memory?.path === location.path;
  });
}

/** Whether any agent has worked in a store's project on this machine. */
export function hasRunIn(survey: Survey, location: StoreLocation): boolean {
  const since = (survey.env.today - DAYS_LOOKED_BACK) * DAY_MS;
  return AGENTS.some(({ sessions }) => sessions && sessions.transcripts(survey, location, since).length > 0);
}

export const recentDays = ({ today }: Environment, { ages }: Config): Window => ({
  from: today - ages.transcripts,
  to: today,
});

/** One agent's recent sessions in a project. */
export interface History {
  readonly agent: string;
  readonly activity: Activity;
  /** The project's instruction file that takes a new rule for this agent. With no document, it is yet to be made. */
  readonly instructionFile: { readonly path: string; readonly document: Document | undefined } | undefined;
  readonly denyRule: SessionSource['denyRule'];
}

function instructionFileOf(survey: Survey, { sessions }: RecordedAgent, project: string): History['instructionFile'] {
  const file = realPath(path.join(project, sessions.instructionFile(survey, project)));
  if (!isInside(project, file) || isInside(project, survey.env.home)) return undefined;
  if (presenceOf(file) === 'gone') return { path: file, document: undefined };
  const document = survey.documents.read(file);
  return document instanceof Document ? { path: file, document } : undefined;
}

export const readSessions = (
  survey: Survey,
  { sessions }: RecordedAgent,
  location: StoreLocation,
  window: Window,
): Promise<Activity> => readActivity(sessions.transcripts(survey, location, startOf(window)), sessions, window);

export const historyOf = (
  survey: Survey,
  agent: RecordedAgent,
  project: string | undefined,
  activity: Activity,
): History => ({
  agent: agent.name,
  activity,
  instructionFile: project === undefined ? undefined : instructionFileOf(survey, agent, project),
  denyRule: agent.sessions.denyRule,
});
