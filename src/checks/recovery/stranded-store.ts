import { copyEdits } from '../../actions/build/copy-store.ts';
import type { Fix, Patch } from '../../actions/edit.ts';
import { wordsGiven } from '../../actions/fixes.ts';
import { UserError } from '../../memory/errors.ts';
import { isFolder, isInside, isRemovablePath, withTilde } from '../../memory/paths.ts';
import { type Store, type StoreLocation, stemOfFile } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, type Draft, defineCheck, wholeFile } from '../check.ts';
import type { Neighbours } from '../supplies.ts';
import { type Successor, successorOf } from './successor.ts';

/** The user may have named a successor that nothing else points to, so any store with its first note is asked. */
function isHeldElsewhere(store: Store, neighbours: Neighbours, successor: Successor | undefined): boolean {
  const stem = stemOfFile((store.documents.find((note) => note !== store.index) ?? store.index)?.path ?? '');
  return neighbours
    .locations()
    .filter(
      ({ path: folder, project }) =>
        folder !== store.path && project !== undefined && neighbours.presenceOf(project) === 'present',
    )
    .map((location) => neighbours.store(location))
    .filter(
      (other) =>
        other.location.project === successor?.project ||
        other.documents.some((note) => stemOfFile(note.path).startsWith(stem)),
    )
    .some((other) => copyEdits(store, other).length === 0);
}

const COPY = {
  kind: 'copy',
  safe: false,
  advice:
    'Nothing there is overwritten, and the old store stays as it is. Only Markdown is copied: move any images yourself.',
};

/** A repository's settings may name any folder, and so steer no write outside it. */
const mayWrite = ({ path: folder, boundary }: StoreLocation): boolean =>
  boundary?.some((tree) => isInside(tree, folder)) ?? true;

function copyInto(store: Store, target: Store): Patch {
  const edits = copyEdits(store, target);
  if (edits.length === 0) throw new UserError(`${target.path}: it already holds all of these notes.`);
  return { edits, reaches: [target.path] };
}

/** The user may name a project, or a store itself. */
function targetNamed(written: string, neighbours: Neighbours): StoreLocation {
  const folder = neighbours.resolve(written);
  if (!isFolder(folder)) throw new UserError(`${written}: there is no such folder.`);
  const store = neighbours.locations().find((one) => one.path === folder && folder !== one.project);
  const target = store ?? neighbours.storeFor(folder);
  if (!target)
    throw new UserError(
      `${written}: its store cannot be worked out. Start the agent there, and have it save a memory.`,
    );
  if (!store && !mayWrite(target))
    throw new UserError(
      `${written}: its settings lead to ${target.path}, outside it. To copy there, name that folder.`,
    );
  return target;
}

const copyFix = (store: Store, neighbours: Neighbours, initial: string | undefined): Fix => ({
  ...COPY,
  title: initial ? `Copy into the memory of ${initial}` : 'Copy into another project’s memory',
  input: { prompt: 'The project’s new folder', ...(initial && { initial }) },
  build: (value) => copyInto(store, neighbours.store(targetNamed(value.trim() || wordsGiven(value), neighbours))),
});

const placeOfStore = (store: Store): Pick<Draft, 'file' | 'line'> =>
  wholeFile(store.index ?? store.documents[0] ?? store);

const notLoaded = ({ documents }: Store): string =>
  `no session loads ${documents.length === 1 ? 'this file' : `these ${plural(documents.length, 'file')}`}`;

function replaced(store: Store, neighbours: Neighbours): Draft[] {
  const { replacement, ...location } = store.location;
  if (!replacement) return [];
  const { reason, ...inForce } = replacement;
  const target = neighbours.store({ ...location, ...inForce });
  if (copyEdits(store, target).length === 0) return [];
  const name = withTilde(target.path, neighbours.home);
  const title = `Copy into ${name}`;
  const fix: Fix = mayWrite(target.location)
    ? { ...COPY, title, build: () => copyInto(store, target) }
    : {
        ...copyFix(store, neighbours, undefined),
        title: 'Copy into a store that you name',
        input: { prompt: 'Its folder' },
      };
  return [
    {
      ...placeOfStore(store),
      subject: withTilde(location.project ?? store.path, neighbours.home),
      message: `The store in force is ${name}, so ${notLoaded(store)}.`,
      evidence: [reason],
      alsoConcerns: location.project,
      fixes: () => [fix],
    },
  ];
}

function leftBehind(store: Store, neighbours: Neighbours): Draft[] {
  const { project } = store.location;
  if (project === undefined || isRemovablePath(project) || neighbours.presenceOf(project) !== 'gone') return [];
  const successor = successorOf(store, project, neighbours);
  if (isHeldElsewhere(store, neighbours, successor)) return [];
  const name = successor && withTilde(successor.project, neighbours.home);
  return [
    {
      ...placeOfStore(store),
      severity: successor ? 'warning' : 'info',
      subject: withTilde(project, neighbours.home),
      message: `The project folder is gone, so ${notLoaded(store)}.${name ? ` It seems to be ${name} now.` : ''}`,
      evidence: successor?.reasons ?? [],
      alsoConcerns: successor?.project,
      fixes: () => [copyFix(store, neighbours, name)],
    },
  ];
}

export const strandedStore: Check = defineCheck({
  id: 'stranded-store',
  title: 'Stranded stores',
  severities: ['warning', 'info'],
  needs: ['neighbours'],
  finds:
    'a store that is no longer loaded: a setting names another, the agent files its project under another name, or the project’s folder is gone (info, if no project looks like its successor)',
  why: 'After a move, a rename or a change of settings the agent starts from nothing, and does not say so.',
  spares:
    'A store whose project is unknown or on a removable drive, an empty store, and one that another store holds in full.',
  fixes:
    'Copy the notes and their index rows into the store in force. After a move, that is the store of the project with the same folder name, the same git origin or the notes’ paths, or of the one given with `--value`. A note whose name is taken gets `-moved` added.',
  example: {
    given:
      'The project has moved, and its store at the new place says only “Fire on Fridays.” The text is a note of the old store.',
    flagged: 'Glaze on Mondays.',
    spared: 'Fire on Fridays.',
  },
  run(store, { neighbours }) {
    if (store.documents.every(({ text }) => text.trim() === '')) return [];
    return [...replaced(store, neighbours), ...leftBehind(store, neighbours)];
  },
});
