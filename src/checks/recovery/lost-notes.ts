import { addTo, countShared, groupBy, once, perObject } from '../../memory/collections.ts';
import { Document } from '../../memory/document.ts';
import { isInside } from '../../memory/paths.ts';
import type { Baseline } from '../../memory/state/baseline.ts';
import type { Store } from '../../memory/stores/store.ts';
import { holdersIn, statementsOf } from '../../memory/stores/wordings.ts';
import { termsOf } from '../../memory/text/terms.ts';

export type LostNote = Baseline['lost'][number];

/** A statement lives on in a note that has this share of its terms. */
const REWORDED_SHARE = 0.6;
/** A deleted note is lost when less than this share of its statements lives on. */
const SURVIVING_SHARE = 1 / 3;
/** A note that is still there was reworded if it has this share of its old terms. */
const KINDRED_SHARE = 0.25;

const termsOfNote = perObject((note: Document) => termsOf(note.text.slice(note.bodyStart)));

function isLost(store: Store, { name, ...reviewed }: LostNote, writtenSince: () => Map<string, Document[]>): boolean {
  const present = store.named(name);
  if (present?.text === reviewed.text || store.unreadable.some((file) => isInside(file.path, store.pathOf(name))))
    return false;
  const old = new Document(store.pathOf(name), reviewed, 0);
  const statements = statementsOf(old);
  if (statements.length === 0) return false;
  if (present && present.outline.blocks.length > 0) {
    // An index is rewritten all the time, and its rows are no memory of their own.
    const isKindred = countShared(termsOfNote(old), termsOfNote(present)) >= termsOfNote(old).size * KINDRED_SHARE;
    if (isKindred || present === store.index) return false;
  }
  function livesOn(statement: string): boolean {
    if (holdersIn(store).has(statement)) return true;
    const terms = [...termsOf(statement)];
    // A row that only names the note is not its text.
    const holders = terms.flatMap((term) => writtenSince().get(term) ?? []);
    return [...groupBy(holders, (note) => note).values()].some(({ length }) => length >= terms.length * REWORDED_SHARE);
  }
  return statements.filter(livesOn).length < statements.length * SURVIVING_SHARE;
}

/** The notes of the last review, and those lost before it, whose text is now nowhere in the store. */
export function lostNotesOf(store: Store, baseline: Baseline): LostNote[] {
  const writtenSince = once(() => {
    const byTerm = new Map<string, Document[]>();
    for (const note of store.documents) {
      const isChanged = note !== store.index && baseline.notes[store.nameOf(note)]?.text !== note.text;
      if (isChanged) for (const term of termsOfNote(note)) addTo(byTerm, term, note);
    }
    return byTerm;
  });
  const reviewed = [...Object.entries(baseline.notes).map(([name, note]) => ({ ...note, name })), ...baseline.lost];
  const lost = reviewed.filter((note) => isLost(store, note, writtenSince));
  return [...groupBy(lost, (note) => identityOfLost(store, note)).values()].flatMap((same) => same.slice(0, 1));
}

export const identityOfLost = (store: Store, { name, text }: LostNote): string => `${store.pathOf(name)}\0${text}`;
