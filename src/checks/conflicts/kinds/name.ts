import { PAST } from '../../../claims/context-words.ts';
import { countShared, unique } from '../../../memory/collections.ts';
import { maskCode } from '../../../memory/text/mask-code.ts';
import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { escapeRegExp, wordsOf } from '../../../memory/text/words.ts';
import { type Claim, type ClaimKind, goesOnAsAnotherName } from '../claim.ts';
import type { Clause } from '../reading/clauses.ts';
import { givesOrder, isUndoing } from '../reading/orders.ts';
import { blockTextOf, type Statement } from '../reading/statements.ts';
import { isBrief, topicOf } from '../reading/topic.ts';
import { swapName } from '../rewording.ts';
import { LIGHT_WORDS } from '../tables/general-words.ts';
import { bare, holdsName, namesRetiredBy, type RetiredName } from './retired-names.ts';

/** A name that a rule retires, or a memory that may hold one. */
interface NameClaim extends Claim, RetiredName {}

/** A memory that names the successor too knows of both, unless it tells one to leave the successor aside. */
function knowsSuccessor(memory: Statement, successor: string | undefined): boolean {
  if (successor === undefined || !holdsName(blockTextOf(memory), successor.split(' = ')[0] ?? '')) return false;
  return !(
    givesOrder(memory) && memory.clauses.some(({ isNegative, text }) => isNegative && holdsName(text, successor))
  );
}

function defiesBan(memory: Statement, clause: Clause, ban: NameClaim): boolean {
  const { name, isProgram, successor, limitedTo = [] } = ban;
  if (clause.role !== 'main' || !isBrief(memory) || isUndoing(clause.terms)) return false;
  if (isProgram) return new RegExp(`(?:\`|&& )${escapeRegExp(name)} `).test(clause.text);
  const isInScope = countShared(limitedTo, topicOf(memory)) * 2 >= limitedTo.length;
  return (
    isInScope &&
    !memory.clauses.some(({ rids }) => rids) &&
    givesOrder(memory) &&
    (successor !== undefined || clause.text.includes(`\`${name}`))
  );
}

/** A word that the rule puts in backticks is that name only in backticks. */
const isEverydayWord = ({ name, isProgram, statement: rule }: NameClaim, { text }: Clause): boolean =>
  !isProgram &&
  /^[A-Za-z][a-z]*$/.test(name) &&
  (rule.text.includes(`\`${name}\``) || LIGHT_WORDS.has(name) || STOP_WORDS.has(name)) &&
  !text.includes(`\`${name}\``);

function givesAsCurrent(memory: Statement, retired: NameClaim): boolean {
  const { name, isReplaced, successor } = retired;
  const clause = memory.clauses.find(({ text }) => holdsName(text, name));
  if (!clause || clause.isNegative || clause.role === 'exception' || isEverydayWord(retired, clause)) return false;
  if ((!givesOrder(memory) && PAST.test(maskCode(memory.text))) || knowsSuccessor(memory, successor)) return false;
  if (goesOnAsAnotherName(name, clause.text.split(name)[1] ?? '')) return false;
  if (!isReplaced) return defiesBan(memory, clause, retired);
  return clause.role !== 'aside' && !/\bremov(?:es?|al|ing)\b/i.test(blockTextOf(memory));
}

function toldBy({ isReplaced, successor }: NameClaim): string {
  if (isReplaced) return successor ? `says that ${successor} has replaced it` : 'says that it is retired';
  return successor ? `says to use ${successor} instead` : 'says not to';
}

export const nameKind: ClaimKind<NameClaim> = {
  read(statement, side) {
    if (side === 'rule')
      return namesRetiredBy(statement).map((own) => ({ ...own, statement, keys: wordsOf(own.name).slice(-1) }));
    return statement.holdsNow
      ? statement.clauses.map((clause) => ({ statement, clause, keys: unique(wordsOf(clause.text)), name: '' }))
      : [];
  },
  clash(rule, memory) {
    if (!holdsName(memory.clause?.text ?? '', rule.name) || !givesAsCurrent(memory.statement, rule)) return undefined;
    return {
      ground: rule.isReplaced ? 'replacedName' : 'bannedName',
      why: `This uses ${rule.name}, and the other ${toldBy(rule)}.`,
      reword: rule.successor ? swapName(bare(rule.name), bare(rule.successor)) : undefined,
    };
  },
};
