import path from 'node:path';
import { addTo, countShared, groupBy, once, perObject } from '../../memory/collections.ts';
import { Document } from '../../memory/document.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { type Sentence, sentencesOf } from '../../memory/markdown/sentences.ts';
import { visibleText } from '../../memory/markdown/visible-text.ts';
import { isInside } from '../../memory/paths.ts';
import type { Baseline } from '../../memory/state/baseline.ts';
import type { Store } from '../../memory/stores/store.ts';
import { withoutSecrets } from '../../memory/text/secrets.ts';
import { spanAt, spansIn } from '../../memory/text/spans.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { wording } from '../../memory/text/words.ts';

export const LOST_MEMORY = 'lost-memory';

export type LostNote = Baseline['lost'][number];

/** A sentence, a table row or a code block, in a wording that survives being moved, rewrapped or restyled. */
export interface Fact extends Sentence {
  readonly wording: string;
}

export interface Loss {
  readonly note: LostNote;
  /** The note as it was reviewed. */
  readonly old: Document;
  readonly facts: readonly Fact[];
  /** Those of them that stand nowhere in the store. */
  readonly missing: readonly Fact[];
}

/** A fact lives on in new text that has this share of its terms. */
const REWORDED_SHARE = 0.6;
/** Of the notes that share a term, so many are tried. It keeps a store that was rewritten whole from costing its square. */
const MAX_HOLDERS = 20;

/** The store as a baseline holds it. */
export const maskedStore = perObject((store: Store): Store => {
  const texts = store.documents.flatMap(({ path: file, text }): [string, string][] => {
    const masked = withoutSecrets(text);
    return masked === text ? [] : [[file, masked]];
  });
  return texts.length > 0 ? store.withTexts(new Map(texts)) : store;
});

const isTableHead = ({ outline }: Document, block: Block): boolean =>
  block.kind === 'row' && spanAt(outline.parts, block.start)?.start === block.start;

const factsOf = perObject((note: Document): Fact[] => {
  const { blocks } = note.outline;
  const code = blocks.filter(({ kind }) => kind === 'code').map((block) => ({ ...block, block }));
  return [...sentencesOf(note).filter(({ block }) => block.kind !== 'heading' && !isTableHead(note, block)), ...code]
    .map((span) => ({ ...span, wording: wording(visibleText(note.slice(span))) }))
    .filter((fact) => fact.wording.trim() !== '')
    .sort((a, b) => a.start - b.start);
});

/** What an index says besides its rows, which only point at notes and are rewritten all the time. */
function inlineFactsOf(index: Document, noteNames: ReadonlySet<string>): Fact[] {
  const isRow = perObject(
    (block: Block) =>
      spansIn(index.outline.links, block).some(({ url }) => !url.includes('://')) ||
      index.slice(block).includes('[[') ||
      (index.slice(block).match(/[^\s/`*()|]+/g) ?? []).some((word) => noteNames.has(word.replace(/[.,:;]$/, ''))),
  );
  return factsOf(index).filter(({ block }) => !isRow(block));
}

/** The terms of those facts that an earlier text did not have. Only there can a fact have been reworded. */
function newTerms(facts: readonly Fact[], before: Document | undefined): Set<string> {
  const known = new Set((before ? factsOf(before) : []).map((fact) => fact.wording));
  return termsOf(facts.flatMap((fact) => (known.has(fact.wording) ? [] : fact.wording)).join(''));
}

/** Tells which facts of an old note stand nowhere in the store, in their own words or in others. */
function searchFor(store: Store, baseline: Baseline): (note: LostNote) => Loss {
  const noteNames = new Set(
    [...Object.keys(baseline.notes), ...baseline.lost.map(({ name }) => name)].map((name) => path.basename(name)),
  );
  const ownFacts = (name: string, note: Document): Fact[] =>
    name === store.indexName ? inlineFactsOf(note, noteNames) : factsOf(note);
  const wordings = once(() => new Set(store.documents.flatMap(factsOf).map((fact) => fact.wording)));
  const writtenSince = once(() => {
    const byTerm = new Map<string, Set<string>[]>();
    for (const note of store.documents) {
      const name = store.nameOf(note);
      const before = baseline.notes[name]?.text;
      if (before === note.text) continue;
      const terms = newTerms(ownFacts(name, note), before === undefined ? undefined : note.withText(before));
      for (const term of terms) addTo(byTerm, term, terms);
    }
    return byTerm;
  });
  return (note) => {
    const old = new Document(store.pathOf(note.name), note, 0);
    const facts = ownFacts(note.name, old);
    const present = store.named(note.name);
    const kept = new Set((present ? factsOf(present) : []).map((fact) => fact.wording));
    const gone = facts.filter((fact) => !kept.has(fact.wording));
    // Most edits end here, before the other notes are read.
    if (gone.length * 2 <= facts.length) return { note, old, facts, missing: gone };
    const ownTerms = present ? newTerms(factsOf(present), old) : new Set<string>();
    function isReworded(terms: ReadonlySet<string>): boolean {
      const holds = (others: ReadonlySet<string>): boolean =>
        terms.size > 0 && countShared(terms, others) >= terms.size * REWORDED_SHARE;
      const holders = [...terms].map((term) => writtenSince().get(term) ?? []).sort((a, b) => a.length - b.length);
      return holds(ownTerms) || holders.slice(0, MAX_HOLDERS).some((notes) => notes.slice(0, MAX_HOLDERS).some(holds));
    }
    const missing = gone.filter((fact) => !wordings().has(fact.wording) && !isReworded(termsOf(fact.wording)));
    return { note, old, facts, missing };
  };
}

/** The notes of the last review, and those lost before it, of which over half is now nowhere in the store. */
export function lossesOf(store: Store, baseline: Baseline): Loss[] {
  const reviewed = [...Object.entries(baseline.notes).map(([name, note]) => ({ ...note, name })), ...baseline.lost];
  const changed = reviewed.filter(
    ({ name, text }) =>
      store.named(name)?.text !== text && !store.unreadable.some((file) => isInside(file.path, store.pathOf(name))),
  );
  if (changed.length === 0) return [];
  return [...groupBy(changed, (note) => identityOfLost(store, note)).values()]
    .flatMap((same) => same.slice(0, 1))
    .map(searchFor(maskedStore(store), baseline))
    .filter(({ facts, missing }) => missing.length * 2 > facts.length);
}

export const identityOfLost = (store: Store, { name, text }: LostNote): string => `${store.pathOf(name)}\0${text}`;
