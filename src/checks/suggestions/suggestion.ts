import { addIndexRow, freeName, type NewNote, noteText } from '../../actions/build/new-note.ts';
import { append, create } from '../../actions/build/text-edits.ts';
import type { Edit, Fix } from '../../actions/edit.ts';
import { wordsGiven } from '../../actions/fixes.ts';
import type { Activity } from '../../agents/activity.ts';
import { countShared, perObject } from '../../memory/collections.ts';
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

export const LEAST_SESSIONS = 3;
const LEAST_FIT = 2;

export async function activityFor(context: Context<'sessions'>): Promise<Activity | undefined> {
  const activity = await context.sessions.activity();
  if (activity?.unread.length) context.caveat(`could not read the transcript ${activity.unread.join(', ')}`);
  return activity;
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

const labelTermsOf = perObject((note: Document) =>
  termsOf(`${titleOf(note)} ${stemOfFile(note.path)} ${note.header?.text('description') ?? ''}`),
);

function bestNote(store: Store, { subject }: Suggestion, shelf: Shelf): Document | undefined {
  const terms = termsOf(subject);
  const notes = currentNotes(store).filter((note) => note !== store.index && !isDecisionFile(store, note));
  const [best] = notes
    .map((note) => ({ note, fit: countShared(terms, labelTermsOf(note)) }))
    .filter(({ fit }) => fit >= LEAST_FIT)
    .sort((a, b) => b.fit - a.fit);
  return best?.note ?? notes.find((note) => shelf.names.test(withoutTypePrefix(stemOfFile(note.path))));
}

export function suggest(store: Store, suggestion: Suggestion, shelf: Shelf): Draft {
  const { entry, identity, sessions, ...told } = suggestion;
  const note = bestNote(store, suggestion, shelf);
  const name = freeName(store, shelf);
  const adding = (title: string, edits: (item: string) => Edit[]): Fix => ({
    kind: 'add',
    title,
    safe: false,
    input: { prompt: 'What to remember', initial: entry },
    build: (value) => ({ edits: edits(`- ${wordsGiven(value)}`) }),
  });
  return {
    ...told,
    file: note?.path ?? store.pathOf(name),
    line: null,
    identity: `${store.path}\0${identity}`,
    rank: sessions,
    fixes: () => [
      note && adding(`Add to ${store.nameOf(note)}`, (item) => [append(note, item)]),
      adding(`Add to a new note, ${name}`, (body) => [
        create(store.pathOf(name), noteText(store, { ...shelf, body })),
        addIndexRow(store, name, shelf),
      ]),
    ],
  };
}
