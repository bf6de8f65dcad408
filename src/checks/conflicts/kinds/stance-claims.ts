import { perObject } from '../../../memory/collections.ts';
import type { Claim } from '../claim.ts';
import type { Clause } from '../reading/clauses.ts';
import { termTest } from '../reading/lexicon.ts';
import { assertionsOf, type Statement } from '../reading/statements.ts';
import { sizeOf, telling, termsIn } from '../reading/topic.ts';
import type { Word } from '../reading/words.ts';
import { OPENS_FIRMLY } from '../tables/order-words.ts';

/** For or against one thing. */
export interface StanceClaim extends Claim {
  readonly clause: Clause;
  readonly isAgainst: boolean;
  /** What it is for or against. The rest of the clause says who and where. */
  readonly point: readonly Word[];
}

const MOST_WORDS = 13;

/** What these are about stands in another sentence. */
const POINTS_ELSEWHERE = [
  /^\W*(?:see|related|it|this|that|they)\b(?! (?:repo|project|codebase|app)|['’]s| is \w+ to\b)/i,
  /^\W?["“]/,
  /\w (?:don't|doesn't|do not)\.$/,
];

const isAsking = termTest('ask');
const isDeleting = termTest('delete');

const awaitsLeave = ({ terms }: Clause): boolean => terms.some(isAsking);

/** "Never push without testing" and "never commit unless I ask" do not ban the deed. They demand the other thing first. */
function isPrecondition(clause: Clause | undefined, previous: Clause | undefined): boolean {
  if (!clause || !previous?.isNegative) return false;
  if (clause.role !== 'exception' && clause.role !== 'condition') return clause.role === 'lacking';
  const { opener } = clause;
  return (
    awaitsLeave(clause) ||
    opener === 'until' ||
    opener === 'unless' ||
    (opener === 'before' && OPENS_FIRMLY.test(previous.text))
  );
}

/** "Don't retry until it passes" and "never squash before merging" may ban the deed as well. */
const onlyWaitsFor = (clause: Clause, next: Clause | undefined): boolean =>
  next !== undefined && isPrecondition(next, clause) && (awaitsLeave(next) || !/^(?:until|before)$/.test(next.opener));

function stancesOf(clause: Clause, statement: Statement, isAgainst: boolean): StanceClaim[] {
  const claim = (point: readonly Word[], against: boolean, keys = telling(clause.words)): StanceClaim[] =>
    point.length === 0 ? [] : [{ statement, clause, keys: [...termsIn(keys)], isAgainst: against, point }];
  const denied = clause.words.filter(({ isDenied }) => isDenied);
  if (denied.length > 0) return claim(denied, !isAgainst);
  const own = clause.words.filter(({ part }) => part === 'point');
  const point = own.length > 0 ? own : clause.words;
  if (!clause.rids) return claim(point, isAgainst);
  // "Delete merged branches" is for the deleting, and against the branches.
  const deed = point.filter(({ term }) => isDeleting(term));
  const rest = point.filter((word) => !deed.includes(word));
  return [...claim(rest, !isAgainst, rest), ...claim(deed, isAgainst, deed)];
}

export const stancesIn = perObject((statement: Statement): StanceClaim[] => {
  const { clauses, holdsNow, text } = statement;
  if (!holdsNow || sizeOf(statement) > MOST_WORDS || POINTS_ELSEWHERE.some((form) => form.test(text))) return [];
  const assertions = assertionsOf(statement);
  return clauses.flatMap((clause, at) => {
    if (isPrecondition(clause, clauses[at - 1])) return stancesOf(clause, statement, false);
    const asserts = assertions.includes(clause) && !onlyWaitsFor(clause, clauses[at + 1]);
    return asserts ? stancesOf(clause, statement, clause.isNegative) : [];
  });
});
