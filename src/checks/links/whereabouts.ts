import path from 'node:path';
import { isPlain, readingAt } from '../../claims/reading.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { notesListedIn } from '../../memory/links/index-rows.ts';
import { noteNames, spellingKey } from '../../memory/links/names.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { withoutTypePrefix } from '../../memory/stores/notes.ts';
import { isMarkdown, type Store } from '../../memory/stores/store.ts';
import { isShelving } from '../../project/file-kinds.ts';
import type { Departure } from '../../project/history.ts';
import { lastTextsOf } from '../../project/note-history.ts';
import type { Project } from '../../project/project.ts';
import type { DeadLink } from './dead-link.ts';

/** Where a link should lead, on evidence. */
export interface Correction {
  readonly file: string;
  /** As a path from the note, unless the link was written from the top of the project. */
  readonly name: string;
  readonly isProved: boolean;
}

/** What became of a link's target. */
export interface Whereabouts {
  readonly correction?: Correction | undefined;
  /** The one file of its name in the project, which is only a guess. */
  readonly elsewhere?: Correction | undefined;
  /** Its path in the project's history. */
  readonly former?: string | undefined;
  /** The commit that moved or deleted it. */
  readonly departure?: Departure | undefined;
  /** For a deleted note, what it said. */
  readonly lastText?: string | undefined;
}

const REACH = 300;

export const correctionTo = ({ note }: DeadLink, file: string, isProved = false): Correction => ({
  file,
  name: relativeName(path.dirname(note.path), file),
  isProved,
});

const listedNotesOf = perObject(notesListedIn);

/** The one note that has the name in another spelling, with or without a type prefix, or in another folder. */
function namesake(store: Store, link: DeadLink): Correction | undefined {
  const { note, file, name } = link;
  if (!isMarkdown(file) && name.includes('.')) return undefined;
  const names = noteNames(store);
  const wanted = store.nameOf({ path: file });
  const only = (notes: readonly Document[]): Document | undefined =>
    notes.length === 1 && notes[0] !== note ? notes[0] : undefined;
  const alike = names.atPathLike(wanted);
  const respelt = only(alike.filter((other) => spellingKey(store.nameOf(other)) === spellingKey(wanted)));
  if (respelt) return correctionTo(link, respelt.path, true);
  const target = only(alike) ?? only(names.withStemLike(name));
  if (!target) return undefined;
  const [written, real] = [spellingKey(path.basename(wanted)), spellingKey(path.basename(target.path))];
  // `feedback_x` and `project_x` are two notes, and so is a second row for a note that has one.
  if (written !== real && written !== withoutTypePrefix(real) && real !== withoutTypePrefix(written)) return undefined;
  const isListed = listedNotesOf(store).has(target);
  if (isListed && note === store.index) return undefined;
  return correctionTo(link, target.path, alike.length === 1 && !isListed);
}

/** Any folder may have its `setup.md`, so one that is neither above nor below the missing one is only a guess. */
function isCommonNameFarAway({ file }: DeadLink, other: Correction): boolean {
  const [wanted, found] = [path.dirname(file), path.dirname(other.file)];
  return !/[-_ ]/.test(path.basename(file)) && !isInside(wanted, found) && !isInside(found, wanted);
}

/** What the project's history says of the target, which a link may name from its note or from the top. */
async function inHistory(project: Project, link: DeadLink): Promise<Whereabouts | undefined> {
  const history = await project.history();
  const fromNote = relativeName(project.root, link.file);
  for (const name of [fromNote, path.posix.normalize(link.name).replace(/\/$/, '')]) {
    const steps = history?.follow(name, (one) => project.has(one)) ?? [];
    const departure = steps.at(-1);
    if (!departure) continue;
    const { to } = departure;
    if (!to || !project.has(to)) return { departure, former: name };
    const isProved =
      steps.every((step) => step.isProved) &&
      (isMarkdown(to) || !isShelving(name, to)) &&
      isPlain(readingAt(link.note, link)) &&
      (await project.defaultBranchFiles()).has(to);
    const correction = correctionTo(link, path.join(project.root, to), isProved);
    return { departure, former: name, correction: name === fromNote ? correction : { ...correction, name: to } };
  }
  return undefined;
}

/** A link that climbs too few folders or too many, as all do once their note has moved. */
function fromOtherDepth(project: Project, link: DeadLink): Correction | undefined {
  const name = link.name.replace(/^(?:\.\.\/)+/, '');
  if (name === link.name || !project.has(name)) return undefined;
  const correction = correctionTo(link, path.join(project.root, name));
  return isInside(project.root, link.note.path) ? correction : { ...correction, name };
}

async function onlyNamesakeIn(project: Project, link: DeadLink): Promise<Correction | undefined> {
  if (!isMarkdown(link.file) || !isInside(project.root, link.file)) return undefined;
  const [only, another] = (await project.files()).endingIn(path.basename(link.file));
  return only && !another && project.has(only) ? correctionTo(link, path.join(project.root, only)) : undefined;
}

async function find(store: Store, project: Project | undefined, link: DeadLink): Promise<Whereabouts> {
  const mayBeInProject =
    project && (isInside(project.root, link.file) || link.name.includes('/') || !isMarkdown(link.file));
  const { correction, ...told }: Whereabouts = (mayBeInProject && (await inHistory(project, link))) || {};
  if (correction) return { ...told, correction };
  // A file of the project at the very path is likelier than a note that only shares the name.
  const alike = namesake(store, link);
  const other = alike?.isProved ? alike : ((project && fromOtherDepth(project, link)) ?? alike);
  if (!other) return { ...told, elsewhere: project && (await onlyNamesakeIn(project, link)) };
  if (other === alike && isCommonNameFarAway(link, other)) return { ...told, elsewhere: other };
  // A deleted file is not proved to live on in its namesake, and a text that has both names may tell of the change.
  const around = link.note.text.slice(Math.max(0, link.start - REACH), link.end + REACH).split('\n');
  const namesBoth = around.some(
    (line) => line.includes(link.subject) && line.replaceAll(link.subject, '').includes(path.basename(other.file)),
  );
  return { ...told, correction: { ...other, isProved: other.isProved && !told.departure && !namesBoth } };
}

/** Asks git for its history once, and once more if notes of the store are gone. */
export async function whereaboutsOf(
  store: Store,
  project: Project | undefined,
  links: readonly DeadLink[],
): Promise<{ link: DeadLink; found: Whereabouts }[]> {
  const all = await Promise.all(links.map(async (link) => ({ link, found: await find(store, project, link) })));
  if (!project || store.location.holdsInstructions) return all;
  const nameOf = ({ file }: DeadLink): string => relativeName(project.root, file);
  const gone = all.filter(
    ({ link: { file }, found: { correction, departure } }) =>
      !correction && !departure?.to && isMarkdown(file) && isInside(store.path, file) && isInside(project.root, file),
  );
  const texts = await lastTextsOf(
    project,
    gone.map(({ link }) => nameOf(link)),
  );
  return all.map(({ link, found }) => ({ link, found: { ...found, lastText: texts.get(nameOf(link)) } }));
}
