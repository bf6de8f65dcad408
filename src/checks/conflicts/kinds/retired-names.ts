import { isPresent, perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { maskCode } from '../../../memory/text/mask-code.ts';
import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { escapeRegExp } from '../../../memory/text/words.ts';
import type { Clause } from '../reading/clauses.ts';
import { isPlatform } from '../reading/lexicon.ts';
import { assertionsOf, neighboursOf, paragraphOf, type Statement, statementsIn } from '../reading/statements.ts';
import { TOOL_NAMES } from '../reading/tokens.ts';
import { isBrief, placesIn, specific } from '../reading/topic.ts';
import { subjectTerms } from '../reading/words.ts';
import { NAMES_SUCCESSOR, REPLACEMENTS } from '../tables/replacements.ts';

/** A name that a rule retires: "use X, not Y", "Y was renamed to X". */
export interface RetiredName {
  readonly name: string;
  readonly successor?: string | undefined;
  readonly isReplaced?: boolean;
  /** What else a ban names, as "tasks" in "no `.Result` on tasks". */
  readonly limitedTo?: readonly string[];
  /** A plain word, which is this name only at the start of a command. */
  readonly isProgram?: boolean;
}

/** Code, bold text, an identifier with parts, a path, or a capitalised word inside a sentence. */
const NAME =
  /`([^`]{2,80})`|\*\*(?!never|not)([\w./-]{2,40})\*\*|(?<![\w./@-])(@?(?:[\w-]+[./_])+[\w-]*\w(?:\(\))?|\w*[a-z][A-Z]\w*(?:\(\))?)|(?<=[\w,:*] )([A-Z][a-z]{2,}\w*(?: [A-Z][a-z]+)?|[A-Z]{4,}(?=s?\b))/g;
/** After "not" or "instead of", a hyphenated word is a name too, unless it describes the next. */
const HYPHENATED = /\b[a-z\d]+(?:-[a-z\d]+)+\b(?! (?!for|in|to|here)\w)/;
const PROGRAM_BAN =
  /\b(?:call|invoke|run|use) (?:the )?([a-z][\w+-]*)(?: (?:tool|cli|binary|commands?))?(?: directly| yourself| here)?\W*$|^([a-z][\w+-]*) is (?:not|banned|off)|^\W*`([a-z][\w+-]*)`\W*$/;
/** A ban with more words than this beside its name forbids one deed with the thing, not the thing. */
const MOST_OTHER_TERMS = 3;

function markNames(text: string): { names: string[]; template: string } {
  const names: string[] = [];
  const mark = (name: string): string => `§${names.push(name) - 1}§`;
  const template = text
    .replace(NAME, (_, ...groups: (string | undefined)[]) => mark(groups.slice(0, 4).find(isPresent) ?? ''))
    // A sentence's first word may be a name too, if it is no ordinary opening.
    .replace(/^[A-Z][a-z]{2,}(?= (?:replace[sd]|supersedes|is|was|has|became)\b)/, (word) =>
      STOP_WORDS.has(word.toLowerCase()) || /^(?:Neither|None|Nothing)$/.test(word) ? word : mark(word),
    );
  return { names, template };
}

/** A contrast starts in the middle of its sentence, so a capital on its first word marks a name. */
function namesInClause({ role, text }: Clause): string[] {
  const { names } = markNames(role === 'contrast' ? `a ${text}` : text);
  return names.length > 0 ? names : (HYPHENATED.exec(text) ?? []).slice(0, 1);
}

export const bare = (name: string): string => name.replace(/\(\)$|(?<=\/.+)\/$/, '').replace(/^\.\//, '');

/** Whole, but perhaps with a method after it. */
export const holdsName = (text: string, name: string): boolean =>
  text.includes(bare(name)) &&
  new RegExp(
    `(?<![\\w-]|\\w\\.)${escapeRegExp(bare(name))}s?(?!(?<!/)[\\w-]|\\.(?:bak|old|example|\\w{1,3})\\b(?!\\())`,
  ).test(text);

const wishesOf = (statement: Statement): Clause[] =>
  statement.holdsNow ? assertionsOf(statement).filter(({ isNegative }) => !isNegative) : [];

const wishesIn = perObject((rules: Document) =>
  statementsIn(rules).flatMap((statement) => wishesOf(statement).map(({ text }) => ({ text, block: statement.block }))),
);

/** A name that the rules use elsewhere is not retired: the ban must be for one case. */
const isInUse = (name: string, { document, block }: Statement): boolean =>
  wishesIn(document).some((wish) => wish.block !== block && holdsName(wish.text, name));

/** A folder, a day or a language is where or when a ban holds, not what it bans. */
const isCircumstance = (name: string): boolean =>
  /^[A-Z][a-z]+days?$|^[A-Z]+\/[A-Z]+$/.test(name) ||
  (/^\w/.test(name) && subjectTerms(name).every((term) => isPlatform(term)));

/** "Pruning is not automatic" bans nothing. */
const isOnlyDescribed = (name: string, { text }: Clause): boolean =>
  /^\W* (?:is |are )?optional\b|^\W* (?:is|are) not (?!allowed|to be|used|permitted|acceptable|welcome|wanted|ok)/i.test(
    text.split(name)[1] ?? '',
  );

function bansIn(clause: Clause, successor: string | undefined): RetiredName[] {
  const names = namesInClause(clause);
  const ownTerms = names.flatMap((name) => subjectTerms(`${name} ${name}s`));
  const others = specific(clause.terms).filter((term) => !ownTerms.includes(term) && term !== 'import');
  const places = placesIn(clause);
  // In "use X, not Y, for dates" the one more word is only the job that both do.
  const limitedTo = successor && others.length === 1 && /\bfor /.test(clause.text) ? [] : others;
  const banned = names.filter(
    (name) =>
      // The table knows a tool's job and its namesakes, so it is left to that.
      !TOOL_NAMES.has(name.toLowerCase().replace(' ', '_')) &&
      !isCircumstance(name) &&
      !isOnlyDescribed(name, clause) &&
      !places.includes(name) &&
      // A plain word is a name to retire only where the rule says what takes its place, or writes it as code.
      (successor !== undefined || /[^a-z-]/.test(name) || clause.text.includes(`\`${name}\``)),
  );
  const isBan = (names.length === 1 || /\bn?or\b/.test(clause.text)) && others.length <= MOST_OTHER_TERMS;
  const program = PROGRAM_BAN.exec(clause.text)?.slice(1).find(isPresent);
  return [
    ...(isBan ? banned.map((name) => ({ name, successor, limitedTo })) : []),
    ...(program && !STOP_WORDS.has(program) ? [{ name: program, isProgram: true }] : []),
  ];
}

function bannedIn(statement: Statement): RetiredName[] {
  // What follows "confirm" or "check" is a result to look for.
  if (
    !statement.holdsNow ||
    statement.block.kind === 'row' ||
    !isBrief(statement) ||
    /\b(?:confirm|verify|check)\w* \W*no\b|n't\.$/i.test(statement.text)
  )
    return [];
  const [successor] = [statement, ...(paragraphOf(statement).length === 2 ? neighboursOf(statement) : [])]
    .flatMap(wishesOf)
    .filter(({ text }) => NAMES_SUCCESSOR.test(maskCode(text)))
    .flatMap(namesInClause);
  return assertionsOf(statement)
    .filter(({ isNegative, role }) => isNegative && role !== 'lacking')
    .flatMap((clause) => bansIn(clause, successor));
}

function replacedIn({ text }: Statement): RetiredName | undefined {
  const { names, template } = markNames(text);
  const found = REPLACEMENTS.map((pattern) => pattern.exec(template)?.groups).find(isPresent);
  return found && { name: names[Number(found.old)] ?? '', successor: names[Number(found.next)], isReplaced: true };
}

/** In "replaced a **proxy** with" and "is now LONG-only", the marks are emphasis. */
const isEmphasis = (name: string | undefined, { text }: Statement): boolean =>
  name !== undefined && /^(?:[a-z]+|[A-Z]+)$/.test(name) && !text.includes(`\`${name}\``);

export function namesRetiredBy(statement: Statement): RetiredName[] {
  const replaced = replacedIn(statement);
  if (replaced && [replaced.name, replaced.successor].some((name) => isEmphasis(name, statement))) return [];
  return (replaced ? [replaced] : bannedIn(statement)).filter(
    ({ name, successor }) => name !== successor && /\p{L}{2}/u.test(name) && !isInUse(name, statement),
  );
}
