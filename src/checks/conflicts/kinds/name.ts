import { isPresent, perObject, sum, unique } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { escapeRegExp, wordsOf } from '../../../memory/text/words.ts';
import { PAST } from '../../shared/context-words.ts';
import { type Claim, type ClaimKind, goesOnAsAnotherName, swapWord } from '../claim.ts';
import { type Clause, maskCode, subjectTerms } from '../clauses.ts';
import { assertionsOf, blockTextOf, type Statement, statementsIn } from '../statements.ts';
import { LIGHT_WORDS } from '../tables/grammar.ts';
import { REPLACEMENTS } from '../tables/replacements.ts';
import { TOOL_FAMILIES } from '../tables/tools.ts';
import { MAX_SENTENCE_TERMS } from './stance-claims.ts';

/** A name that a rule retires ("use X, not Y", "Y was renamed to X"), or a memory that may hold one. */
interface NameClaim extends Claim {
  readonly name: string;
  readonly isReplaced?: boolean;
  readonly successor?: string | undefined;
}

/** Code, bold text, an identifier with parts, a path, or a capitalised word inside a sentence. */
const NAME =
  /`([^`]{2,80})`|\*\*(?!never|not)([\w./-]{2,40})\*\*|(?<![\w./@-])(@?(?:[\w-]+[./_])+[\w-]*\w(?:\(\))?|\w*[a-z][A-Z]\w*(?:\(\))?)|(?<=[\w,:*] )([A-Z][a-z]{2,}\w*(?: [A-Z][a-z]+)?|[A-Z]{4,}(?=s?\b))/g;
/** After "not" or "instead of", a hyphenated word is a name too. */
const HYPHENATED = /\b[a-z\d]+(?:-[a-z\d]+)+\b/;
/** A ban with more words than this beside its name forbids one deed with the thing, not the thing. */
const MOST_OTHER_TERMS = 1;

/** The table knows their jobs and namesakes, so they are left to it. */
const TOOL_NAMES = new Set(TOOL_FAMILIES.flatMap(({ tools }) => tools.replaceAll('?', '').split(/[ |]/)));

function namesIn(text: string): { names: string[]; template: string } {
  const names: string[] = [];
  const mark = (name: string): string => `§${names.push(name) - 1}§`;
  const template = text
    .replace(NAME, (_, ...groups: (string | undefined)[]) => mark(groups.slice(0, 4).find(isPresent) ?? ''))
    // A sentence's first word may be a name too, if it is no ordinary opening.
    .replace(/^[A-Z][a-z]{2,}(?= (?:replace[sd]|supersedes|is|was|has|became)\b)/, (word) =>
      STOP_WORDS.has(word.toLowerCase()) ? word : mark(word),
    );
  return { names, template };
}

/** A contrast starts in the middle of its sentence, so a capital on its first word marks a name. */
function namesInClause({ role, text }: Clause): string[] {
  const { names } = namesIn(role === 'contrast' ? `a ${text}` : text);
  return names.length > 0 ? names : (HYPHENATED.exec(text) ?? []).slice(0, 1);
}

const bare = (name: string): string => name.replace(/\(\)$|(?<=\/.+)\/$/, '').replace(/^\.\//, '');

/** Whole, but perhaps with a method after it. */
const holdsName = (text: string, name: string): boolean =>
  new RegExp(
    `(?<![\\w-]|\\w\\.)${escapeRegExp(bare(name))}s?(?!(?<!/)[\\w-]|\\.(?:bak|old|example|\\w{1,3})\\b(?!\\())`,
  ).test(text);

const isBrief = ({ clauses }: Statement): boolean =>
  sum(clauses.map(({ terms }) => terms.length)) <= MAX_SENTENCE_TERMS;

const wantedIn = (statement: Statement): string[] =>
  statement.holdsNow
    ? assertionsOf(statement).flatMap((clause) => (clause.isNegative ? [] : namesInClause(clause)))
    : [];

/** A name that some rule calls for is not retired: the ban must be for one case. */
const wantedBy = perObject((rules: Document) => new Set(statementsIn(rules).flatMap(wantedIn)));

function bannedIn(statement: Statement): { name: string; successor: string | undefined }[] {
  if (!isBrief(statement)) return [];
  const neighbours = statementsIn(statement.document).filter(({ block }) => block === statement.block);
  const [successor] = [...wantedIn(statement), ...(neighbours.length === 2 ? neighbours.flatMap(wantedIn) : [])];
  return assertionsOf(statement).flatMap((clause) => {
    const [name, another] = clause.isNegative && clause.role !== 'lacking' ? namesInClause(clause) : [];
    if (
      !name ||
      another ||
      TOOL_NAMES.has(name.toLowerCase().replace(' ', '_')) ||
      wantedBy(statement.document).has(name)
    )
      return [];
    const others = clause.terms.filter(
      (term) =>
        !subjectTerms(name).includes(term) &&
        !subjectTerms(`${name}s`).includes(term) &&
        !['call', 'import'].includes(term),
    ).length;
    // A plain word is a name to retire only where the rule says what takes its place.
    const isBan = successor ? others <= MOST_OTHER_TERMS : others === 0 && /[^a-z-]/.test(name);
    return isBan ? [{ name, successor }] : [];
  });
}

function retiredBy(statement: Statement): NameClaim[] {
  const { names, template } = namesIn(statement.text);
  const replaced = REPLACEMENTS.map((pattern) => pattern.exec(template)?.groups).find(isPresent);
  const retired = replaced
    ? [{ name: names[Number(replaced.old)] ?? '', successor: names[Number(replaced.next)], isReplaced: true }]
    : statement.holdsNow
      ? bannedIn(statement)
      : [];
  return retired
    .filter(
      ({ name, successor }) =>
        name !== successor && /\p{L}{2}/u.test(name) && (successor !== undefined || /[^a-z]/.test(name)),
    )
    .map((own) => ({ ...own, statement, keys: wordsOf(own.name).slice(-1) }));
}

function givesAsCurrent(memory: Statement, { name, isReplaced, successor, statement: rule }: NameClaim): boolean {
  const clause = memory.clauses.find(({ text }) => holdsName(text, name));
  if (!clause || clause.isNegative || clause.role === 'exception' || PAST.test(maskCode(memory.text))) return false;
  const rejectsSuccessor = memory.clauses.some(
    (one) => one.isNegative && successor !== undefined && holdsName(one.text, successor),
  );
  if (successor && holdsName(blockTextOf(memory), successor) && !rejectsSuccessor) return false;
  if (goesOnAsAnotherName(name, clause.text.split(name)[1] ?? '')) return false;
  if (isReplaced) return clause.role !== 'aside';
  // A word that the rule puts in backticks is that name only in backticks.
  const mustBeCode =
    /^[A-Za-z][a-z]*$/.test(name) &&
    (rule.text.includes(`\`${name}\``) || LIGHT_WORDS.has(name) || STOP_WORDS.has(name));
  return clause.role === 'main' && isBrief(memory) && (!mustBeCode || clause.text.includes(`\`${name}\``));
}

function toldBy({ isReplaced, successor }: NameClaim): string {
  if (isReplaced) return successor ? `says that ${successor} has replaced it` : 'says that it is retired';
  return successor ? `says to use ${successor} instead` : 'says not to';
}

export const nameKind: ClaimKind<NameClaim> = {
  read(statement, side) {
    if (side === 'rule') return retiredBy(statement);
    return statement.holdsNow ? [{ statement, keys: unique(wordsOf(statement.text)), name: '' }] : [];
  },
  clash(rule, memory) {
    if (!givesAsCurrent(memory.statement, rule)) return undefined;
    return {
      why: `This uses ${rule.name}, and the other ${toldBy(rule)}.`,
      reword: rule.successor ? swapWord(bare(rule.name), bare(rule.successor)) : undefined,
    };
  },
  supports: () => false,
  binds: () => false,
};
