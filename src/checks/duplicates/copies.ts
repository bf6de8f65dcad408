import { addTo, flatten, groupBy, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { noteNames } from '../../memory/links/names.ts';
import { bareNamesOf, localLinksOf, noteLinkedBy, noteNamedBy, wikilinksOf } from '../../memory/links/references.ts';
import { type Passage, passageOf, passagesOf, visibleText } from '../../memory/markdown/passages.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Span, spansIn } from '../../memory/text/spans.ts';
import { vocabulary } from '../../memory/text/vocabulary.ts';
import { wording } from '../../memory/text/words.ts';
import { firstMatches } from './join.ts';
import { isDecisive, isMeantToRepeat, MIN_WORDS, stateSameFact } from './same-fact.ts';

/** Text that this many notes share, when they are half of the store, comes from a template. */
const TEMPLATE_NOTES = 5;

export interface Copy {
  readonly copy: Passage;
  readonly original: Passage;
  /** False when the two are worded a little differently. */
  readonly isExact: boolean;
}

function pointsAt(store: Store, { document, block }: Passage, target: Document): boolean {
  if (document === target) return false;
  return (
    spansIn(localLinksOf(document), block).some(({ name }) => noteLinkedBy(store, document, name) === target) ||
    spansIn(bareNamesOf(document), block).some(({ name }) => noteNamedBy(store, document, name) === target) ||
    spansIn(wikilinksOf(document), block).some(({ name }) => noteNames(store).calledBy(name).includes(target))
  );
}

const isSummary = (store: Store, a: Passage, b: Passage): boolean =>
  pointsAt(store, a, b.document) || pointsAt(store, b, a.document);

const wordingOf = (passage: Passage): string =>
  passage.block.kind === 'code'
    ? squash(passage.document.slice(passage))
    : wording(visibleText(passage.document.slice(passage)));

/** Long blocks in which no one sentence is long enough for the join, or not every one: code, and runs of short ones. */
const wholeBlocksOf = perObject((document: Document): Passage[] => {
  const passages = passagesOf(document);
  const several = passages.filter(
    ({ block, wordCount }, at) =>
      wordCount < MIN_WORDS && (passages[at - 1]?.block === block || passages[at + 1]?.block === block),
  );
  const blocks = new Set([
    ...several.map(({ block }) => block),
    ...document.outline.blocks.filter(({ kind }) => kind === 'code'),
  ]);
  return [...blocks]
    .sort((a, b) => a.start - b.start)
    .map((block) => passageOf(document, block, block))
    .filter(({ wordCount }) => wordCount >= MIN_WORDS);
});

const longSentencesOf = perObject((document: Document): Passage[] =>
  passagesOf(document).filter(({ wordCount, block }) => wordCount >= MIN_WORDS && block.kind !== 'heading'),
);

function identicalBlocks(store: Store, documents: readonly Document[]): Copy[] {
  return [...groupBy(documents.flatMap(wholeBlocksOf), wordingOf).values()].flatMap(([original, ...copies]) =>
    copies.flatMap((copy) =>
      original && !isSummary(store, original, copy) ? [{ copy, original, isExact: true }] : [],
    ),
  );
}

function similarSentences(store: Store, documents: readonly Document[], overlap: number): Copy[] {
  const sentences = flatten(documents.map(longSentencesOf));
  const accepts = (earlier: number, later: number): boolean => {
    const [a, b] = [sentences[earlier] as Passage, sentences[later] as Passage];
    return stateSameFact(a, b) && !isSummary(store, a, b);
  };
  const firsts = firstMatches(sentences, { words: vocabulary.words.length, overlap, isDecisive, accepts });
  const originals = firsts.filter((first) => first !== -1).map((first) => sentences[first]);
  return sentences
    .filter((_, at) => firsts[at] !== -1)
    .map((copy, at): Copy => {
      const original = originals[at] as Passage;
      return { copy, original, isExact: wordingOf(copy) === wordingOf(original) };
    });
}

function withoutTemplates(copies: readonly Copy[], store: Store): Copy[] {
  const least = Math.max(TEMPLATE_NOTES, store.documents.length / 2);
  const isTemplate = (group: readonly Copy[]): boolean =>
    new Set(group.map(({ copy }) => copy.document)).size + 1 >= least;
  return [...groupBy(copies, ({ original }) => original).values()].filter((group) => !isTemplate(group)).flat();
}

/** Nothing but spaces and list markers between two passages. */
const areAdjacent = (document: Document, first: Span, next: Span): boolean =>
  next.start >= first.end &&
  next.start - first.end < 40 &&
  /^(?:\s|[-*+] |\d+[.)] )*$/.test(document.text.slice(first.end, next.start));

const isWholeBlock = ({ start, end, block }: Passage): boolean => start === block.start && end === block.end;

/** Sentences join within a block, and whole blocks with whole blocks, so that a run can be removed in one piece. */
function extend(run: Copy, next: Copy, isRunWhole: boolean): Copy | undefined {
  const sides = [
    [run.copy, next.copy],
    [run.original, next.original],
  ] as const;
  const canJoin = sides.every(
    ([a, b]) =>
      a.document === b.document &&
      areAdjacent(a.document, a, b) &&
      ((a.block === b.block && a.end <= a.block.end) ||
        (isRunWhole && isWholeBlock(b) && a.block.item?.parent === b.block.item?.parent)),
  );
  const wouldOverlap = run.copy.document === run.original.document && next.original.end > run.copy.start;
  if (!canJoin || wouldOverlap) return undefined;
  return {
    copy: { ...run.copy, end: next.copy.end },
    original: { ...run.original, end: next.original.end },
    isExact: run.isExact && next.isExact,
  };
}

function joinAdjacent(copies: readonly Copy[], acrossBlocks: boolean): Copy[] {
  const runs: Copy[] = [];
  for (const next of copies) {
    const run = runs.at(-1);
    if (run && next.copy.start < run.copy.end) continue;
    const isRunWhole =
      acrossBlocks &&
      run !== undefined &&
      [run.copy, run.original].every(({ start, end, block }) => start === block.start && end >= block.end);
    const longer = run && extend(run, next, isRunWhole);
    if (longer) runs[runs.length - 1] = longer;
    else runs.push(next);
  }
  return runs;
}

/** Each extra copy of a passage in the store's notes. Of two copies, the one earlier in `documents` is the original. */
export function findCopies(store: Store, documents: readonly Document[], overlap: number): Copy[] {
  const found = [...identicalBlocks(store, documents), ...similarSentences(store, documents, overlap)];
  const byDocument = new Map<Document, Copy[]>();
  for (const one of withoutTemplates(found, store)) {
    if (
      store.at(one.copy.document.path) === one.copy.document &&
      !isMeantToRepeat(one.copy) &&
      !isMeantToRepeat(one.original)
    )
      addTo(byDocument, one.copy.document, one);
  }
  return [...byDocument.values()].flatMap((copies) => {
    const inOrder = copies.sort((a, b) => a.copy.start - b.copy.start || b.copy.end - a.copy.end);
    return joinAdjacent(joinAdjacent(inOrder, false), true);
  });
}
