import { countShared, perObject } from '../../memory/collections.ts';
import { visibleText } from '../../memory/markdown/visible-text.ts';
import { stemOfFile } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { spansIn } from '../../memory/text/spans.ts';
import { STOP_WORDS } from '../../memory/text/stop-words.ts';
import { stemOf } from '../../memory/text/terms.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { DECISIVE_WORDS, NEGATING_PREFIXES, OPPOSITES } from './duplicate-words.ts';
import { leastShared } from './join.ts';
import { type Passage, textOf } from './passages.ts';

/** Shorter sentences are often alike by chance. */
export const MIN_WORDS = 11;

const NUMBER = /(?:(?<![\w)])[-+−±~]|[$€£])?\d[\w.]*\w%?|(?:(?<![\w)])[-+−±~]|[$€£])?\d%?/g;
const OPERATOR = /[<>!=]=|&&|\|\||<-|[←≤≥≠]|(?<![-=])[<>](?= ?\d)|(?<= )[<>*/×](?= )|(?<![\w-])--?[a-z][\w-]*/gi;
/** Paths, calls and words in capitals, each as a whole: `auth.ts` and `web-auth.ts` share every word but one. */
const IDENTIFIER = /(?<![\w[\]/-])[\w[\]/-]+(?:\.[a-z]{1,5}\b|\(\))|\b[A-Z]{3,}\b|(?<=[a-z,] )[A-Z][\w-]+/g;
const ARROW = /->|=>|→/g;

/** What sets a passage's fact apart from that of a look-alike. */
interface Traits {
  /** Its numbers in order, and its operators, flags, negations and modals. Copies have all of them in common. */
  readonly signature: string;
  readonly words: ReadonlySet<string>;
  readonly stems: ReadonlySet<string>;
  /** Its words in order, a repeated one with its count. */
  readonly sequence: readonly string[];
  readonly text: string;
  readonly codeWords: readonly string[];
  /** Code spans, identifiers, link targets and units. If each of two passages has one of its own, they differ. */
  readonly names: readonly string[];
  /** Its opening noun, and the words that it shares with its note's name. */
  readonly subjects: readonly string[];
}

function numbered(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return words.map((word) => `${word} ${counts.set(word, (counts.get(word) ?? 0) + 1).get(word)}`);
}

const traitsOf = perObject((passage: Passage): Traits => {
  const { outline, path } = passage.document;
  const text = squash(textOf(passage).replaceAll('**', ''));
  const visible = visibleText(text);
  const list = wordsOf(visible);
  const words = new Set(list);
  const code = spansIn(outline.codeSpans, passage).map((span) => squash(passage.document.slice(span).slice(1, -1)));
  const decisive = [...words].filter((word) => DECISIVE_WORDS.has(word) || /n't$|^[不没无未别勿]/.test(word));
  const [first = ''] = list;
  return {
    signature: [visible.match(NUMBER), visible.match(OPERATOR)?.sort(), decisive.sort()].join('\n'),
    words,
    stems: new Set(list.map(stemOf)),
    sequence: numbered(
      wordsOf(visible.replace(ARROW, ' to ').replace(/`[^`]+`/g, (span) => span.replace(/[^\p{L}\p{N}]/gu, ''))).filter(
        (word) => !/^(?:the|an?)$/.test(word),
      ),
    ),
    text,
    codeWords: code.flatMap(wordsOf),
    names: [
      ...code,
      ...(visible.match(IDENTIFIER) ?? []),
      ...(visible.match(/\d [\p{L}/°%]+/gu) ?? []),
      ...spansIn(outline.links, passage).map(({ url }) => url.split('/').at(-1) ?? url),
    ],
    subjects: [
      ...wordsOf(stemOfFile(path)).filter((word) => word.length > 2 && words.has(word)),
      ...(/^[a-z]+s$/.test(first) && !STOP_WORDS.has(first) ? [first] : []),
    ],
  };
});

const lacksAny = ({ words }: Traits, wanted: readonly string[]): boolean => wanted.some((word) => !words.has(word));

const hasOwnName = (one: Traits, other: Traits): boolean => one.names.some((name) => !other.text.includes(name));

function areOpposed(a: Traits, b: Traits): boolean {
  const isOnlyIn = (one: Traits, other: Traits) => (word: string) =>
    one.stems.has(stemOf(word)) && !other.stems.has(stemOf(word));
  const negates = (one: Traits, other: Traits): boolean =>
    [...one.words].some(
      (word) => !other.words.has(word) && NEGATING_PREFIXES.some((prefix) => other.words.has(prefix + word)),
    );
  return (
    OPPOSITES.some((group) => group.some(isOnlyIn(a, b)) && group.some(isOnlyIn(b, a))) ||
    negates(a, b) ||
    negates(b, a)
  );
}

/** Two terms that change sides around a third, as in "from x to y" and "from y to x". A clause that only moves is none. */
function hasSwap(a: Traits, b: Traits): boolean {
  const placeInB = new Map(b.sequence.map((word, at) => [word, at]));
  let [highest, highestOvertaken] = [-1, -1];
  for (const place of a.sequence.flatMap((word) => placeInB.get(word) ?? [])) {
    if (place < highestOvertaken) return true;
    if (place < highest) highestOvertaken = place;
    else highest = place;
  }
  return false;
}

/** A long path can make a short sentence look long, and in a short one a changed word is a changed fact. */
const areShortAndUnlike = (a: Traits, b: Traits): boolean =>
  Math.max(a.sequence.length, b.sequence.length) < MIN_WORDS - 1 &&
  lacksAny(a, [...b.words]) &&
  lacksAny(b, [...a.words]);

const openingOf = (passage: Passage): string | undefined =>
  /^(?:`[^`]+`|[^:.]{1,40}:)/.exec(textOf(passage))?.[0].replaceAll('*', '');

/** Items of one list that open with different labels are alike on purpose. */
function areParallelItems(a: Passage, b: Passage): boolean {
  if (a.document !== b.document || a.block.heading !== b.block.heading || !a.block.item || !b.block.item) return false;
  const [first, second] = [openingOf(a), openingOf(b)];
  return Boolean(first && second) && first !== second;
}

/** Whether they share more than this part of the larger one's words, which their hashes only suggest. */
export function shareWords(one: Passage, other: Passage, overlap: number): boolean {
  const [{ words: a }, { words: b }] = [traitsOf(one), traitsOf(other)];
  return countShared(a, b) >= leastShared(Math.max(a.size, b.size), overlap);
}

/** Whether two passages with nearly the same words also say the same thing. */
export function stateSameFact(one: Passage, other: Passage): boolean {
  const [a, b] = [traitsOf(one), traitsOf(other)];
  const differ =
    a.signature !== b.signature ||
    lacksAny(a, b.codeWords) ||
    lacksAny(b, a.codeWords) ||
    (lacksAny(a, b.subjects) && lacksAny(b, a.subjects)) ||
    (hasOwnName(a, b) && hasOwnName(b, a)) ||
    areParallelItems(one, other) ||
    areShortAndUnlike(a, b) ||
    areOpposed(a, b) ||
    hasSwap(a, b);
  return !differ;
}
