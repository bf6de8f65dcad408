import { addIndexRow, indexRow, roomForRows } from '../../actions/build/new-note.ts';
import { finishedListEdits } from '../../actions/compact/retire.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { standingOf } from '../../claims/standing.ts';
import { groupBy, isPresent } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { notesListedIn } from '../../memory/links/index-rows.ts';
import { FOR_PEOPLE, METADATA_LINE, UNLISTED_NAME } from '../../memory/links/link-words.ts';
import { namedFromOutside, namedInGuide, reachableFrom } from '../../memory/links/reachable.ts';
import { bareNamesOf, localLinksOf, noteLinkedBy, noteNamedBy } from '../../memory/links/references.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { isSuperseded, titleOf, typeOf } from '../../memory/stores/notes.ts';
import { isMarkdown, type Store } from '../../memory/stores/store.ts';
import { maskSecrets } from '../../memory/text/display.ts';
import { squash } from '../../memory/text/lines.ts';
import { capitalise, plural } from '../../memory/text/words.ts';
import { cite } from '../../project/history.ts';
import { delistings } from '../../project/note-history.ts';
import { type Check, type Draft, defineCheck, wholeFile } from '../check.ts';
import { isPrintable } from './link-fixes.ts';

const LEAST_IN_FOLDER = 5;
const LONGEST_SIGNPOST = 200;

function descriptionOf(note: Document): string {
  const first = sentencesOf(note).find(
    ({ block }) => block.kind === 'paragraph' && !METADATA_LINE.test(note.slice(block)),
  );
  const topics = note.outline.headings.filter(({ depth }) => depth === 2).map(({ text }) => text);
  // Deep in a note, the first sentence is a detail of one section.
  const opening = first && (first.block.heading?.depth ?? 1) === 1 ? note.slice(first) : undefined;
  const text = squash(note.header?.text('description') ?? opening ?? topics.slice(0, 12).join('; '));
  // The row is a new copy, which must not spread a secret or a link that is relative to the note.
  return maskSecrets(text) === text ? text.replace(/\[([^[\]]*)\]\([^)]{0,2000}\)/g, '$1') : '';
}

function listFix(store: Store, index: Document, note: Document, isFinished: boolean): Fix {
  const [name, title] = [store.nameOf(note), titleOf(note)];
  return {
    kind: isFinished ? 'retire' : 'add',
    title: isFinished ? 'Add a row to the list of finished work' : 'Add a row to the index',
    safe: false,
    input: { prompt: 'What the row says', initial: descriptionOf(note) },
    build: (description) => ({
      edits: isFinished
        ? finishedListEdits(store, index, indexRow(store, name, title, description))
        : [addIndexRow(store, name, { title, description, type: typeOf(note) })],
      requires: [{ file: note.path }],
    }),
  };
}

/** All that is left of a note that was merged into another. */
function isSignpost(store: Store, note: Document): boolean {
  const [only, another] = note.outline.blocks.filter(({ kind }) => kind !== 'heading');
  const pointsOn = localLinksOf(note).some(({ name }) => name !== '' && noteLinkedBy(store, note, name));
  return (
    pointsOn &&
    !another &&
    only !== undefined &&
    only.end - only.start <= LONGEST_SIGNPOST &&
    /\b(?:merged|moved)\b/i.test(note.slice(only))
  );
}

const needsRow = (store: Store, note: Document): boolean =>
  note.text.trim() !== '' &&
  !UNLISTED_NAME.test(store.nameOf(note)) &&
  (note.header !== undefined || !FOR_PEOPLE.test(store.nameOf(note))) &&
  !store.ignored.has(note.path) &&
  standingOf(store, note) !== 'log' &&
  !isSuperseded(note) &&
  !isSignpost(store, note);

/** The Markdown files outside the store that the index sends its reader to. One of them may list the notes. */
const documentsNamedIn = (store: Store, index: Document): string[] =>
  [...localLinksOf(index), ...bareNamesOf(index)]
    .map(({ name }) => name)
    .filter((name) => isMarkdown(name) && !noteNamedBy(store, index, name));

/** Subfolders with many unlisted notes, which the index does not list file by file: a wiki, or a copy of another store. */
function unlistedFolders(store: Store, lost: readonly Document[]): Map<string, Document[]> {
  const folderOf = (note: Document): string => /^[^/]+\//.exec(store.nameOf(note))?.[0] ?? '';
  const listed = groupBy([...notesListedIn(store)].filter(isPresent), folderOf);
  const isUnlisted = ([folder, { length }]: [string, Document[]]): boolean =>
    folder !== '' && length >= LEAST_IN_FOLDER && length > (listed.get(folder)?.length ?? 0);
  return new Map([...groupBy(lost, folderOf)].filter(isUnlisted));
}

function reportFolder(store: Store, folder: string, notes: readonly Document[]): Draft {
  const row = { title: capitalise(folder.slice(0, -1)), description: 'a folder of notes; search it when needed' };
  return {
    ...wholeFile(notes[0] ?? store),
    identity: store.pathOf(folder),
    subject: folder,
    severity: 'info',
    message: `Neither the index nor any note that it leads to names ${plural(notes.length, 'note')} in ${folder}.`,
    fixes: () => [
      roomForRows(store) > 0 &&
        isPrintable(folder) &&
        editFix('add', 'Add a row for the folder', () => [addIndexRow(store, folder, row)]),
    ],
  };
}

export const orphan: Check = defineCheck({
  id: 'orphan',
  title: 'Unlisted notes',
  severities: ['warning', 'info'],
  needs: ['disk', 'instructions', 'project'],
  finds:
    'a note that nothing reachable from the index names; only `info` if it is finished, or a commit took it off the index, and one `info` for a subfolder full of them',
  why: 'Only the index is loaded at the start of a session, so the agent has no reason to open this note.',
  spares:
    'A note that the index, a document that it points to, an instruction file, a skill of the project or a reachable note names in any way: link, wikilink, bare name, stem, folder, glob or range. Also READMEs, drafts, logs, daily notes, archived, superseded and merged notes, and every note of a store with no index.',
  fixes:
    'Add a row made from the note’s description, in the style of the other rows, if the index has room before its load cut. A finished note goes on the list of finished work.',
  example: {
    given: 'The store has `firing-4.md`, and this is the index.',
    flagged: '- Firings are logged by number.',
    spared: '- Firings: `firing-1.md` to `firing-9.md`',
  },
  async run(store, { disk, instructions, project }) {
    const { index } = store;
    if (!index || !store.location.rules.listsNotes) return [];
    const lostAmong = (reached: Set<Document>): Document[] =>
      store.documents.filter((note) => !reached.has(note) && needsRow(store, note));
    if (lostAmong(reachableFrom(store, index)).length === 0) return [];
    const rules = [...instructions().map(({ document }) => document.text), ...disk.skillTexts()];
    const named = [
      ...rules.flatMap((text) => namedFromOutside(store, text)),
      ...disk.documentTexts(store.path, documentsNamedIn(store, index)).flatMap((text) => namedInGuide(store, text)),
    ];
    const unreached = lostAmong(reachableFrom(store, index, named));
    const folders = unlistedFolders(store, unreached);
    const inFolders = new Set([...folders.values()].flat());
    const lost = unreached.filter((note) => !inFolders.has(note));
    const isInGit = lost.length > 0 && project !== undefined && isInside(project.root, index.path);
    const delisted = isInGit ? await delistings(project, relativeName(project.root, index.path)) : undefined;
    // Rows are offered only as far as they all fit, since they may be added together.
    let room = roomForRows(store);
    const drafts = lost.map((note): Draft => {
      const removal = delisted?.get(store.nameOf(note));
      const isFinished = standingOf(store, note) === 'finished';
      const fits = room > 0;
      if (!isFinished) room--;
      return {
        ...wholeFile(note),
        subject: store.nameOf(note),
        severity: removal || isFinished ? 'info' : 'warning',
        message: `Neither the index nor any note that it leads to names this note.${fits ? '' : ` ${roomForRows(store) > 0 ? 'With rows for the other unlisted notes, the index would have' : 'The index has'} no room for its row: fit it first.`}`,
        evidence: removal ? [cite(removal, 'took it off the index')] : [],
        fixes: () => [fits && isPrintable(note.path) && listFix(store, index, note, isFinished)],
      };
    });
    return [...drafts, ...[...folders].map(([folder, notes]) => reportFolder(store, folder, notes))];
  },
});
