import path from 'node:path';
import { freeName, indexRowEdits, type NewNote, noteText } from '../../actions/build/new-note.ts';
import { append, create } from '../../actions/build/text-edits.ts';
import type { Edit, Fix } from '../../actions/edit.ts';
import { wordsGiven } from '../../actions/fixes.ts';
import type { Activity } from '../../agents/activity.ts';
import type { History } from '../../agents/sessions.ts';
import { addTo, groupBy, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { currentNotes, isDecisionFile, titleOf, withoutTypePrefix } from '../../memory/stores/notes.ts';
import { type Store, stemOfFile } from '../../memory/stores/store.ts';
import { type Day, formatDay } from '../../memory/text/dates.ts';
import { termsOf } from '../../memory/text/terms.ts';
import type { Context, Draft } from '../check.ts';

/** Something from the transcripts that could be remembered. */
export interface Suggestion {
  readonly subject: string;
  /** What makes it the same suggestion on another day. */
  readonly identity: string;
  readonly message: string;
  readonly evidence: readonly string[];
  readonly sessions: number;
  /** The proposed list item. */
  readonly entry: string;
}

/** The note that takes suggestions of one kind when no other fits better. */
export interface Shelf extends Omit<NewNote, 'body'> {
  readonly names: RegExp;
}

type InstructionFile = NonNullable<History['instructionFile']>;

const LEAST_FIT = 2;

export async function historiesFor({ sessions, caveat }: Context<'sessions'>): Promise<History[]> {
  const histories = await sessions.histories();
  const unread = histories.flatMap(({ activity }) => activity.unread);
  if (unread.length > 0) caveat(`could not read the transcript ${unread.join(', ')}`);
  return histories;
}

/** All that the agent already has: the store's notes and the instruction files. */
export const knownDocuments = (store: Store, { instructions }: Context<'instructions'>): Document[] => [
  ...store.documents,
  ...instructions().map(({ document }) => document),
];

export function whenSeen(days: readonly Day[]): string {
  const [first = 0, last = first] = [days.reduce((a, b) => Math.min(a, b)), days.reduce((a, b) => Math.max(a, b))];
  return first === last ? `on ${formatDay(last)}` : `from ${formatDay(first)} to ${formatDay(last)}`;
}

/** The notes that can take a suggestion, and the same by the terms of their title, name and description. */
const takersOf = perObject((store: Store) => {
  const notes = currentNotes(store).filter(
    (note) => note !== store.index && !isDecisionFile(store, note) && !store.readOnlyAdvice(note.path),
  );
  const byTerm = new Map<string, Document[]>();
  for (const note of notes) {
    const label = `${titleOf(note)} ${stemOfFile(note.path)} ${note.header?.text('description') ?? ''}`;
    for (const term of termsOf(label)) addTo(byTerm, term, note);
  }
  const noteFor = perObject(({ names }: Shelf) =>
    notes.find((note) => names.test(withoutTypePrefix(stemOfFile(note.path)))),
  );
  return { byTerm, noteFor };
});

function bestNote(store: Store, { subject }: Suggestion, shelf: Shelf): Document | undefined {
  const { byTerm, noteFor } = takersOf(store);
  const hits = [...termsOf(subject)].flatMap((term) => byTerm.get(term) ?? []);
  const [best] = [...groupBy(hits, (note) => note).values()].sort((a, b) => b.length - a.length);
  return best && best.length >= LEAST_FIT ? best[0] : noteFor(shelf);
}

function adding(title: string, entry: string, edits: (item: string) => Edit[]): Fix {
  return {
    kind: 'add',
    title,
    safe: false,
    input: { prompt: 'What to remember', initial: entry },
    build: (value) => ({ edits: edits(`- ${wordsGiven(value)}`) }),
  };
}

/** Adds a list item to an instruction file, which is made if there is none. */
export const addToInstructions = ({ path: file, document }: InstructionFile, verb: string, entry: string): Fix =>
  adding(`${verb} to ${path.basename(file)}`, entry, (item) => [
    document ? append(document, item) : create(file, `${item}\n`),
  ]);

type Destination = Pick<Draft, 'file' | 'fixes'>;

function inMemory(store: Store, suggestion: Suggestion, shelf: Shelf): Destination {
  const note = bestNote(store, suggestion, shelf);
  const name = freeName(store, shelf);
  return {
    file: note?.path ?? store.pathOf(name),
    fixes: () => [
      note && adding(`Add to ${store.nameOf(note)}`, suggestion.entry, (item) => [append(note, item)]),
      adding(`Add to a new note, ${name}`, suggestion.entry, (body) => [
        create(store.pathOf(name), noteText(store, { ...shelf, body })),
        ...indexRowEdits(store, name, shelf),
      ]),
    ],
  };
}

/** Reports what `find` makes of each agent's sessions. An agent with no memory that we may edit gets it in its instructions. */
export async function suggest(
  store: Store,
  context: Context<'sessions'>,
  shelf: Shelf,
  find: (activity: Activity) => Promise<Suggestion[]>,
): Promise<Draft[]> {
  const drafts = new Map<string, Draft>();
  for (const { activity, instructionFile } of await historiesFor(context)) {
    const file = store.location.holdsInstructions && instructionFile;
    if (store.location.holdsInstructions && !file) continue;
    for (const suggestion of await find(activity)) {
      const { entry, sessions, ...told } = suggestion;
      const identity = `${file ? file.path : store.path}\0${told.identity}`;
      const destination = file
        ? { file: file.path, fixes: () => [addToInstructions(file, 'Add', entry)] }
        : inMemory(store, suggestion, shelf);
      drafts.set(identity, { ...told, ...destination, identity, line: null, rank: sessions });
    }
  }
  return [...drafts.values()];
}
