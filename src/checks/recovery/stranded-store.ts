import { copyEdits } from '../../actions/build/copy-store.ts';
import type { Fix } from '../../actions/edit.ts';
import { wordsGiven } from '../../actions/fixes.ts';
import { UserError } from '../../memory/errors.ts';
import { isRemovablePath, withTilde } from '../../memory/paths.ts';
import { type Store, stemOfFile } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck, wholeFile } from '../check.ts';
import type { Supplies } from '../supplies.ts';
import { type Successor, storeOfProject, successorOf } from './successor.ts';

/** The user may have named a successor that nothing else points to, so any store with its first note is asked. */
function isHeldElsewhere(store: Store, neighbours: Supplies['neighbours'], successor: Successor | undefined): boolean {
  const stem = stemOfFile((store.documents.find((note) => note !== store.index) ?? store.index)?.path ?? '');
  return neighbours
    .allLocations()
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

function copyFix(store: Store, neighbours: Supplies['neighbours'], initial: string | undefined): Fix {
  return {
    kind: 'copy',
    title: initial ? `Copy into the memory of ${initial}` : 'Copy into another project’s memory',
    safe: false,
    input: { prompt: 'The project’s new folder', ...(initial && { initial }) },
    advice:
      'Nothing there is overwritten, and the old store stays as it is. Only Markdown is copied: move any images yourself.',
    build(value) {
      const successor = storeOfProject(value.trim() || wordsGiven(value), neighbours);
      const edits = copyEdits(store, successor);
      if (edits.length === 0) throw new UserError(`${value}: its memory already holds all of these notes.`);
      const reason = whyOutOfRepository(successor);
      if (reason) throw new UserError(reason);
      return { edits, reaches: [successor.path] };
    },
  };
}

const whyOutOfRepository = ({ path: folder, location: { boundary } }: Store): string | undefined =>
  boundary
    ? `${folder}: this store belongs to a repository. Name a project’s folder, to copy into your own memory of it.`
    : undefined;

export const strandedStore: Check = defineCheck({
  id: 'stranded-store',
  title: 'Stranded stores',
  severities: ['warning', 'info'],
  needs: ['neighbours'],
  finds: 'a store whose project folder is gone (info, if no project looks like its successor)',
  why: 'Memory is filed under the project’s path, so after a move or a rename the agent starts from nothing.',
  spares:
    'A store whose project is unknown or on a removable drive, an empty store, and one that another store holds in full.',
  fixes:
    'Copy the notes and their index rows into the successor’s store: the project with the same folder name, the same git origin or the notes’ paths, or the one given with `--value`. A note whose name is taken gets `-moved` added.',
  run(store, { neighbours }) {
    const { env } = neighbours;
    const { project } = store.location;
    if (project === undefined || isRemovablePath(project) || neighbours.presenceOf(project) !== 'gone') return [];
    if (store.documents.every(({ text }) => text.trim() === '')) return [];
    const successor = successorOf(store, project, neighbours);
    if (isHeldElsewhere(store, neighbours, successor)) return [];
    const name = successor && withTilde(successor.project, env.home);
    return [
      {
        ...wholeFile(store.index ?? store.documents[0] ?? store),
        severity: successor ? 'warning' : 'info',
        subject: withTilde(project, env.home),
        message: `The project folder is gone, so no session loads these ${plural(store.documents.length, 'file')}.${name ? ` It seems to be ${name} now.` : ''}`,
        evidence: successor?.reasons ?? [],
        alsoConcerns: successor?.project,
        fixes: () => [copyFix(store, neighbours, name)],
      },
    ];
  },
});
