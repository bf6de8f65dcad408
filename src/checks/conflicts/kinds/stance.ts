import { countShared } from '../../../memory/collections.ts';
import { stemOf } from '../../../memory/text/terms.ts';
import type { ClaimKind } from '../claim.ts';
import { maskCode } from '../clauses.ts';
import { statementsIn } from '../statements.ts';
import { FIRM, PLAIN_TOPICS, UNDOING, UNIVERSAL, WEAK_WORDS } from '../tables/grammar.ts';
import { type StanceClaim, stancesIn } from './stance-claims.ts';

const WEAK_TERMS = new Set([...WEAK_WORDS].map(stemOf));
const TOPIC_TERMS = new Set([...PLAIN_TOPICS].map(stemOf));
/** A ban may name this much that a wish for "every" case does not. */
const MOST_EXTRA_TERMS = 2;
const LEAST_SHARED_OF_LONG = 3;
const UNDOING_TERMS = new Set([...UNDOING].map(stemOf));

const strong = (terms: readonly string[]): string[] => terms.filter((term) => !WEAK_TERMS.has(term));
const isCoveredBy = (terms: readonly string[], context: ReadonlySet<string>): boolean =>
  strong(terms).length > 0 && strong(terms).every((term) => context.has(term));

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
  return missing.length === 1 && action.length > LEAST_SHARED_OF_LONG && !missing.some(isReplaced);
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
  // "Expand wildcard imports" names what "avoid wildcard imports" bans, to be rid of it.
  if (UNDOING_TERMS.has(wish.action[0] ?? '') && !ban.action.includes(wish.action[0] ?? '')) return false;
  const extra = strong(ban.action).filter((term) => !wish.context.has(term));
  // "Store tokens" and "never store tokens in cookies" agree, unless the first says "always".
  const isForEveryCase = [UNIVERSAL, FIRM].some((words) => words.test(maskCode(wish.statement.text)));
  return covers(ban, wish) || (covers(wish, ban) && extra.length <= (isForEveryCase ? MOST_EXTRA_TERMS : 0));
}

/** "PRs are never squashed" gives no order, but is short enough to be about the rule's subject and nothing else. */
const statesCustom = ({ statement, context }: StanceClaim, rule: StanceClaim): boolean =>
  /\b(?:is|are|we)\b/i.test(statement.text) &&
  !/^(?:it|this|that|they)\b/i.test(statement.text) &&
  statement.clauses.length <= 2 &&
  context.size <= rule.context.size + 2 &&
  strong(rule.action).length >= 2;

/** Another clause of either sentence, or of the rule's paragraph, may take back the seeming clash. */
function isTakenBack(rule: StanceClaim, memory: StanceClaim): boolean {
  const agrees = (own: StanceClaim, other: StanceClaim): boolean =>
    stancesIn(own.statement).some(
      (claim) =>
        claim.isDirective && claim.isNegative === other.isNegative && isCoveredBy(other.action, new Set(claim.action)),
    );
  const neighbours = statementsIn(rule.statement.document).filter(
    (other) => other !== rule.statement && other.block === rule.statement.block,
  );
  const allowsIt = (claim: StanceClaim): boolean =>
    claim.isNegative === memory.isNegative && isCoveredBy(claim.action, memory.context);
  return agrees(memory, rule) || agrees(rule, memory) || neighbours.flatMap(stancesIn).some(allowsIt);
}

const saysAllOf = (claim: StanceClaim, other: StanceClaim): boolean =>
  isCoveredBy([...other.action, ...other.condition], claim.context);

export const stanceKind: ClaimKind<StanceClaim> = {
  read: stancesIn,
  clash(rule, memory) {
    if (
      rule.isNegative === memory.isNegative ||
      !rule.isDirective ||
      !(memory.isDirective || statesCustom(memory, rule))
    )
      return undefined;
    if (!(rule.isNegative ? areOpposed(rule, memory) : areOpposed(memory, rule)) || isTakenBack(rule, memory))
      return undefined;
    return {
      why: rule.isNegative ? 'This calls for what the other forbids.' : 'This rules out what the other calls for.',
    };
  },
  supports: (rule, memory) =>
    rule.isNegative === memory.isNegative &&
    strong(rule.action).length >= 2 &&
    isCoveredBy(rule.action, memory.context) &&
    saysAllOf(rule, memory),
  binds: (claim, other) =>
    /^\W*(?:always|never|don't|do not)\b|\bmust\b/i.test(claim.statement.text) &&
    (!other || (saysAllOf(claim, other) && saysAllOf(other, claim))),
};
