import { groupBy, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { isPartOfIndex } from '../../memory/links/index-rows.ts';
import { visibleText } from '../../memory/markdown/visible-text.ts';
import type { Store } from '../../memory/stores/store.ts';
import { maskSecrets } from '../../memory/text/display.ts';
import { squash } from '../../memory/text/lines.ts';
import { hasSecret } from '../../memory/text/secrets.ts';
import { type Span, type Splice, spansIn } from '../../memory/text/spans.ts';
import { STOP_WORDS } from '../../memory/text/stop-words.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { freeName, indexRow, noteText } from '../build/new-note.ts';
import { append, create } from '../build/text-edits.ts';
import type { Edit } from '../edit.ts';
import { withLinksFrom } from './compaction.ts';
import { isLogEntry } from './logs.ts';
import type { Move } from './moves.ts';
import { SESSION_TITLE } from './row-words.ts';
import { inOrder, type Piece, sliceWith, textOf } from './sections.ts';

export const MAX_LIST = 110;
const KEYWORDS = 6;
const MAX_TITLE = 60;

/** No note that takes text from the index grows past this, which is well under the size of an oversized one. */
export const MOST_NOTE_LINES = 400;

/** What a note is called, and what its row says. */
export interface Label {
  readonly title: string;
  readonly description: string;
  /** The row stays true as the note grows, so a later clean-up adds to the same note. */
  readonly grows?: true;
}

export const FINISHED_WORK: Label = {
  title: 'Finished work',
  description: 'notes on work that is done or superseded; open it for the background of an old decision',
  grows: true,
};

const plain = (text: string): string =>
  hasSecret(text) ? '' : squash(visibleText(text).replace(/[`*[\]<>]|\.md\b/g, '')).replace(/[:.,]$/, '');

/** As many whole names as there is room for. */
export function listOf(names: readonly string[], room = MAX_LIST): string {
  const all = unique(names.map(plain).filter(Boolean));
  let length = 0;
  const shown = all.filter((name, at) => {
    length += name.length + 2;
    return at === 0 || length <= room;
  });
  return shown.join('; ') + (all.length > shown.length ? `; and ${all.length - shown.length} more` : '');
}

/** A heading without its remarks. */
export function briefTitle(title: string): string {
  const opening = /^.*?\S{3}/.exec(title)?.[0] ?? title;
  return opening + title.slice(opening.length).replace(/\s(?:\(|[—–·-]\s).*/, '');
}

/** What a piece calls itself: its link's text or its label. Its first words would be a fragment. */
function labelOf(index: Document, { part }: Piece): string {
  const line = index.lineText(index.lineAt(part.start)).replace(/^\s*(?:[-*+]|\d+[.)])\s+/, '');
  const label = /^\**\[([^\]]{2,60})\]|^\*\*([^*]{2,48})\*\*|^([^\s:|<]{2,20}(?: [^\s:|<]{1,20}){0,2}):\s/.exec(line);
  return briefTitle(label?.[1] ?? label?.[2] ?? label?.[3] ?? '');
}

function logLabel(named: string, text: string): Label {
  const kind = SESSION_TITLE.test(text) ? 'sessions' : 'entries';
  return {
    title: named ? `${named}, older ${kind}` : `Older ${kind}`,
    description: 'what happened earlier; open it to trace a past change',
    grows: true,
  };
}

/** What the pieces cover besides their title: their headings, else their labels if most have one. */
function topicsOf(index: Document, named: string, pieces: readonly Piece[]): string[] {
  const headings = unique(pieces.map(({ section }) => plain(briefTitle(section.title))))
    .filter((title) => !named.includes(title))
    .map((title) => (named && /\d/.test(title) ? title.replace(named, '') : title));
  const labels = pieces.map((piece) => labelOf(index, piece)).filter(Boolean);
  return headings.length > 1 || labels.length * 2 < pieces.length || labels.length < 2
    ? headings
    : [...headings, ...labels];
}

/** The words that a text comes back to most. */
function keywordsOf(text: string, title: string): string[] {
  const known = new Set(wordsOf(title));
  const words = wordsOf(visibleText(text)).filter(
    (word) => /^\p{L}{4,20}$/u.test(word) && !STOP_WORDS.has(word) && !known.has(word),
  );
  const counted = [...groupBy(words, (word) => word)].filter(([, { length }]) => length > 1);
  return counted
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, KEYWORDS)
    .map(([word]) => word);
}

/** "Glaze stock (2026-03-01)" may be old, but the agent will look for it by its name. Only entries are called history. */
function areLogEntries(index: Document, titles: readonly string[], pieces: readonly Piece[]): boolean {
  const own = unique(pieces.map(({ section }) => section.title)).filter((title) => title && !titles.includes(title));
  const openings = pieces.map(({ part }) => index.slice(part).slice(0, MAX_TITLE));
  return (own.length > 0 ? own : [...titles, ...openings]).map(briefTitle).some(isLogEntry);
}

export function labelFor(
  index: Document,
  { value, titles, entries, isRetirement }: Move,
  pieces: readonly Piece[],
): Label {
  if (isRetirement) return FINISHED_WORK;
  const named = listOf(titles.map(briefTitle), MAX_TITLE).replaceAll(';', ',');
  if (value === 'old' && areLogEntries(index, titles, pieces)) return logLabel(named, textOf(index, pieces));
  const isPart = pieces.length < entries.flat().length;
  const topics = listOf(topicsOf(index, named, inOrder(pieces)));
  const first = plain(briefTitle(inOrder(pieces)[0]?.section.title ?? '')).slice(0, MAX_TITLE);
  const keywords = topics ? '' : keywordsOf(maskSecrets(textOf(index, pieces)), named).join(', ');
  const about = topics ? `covers ${topics}` : keywords ? `details on ${keywords}` : 'open it for work on this topic';
  return {
    title: named === '' ? `${first ? `${first} and other` : 'Other'} topics` : isPart ? `${named}, continued` : named,
    description: value === 'finished' ? `finished; ${about}` : about,
  };
}

/** The definitions that the pieces' reference links need. */
export function definitionsFor(document: Document, pieces: readonly Span[], changes: readonly Splice[] = []): string {
  const { links } = document.outline;
  const used = new Set(
    pieces
      .flatMap((piece) => spansIn(links, piece))
      .flatMap(({ form, target }) => (form === 'reference' ? target.start : [])),
  );
  const needed =
    used.size > 0 ? links.filter(({ form, target }) => form === 'definition' && used.has(target.start)) : [];
  return needed.map((link, at) => `${at === 0 ? '\n' : ''}\n${sliceWith(document, link, changes)}`).join('');
}

export interface Folded {
  readonly edit: Edit;
  /** Undefined if the index names the note already. */
  readonly row: string | undefined;
}

/** Puts text of the index into a note, word for word. `taken` holds the names that the same fix has used. */
export function foldInto(store: Store, index: Document, label: Label, text: string, taken = new Set<string>()): Folded {
  const { title, description, grows } = label;
  const room = MOST_NOTE_LINES - text.split('\n').length;
  const isOpen = (note: Document): boolean =>
    note.header?.text('name') === title &&
    isPartOfIndex(store, note) &&
    note.lineCount <= room &&
    !taken.has(store.nameOf(note)) &&
    index.text.includes(store.nameOf(note));
  const note = grows && store.documents.find(isOpen);
  if (note) {
    taken.add(store.nameOf(note));
    return { edit: append(note, withLinksFrom(text, index.path, note.path)), row: undefined };
  }
  const name = freeName(store, { title: title.replace(/, and \d+ more$/, ''), type: 'reference' }, taken);
  const body = withLinksFrom(text, index.path, store.pathOf(name));
  return {
    edit: create(
      store.pathOf(name),
      noteText(store, { title, description, type: 'reference', body, isPartOfIndex: true }),
    ),
    row: indexRow(store, name, title, description),
  };
}
