import { baseNameOf, folderOf, hasExtension, type PathSet } from '../memory/path-set.ts';
import { type Answer, type Contradiction, HOLDS, UNKNOWN } from './answer.ts';
import {
  ARCHIVED_FILE,
  BUILD_FOLDERS,
  DEFINING_FILE,
  isShelving,
  OTHER_AUTHORED_FILE,
  PROSE_FILE,
  portedNamesOf,
  TABLE_FILE,
} from './file-kinds.ts';
import { cite, type Departure, type History } from './history.ts';
import type { Project } from './project.ts';

export interface PathQuestion {
  /** From the project's root, or the end of such a path. No working tree has it at the root. */
  readonly name: string;
  readonly isFromRoot: boolean;
  /** A memory that all branches share is still right where the default branch has the path. */
  readonly acrossBranches: boolean;
}

export interface GonePath extends Contradiction {
  /** Where history last had it. The correction is where it went. */
  readonly former: string;
  /** The move is committed on the default branch, and each of its steps is proved. */
  readonly isProved: boolean;
  /** The path still fits the end of the one that it moved to. */
  readonly isTailOfNew: boolean;
  /** Where it may be now, if history does not say. */
  readonly guesses: readonly string[];
}

const MAX_GUESSES = 3;

const namesakesOf = (name: string, files: PathSet, project: Project): string[] =>
  hasExtension(name) ? files.endingIn(baseNameOf(name)).filter((file) => project.has(file)) : [];

const portsOf = (name: string, files: PathSet, project: Project): string[] =>
  portedNamesOf(name).flatMap((ported) => namesakesOf(ported, files, project));

/** The former path that a name means: itself, or else the last of the paths that end so, if they are one file. */
function formerPath(name: string, history: History, project: Project): string | undefined {
  if (history.former.has(name)) return name;
  // A lone folder name such as `utils/` may be anywhere, and part of a data file's path may mean any copy of it.
  const isData =
    hasExtension(name) && ![DEFINING_FILE, PROSE_FILE, OTHER_AUTHORED_FILE].some((kind) => kind.test(name));
  if (isData || (!name.includes('/') && !hasExtension(name))) return undefined;
  const candidates = history.former.endingIn(name);
  const ends = candidates.map((former) => history.follow(former, (one) => project.has(one)).at(-1));
  return ends.every((end) => end?.commit === ends[0]?.commit && end?.to === ends[0]?.to) ? candidates[0] : undefined;
}

/** A file's name, but for its extension, case and separators. */
const plainStemOf = (file: string): string =>
  baseNameOf(file)
    .replace(/\.\w+$|[-_]/g, '')
    .toLowerCase();

function storyOf(chain: readonly Departure[], isArrived: boolean): string {
  const last = chain.at(-1) as Departure;
  const moves = chain.filter(({ to }) => to !== undefined);
  if (isArrived) return `Renamed to ${last.to} in ${moves.map(({ commit }) => commit.hash).join(', then ')}.`;
  const moved =
    moves.length > 0 ? `Renamed to ${moves.at(-1)?.to} in ${moves.at(-1)?.commit.hash}, then deleted` : 'Deleted';
  return last.to === undefined ? `${moved} in ${last.commit.hash}.` : `${moved}.`;
}

function withoutCommit(name: string, message: string, files: PathSet, project: Project): GonePath {
  const namesakes = namesakesOf(name, files, project);
  const guesses = namesakes.length <= MAX_GUESSES ? namesakes : [];
  return { verdict: 'contradicted', message, evidence: [], former: name, isProved: false, isTailOfNew: false, guesses };
}

/** Without git, a path is gone only if it is plainly a file of this project: its top folder is there. */
function answerByDisk(name: string, files: PathSet, project: Project): Answer<GonePath> {
  const [top = ''] = name.split('/');
  const isOwn = name.includes('/') && !hasExtension(folderOf(name)) && project.has(top) && !BUILD_FOLDERS.test(name);
  return isOwn ? withoutCommit(name, 'The project has no such path.', files, project) : UNKNOWN;
}

/** With git, a path is gone only if history once held it. */
export async function answerPath(
  project: Project,
  { name, isFromRoot, acrossBranches }: PathQuestion,
): Promise<Answer<GonePath>> {
  const files = await project.files();
  const endsAPath = !isFromRoot && files.endingIn(name).some((file) => project.has(file));
  if (endsAPath && !name.includes('/')) return HOLDS;
  const history = await project.history();
  if (!history) return project.hasGit ? UNKNOWN : endsAPath ? HOLDS : answerByDisk(name, files, project);
  if (history.log.commits.length === 0) return endsAPath ? HOLDS : answerByDisk(name, files, project);
  if (project.judgesChange && history.changesOf(name)[0]?.to === name && !history.former.has(name))
    return withoutCommit(name, 'Deleted or moved by a change that is not committed yet.', files, project);

  const former = endsAPath ? name : formerPath(name, history, project);
  const chain = former === undefined || files.has(former) ? [] : history.follow(former, (one) => project.has(one));
  const last = chain.at(-1);
  const arrived = last?.to !== undefined && project.has(last.to) ? last.to : undefined;
  const isTailOfNew = arrived?.endsWith(`/${name}`) ?? false;
  if (endsAPath && !arrived) return HOLDS;
  if (former === undefined || !last || (!arrived && history.log.lacksContents))
    return { ...UNKNOWN, reason: await project.whyHistoryIsShort() };
  if (!arrived && history.changesSubmodules(last.commit)) return UNKNOWN;
  // A note may count from the folder above the project, so that the first name is the project's own.
  const within = name.split('/').slice(1);
  if (!arrived && !isFromRoot && within.length > 2 && project.has(within.join('/'))) return UNKNOWN;
  // A folder that history had in several places is the name of a layer, and means none of them.
  if (!arrived && !isFromRoot && !hasExtension(name) && history.former.endingIn(name).length > 1) return UNKNOWN;
  // Where several packages have or had such a path, a note may count from any of them.
  const others = [...files.endingIn(name), ...history.former.endingIn(name)].filter(
    (file) => file !== former && !chain.some(({ to }) => to === file),
  );
  if (endsAPath && (!isTailOfNew || others.some((file) => project.has(file)))) return HOLDS;
  const isOnlyOne = former === name && (isFromRoot || others.length === 0);
  const isProved = arrived !== undefined && isOnlyOne && chain.every((step) => step.isProved);
  const onDefault = acrossBranches || isProved ? await project.defaultBranchFiles() : undefined;
  if (acrossBranches && (isTailOfNew ? onDefault?.has(name) : onDefault?.endingIn(name).length)) return HOLDS;

  // `size.rs` that grew into `size/mod.rs` is a deletion to git, and a move to its reader.
  const stem = (
    chain.findLast(({ to }) => to !== undefined && !to.startsWith(`${former.replace(/\.\w+$/, '')}/`))?.to ?? former
  ).replace(/\.\w+$/, '');
  const folder = arrived === undefined && hasExtension(former) && files.has(stem) ? `${stem}/` : undefined;
  // A file that was shelved may have a living copy, which is then more likely to be meant.
  const isLost = arrived === undefined ? folder === undefined : ARCHIVED_FILE.test(arrived);
  const exact = namesakesOf(name, files, project);
  const all = exact.length === 0 && arrived === undefined ? portsOf(name, files, project) : exact;
  // So is the one file that has the name now, where the file that had it was given another.
  const hasHeir = arrived !== undefined && baseNameOf(arrived) !== baseNameOf(name) && all.length === 1;
  const namesakes = isLost ? all.filter((file) => !ARCHIVED_FILE.test(file)) : hasHeir ? all : [];
  // With other content under another name, it may be one half of the old file, or only resemble it.
  const isLookAlike =
    arrived !== undefined &&
    hasExtension(former) &&
    !chain.every((step) => step.isProved) &&
    plainStemOf(former) !== plainStemOf(arrived);
  const isShelved = arrived !== undefined && isShelving(former, arrived);
  const hasOtherRows =
    arrived !== undefined && TABLE_FILE.test(arrived) && history.changesOf(arrived)[0]?.commit !== last.commit;
  return {
    verdict: 'contradicted',
    message: storyOf(chain, arrived !== undefined) + (folder ? ` The folder ${folder} has its name now.` : ''),
    evidence: chain.map(({ commit, to }) => cite(commit, to === undefined ? 'deleted it' : `renamed it to ${to}`)),
    correction: arrived ?? folder,
    commit: chain[0]?.commit,
    former,
    isProved:
      isProved &&
      !hasOtherRows &&
      !isShelved &&
      namesakes.length === 0 &&
      onDefault?.has(arrived) === true &&
      !onDefault.has(name),
    mayBeOther: isLookAlike || hasOtherRows || (isShelved && !isTailOfNew),
    isTailOfNew,
    guesses: namesakes.length === 1 ? namesakes : [],
  };
}
