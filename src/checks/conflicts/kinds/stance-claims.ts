import { perObject } from '../../../memory/collections.ts';
import { stemsOf } from '../../../memory/text/terms.ts';
import type { Claim } from '../claim.ts';
import type { Clause } from '../clauses.ts';
import { isDirective } from '../orders.ts';
import { assertionsOf, type Statement } from '../statements.ts';
import type { Role } from '../tables/clause-words.ts';
import { FIRM, WEAK_WORDS } from '../tables/grammar.ts';
import { MAX_SENTENCE_TERMS } from '../topic.ts';

/** For or against one action. */
export interface StanceClaim extends Claim {
  readonly isNegative: boolean;
  readonly action: readonly string[];
  /** When it holds: "before pushing". */
  readonly condition: readonly string[];
  /** The terms of the whole sentence. */
  readonly context: ReadonlySet<string>;
  readonly isDirective: boolean;
  /** "No retries" is an order in a rule. In a note it more often reports that there are none. */
  readonly isBareNo: boolean;
}

const MAX_ACTION_TERMS = 8;
const MOST_CLAUSES_WITH_CONTRAST = 4;

const WEAK_TERMS = stemsOf(WEAK_WORDS);

export const strong = (terms: readonly string[]): string[] => terms.filter((term) => !WEAK_TERMS.has(term));

export const isCoveredBy = (terms: readonly string[], context: ReadonlySet<string>): boolean =>
  strong(terms).length > 0 && strong(terms).every((term) => context.has(term));

export const banAndWish = (rule: StanceClaim, memory: StanceClaim): [ban: StanceClaim, wish: StanceClaim] =>
  rule.isNegative ? [rule, memory] : [memory, rule];

/** "Never push without testing" and "never commit unless I ask" do not ban the deed. They demand the other thing first. */
function isPrecondition(clause: Clause | undefined, previous: Clause | undefined): boolean {
  if (!clause || !previous?.isNegative) return false;
  return (
    clause.role === 'lacking' ||
    ((clause.role === 'exception' || clause.role === 'condition') && clause.terms.includes('ask'))
  );
}

/** A table's cells hold for the case that its row names, a lead-in for what follows, and a quotation for nobody. */
const takesNoStance = ({ holdsNow, block, text }: Statement): boolean =>
  !holdsNow ||
  block.kind === 'row' ||
  /^\W*(?:see|related)\b/i.test(text) ||
  text.endsWith(':') ||
  /^\W?["“]/.test(text);

export const stancesIn = perObject((statement: Statement): StanceClaim[] => {
  const { clauses } = statement;
  const context = new Set(clauses.flatMap(({ terms }) => terms));
  if (takesNoStance(statement) || context.size > MAX_SENTENCE_TERMS) return [];
  const termsOfRole = (...roles: Role[]): string[] =>
    clauses.filter(({ role }) => roles.includes(role)).flatMap(({ terms }) => terms);

  return clauses.flatMap((clause, at): StanceClaim[] => {
    const { role, terms } = clause;
    const isDemanded = isPrecondition(clause, clauses[at - 1]);
    const asserts =
      isDemanded || (assertionsOf(statement).includes(clause) && !isPrecondition(clauses[at + 1], clause));
    if (
      !asserts ||
      // What "it" stands for is in another sentence.
      /^\W*(?:never|do not|don't) \w+ it (?:back )?(?:in|into|to|on)\b/i.test(clause.text) ||
      (role === 'contrast' && clauses.length > MOST_CLAUSES_WITH_CONTRAST) ||
      (clause.isLabel && !FIRM.test(clause.text)) ||
      terms.length === 0 ||
      terms.length > MAX_ACTION_TERMS
    )
      return [];
    const condition = (role === 'main' ? termsOfRole('condition') : termsOfRole('main', 'condition')).filter(
      (term) => !terms.includes(term),
    );
    return [
      {
        statement,
        keys: terms,
        isNegative: clause.isNegative && !isDemanded,
        action: terms,
        condition,
        context,
        isDirective: isDirective(clause, statement),
        isBareNo: /^\W*no\b/i.test(clause.text),
      },
    ];
  });
});
