import { groupBy, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { isPartOfIndex, pointerRowsOf } from '../../memory/links/index-rows.ts';
import { localLinksOf, noteLinkedBy } from '../../memory/links/references.ts';
import { anchorKey } from '../../memory/markdown/anchors.ts';
import { LOG_NAME } from '../../memory/stores/note-names.ts';
import { isPreference } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { DAY_MS } from '../../memory/text/dates.ts';
import { squash } from '../../memory/text/lines.ts';
import { spanAt, spansIn } from '../../memory/text/spans.ts';
import { isLogEntry, oldestFirst } from './logs.ts';
import type { Reader } from './reader.ts';
import {
  BASICS_HEADING,
  BINDING,
  LIVE_HEADING,
  OPENS_AS_RULE,
  OPENS_WITH_ALARM,
  RULES_HEADING,
  SESSION_TITLE,
  TICKET_TITLE,
} from './row-words.ts';
import { isPinnedAt, linesOf, type Piece, piecesUnder, rootOf, type Section } from './sections.ts';

/** What a stretch of the index is worth to the next session, least first. */
export const VALUES = ['finished', 'old', 'tickets', 'reference', 'pointers', 'basics', 'rules', 'live'] as const;

export type Value = (typeof VALUES)[number];

/** Text of one value that would leave the index for one note. */
export interface Move {
  readonly value: Value;
  /** Of the sections that it comes from; empty for what stands under none. */
  readonly titles: readonly string[];
  /** In the order in which they leave. Each goes whole or stays. */
  readonly entries: readonly (readonly Piece[])[];
  /** Rows of finished work, which share one list. */
  readonly isRetirement?: boolean;
}

/** A longer section leaves entry by entry, so that no more goes than must. */
const WHOLE_SECTION_LINES = 60;
const LEAST_SERIES = 3;

/** Headings that notes link to. They must stay, and their text should. */
export function linkedAnchorsOf(store: Store, index: Document): Set<string> {
  const anchors = store.documents.flatMap((note) =>
    localLinksOf(note).flatMap(({ name, anchor }) =>
      anchor && noteLinkedBy(store, note, name) === index ? anchor : [],
    ),
  );
  return new Set(anchors.map(anchorKey));
}

/** "1.13 quirks" and "1.14 quirks" are one topic. */
const topicOf = (title: string): string => squash(title.replace(/\([^()]*\)|\S{0,200}\d\S*/g, ' '));

/** Sorts the text of an index by its value. */
class Appraisal {
  readonly #store: Store;
  readonly #index: Document;
  readonly #reader: Reader;
  readonly #anchors: Set<string>;
  readonly #rows: { start: number; end: number; target: Document | undefined }[];
  readonly #found: { value: Value; title: string; pieces: Piece[] }[] = [];

  constructor(store: Store, index: Document, reader: Reader) {
    this.#store = store;
    this.#index = index;
    this.#reader = reader;
    this.#anchors = linkedAnchorsOf(store, index);
    this.#rows = pointerRowsOf(store).map(({ block: { start, end }, target }) => ({ start, end, target }));
  }

  moves(): Move[] {
    this.#visit(rootOf(this.#index), 'reference', '');
    const isRow = (pieces: readonly Piece[]): boolean =>
      pieces.every((piece) => piece.part.kind !== 'other' && (piece.part.kind !== 'item' || this.#rowOf([piece])));
    const keyOf = ({ value, title, pieces }: { value: Value; title: string; pieces: Piece[] }): string =>
      value === 'finished' && isRow(pieces) ? '' : `${value} ${title}`;
    return [...groupBy(this.#found, keyOf)].map(([key, own]) => ({
      value: own[0]?.value ?? 'reference',
      titles: unique(own.map(({ title }) => title)).filter(Boolean),
      entries: own.map(({ pieces }) => pieces),
      isRetirement: key === '',
    }));
  }

  /** What other text relies on stays: definitions, links within the index, and what speaks for the file. */
  #mustStay(piece: Piece): boolean {
    const { part, section } = piece;
    if (isPinnedAt(this.#index, piece.start) || part.kind === 'definition') return true;
    if (part.kind === 'heading') return this.#anchors.has(anchorKey(section.title));
    const text = this.#index.slice(part);
    return (
      (this.#anchors.size > 0 && /\b(?:id|name)=["']|\{#/.test(text)) ||
      text.includes('memtend-ignore-file') ||
      spansIn(localLinksOf(this.#index), part).some(({ name }) => name === '')
    );
  }

  #add(value: Value, title: string, all: readonly Piece[]): void {
    // A heading goes along with the last of its text; one that has no text is text itself.
    const isText = ({ part, section }: Piece): boolean =>
      part.kind !== 'heading' || section.body.length + section.children.length === 0;
    const pieces = all.filter((piece) => isText(piece) && !this.#mustStay(piece));
    if (pieces.some(({ part }) => part.kind !== 'html')) this.#found.push({ value, title, pieces });
  }

  #rowOf(entry: readonly Piece[]): { target: Document | undefined } | undefined {
    const [row, another] = entry.flatMap((piece) => spansIn(this.#rows, piece));
    return another ? undefined : row;
  }

  #leadsToLog(entry: readonly Piece[]): boolean {
    const note = this.#rowOf(entry)?.target;
    return note !== undefined && LOG_NAME.test(this.#store.nameOf(note));
  }

  #valueOfSection({ title }: Section, inherited: Value): Value {
    const progress = this.#reader.progressOf(title);
    if (RULES_HEADING.test(title) || this.#anchors.has(anchorKey(title))) return 'rules';
    if (progress === 'finished' && inherited !== 'rules') return 'finished';
    if (progress === 'open' || LIVE_HEADING.test(title)) return 'live';
    if (inherited !== 'reference') return inherited;
    if (BASICS_HEADING.test(title) && !TICKET_TITLE.test(title) && !SESSION_TITLE.test(title)) return 'basics';
    return progress === 'log' ? 'old' : TICKET_TITLE.test(title) ? 'tickets' : 'reference';
  }

  /** Undefined for an entry that is worth what its section is. */
  #valueOfEntry(entry: readonly Piece[], around: Value): Value | undefined {
    const text = this.#wordsOf(entry);
    const row = this.#rowOf(entry);
    const note = row?.target;
    if (note && (isPreference(note) || isPartOfIndex(this.#store, note))) return 'rules';
    if (around === 'rules') return undefined;
    if (OPENS_AS_RULE.test(text) || OPENS_WITH_ALARM.test(text)) return 'rules';
    if (text.startsWith('[ ]')) return 'live';
    if (!row) return around === 'reference' && BINDING.test(text) ? 'basics' : undefined;
    const hook = text.replace(/^.*?\.md\b[)`*]*/, '');
    if (OPENS_AS_RULE.test(hook)) return 'rules';
    const progress = this.#reader.progressOf(hook);
    if (progress === 'open' && around !== 'finished') return 'live';
    // The work may be over, and the rule that it taught still hold. In another language, a tick may be on one part.
    if (BINDING.test(hook) || !this.#reader.isUnderstood(this.#index)) return undefined;
    return saysOnlyDone(hook, progress) || (note && this.#reader.isFinished(note)) ? 'finished' : undefined;
  }

  #wordsOf(entry: readonly Piece[]): string {
    const first = entry.find(({ part }) => part.kind !== 'html');
    return first ? this.#index.slice(first.part).replace(/^(?:[-*+]|\d+[.)])\s+/, '') : '';
  }

  /** A list stays with the line that introduces it, a numbered list together, and a comment with what follows. */
  #entriesOf({ body }: Section): Piece[][] {
    const entries: Piece[][] = [];
    for (const piece of body) {
      const [last, block] = [entries.at(-1)?.at(-1), spanAt(this.#index.outline.blocks, piece.part.end - 1)];
      const isNumbered = ({ part }: Piece): boolean =>
        part.kind === 'item' && /\d/.test(this.#index.text[part.start] ?? '');
      const isIntroduced = block?.lead !== undefined && /:\W*$/.test(this.#index.slice(block.lead).slice(-8));
      const goesOn =
        last &&
        linesOf(entries.at(-1) ?? []) < WHOLE_SECTION_LINES &&
        (last.part.kind === 'html' || (isIntroduced && !block.item?.parent) || (isNumbered(last) && isNumbered(piece)));
      if (goesOn) entries.at(-1)?.push(piece);
      else entries.push([piece]);
    }
    return entries;
  }

  /** All but the newest entry of a log are old. Returns the items that are no part of one. */
  #addLog<T>(items: readonly T[], section: Section, value: Value, read: (item: T) => [string, Piece[]]): T[] {
    if (value === 'rules' || value === 'finished') return [...items];
    const log = oldestFirst(items, (item) => read(item)[0]);
    for (const item of log)
      this.#add(item === log.at(-1) ? 'live' : value === 'basics' ? value : 'old', section.title, read(item)[1]);
    const taken = new Set(log);
    return items.filter((item) => !taken.has(item));
  }

  #visitBody(section: Section, value: Value, title: string): void {
    const plain = this.#entriesOf(section).filter((entry) => {
      const own = this.#valueOfEntry(entry, value);
      if (own) this.#add(own, title, entry);
      return !own;
    });
    const openingOf = (entry: Piece[]): string => /^\W*[^:—–\n]{0,30}/.exec(this.#wordsOf(entry))?.[0] ?? '';
    // The date of a row says when its note was written, and not that its matter is over.
    const titleOf = (entry: Piece[]): string =>
      this.#rowOf(entry) && !SESSION_TITLE.test(openingOf(entry)) && !this.#leadsToLog(entry) ? '' : openingOf(entry);
    const rest = this.#addLog(plain, section, value, (entry) => [titleOf(entry), entry]);
    const isList = rest.filter((entry) => this.#rowOf(entry)).length * 2 > rest.length;
    const isShort = linesOf(rest.flat()) <= WHOLE_SECTION_LINES;
    // What stands before the first heading is most often the index's own introduction.
    const worth = value !== 'reference' ? value : isList ? 'pointers' : isShort && !section.parent ? 'rules' : value;
    if (section.parent && (isShort || value === 'finished')) {
      this.#add(worth, title, [...(section.head ? [section.head] : []), ...rest.flat()]);
      return;
    }
    // Agents add at the end, so among notes of one day the first rows are the oldest.
    const dayOf = (entry: Piece[]): number => Math.floor((this.#rowOf(entry)?.target?.modifiedAt ?? 0) / DAY_MS);
    const dated = rest.map((entry) => ({ entry, day: dayOf(entry) })).sort((a, b) => a.day - b.day);
    for (const { entry } of dated) this.#add(worth, title, entry);
  }

  #visit(section: Section, value: Value, title: string): void {
    this.#visitBody(section, value, title);
    // A topic with a date may hold rules, which do not age.
    const holdsRule = (child: Section): boolean =>
      !isLogEntry(child.title) && piecesUnder(child).some(({ part }) => BINDING.test(this.#index.slice(part)));
    const mayBeEntry = (child: Section): boolean =>
      SESSION_TITLE.test(child.title)
        ? !RULES_HEADING.test(child.title)
        : ['reference', 'tickets', 'old', 'finished'].includes(this.#valueOfSection(child, 'reference')) &&
          !holdsRule(child);
    const topics = this.#addLog(section.children, section, value, (child) => [
      mayBeEntry(child) ? child.title : '',
      piecesUnder(child),
    ]);
    const series = groupBy(topics, (child) => topicOf(child.title));
    for (const child of topics) {
      const [own, topic] = [this.#valueOfSection(child, value), topicOf(child.title)];
      const isInSeries = /^\p{L}/u.test(topic) && (series.get(topic)?.length ?? 0) >= LEAST_SERIES;
      this.#visit(child, own, section.parent && own === value ? title : isInSeries ? topic : child.title);
    }
  }
}

/** A row that opens with "Completed" or "Merged" may well tell how something works. */
const saysOnlyDone = (hook: string, progress: ReturnType<Reader['progressOf']>): boolean =>
  progress === 'finished' && !/^\W*[A-Za-z][a-z]+ed [a-z]/.test(hook);

export const movesOf = (store: Store, index: Document, reader: Reader): Move[] =>
  new Appraisal(store, index, reader).moves();
