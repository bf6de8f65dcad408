import { perObject } from '../../../memory/collections.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import type { Clause } from '../reading/clauses.ts';
import { neighboursOf, type Statement } from '../reading/statements.ts';
import { countAmong, isBrief, telling, termsIn, termsOfClause } from '../reading/topic.ts';
import { COMES_EARLY, COMES_LATE } from '../tables/clause-words.ts';

/** That one step comes first, or last. */
interface SequenceClaim extends Claim {
  readonly clause: Clause;
  readonly isEarly: boolean;
}

const isBefore = (clause: Clause | undefined): boolean => /^(?:before|prior to|ahead of)$/i.test(clause?.opener ?? '');

function isEarly(clause: Clause, [previous, next]: readonly (Clause | undefined)[]): boolean | undefined {
  if (clause.isNegative || clause.role === 'aside') return undefined;
  if (isBefore(clause)) return previous?.isNegative ? undefined : false;
  if (COMES_LATE.test(clause.text)) return false;
  if (COMES_EARLY.test(clause.text) || isBefore(next)) return true;
  return clause.opener === 'then' && COMES_EARLY.test(previous?.text ?? '') ? false : undefined;
}

const read = perObject((statement: Statement): SequenceClaim[] =>
  (statement.holdsNow && isBrief(statement) ? statement.clauses : []).flatMap((clause, at, all) => {
    const early = isEarly(clause, [all[at - 1], all[at + 1]]);
    return early === undefined
      ? []
      : [{ statement, clause, keys: [...termsIn(telling(clause.words))], isEarly: early }];
  }),
);

const meet = (one: SequenceClaim, other: SequenceClaim): boolean =>
  countAmong(one.clause.words, termsOfClause(other.clause)) > 0;

const opensWithStepOf = ({ keys: [step = ''] }: SequenceClaim, other: SequenceClaim): boolean =>
  other.keys.includes(step);

/** The two sentences put some step at the same end. */
const agree = (rule: SequenceClaim, memory: SequenceClaim): boolean =>
  neighboursOf(memory.statement)
    .flatMap(read)
    .some((other) =>
      read(rule.statement).some(
        (one) => one.isEarly === other.isEarly && (opensWithStepOf(one, other) || opensWithStepOf(other, one)),
      ),
    );

/** Many a step comes before something. That reverses a rule only if it is the rule's other step. */
const isDefinite = (rule: SequenceClaim, memory: SequenceClaim): boolean =>
  [COMES_EARLY, COMES_LATE].some((words) => words.test(memory.statement.text)) ||
  read(rule.statement).some(
    (one) => one !== rule && read(memory.statement).some((other) => other !== memory && meet(one, other)),
  );

export const sequenceKind: ClaimKind<SequenceClaim> = {
  read,
  clash: (rule, memory) =>
    rule.isEarly === memory.isEarly || !isDefinite(rule, memory) || agree(rule, memory)
      ? undefined
      : { ground: 'sequence', why: 'This takes two steps in one order, and the other in the reverse.' },
};
