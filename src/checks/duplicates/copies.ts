import { OPENS_AS_RULE } from '../../actions/compact/row-words.ts';
import { flatten, groupBy, perObject, sum } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { listOf } from '../../memory/links/repeated-rows.ts';
import type { Store } from '../../memory/stores/store.ts';
import { firstMatches } from './join.ts';
import { isMeantToRepeat, notesNamedIn } from './needed-repeats.ts';
import { type Passage, passagesOf, plainTextOf, textOf, wholeBlock, wordsIn } from './passages.ts';
import type { Copy } from './runs.ts';
import { MIN_WORDS, shareWords, stateSameFact } from './same-fact.ts';

const MIN_RULE_WORDS = 3;
/** Text that this many notes share, when they are half of the store, comes from a template. */
const TEMPLATE_NOTES = 5;

const isSummary = (store: Store, a: Passage, b: Passage): boolean =>
  a.document !== b.document &&
  (notesNamedIn(store, a.document, a.block).has(b.document) ||
    notesNamedIn(store, b.document, b.block).has(a.document));

function exactCopies(passages: Iterable<Passage>, keyOf: (passage: Passage) => string): Copy[] {
  return [...groupBy(passages, keyOf).values()].flatMap((group) =>
    group.slice(1).map((copy) => ({ copy, original: group[0] as Passage, isExact: true })),
  );
}

const shortSentencesOf = (document: Document): Passage[] =>
  passagesOf(document).filter(({ wordCount }) => wordCount < MIN_WORDS);

/** Long blocks that the join cannot see whole: code, and paragraphs with a short sentence. */
const wholeBlocksOf = perObject((document: Document): Passage[] => {
  const withShort = shortSentencesOf(document).flatMap(({ block, start, end }) =>
    end - start < block.end - block.start ? [block] : [],
  );
  const blocks = new Set([...withShort, ...document.outline.blocks.filter(({ kind }) => kind === 'code')]);
  return [...blocks].map((block) => wholeBlock(document, block));
});

const longSentencesOf = perObject((document: Document): Passage[] =>
  passagesOf(document).filter(({ wordCount }) => wordCount >= MIN_WORDS),
);

/** A short item that one list has twice, and a short "always" or "never" that one note has twice. */
const shortRepeatsIn = perObject((note: Document): Copy[] => {
  const isFirm = (passage: Passage): boolean => OPENS_AS_RULE.test(textOf(passage));
  const short = shortSentencesOf(note);
  const alike = groupBy(short, ({ ids }) => sum(ids));
  if (alike.size === short.length) return [];
  const whole = [...alike.values()]
    .filter(({ length }) => length > 1)
    .flat()
    .filter(
      (passage) =>
        passage.wordCount >= MIN_RULE_WORDS &&
        // A line with figures records an event, which may well happen twice.
        (isFirm(passage) || !/\d/.test(textOf(passage))) &&
        passage.start === passage.block.start &&
        passage.end === passage.block.end &&
        (passage.block.item !== undefined || isFirm(passage)),
    );
  const scopeOf = (passage: Passage): string | undefined =>
    isFirm(passage) && !passage.block.item?.parent ? '' : listOf(note, passage.block);
  return exactCopies(whole, (passage) => `${scopeOf(passage)}\0${plainTextOf(passage)}`);
});

function similarSentences(
  store: Store,
  rules: readonly Document[],
  notes: readonly Document[],
  overlap: number,
): Copy[] {
  const sentences = flatten([...rules, ...notes].map(longSentencesOf));
  const accepts = (earlier: number, later: number): boolean => {
    const [a, b] = [sentences[earlier] as Passage, sentences[later] as Passage];
    return shareWords(a, b, overlap) && stateSameFact(a, b) && !isSummary(store, a, b);
  };
  const from = sum(rules.map((rule) => longSentencesOf(rule).length));
  const copies: Copy[] = [];
  firstMatches(sentences, { overlap, from, accepts }).forEach((first, at) => {
    if (first < 0) return;
    const [original, copy] = [sentences[first] as Passage, sentences[at] as Passage];
    copies.push({ copy, original, isExact: plainTextOf(copy) === plainTextOf(original) });
  });
  return copies;
}

function withoutTemplates(copies: readonly Copy[], store: Store): Copy[] {
  const least = Math.max(TEMPLATE_NOTES, store.documents.length / 2);
  const isBoilerplate = (group: readonly Copy[]): boolean =>
    new Set(group.map(({ copy }) => copy.document)).size + 1 >= least;
  return [...groupBy(copies, ({ original }) => original).values()].filter((group) => !isBoilerplate(group)).flat();
}

/** Each extra copy of a passage in `notes`. The original is in a rule, or else in the earliest note that has it. */
export function findCopies(
  store: Store,
  rules: readonly Document[],
  notes: readonly Document[],
  overlap: number,
): Copy[] {
  const blocks = exactCopies([...rules, ...notes].flatMap(wholeBlocksOf), plainTextOf).filter(
    ({ copy, original }) =>
      !rules.includes(copy.document) && wordsIn(copy) >= MIN_WORDS && !isSummary(store, original, copy),
  );
  const found = [...blocks, ...similarSentences(store, rules, notes, overlap), ...notes.flatMap(shortRepeatsIn)];
  return withoutTemplates(found, store).filter(
    ({ copy, original }) => !isMeantToRepeat(copy) && !isMeantToRepeat(original),
  );
}
