import path from 'node:path';
import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import { capitalise } from '../text/words.ts';
import { registryOf } from './registry.ts';
import { type Store, stemOfFile } from './store.ts';

const TYPE_PREFIX = /^(user|feedback|project|reference)[_ -]/i;

export const withoutTypePrefix = (name: string): string => name.replace(TYPE_PREFIX, '');

/** `user`, `feedback`, `project` or `reference`, from the header or else from the file's name. */
export function typeOf(note: Document): string | undefined {
  const prefix = /^(user|feedback|project|reference)_/i.exec(path.basename(note.path))?.[1];
  return (note.header?.text('type') ?? prefix)?.toLowerCase();
}

export const isPreference = (note: Document): boolean => ['user', 'feedback'].includes(typeOf(note) ?? '');

export const isArchived = (store: Store, note: Document): boolean => /^archive\//i.test(store.nameOf(note));

export const isDecisionFile = (store: Store, note: Document): boolean => /^decisions\/DEC-/.test(store.nameOf(note));

const LOG_NAME =
  /(?:^|\/)(?:_?archive[ds]?|logs?|sessions?(?:[_-](?:summar(?:y|ies)|logs?|notes))?|daily|journal)\/|(?:^|\/)(?:_log|changelog|history|(?:work|session)[_-]?(?:log|summar(?:y|ies)|history)|(?:session|cycle)[_-]?\d[^/]*|\d{4}-\d\d-\d\d[^/]*)\.md$/i;

export const isSuperseded = ({ header }: Document): boolean =>
  header?.text('status') === 'superseded' || (header?.list('superseded_by').length ?? 0) > 0;

/** A log or a retired note records what was true once, so it cannot be out of date. */
const isRecordOfThePast = (store: Store, note: Document): boolean =>
  LOG_NAME.test(store.nameOf(note)) || isSuperseded(note);

/** The notes that claim to hold today. */
export const currentNotes = perObject((store: Store): readonly Document[] =>
  store.documents.filter((note) => !isRecordOfThePast(store, note) && !store.ignored.has(note.path)),
);

const STORY_NAME =
  /(?:^|\/)(?:retros?|retrospectives?|post-?mortems?|incidents?|history|legacy|done|(?:\w+[_-])?completed|(?:previous|past|completed)[_-]\w+|[\w-]*outputs)\/|(?:^|[/_-])(?:retro|retrospective|post-?mortem)[_.-]|[_-](?:history|changelog|resolved)\.md$|(?:phase|wave|round|sprint)[_-]?\d+[_-](?:audit[_-]|review[_-])?findings\.md$/i;

/** A note that is named after a day, a session or an archive is a record. A rule may only say when it was made. */
const RECORD_NAME = /20\d\d[-_]\d\d[-_]\d\d|session[_-]?\d|(?:^|[_-])(?:archived?|hand-?off|incident)[_.-]/i;

/** The name or title of a list of work as it was done, or of the review of one change. "Audit log" may be a feature. */
const RECORD_OF_WORK =
  /(?:^|[ _-])(?:(?:work|review|commit|watch|progress|fix|bug|task|finding|reflection)s?[ _-](?:log|archive|history)|commit[ _-]notes|completed[ _-](?:work|tasks|stories)|approved|verdict|(?<=[ _-])completed)$|^session\b.*20\d\d-\d\d|(?:^|[ _-])(?:pr|mr|story|issue|task)[ _#-]{0,2}\d.*review|reviews?[ _-](?:of )?(?:pr|mr)[ _#-]{0,2}\d/i;

function isRecordOfWork(note: Document): boolean {
  const [title] = note.outline.headings;
  const names = [stemOfFile(note.path), title?.depth === 1 ? title.text.slice(0, 120).replace(/ \([^()]*\)$/, '') : ''];
  return names.some((name) => RECORD_OF_WORK.test(name));
}

const readsAsLog = (store: Store, note: Document): boolean =>
  store.isLog(note) ||
  LOG_NAME.test(store.nameOf(note)) ||
  STORY_NAME.test(store.nameOf(note)) ||
  ((RECORD_NAME.test(path.basename(note.path)) || isRecordOfWork(note)) && !isPreference(note));

const logTestOf = perObject((store: Store) => perObject((note: Document) => readsAsLog(store, note)));

export const isLog = (store: Store, note: Document): boolean => logTestOf(store)(note);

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
