import type { Claim, Pair } from '../claim.ts';
import { isPlatform, isRare, termTest } from '../reading/lexicon.ts';
import { givesOrder } from '../reading/orders.ts';
import { neighboursOf, type Statement } from '../reading/statements.ts';
import {
  areAmong,
  besides,
  countAmong,
  shareOf,
  subjectOf,
  termsIn,
  topicOf,
  weightOf,
  widerTopicOf,
} from '../reading/topic.ts';
import type { Word } from '../reading/words.ts';
import { IMPERATIVES } from '../tables/order-words.ts';
import type { Signs } from '../tables/points.ts';

/** One of the two statements, as it looks beside the other. */
interface Side {
  readonly statement: Statement;
  /** Its subject, less the values that clash. */
  readonly words: readonly Word[];
  /** Those of them that tell something and that the other lacks. */
  readonly own: readonly Word[];
  readonly pairs: readonly (readonly [Word, Word])[];
  /** What the other speaks of. */
  readonly there: ReadonlySet<string>;
}

const isVerb = termTest(IMPERATIVES);

const pairsIn = (words: readonly Word[]): [Word, Word][] =>
  words.flatMap((word, at): [Word, Word][] => {
    const next = words[at + 1];
    return next?.phrase === word.phrase && next.code === word.code ? [[word, next]] : [];
  });

function sideOf(statement: Statement, other: Statement, values: readonly Word[]): Side {
  const words = subjectOf(statement).filter((word) => !values.includes(word));
  const there = widerTopicOf(other);
  const own = besides(words, there).filter(({ isTelling, term }) => isTelling && !isPlatform(term));
  return { statement, words, own, pairs: pairsIn(words), there };
}

/** The shared words that this side narrows with one of its own, as "refresh" narrows "tokens". */
const narrowedBy = ({ pairs, own, there }: Side): Set<string> =>
  termsIn(pairs.flatMap(([first, second]) => (own.includes(first) && there.has(second.term) ? second : [])));

const opensWithOwn = ({ words: [first], own }: Side): boolean => first !== undefined && own.includes(first);

const hasOwnHeading = ({ statement: { block, frame }, there }: Side): boolean =>
  block.heading !== undefined && besides(frame.words, there).length > 0;

/** The things that a claim gives its value to, and that the other does not name. */
const ownersOf = ({ statement, clause }: Claim, { words, there }: Side): Word[] =>
  statement.clauses
    .filter((one, at) => one === clause || (at === 0 && one.role === 'main'))
    .flatMap((one) => besides(one.words, there))
    .filter((word) => word.isTelling && words.includes(word) && !/(?:ed|ly)$/.test(word.text))
    .filter(({ isName, term }) => isName || !isVerb(term));

/** The signs of `subjectSigns` that speak for a conflict. */
export const SUBJECT_SIGNS_FOR: Signs = {
  shareTwoWords: true,
  shareThreeWords: true,
  sharePhrase: true,
  coversRule: true,
  coversThirdOfMemory: true,
  coversHalfOfMemory: true,
  coversMemory: true,
};

/** Whether the two are about the same thing. */
export function subjectSigns({ rule: ruleClaim, memory: memoryClaim, clash: { ground, values = [] } }: Pair): Signs {
  const rule = sideOf(ruleClaim.statement, memoryClaim.statement, values);
  const memory = sideOf(memoryClaim.statement, ruleClaim.statement, values);
  const heading = rule.statement.frame.words;
  const nearRule = neighboursOf(rule.statement)
    .flatMap(subjectOf)
    .filter((word) => !values.includes(word));
  const narrowed = narrowedBy(memory);
  const covered = shareOf(memory.words, memory.there);
  const givesValues = values.length > 0 && ground !== 'tool';
  const owners = givesValues ? [ownersOf(ruleClaim, rule), ownersOf(memoryClaim, memory)] : [[]];
  return {
    shareTwoWords: countAmong([...nearRule, ...heading], rule.there) >= 2,
    shareThreeWords: countAmong([...rule.words, ...heading], topicOf(memory.statement)) >= 3,
    sharePhrase: rule.pairs.some(([a, b]) => memory.pairs.some(([c, d]) => a.term === c.term && b.term === d.term)),
    coversRule: areAmong(rule.words, rule.there),
    coversThirdOfMemory: covered >= 0.3,
    coversHalfOfMemory: covered >= 0.55,
    coversMemory: areAmong(memory.words, memory.there),
    ruleHasNoSubject: weightOf(rule.words) < 0.6,
    otherOpening: givesValues && opensWithOwn(rule) && opensWithOwn(memory),
    otherQualifier: ground !== 'tool' && [...narrowedBy(rule)].some((term) => narrowed.has(term)),
    otherHeading: hasOwnHeading(rule) && hasOwnHeading(memory),
    otherOwner: owners.every((words) => words.some(({ isName, term }) => isName || isRare(term))),
    memoryOpensWithOwnSubject: opensWithOwn(memory) && !givesOrder(memory.statement),
  };
}
