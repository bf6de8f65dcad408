import path from 'node:path';
import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import { capitalise } from '../text/words.ts';
import {
  FROZEN_NAME,
  LOG_NAME,
  PIECE_OF_WORK,
  RECORD_NAME,
  RECORD_OF_WORK,
  STORY_NAME,
  TEMPLATE_NAME,
} from './note-names.ts';
import { registryOf } from './registry.ts';
import { type Store, stemOfFile } from './store.ts';

const TYPE_PREFIX = /^(user|feedback|project|reference)[_ -]/i;

export const withoutTypePrefix = (name: string): string => name.replace(TYPE_PREFIX, '');

/** `user`, `feedback`, `project` or `reference`, from the header or else from the name of the file or its folder. */
export const typeOf = perObject((note: Document): string | undefined => {
  const prefix = /^(user|feedback|project|reference)_/i.exec(path.basename(note.path))?.[1];
  const folder = path.basename(path.dirname(note.path)) === 'feedback' ? 'feedback' : undefined;
  return (note.header?.text('type') ?? prefix ?? folder)?.toLowerCase();
});

export const isPreference = (note: Document): boolean => ['user', 'feedback'].includes(typeOf(note) ?? '');

export const isArchived = (store: Store, note: Document): boolean => /^archive\//i.test(store.nameOf(note));

export const isDecisionFile = (store: Store, note: Document): boolean => /^decisions\/DEC-/.test(store.nameOf(note));

export const isSuperseded = ({ header }: Document): boolean =>
  header?.text('status') === 'superseded' || (header?.list('superseded_by').length ?? 0) > 0;

/** A log or a retired note records what was true once, so it cannot be out of date. */
const isRecordOfThePast = (store: Store, note: Document): boolean =>
  LOG_NAME.test(store.nameOf(note)) || isSuperseded(note);

/** The notes that claim to hold today. */
export const currentNotes = perObject((store: Store): readonly Document[] =>
  store.documents.filter((note) => !isRecordOfThePast(store, note) && !store.ignored.has(note.path)),
);

function isRecordOfWork(note: Document): boolean {
  const [title] = note.outline.headings;
  const names = [stemOfFile(note.path), title?.depth === 1 ? title.text.slice(0, 120).replace(/ \([^()]*\)$/, '') : ''];
  return names.some((name) => RECORD_OF_WORK.test(name));
}

/** A rule with a date in its name may only say when it was made. */
const readsAsLog = (store: Store, note: Document): boolean =>
  store.isLog(note) ||
  LOG_NAME.test(store.nameOf(note)) ||
  STORY_NAME.test(store.nameOf(note)) ||
  ((RECORD_NAME.test(path.basename(note.path)) || isRecordOfWork(note)) && !isPreference(note));

const logTestOf = perObject((store: Store) => perObject((note: Document) => readsAsLog(store, note)));

export const isLog = (store: Store, note: Document): boolean => logTestOf(store)(note);

export const isOnOnePieceOfWork = ({ path: file }: Document): boolean =>
  PIECE_OF_WORK.test(
    `${path.basename(path.dirname(file))}/${path.basename(file)}`.replace(/(?<=[a-z])(?=[A-Z])/g, '-'),
  );

export const isCore = (store: Store, note: Document): boolean =>
  store.location.rules.core?.test(store.nameOf(note)) ?? false;

export const isBank = (store: Store): boolean => store.location.rules.core !== undefined;

/** A form to fill in, whose links and paths stand for the ones to come. With a type, it is a note about a template. */
export const isTemplate = (store: Store, note: Document): boolean =>
  TEMPLATE_NAME.test(store.nameOf(note)) && typeOf(note) === undefined;

export const isWorkingPaper = (store: Store, note: Document): boolean =>
  isTemplate(store, note) || (isBank(store) && store.nameOf(note).includes('/') && !isCore(store, note));

export const isFrozen = (store: Store, note: Document): boolean => FROZEN_NAME.test(store.nameOf(note));

/** The current notes that also speak of today. A retrospective is worth listing, but it tells of code as it was. */
export const notesOnToday = perObject((store: Store): readonly Document[] =>
  currentNotes(store).filter((note) => !isLog(store, note)),
);

/** Those of them that are free prose. A registry's tables and decisions have checks of their own. */
export function proseOnToday(store: Store): Document[] {
  const tables = new Set(registryOf(store)?.files);
  return notesOnToday(store).filter((note) => !tables.has(note) && !isDecisionFile(store, note));
}

export function titleOf(note: Document): string {
  const [first] = note.outline.headings;
  const name =
    note.header?.text('title') ??
    note.header?.text('name') ??
    (first?.depth === 1 ? first.text : stemOfFile(note.path));
  return /\s/.test(name) ? name : capitalise(withoutTypePrefix(name).replace(/[-_]+/g, ' '));
}
