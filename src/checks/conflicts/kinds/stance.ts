import { countShared } from '../../../memory/collections.ts';
import { stemsOf } from '../../../memory/text/terms.ts';
import type { ClaimKind } from '../claim.ts';
import { maskCode } from '../clauses.ts';
import { isUndoing } from '../orders.ts';
import { FIRM, OPENS_FIRMLY, PLAIN_TOPICS, UNIVERSAL } from '../tables/grammar.ts';
import { specific, topicOf } from '../topic.ts';
import { isTakenBack } from './stance-agreement.ts';
import { banAndWish, isCoveredBy, type StanceClaim, stancesIn, strong } from './stance-claims.ts';

const TOPIC_TERMS = stemsOf(PLAIN_TOPICS);
/** A ban may name this much that a wish for "every" case does not. */
const MOST_EXTRA_TERMS = 2;
const LEAST_SHARED_OF_LONG = 3;
/** In longer sentences than these, the same few words meet by chance. */
const MIRROR_TERMS = { rule: 7, memory: 9 };
/** It has no label, and ends in a full stop. */
const IS_WHOLE_SENTENCE = /^[^:—]*\.$/;

/** A longer sentence than this qualifies what it says. */
const MAX_LENGTH = 130;
const CUSTOM = /^we\b|\b(?:is|are)(?:n't| not| never| always| all)\b|\b(?:is|are) (?:\w+ )?off\b/i;

const isOrder = (rule: StanceClaim): boolean => rule.isDirective || rule.isBareNo;

const sharedTerms = (rule: StanceClaim, memory: StanceClaim): string[] =>
  specific([...rule.context].filter((term) => memory.context.has(term)));

/** Words with others between them are parts of different phrases: "log card numbers" is not "log order numbers". */
function standTogether(terms: readonly string[], within: readonly string[]): boolean {
  const places = strong(within).flatMap((term, at) => (terms.includes(term) ? [at] : []));
  const gaps = (places.at(-1) ?? 0) - (places[0] ?? 0) + 1 - places.length;
  return gaps <= (places.length > 2 ? 2 : places.length === 2 && strong(within).length <= 3 ? 1 : 0);
}

/** A long phrase may lack one word on the other side, unless another stands in its place, as "cookies" for "localStorage". */
function isNearlyCovered(action: readonly string[], narrow: StanceClaim): boolean {
  const missing = action.filter((term) => !narrow.context.has(term));
  const own = strong(narrow.action);
  const besideIn = (terms: readonly string[], term: string | undefined, step: number): string | undefined =>
    term && terms.includes(term) ? terms[terms.indexOf(term) + step] : undefined;
  const isReplaced = (term: string): boolean =>
    [1, -1].some((step) => !action.includes(besideIn(own, besideIn(action, term, -step), step) ?? term));
  return (
    missing.length === 1 &&
    missing[0] !== action[0] &&
    action.length > LEAST_SHARED_OF_LONG &&
    !missing.some(isReplaced)
  );
}

/** Whether `wide` takes in the case that `narrow` speaks of. */
function covers(wide: StanceClaim, narrow: StanceClaim): boolean {
  const [action, condition] = [strong(wide.action), strong(wide.condition)];
  const inAction = action.filter((term) => narrow.action.includes(term));
  const isCovered = isCoveredBy(action, narrow.context) || isNearlyCovered(action, narrow);
  if (!isCovered || inAction.length * 2 < action.length || !standTogether(action, narrow.action)) return false;

  const isTopic = inAction.some((term) => TOPIC_TERMS.has(term));
  const isDistinct = isTopic || inAction.length > 1;
  const met = countShared(condition, narrow.context);
  const isUnconditional =
    narrow.condition.length === 0 &&
    (isDistinct || narrow.context.size <= action.length + 1) &&
    strong(narrow.action).length <= inAction.length + Number(isTopic);
  const meetsCondition =
    condition.length === 0 || met >= 2 || met * 2 >= condition.length + (isDistinct ? 0 : 1) || isUnconditional;
  return meetsCondition && (isDistinct || met > 0 || (action.length > 1 && strong(narrow.action).length <= 2));
}

function areOpposed(ban: StanceClaim, wish: StanceClaim): boolean {
  if (isUndoing(wish.action) && !ban.action.includes(wish.action[0] ?? '')) return false;
  const extra = strong(ban.action).filter((term) => !wish.context.has(term));
  // "Store tokens" and "never store tokens in cookies" agree, unless the first says "always".
  const isForEveryCase = [UNIVERSAL, FIRM].some((words) => words.test(maskCode(wish.statement.text)));
  return covers(ban, wish) || (covers(wish, ban) && extra.length <= (isForEveryCase ? MOST_EXTRA_TERMS : 0));
}

/** Two short sentences on the very same things, in any order of words, of which one is for and one against. */
function areMirrored(rule: StanceClaim, memory: StanceClaim): boolean {
  const [ban, wish] = banAndWish(rule, memory);
  const lacking = (terms: readonly string[], { statement }: StanceClaim): number =>
    specific(terms).filter((term) => !topicOf(statement).has(term)).length;
  const shared = sharedTerms(rule, memory).length;
  const areOrders = isOrder(rule) && memory.isDirective;
  return (
    rule.context.size <= MIRROR_TERMS.rule &&
    memory.context.size <= MIRROR_TERMS.memory &&
    (isOrder(rule) || IS_WHOLE_SENTENCE.test(rule.statement.text)) &&
    (memory.isDirective || (memory.isNegative && !memory.isBareNo && IS_WHOLE_SENTENCE.test(memory.statement.text))) &&
    !isUndoing(wish.action) &&
    specific(ban.action).some((term) => wish.action.includes(term)) &&
    lacking([...ban.action, ...ban.condition], wish) === 0 &&
    lacking([...wish.action, ...wish.condition], ban) <= (shared >= 3 ? 2 : 1) &&
    shared >= (areOrders ? 2 : 3)
  );
}

/** "PRs are never squashed" gives no order, but is short enough to be about the rule's subject and nothing else. */
const statesCustom = ({ statement, context }: StanceClaim, rule: StanceClaim): boolean =>
  CUSTOM.test(statement.text) &&
  !/^(?:it|this|that|they)\b/i.test(statement.text) &&
  statement.clauses.length <= 2 &&
  context.size <= rule.context.size + 2 &&
  strong(rule.action).length >= 2;

/** Two firm orders with the same words, give or take one. */
function arePlainOpposites(rule: StanceClaim, memory: StanceClaim): boolean {
  const unshared = [...rule.context, ...memory.context].filter(
    (term) => !rule.context.has(term) || !memory.context.has(term),
  );
  return specific(unshared).length <= 1 && [rule, memory].every(({ statement }) => OPENS_FIRMLY.test(statement.text));
}

const saysAllOf = (claim: StanceClaim, other: StanceClaim): boolean =>
  isCoveredBy([...other.action, ...other.condition], claim.context);

export const stanceKind: ClaimKind<StanceClaim> = {
  read: stancesIn,
  clash(rule, memory) {
    if (
      rule.isNegative === memory.isNegative ||
      [rule, memory].some(({ statement }) => statement.text.length > MAX_LENGTH)
    )
      return undefined;
    const isOpposed =
      isOrder(rule) && (memory.isDirective || statesCustom(memory, rule)) && areOpposed(...banAndWish(rule, memory));
    if (!(isOpposed || areMirrored(rule, memory)) || isTakenBack(rule, memory)) return undefined;
    return {
      why: rule.isNegative ? 'This calls for what the other forbids.' : 'This rules out what the other calls for.',
      restsOn: arePlainOpposites(rule, memory) ? undefined : sharedTerms(rule, memory),
    };
  },
  supports: (rule, memory) =>
    rule.isNegative === memory.isNegative &&
    strong(rule.action).length >= 2 &&
    isCoveredBy(rule.action, memory.context) &&
    saysAllOf(rule, memory),
  binds: (claim, other) =>
    OPENS_FIRMLY.test(claim.statement.text) && (!other || (saysAllOf(claim, other) && saysAllOf(other, claim))),
};
