import path from 'node:path';
import { retargetFix } from '../../actions/fixes.ts';
import { BUILD_FOLDERS } from '../../claims/path-words.ts';
import { hasExtension, type Reading } from '../../claims/paths.ts';
import type { Document } from '../../memory/document.ts';
import { baseNameOf, folderOf, type PathSet } from '../../memory/path-set.ts';
import type { Departure, History } from '../../project/history.ts';
import type { Project } from '../../project/project.ts';
import type { Verdict } from './verdict.ts';

/** A path that no working tree has. `name` is from the project's root, or is the end of such a path. */
export interface Missing {
  readonly note: Document;
  readonly reading: Reading;
  readonly name: string;
}

/** Writes a project path in the way that the note wrote the old one. */
function pointAt(
  { note, reading, name }: Missing,
  project: Project,
  to: string,
  safe: boolean,
): ReturnType<typeof retargetFix> {
  const written = note.slice(reading);
  const prefix = written.slice(0, Math.max(0, written.lastIndexOf(name)));
  return retargetFix(note, reading, prefix + to + (written.endsWith('/') ? '/' : ''), {
    safe,
    requires: { file: path.join(project.root, to) },
  });
}

const namesakesOf = (name: string, files: PathSet, project: Project): string[] =>
  hasExtension(name) ? files.endingIn(baseNameOf(name)).filter((file) => project.has(file)) : [];

/** The one former path that a mention can mean. */
function formerPath(name: string, history: History): string | undefined {
  if (history.former.has(name)) return name;
  const [only, another] = history.former.endingIn(name);
  // A lone folder name such as `utils/` may be anywhere, in any repository.
  const isSpecific = name.includes('/') || hasExtension(name);
  return isSpecific && another === undefined ? only : undefined;
}

function storyOf(chain: readonly Departure[], isArrived: boolean): string {
  const last = chain.at(-1) as Departure;
  const moves = chain.filter(({ to }) => to !== undefined);
  if (isArrived) return `Renamed to ${last.to} in ${moves.map(({ commit }) => commit).join(', then ')}.`;
  const moved =
    moves.length > 0 ? `Renamed to ${moves.at(-1)?.to} in ${moves.at(-1)?.commit}, then deleted` : 'Deleted';
  return last.to === undefined ? `${moved} in ${last.commit}.` : `${moved}.`;
}

/** With git, a path is gone only if history once held it and the default branch no longer does. */
export async function judgeByHistory(
  missing: Missing,
  project: Project,
  history: History,
): Promise<Verdict | undefined> {
  const former = formerPath(missing.name, history);
  if (former === undefined) return undefined;
  const [files, onDefaultBranch] = await Promise.all([project.files(), project.defaultBranchFiles()]);
  if (onDefaultBranch.endingIn(missing.name).length > 0) return undefined;
  const chain = history.follow(former, (name) => project.has(name));
  if (chain.length === 0) return undefined;
  const to = chain.at(-1)?.to;
  const arrived = to !== undefined && project.has(to) ? to : undefined;
  const namesakes = namesakesOf(missing.name, files, project);
  // `size.rs` that grew into `size/mod.rs` is a deletion to git, and a move to its reader.
  const stem = (to ?? chain.at(-2)?.to ?? former).replace(/\.\w+$/, '');
  const folder = arrived === undefined && hasExtension(former) && files.has(stem) ? `${stem}/` : undefined;
  const isBareName = !missing.name.includes('/') && former !== missing.name;
  return {
    reading: missing.reading,
    former,
    arrived,
    message: storyOf(chain, arrived !== undefined) + (folder ? ` The folder ${folder} has its name now.` : ''),
    evidence: chain.map(
      (step) => `${step.commit} ${step.date} ${step.to === undefined ? 'deleted it' : `renamed it to ${step.to}`}`,
    ),
    retargets: () => {
      if (folder) return [pointAt(missing, project, folder, false)];
      if (arrived === undefined)
        return namesakes.length === 1 ? namesakes.map((name) => pointAt(missing, project, name, false)) : [];
      const fix = pointAt(missing, project, arrived, former === missing.name && onDefaultBranch.has(arrived));
      return isBareName
        ? [{ ...retargetFix(missing.note, missing.reading, baseNameOf(arrived), { safe: false }) }, fix]
        : [fix];
    },
  };
}

/** Without git, a path is gone only if it is plainly a file of this project: its top folder is there. */
export async function judgeByDisk(missing: Missing, project: Project): Promise<Verdict | undefined> {
  const { name, reading } = missing;
  const [top = ''] = name.split('/');
  const isFileOrFolder = hasExtension(name) || reading.name.endsWith('/');
  if (
    !isFileOrFolder ||
    !name.includes('/') ||
    hasExtension(folderOf(name)) ||
    !project.has(top) ||
    BUILD_FOLDERS.test(name)
  )
    return undefined;
  const namesakes = namesakesOf(name, await project.files(), project);
  return {
    reading,
    message: 'The project has no such path.',
    retargets: () => (namesakes.length <= 3 ? namesakes.map((to) => pointAt(missing, project, to, false)) : []),
  };
}
