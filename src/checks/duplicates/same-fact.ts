import { type Passage, visibleText } from '../../memory/markdown/passages.ts';
import { stemOfFile } from '../../memory/stores/store.ts';
import { firstDayIn } from '../../memory/text/dates.ts';
import { type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { STOP_WORDS } from '../../memory/text/stop-words.ts';
import { vocabulary } from '../../memory/text/vocabulary.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { BOILERPLATE, CROSS_REFERENCE, DECISIVE_WORDS, OPPOSITES } from './duplicate-words.ts';

export const MIN_WORDS = 11;

export const isDecisive = vocabulary.memo((word) => DECISIVE_WORDS.has(word) || /\d|n't$|^[不没无未别勿]/.test(word));

const textOf = (passage: Passage): string => passage.document.slice(passage);

const wordsIn = ({ document }: Passage, spans: readonly Span[]): string[] =>
  spans.flatMap((span) => wordsOf(document.slice(span)));

/** Names are capitalised within a sentence. */
const namesIn = (passage: Passage): string[] =>
  wordsOf(
    visibleText(textOf(passage))
      .match(/(?<=[a-z,] )[A-Z][\w-]+/g)
      ?.join(' ') ?? '',
  );

/** Paths and words in capitals, each as a whole: `auth.ts` and `web-auth.ts` share every word but one. */
const identifiersIn = (passage: Passage): string[] =>
  visibleText(textOf(passage)).match(/[\w[\]-]+(?:\/[\w[\]-]+)*\.[a-z]{1,5}\b|\b[A-Z]{3,}\b/g) ?? [];

function haveOwnIdentifiers(a: Passage, b: Passage): boolean {
  const [ofA, ofB] = [identifiersIn(a), identifiersIn(b)];
  return ofA.some((name) => !ofB.includes(name)) && ofB.some((name) => !ofA.includes(name));
}

/** Numbers in another order, as in "from 5 to 10" and "from 10 to 5", are another fact too. */
const numbersIn = (passage: Passage): string =>
  passage.ids
    .map((id) => vocabulary.words[id] ?? '')
    .filter((word) => /\d/.test(word))
    .join(' ');

const openingOf = (passage: Passage): string | undefined =>
  /^(?:`[^`]+`|[^:.]{1,40}:)/.exec(textOf(passage))?.[0].replaceAll('*', '');

/** Items of one list that open with different labels are alike on purpose. */
function areParallelItems(a: Passage, b: Passage): boolean {
  const isOneList = a.document === b.document && a.block.heading === b.block.heading && a.block.item && b.block.item;
  const [first, second] = [openingOf(a), openingOf(b)];
  return Boolean(isOneList && first && second) && first !== second;
}

/** Whether two passages with nearly the same words also say the same thing. */
export function stateSameFact(a: Passage, b: Passage): boolean {
  const [inA, inB] = [a, b].map(({ ids }) => new Set(ids.map((id) => vocabulary.words[id]))) as [
    Set<string>,
    Set<string>,
  ];
  const lacks = (passage: Passage, words: readonly string[]): boolean =>
    words.some((word) => !(passage === a ? inB : inA).has(word));
  const codeDiffers = [a, b].some((one) => lacks(one, wordsIn(one, spansIn(one.document.outline.codeSpans, one))));
  const namesDiffer = [a, b].every((one) => lacks(one, namesIn(one))) || haveOwnIdentifiers(a, b);
  const only = (word: string, own: Set<string>, other: Set<string>): boolean => own.has(word) && !other.has(word);
  const areOpposed = OPPOSITES.some(
    ([x, y]) => (only(x, inA, inB) && only(y, inB, inA)) || (only(y, inA, inB) && only(x, inB, inA)),
  );
  const [addressesA, addressesB] = [a, b].map((one) =>
    spansIn(one.document.outline.links, one)
      .map(({ url }) => url.split('/').at(-1))
      .join(' '),
  );
  const linksDiffer = Boolean(addressesA && addressesB) && addressesA !== addressesB;
  // Each has a subject of its own: its first word, or a word of its note's name.
  const subjectsDiffer = [a, b].every((one) => {
    const [first = ''] = wordsOf(visibleText(textOf(one)));
    const named = wordsOf(stemOfFile(one.document.path)).filter(
      (word) => word.length > 2 && (one === a ? inA : inB).has(word),
    );
    return lacks(one, [...named, ...(/^[a-z]+s$/.test(first) && !STOP_WORDS.has(first) ? [first] : [])]);
  });
  // Each entry of a running log reports on its own day.
  const areLogEntries =
    a.block.heading !== b.block.heading &&
    a.document === b.document &&
    [a, b].every(({ block }) => firstDayIn(block.heading?.text) !== undefined);
  return (
    !codeDiffers &&
    !subjectsDiffer &&
    !areLogEntries &&
    !areParallelItems(a, b) &&
    !namesDiffer &&
    !areOpposed &&
    !linksDiffer &&
    numbersIn(a) === numbersIn(b)
  );
}

/** Text that is meant to repeat: pointers to elsewhere, quotations, headings, table headers and stock phrases. */
export function isMeantToRepeat(passage: Passage): boolean {
  const { block, document } = passage;
  const text = textOf(passage);
  if (block.kind === 'code') return false;
  const ownText = text.replace(/\[\[[^\]]*\]\]|\[[^\]]*\]\([^)]*\.md[^)]*\)/g, '');
  const isLittleButALink = ownText !== text && wordsOf(ownText).length < MIN_WORDS - 1;
  const pointsElsewhere =
    isLittleButALink ||
    (CROSS_REFERENCE.test(text) && /\]\(|\[\[|\.md\b|`|\.\w+\/|https?:/.test(text)) ||
    /^\*\*[^*]+:\*\*$/.test(text);
  const isTableHeader =
    block.kind === 'row' && /^\s*\|?\s*:?-{2,}/.test(document.lineText(document.lineAt(block.start) + 1));
  const isQuotation = block.quoted || /^[*_]*["“].*["”][.*_]*$/s.test(text);
  return (
    pointsElsewhere ||
    isTableHeader ||
    isQuotation ||
    BOILERPLATE.test(text) ||
    spanAt(document.outline.struck, passage.start) !== undefined
  );
}
