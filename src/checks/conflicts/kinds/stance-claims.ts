import { perObject } from '../../../memory/collections.ts';
import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { stemOf } from '../../../memory/text/terms.ts';
import type { Claim } from '../claim.ts';
import { type Clause, maskCode } from '../clauses.ts';
import { assertionsOf, type Statement } from '../statements.ts';
import type { Role } from '../tables/clause-words.ts';
import {
  DESCRIBES,
  DIRECTIVE,
  FIRM,
  IMPERATIVES,
  NEGATIVE_HEADING,
  NEGATORS,
  NOT_A_VERB,
  UNDOING,
  WEAK_WORDS,
} from '../tables/grammar.ts';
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
const OPENS_WITH_TITLE = /^\W*[A-Z]\w+[ -][A-Z][a-z]|^\*\*[^*]+\*\*(?: \([^()]*\))? ?[—:]/;
const MOST_CLAUSES_WITH_CONTRAST = 4;

const WEAK_TERMS = new Set([...WEAK_WORDS].map(stemOf));

export const strong = (terms: readonly string[]): string[] => terms.filter((term) => !WEAK_TERMS.has(term));

export const isCoveredBy = (terms: readonly string[], context: ReadonlySet<string>): boolean =>
  strong(terms).length > 0 && strong(terms).every((term) => context.has(term));

/** A known verb, or any word that has the bare form of one, in a clause with no other verb. */
function opensWithVerb(text: string, mayGuess: boolean): boolean {
  const first =
    /^[\W\d]*?(?:also |then )?(?<!`)([A-Za-z][a-z-]*)(?: (?!\w+ing (?:will|is|was)\b)|\W*$)/
      .exec(text)?.[1]
      ?.toLowerCase() ?? '';
  return (
    IMPERATIVES.has(first) ||
    (mayGuess && first !== '' && !NOT_A_VERB.test(first) && !STOP_WORDS.has(first) && !DESCRIBES.test(text))
  );
}

function isDirective(clause: Clause, statement: Statement): boolean {
  const { text, role, isNegative, isLabel } = clause;
  const before = statement.clauses[statement.clauses.indexOf(clause) - 1];
  // In "`x` runs A, not B" the contrast only describes.
  if (role === 'contrast' && /^\W*`[^`]+` \w+s /.test(before?.text ?? '')) return false;
  const own = role === 'main' ? text : statement.text;
  const isBanItem =
    isNegative &&
    role === 'main' &&
    ((statement.block.item !== undefined && !text.match(NEGATORS)) ||
      NEGATIVE_HEADING.test(statement.frame.trim().split('\n').at(-1) ?? ''));
  const mayGuess =
    /[.!]\W*$|^\W*\w+ (?:the|an?|all|every|your)\b/.test(statement.text) &&
    !isLabel &&
    !OPENS_WITH_TITLE.test(statement.text) &&
    statement.clauses.length <= 3 &&
    (role !== 'main' || statement.clauses.find((one) => one.role !== 'condition')?.text === text);
  return (
    opensWithVerb(own, mayGuess) ||
    DIRECTIVE.test(maskCode(own)) ||
    /^`git |^\W*(?:we|nothing|every|each|have (?:the|them))\b/i.test(text) ||
    opensWithVerb(own.replace(/^(?:in|for|on) (?:\S+ ){1,3}?(?=(?:use|reach|skip|add|run|keep|just) )/i, ''), false) ||
    isBanItem
  );
}

const UNDOING_TERMS = new Set([...UNDOING].map(stemOf));

/** "Expand wildcard imports" names what "avoid wildcard imports" bans, to be rid of it. */
export const isUndoing = ([verb = '']: readonly string[]): boolean => UNDOING_TERMS.has(verb);

export const givesOrder = perObject((statement: Statement): boolean =>
  assertionsOf(statement).some((clause) => isDirective(clause, statement)),
);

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
