import { perObject } from '../../../memory/collections.ts';
import { maskCode } from '../../../memory/text/mask-code.ts';
import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { DESCRIBES, DIRECTIVE, IMPERATIVES, NOT_A_VERB, UNDOING } from '../tables/order-words.ts';
import type { Clause } from './clauses.ts';
import { termTest } from './lexicon.ts';
import { assertionsOf, type Statement } from './statements.ts';

const OPENS_WITH_TITLE = /^\W*[A-Z]\w+[ -][A-Z][a-z]|^\*\*[^*]+\*\*(?: \([^()]*\))? ?[—:]/;
const WHOLE_SENTENCE = /[.!]\W*$|^\W*\w+ (?:the|an?|all|every|your)\b/;
/** "In services reach for…" has no comma before its verb. */
const LEADING_SCOPE = /^(?:in|for|on) (?:\S+ ){1,3}?(?=(?:use|reach|skip|add|run|keep|just) )/i;
const OPENS_AS_CUSTOM = /^`git |^\W*do (?:the|an?|all|any|it)\b|^\W*(?:we|nothing|every|each|have (?:the|them))\b/i;
const undoes = termTest(UNDOING);

const firstWordOf = (text: string): string =>
  /^[\W\d]*?(?:also |then )?(?<!`)([A-Za-z][a-z-]*)(?: (?!\w+ing (?:will|is|was)\b)|\W*$)/
    .exec(text)?.[1]
    ?.toLowerCase() ?? '';

/** No table has every verb. A short sentence with no other verb may open with one that has the bare form. */
function mayOpenWithVerb(own: string, { text, role, isLabel }: Clause, { text: whole, clauses }: Statement): boolean {
  const first = firstWordOf(own);
  const isOpening = role !== 'main' || clauses.find((one) => one.role !== 'condition')?.text === text;
  const isSimple = WHOLE_SENTENCE.test(whole) && !OPENS_WITH_TITLE.test(whole) && clauses.length <= 3 && !isLabel;
  return (
    isOpening && isSimple && first !== '' && !NOT_A_VERB.test(first) && !STOP_WORDS.has(first) && !DESCRIBES.test(own)
  );
}

const isItemOfBan = ({ negations, role, isNegative }: Clause, { block, frame }: Statement): boolean =>
  isNegative && role === 'main' && ((block.item !== undefined && negations === 0) || frame.bans === 'yes');

/** Whether a clause says what is to be done, as opposed to what happens. */
export function isDirective(clause: Clause, statement: Statement): boolean {
  const before = statement.clauses[statement.clauses.indexOf(clause) - 1];
  // In "`x` runs A, not B" the contrast only describes.
  if (clause.role === 'contrast' && /^\W*`[^`]+` \w+s /.test(before?.text ?? '')) return false;
  const own = clause.role === 'main' ? clause.text : statement.text;
  return (
    IMPERATIVES.has(firstWordOf(own.replace(LEADING_SCOPE, ''))) ||
    mayOpenWithVerb(own, clause, statement) ||
    DIRECTIVE.test(maskCode(own)) ||
    OPENS_AS_CUSTOM.test(clause.text) ||
    isItemOfBan(clause, statement)
  );
}

export const givesOrder = perObject((statement: Statement): boolean =>
  assertionsOf(statement).some((clause) => isDirective(clause, statement)),
);

/** "Expand wildcard imports" names what "avoid wildcard imports" bans, to be rid of it. */
export const isUndoing = ([verb = '']: readonly string[]): boolean => undoes(verb);
