import { rewordFix } from '../../actions/fixes.ts';
import { mergeFix } from '../../actions/merge-notes.ts';
import { groupBy, sum } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Draft, placeOf, relatedAt } from '../check.ts';
import { type Passage, passagesOf, plainTextOf, termsOnlyIn, wholeBlock } from './passages.ts';
import type { Copy } from './runs.ts';

const MIN_COPIES = 2;
const MIN_SHARE = 0.5;

/** Two notes, of which one mostly repeats the other. */
export interface Twins {
  readonly gone: Document;
  readonly kept: Document;
  readonly copies: readonly Copy[];
  /** How much of `gone` the other has, from 0 to 1. */
  readonly share: number;
}

const sideIn = (note: Document, { copy, original }: Copy): [own: Passage, other: Passage] =>
  copy.document === note ? [copy, original] : [original, copy];

/** The sentences and code blocks of a note. */
const unitsOf = (document: Document): Passage[] =>
  [
    ...passagesOf(document),
    ...document.outline.blocks.filter(({ kind }) => kind === 'code').map((block) => wholeBlock(document, block)),
  ].sort((a, b) => a.start - b.start);

function repeatedIn(note: Document, other: Document, copies: readonly Copy[]): Passage[] {
  const texts = new Set(unitsOf(other).map(plainTextOf));
  const copied = new Set(copies.map((one) => sideIn(note, one)[0]));
  return unitsOf(note).filter((unit) => copied.has(unit) || texts.has(plainTextOf(unit)));
}

const lengthOf = (passages: readonly Passage[]): number => sum(passages.map(({ start, end }) => end - start));

const shareOf = (gone: Document, kept: Document, copies: readonly Copy[]): Twins => ({
  gone,
  kept,
  copies,
  share: lengthOf(repeatedIn(gone, kept, copies)) / lengthOf(unitsOf(gone)),
});

/** The pairs of notes that are better merged than trimmed sentence by sentence. A note is merged away only once. */
export function findTwins(copies: readonly Copy[], canMerge: (note: Document) => boolean): Twins[] {
  const across = copies.filter(({ copy, original }) => copy.document !== original.document);
  const twins = new Map<Document, Twins>();
  for (const [later, ofNote] of groupBy(across, ({ copy }) => copy.document)) {
    for (const [earlier, shared] of groupBy(ofNote, ({ original }) => original.document)) {
      const sentences = shared.filter(({ copy }) => copy.wordCount > 0);
      if (sentences.length < MIN_COPIES || ![earlier, later].every((note) => canMerge(note) && !twins.has(note)))
        continue;
      const found = [shareOf(later, earlier, shared), shareOf(earlier, later, shared)].find(
        ({ share }) => share > MIN_SHARE,
      );
      if (found) twins.set(found.gone, found);
    }
  }
  return [...twins.values()];
}

export function reportTwins(store: Store, { gone, kept, copies, share }: Twins): Draft {
  const sides = copies.map((one) => sideIn(gone, one)).sort(([a], [b]) => a.start - b.start);
  const [own, other] = sides[0] as [Passage, Passage];

  /** A near copy with a term of its own moves over too, so that no word is lost. */
  function merging(from: Document, into: Document): ReturnType<typeof mergeFix> {
    const addingNothing = copies.filter((one) => termsOnlyIn(...sideIn(from, one)) === 0);
    return mergeFix(store, { gone: from, kept: into, repeated: repeatedIn(from, into, addingNothing) });
  }

  return {
    ...placeOf(gone, own),
    subject: store.nameOf(gone),
    identity: `${gone.path}\0${kept.path}`,
    message: `${Math.floor(share * 100)}% of this note stands in ${store.nameOf(kept)} too.`,
    related: [relatedAt(kept, other, 'the other note')],
    fixes() {
      const merges = [merging(gone, kept), merging(kept, gone)];
      return merges[0]?.caution ? [own.block.kind !== 'code' && rewordFix(gone, own.start), ...merges] : merges;
    },
  };
}
