import { perObject } from '../../../memory/collections.ts';
import { maskCode } from '../../../memory/text/mask-code.ts';
import type { Claim } from '../claim.ts';
import { givesOrder, isDirective } from '../reading/orders.ts';
import { neighboursOf, type Statement } from '../reading/statements.ts';
import { EXCLUSIVE, FIRM } from '../tables/order-words.ts';
import type { Signs } from '../tables/points.ts';
import { DOES_HARM, GOES_WRONG, PAST_VERBS, PUTS_RIGHT, TELLS_WHAT_IT_DOES } from '../tables/report-words.ts';

/** A question or a line of reasons does not hold either, but is no history. */
const isHistory = ({ holdsNow, text }: Statement): boolean => !holdsNow && !/\?\W*$|^\W*why/i.test(text);

const signsOfMemory = perObject((memory: Statement): Signs => {
  const neighbours = neighboursOf(memory);
  const main = memory.clauses.filter(({ role }) => role === 'main').map(({ text }) => maskCode(text));
  return {
    memoryGivesOrder: givesOrder(memory),
    memoryPutsRight: neighbours.some(({ text }) => PUTS_RIGHT.test(maskCode(text))),
    memoryOpensWithGerund: /^\W*\w+(?<!th)ing\b/.test(memory.text),
    // "Never" and "only" far more often repeat a rule than oppose one.
    memoryIsFirm: FIRM.test(maskCode(memory.text)),
    memoryDeniesTwice: memory.clauses.some(
      (one, at, all) => one.negations > 1 || (one.role === 'lacking' && all[at - 1]?.isNegative),
    ),
    memoryHasPastVerb: main.some((text) => PAST_VERBS.some((verbs) => verbs.test(text))),
    historyNearby: neighbours.some(isHistory),
    orderFollows: !givesOrder(memory) && neighbours.some((one) => one.start > memory.start && givesOrder(one)),
  };
});

const signsOfRule = perObject(({ text }: Statement): Signs => ({ ruleExcludesOthers: EXCLUSIVE.test(maskCode(text)) }));

const signsOfClaim = perObject(({ statement, clause }: Claim): Signs => {
  const said = maskCode(clause?.text ?? '');
  return {
    clauseGivesOrder: clause !== undefined && isDirective(clause, statement),
    clauseDescribes: TELLS_WHAT_IT_DOES.test(said),
    clauseTellsOfHarm: DOES_HARM.test(said) || GOES_WRONG.test(said),
  };
});

/** Whether each lays something down, or only reports and explains. */
export const voiceSigns = (rule: Claim, memory: Claim): Signs[] => [
  signsOfRule(rule.statement),
  signsOfMemory(memory.statement),
  signsOfClaim(memory),
];
