import path from 'node:path';
import type { Fix } from '../../actions/edit.ts';
import { retargetFix } from '../../actions/fixes.ts';
import {
  ARROW_AFTER,
  ARROW_BEFORE,
  GENERATED,
  MADE_BEFORE,
  OF_ONE_FILE,
  OTHER_REPOSITORY,
  USES_BEFORE,
} from '../../claims/lexicon.ts';
import { COMES_AND_GOES, CONVENTIONAL_NAME, KIND_OF_FILE_AFTER } from '../../claims/path-words.ts';
import type { PathReading } from '../../claims/paths.ts';
import { isPlain, type Reading } from '../../claims/reading.ts';
import { statementAt } from '../../claims/statements.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { baseNameOf, hasExtension } from '../../memory/path-set.ts';
import type { Store } from '../../memory/stores/store.ts';
import { onFirstUse } from '../../memory/text/matchers.ts';
import { spanAt } from '../../memory/text/spans.ts';
import type { GonePath } from '../../project/paths.ts';
import type { Project } from '../../project/project.ts';
import { wasAddedAfter, wasWrittenAfter } from '../../project/written-after.ts';
import { type Draft, placeOf } from '../check.ts';
import { causeOfMove } from '../one-cause.ts';
import {
  alsoNames,
  causeOf,
  fixesForGone,
  isHardToRead,
  nearIn,
  severityOfGone,
  speaksOfRemoval,
  withRewording,
} from './contradicted.ts';
import { mustExist } from './on-machine.ts';

/** A path that the project no longer has. `name` is from the project's root, or is the end of such a path. */
export interface Missing {
  readonly store: Store;
  readonly note: Document;
  readonly claim: PathReading;
  readonly name: string;
  readonly reading: Reading;
  readonly gone: GonePath;
}

const UNFIT_TO_WRITE = onFirstUse(() => /[\p{Cc}\p{Cf}`|]/u);

const speaksOfOtherRepository = perObject((note: Document) => OTHER_REPOSITORY.test(note.text));

/** A ban, a plan or an example goes stale only when the very file that it is about has moved. */
function isMeantOfToday({ name, reading, gone }: Missing): boolean {
  if (reading.time === 'past' || reading.isElsewhere || ARROW_AFTER.test(reading.after)) return false;
  if (gone.correction === undefined && ARROW_BEFORE.test(reading.before)) return false;
  if (!gone.commit) return mustExist(reading);
  const keepsItsName = hasExtension(name) && baseNameOf(gone.correction ?? '') === baseNameOf(name);
  return isPlain(reading) || (keepsItsName && !reading.isQuoted);
}

const folderMovedInto = ({ name, gone }: Missing): string => gone.correction?.slice(0, -name.length - 1) ?? '';

/** Whether the statement, or what it stands under, names the folder that the path moved into. */
function namesFolder(missing: Missing): boolean {
  const { note, claim } = missing;
  const block = statementAt(note, claim.start)?.block;
  const folder = baseNameOf(folderMovedInto(missing));
  return [block, block?.lead, block?.heading].some((span) => span && note.slice(span).includes(`${folder}/`));
}

/** A rule that loads only for a kind of file that the project lacks came with a collection, and is not about it. */
async function isForOtherLanguage({ store, note }: Missing, project: Project): Promise<boolean> {
  const globs = store.location.holdsInstructions ? (note.header?.list('paths') ?? []) : [];
  const endings = globs.map((glob) => /[\w-]*\.\w+$/.exec(glob)?.[0]);
  if (endings.length === 0) return false;
  const { files } = await project.files();
  return endings.every((ending) => ending !== undefined && !files.some((file) => file.endsWith(ending)));
}

async function isStale(missing: Missing, project: Project): Promise<boolean> {
  const { note, claim, name, gone } = missing;
  if (!isMeantOfToday(missing) || alsoNames(note, claim, gone.correction)) return false;
  const newName = baseNameOf(gone.correction ?? name);
  if (hasExtension(newName) && newName !== baseNameOf(name) && alsoNames(note, claim, newName)) return false;
  if (gone.former !== name && CONVENTIONAL_NAME.test(name)) return false;
  if (!name.includes('/') && KIND_OF_FILE_AFTER.test(missing.reading.after)) return false;
  if (await isForOtherLanguage(missing, project)) return false;
  // A name with no folder could be in any repository that the note speaks of, or be a file that the code reads.
  if (
    !name.includes('/') &&
    gone.former !== name &&
    (speaksOfOtherRepository(note) || (!gone.correction && (await project.linesWith([name])).has(name)))
  )
    return false;
  // Beside the folder that it lies in, the end of the new path is right as it is.
  if (gone.isTailOfNew && namesFolder(missing)) return false;
  // Written after the move, the end of the new path is a short way to name it.
  if (gone.isTailOfNew && gone.commit && (await wasWrittenAfter(project, note.path, name, gone.commit))) return false;
  if (gone.correction === undefined && (await speaksOfRemoval(note, claim, gone, project))) return false;
  // What a build makes may have left git and stayed on the disk.
  if (gone.correction === undefined && GENERATED.test(missing.reading.clause)) return false;
  // A folder may be left with only what git ignores in it.
  const names = [gone.former, ...((await project.history())?.filesOnceIn(gone.former).slice(0, 1) ?? [])];
  return (await project.ignoredAmong(names)).size === 0;
}

/** A sentence that has the end of the new path too sets the two apart, and would then say that one differs from itself. */
function standsBesideNewPlace({ note, claim }: Missing, to: string): boolean {
  const { start, end } = nearIn(statementAt(note, claim.start) ?? claim, claim);
  const rest = note.text.slice(start, claim.start) + note.text.slice(claim.end, end);
  return to.includes('/') && rest.includes(to.split('/').slice(-3).join('/'));
}

/** Writes a project path in the way that the note wrote the old one. A line number does not survive a change of file. */
function pointAt({ note, claim, name, gone }: Missing, project: Project, to: string, safe: boolean): Fix | undefined {
  const written = note.slice(claim);
  if (UNFIT_TO_WRITE.test(to) || (/\s/.test(to) && !/\s/.test(written) && note.text[claim.start - 1] !== '`'))
    return undefined;
  const isBareName = !name.includes('/') && gone.former !== name && !to.endsWith('/');
  const prefix = written.slice(0, Math.max(0, written.lastIndexOf(name)));
  const text =
    isBareName && baseNameOf(to) !== name && !CONVENTIONAL_NAME.test(baseNameOf(to))
      ? baseNameOf(to)
      : prefix + to + (written.endsWith('/') ? '/' : '');
  const lines = to.endsWith('/')
    ? (/^(?::\d[\d:,-]*|#L[\dL-]+)(?<![:,-])/.exec(note.text.slice(claim.end, claim.end + 20))?.[0] ?? '')
    : '';
  return retargetFix(note, { start: claim.start, end: claim.end + lines.length }, text, {
    safe,
    requires: { file: path.join(project.root, to) },
  });
}

export async function goneFromProject(missing: Missing, project: Project): Promise<Draft | undefined> {
  if (!(await isStale(missing, project))) return undefined;
  const { note, claim, name, reading, gone } = missing;
  const { correction, guesses } = gone;
  const isStringInCode = spanAt(note.outline.codeSpans, claim.start) && /["']/.test(note.text[claim.start - 1] ?? '');
  // Such a note, or such code, may count its paths from the folder that everything moved into.
  const mayBeShort =
    gone.isTailOfNew &&
    gone.commit !== undefined &&
    (isStringInCode ||
      note.outline.headings.some(({ text }) => text.includes(`${folderMovedInto(missing)}/`)) ||
      (await wasAddedAfter(project, note.path, gone.commit)));
  function corrections(to: string): (Fix | undefined)[] {
    const isContrasted = standsBesideNewPlace(missing, to);
    // A name that is to be given to a file shows a convention, which one file's new name does not change.
    const isToBeMade = baseNameOf(to) !== baseNameOf(name) && MADE_BEFORE.test(reading.before);
    const isSafe = gone.isProved && isPlain(reading) && !/\s/.test(to) && !mayBeShort && !isContrasted && !isToBeMade;
    const isFileNoMore = to.endsWith('/') && OF_ONE_FILE.test(`${reading.frame} ${reading.clause}`);
    // Of a folder, or a file under a new name, the sentence may say what was true only of the old one.
    const isSameThing = gone.isTailOfNew || (hasExtension(name) && baseNameOf(to) === baseNameOf(name));
    const isUsed = USES_BEFORE.test(reading.before) || /^[\w.-]*[*{]/.test(note.text.slice(claim.end, claim.end + 40));
    const isInDoubt = !isSafe && (isToBeMade || isHardToRead(note, claim) || !(isSameThing || isUsed));
    const isSecond = guesses.length > 0 || gone.mayBeOther || isContrasted || isFileNoMore || isInDoubt;
    return withRewording(pointAt(missing, project, to, isSafe), note, claim, isSecond);
  }
  return {
    ...placeOf(note, claim),
    subject: note.slice(claim),
    severity:
      mayBeShort || (correction === undefined && COMES_AND_GOES.test(gone.former))
        ? 'info'
        : gone.isProved
          ? 'warning'
          : await severityOfGone(missing.store, note, claim, gone, project),
    message: gone.message,
    evidence: gone.evidence,
    cause: correction === undefined ? causeOf(name, gone) : causeOfMove(gone.former, correction),
    oncePer: correction === undefined && gone.commit ? `${note.lineAt(claim.start)} ${gone.commit.hash}` : undefined,
    fixes: () => [
      ...(correction === undefined ? fixesForGone(note, claim, gone) : corrections(correction)),
      ...guesses.map((to) => pointAt(missing, project, to, false)),
    ],
  };
}
