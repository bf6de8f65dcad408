import { countShared, unique } from '../../../memory/collections.ts';
import { stemOf } from '../../../memory/text/terms.ts';
import { wordsOf } from '../../../memory/text/words.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import { type Clause, maskCode, type Role } from '../clauses.ts';
import type { Statement } from '../statements.ts';
import { statementsIn } from '../statements.ts';
import { DIRECTIVE, FIRM, IMPERATIVES, NEGATORS, PLAIN_TOPICS, UNIVERSAL, WEAK_WORDS } from '../tables/grammar.ts';

/** For or against one action. */
interface StanceClaim extends Claim {
  readonly isNegative: boolean;
  readonly action: readonly string[];
  /** When it holds: "before pushing". */
  readonly condition: readonly string[];
  /** The terms of the whole sentence. */
  readonly context: ReadonlySet<string>;
  readonly isDirective: boolean;
}

const WEAK_TERMS = new Set([...WEAK_WORDS].map(stemOf));
const TOPIC_TERMS = new Set([...PLAIN_TOPICS].map(stemOf));
const MAX_ACTION_TERMS = 8;
/** A longer sentence explains something, and shares a few words with some rule by chance. */
const MAX_SENTENCE_TERMS = 14;

const strong = (terms: readonly string[]): string[] => terms.filter((term) => !WEAK_TERMS.has(term));
const isCoveredBy = (terms: readonly string[], context: ReadonlySet<string>): boolean =>
  strong(terms).length > 0 && strong(terms).every((term) => context.has(term));

function isDirective({ text, role }: Clause, { text: whole, block }: Statement, isNegative: boolean): boolean {
  const first = /[a-z][a-z-]*/i.exec(text)?.[0].toLowerCase() ?? '';
  const isBanItem = isNegative && role === 'main' && block.item !== undefined && !text.match(NEGATORS);
  return (
    IMPERATIVES.has(first) ||
    DIRECTIVE.test(maskCode(role === 'main' ? text : whole)) ||
    /^`git /.test(text) ||
    isBanItem ||
    (role !== 'main' && IMPERATIVES.has(wordsOf(whole)[0] ?? ''))
  );
}

function read(statement: Statement): StanceClaim[] {
  // A table's cells hold for the case that its row names, which a claim has no place for.
  if (!statement.holdsNow || statement.block.kind === 'row' || /^\W?["“]/.test(statement.text)) return [];
  const { clauses } = statement;
  const context = new Set(clauses.flatMap(({ terms }) => terms));
  if (context.size > MAX_SENTENCE_TERMS) return [];
  const termsOfRole = (...roles: Role[]): string[] =>
    clauses.filter(({ role }) => roles.includes(role)).flatMap(({ terms }) => terms);
  // "Never push without testing" and "never commit unless I ask" do not ban the deed. They demand the other thing first.
  const isPrecondition = (clause: Clause | undefined): boolean =>
    clause !== undefined &&
    ((clause.role === 'lacking' && !clause.isNegative) ||
      (clause.role === 'exception' && clause.terms.includes('ask')));
  return clauses.flatMap((clause, at) => {
    const isSecond = clause.role === 'lacking' || isPrecondition(clause);
    const isBanUntil =
      clause.isNegative &&
      (isPrecondition(clauses[at + 1]) ||
        (/^(?:before|until)\b/i.test(
          statement.text.slice(statement.text.indexOf(clause.text) + clause.text.length).trim(),
        ) &&
          clauses[at + 1]?.terms.includes('ask')));
    if (
      !(isSecond || clause.role === 'main' || clause.role === 'contrast') ||
      isBanUntil ||
      (clause.isLabel && !FIRM.test(clause.text)) ||
      statement.text.endsWith(':') ||
      clause.terms.length === 0 ||
      clause.terms.length > MAX_ACTION_TERMS
    )
      return [];
    const isNegative = clause.isNegative && !isPrecondition(clause);
    const condition = isSecond
      ? termsOfRole('main')
      : clause.role === 'contrast'
        ? termsOfRole('main', 'condition').filter((term) => !clause.terms.includes(term))
        : termsOfRole('condition');
    return [
      {
        statement,
        keys: clause.terms,
        isNegative,
        action: clause.terms,
        condition,
        context,
        isDirective: isDirective(clause, statement, isNegative),
      },
    ];
  });
}

/** Words with others between them are parts of different phrases: "log card numbers" is not "log order numbers". */
function standTogether(terms: readonly string[], within: readonly string[]): boolean {
  const places = strong(within).flatMap((term, at) => (terms.includes(term) ? [at] : []));
  const gaps = (places.at(-1) ?? 0) - (places[0] ?? 0) + 1 - places.length;
  return gaps <= (places.length > 2 ? 2 : places.length === 2 && strong(within).length <= 3 ? 1 : 0);
}

/** Whether `wide` takes in the case that `narrow` speaks of. */
function covers(wide: StanceClaim, narrow: StanceClaim): boolean {
  const condition = strong(wide.condition).filter((term) => !wide.action.includes(term));
  const shared = [...strong(wide.action), ...condition].filter((term) => narrow.context.has(term));
  const isTopic = strong(wide.action).some((term) => TOPIC_TERMS.has(term) && narrow.action.includes(term));
  const inAction = strong(wide.action).filter((term) => narrow.action.includes(term));
  const meetsCondition =
    condition.length === 0 ||
    countShared(condition, narrow.context) * 2 >= condition.length + (inAction.length > 1 || isTopic ? 0 : 1) ||
    (narrow.condition.length === 0 && strong(narrow.action).length <= inAction.length + Number(isTopic));
  const isEnough =
    isTopic ||
    (unique(shared).length >= 2 && (inAction.length >= 2 || strong(narrow.action).length <= 2 || condition.length > 0));
  return (
    isCoveredBy(wide.action, narrow.context) &&
    inAction.length * 2 >= strong(wide.action).length &&
    isEnough &&
    meetsCondition &&
    standTogether(wide.action, narrow.action)
  );
}

function areOpposed(ban: StanceClaim, wish: StanceClaim): boolean {
  const extra = strong(ban.action).filter((term) => !wish.context.has(term));
  // "Store tokens" and "never store tokens in cookies" agree, unless the first says "always".
  return (
    covers(ban, wish) ||
    (covers(wish, ban) &&
      (extra.length === 0 ||
        (extra.length <= 2 && [UNIVERSAL, FIRM].some((words) => words.test(maskCode(wish.statement.text))))))
  );
}

export const stanceKind: ClaimKind<StanceClaim> = {
  read,
  clash(rule, memory) {
    if (rule.isNegative === memory.isNegative || !rule.isDirective) return undefined;
    const isTerse =
      /\b(?:is|are|we)\b/i.test(memory.statement.text) &&
      memory.statement.clauses.length <= 2 &&
      memory.context.size <= rule.context.size + 2 &&
      strong(rule.action).length >= 2;
    if (!(memory.isDirective || isTerse) || !(rule.isNegative ? areOpposed(rule, memory) : areOpposed(memory, rule)))
      return undefined;
    // Each side may have a second clause that takes back the seeming clash.
    const agrees = (own: StanceClaim, other: StanceClaim): boolean =>
      read(own.statement).some(
        (claim) => claim.isNegative === other.isNegative && isCoveredBy(other.action, new Set(claim.action)),
      );
    const isExempt = statementsIn(rule.statement.document)
      .filter((other) => other !== rule.statement && other.block === rule.statement.block)
      .some((other) =>
        read(other).some(
          (claim) => claim.isNegative === memory.isNegative && isCoveredBy(claim.action, memory.context),
        ),
      );
    if (agrees(memory, rule) || agrees(rule, memory) || isExempt) return undefined;
    return {
      why: rule.isNegative ? 'This calls for what the other forbids.' : 'This rules out what the other calls for.',
    };
  },
  supports: (rule, memory) =>
    rule.isNegative === memory.isNegative &&
    strong(rule.action).length >= 2 &&
    isCoveredBy(rule.action, memory.context) &&
    isCoveredBy([...memory.action, ...memory.condition], rule.context),
  binds: (claim, other) =>
    /^\W*(?:always|never|don't|do not)\b|\bmust\b/i.test(claim.statement.text) &&
    (!other ||
      (isCoveredBy([...claim.action, ...claim.condition], other.context) &&
        isCoveredBy([...other.action, ...other.condition], claim.context))),
};
