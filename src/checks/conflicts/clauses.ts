import { unique } from '../../memory/collections.ts';
import { STOP_WORDS } from '../../memory/text/stop-words.ts';
import { stemOf } from '../../memory/text/terms.ts';
import { GOES_WRONG, OPENERS, type Role } from './tables/clause-words.ts';
import { FIRM, LIGHT_WORDS, NEGATORS, PARAPHRASES, SEEMS_NEGATIVE } from './tables/grammar.ts';

export interface Clause {
  readonly text: string;
  readonly role: Role;
  readonly isNegative: boolean;
  /** It ends in a colon, so it names what follows and asserts nothing. */
  readonly isLabel: boolean;
  /** The stems of its subject words, in order, with paraphrases made alike. */
  readonly terms: readonly string[];
}

type Piece = Pick<Clause, 'text' | 'role' | 'isLabel'>;

const ROLES = Object.keys(OPENERS) as Role[];
const BOUNDARY = new RegExp(
  `\\b(?:${ROLES.map((role) => `(?<${role}>${OPENERS[role].join('|')})`).join('|')})\\b|[;|]|(?<!\\w)\\(|(?<!\\w\\([^()]{0,40})\\)|[,:](?=\\**(?:\\s|$))|\\s[—–-]+\\s|\\s(?:->|→)\\s(?=(?:run|use|just|add|skip) )`,
  'gi',
);

/** The text with the inside of code spans blanked, at the same length. */
export const maskCode = (text: string): string =>
  text.replace(/(`+)[^`]+\1/g, (code) => `\`${'§'.repeat(code.length - 2)}\``);

const paraphrased = (text: string): string =>
  PARAPHRASES.reduce(
    (result, [pattern, usual]) => result.replace(pattern, usual),
    text.toLowerCase().replaceAll('’', "'"),
  );

export function subjectTerms(text: string): string[] {
  const words =
    paraphrased(text)
      .replace(NEGATORS, ' ')
      .match(/any_type|[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? [];
  return unique(words.filter((word) => word.length > 1 && !STOP_WORDS.has(word) && !LIGHT_WORDS.has(word)).map(stemOf));
}

/** A command is the subject where nothing else is and the sentence says when, as in "Run `go mod tidy` before a commit". */
function termsOfPiece({ text }: Piece, all: readonly Piece[]): string[] {
  const terms = subjectTerms(text);
  const saysWhen = all.some(({ role }) => role === 'condition' || role === 'lacking');
  return terms.length === 0 && saysWhen ? subjectTerms(text.replaceAll('`', '')) : terms;
}

function negationsIn(text: string): number {
  // Code says nothing with its own "no" or "skip", except for the flags that skip hooks and signing.
  const prose = text.replace(/`[^`]*`/g, (code) => /--no-(?:verify|gpg-sign)/.exec(code)?.[0] ?? '§');
  return paraphrased(prose).replace(SEEMS_NEGATIVE, '').match(NEGATORS)?.length ?? 0;
}

const hasWords = (text: string): boolean => /[\p{L}\p{N}~]/u.test(text);

/** "Don't use A, B or C" is one clause. `rest` is what follows the comma. */
const continuesList = (rest: string): boolean =>
  !/^ (?:it|that|this|they|we|i|not|never|so|but|then|just)\b/i.test(rest) &&
  /^ (?:\S+ ){0,2}?(?:\S+,|or |and (?!let|never|don|use)|nor )/.test(rest);

/** A colon, perhaps after a remark in brackets, or a table's cell with a verdict, as in "| force unwrap | no |". */
const LABEL_END = /^(?:\([^()]*\)\**)?:|^\| *(?:no|never|avoid|banned) *\|?$/i;

function split(text: string): Piece[] {
  const pieces: Piece[] = [];
  const masked = maskCode(text);
  let start = 0;
  let role: Role = 'main';
  let isInBrackets = false;
  for (const { 0: boundary, index, groups } of masked.matchAll(BOUNDARY)) {
    if (boundary === ',' && role !== 'condition' && continuesList(masked.slice(index + 1, index + 60))) continue;
    const piece = text.slice(start, index).trim();
    if (hasWords(piece)) pieces.push({ text: piece, role, isLabel: LABEL_END.test(masked.slice(index)) });
    const opened = ROLES.find((name) => groups?.[name] !== undefined);
    if (boundary === '(' || boundary === ')') isInBrackets = boundary === '(';
    if (opened || hasWords(piece) || boundary !== ',')
      role = isInBrackets && (opened ?? 'main') === 'main' ? 'aside' : (opened ?? 'main');
    start = index + boundary.length;
  }
  const last = text.slice(start).trim();
  return hasWords(last) ? [...pieces, { text: last, role, isLabel: false }] : pieces;
}

/** A sentence's clauses. `isUnderBan` is for one that stands under a heading such as "Avoid". */
export function clausesOf(text: string, isUnderBan: boolean): Clause[] {
  const pieces = split(text).map((piece, _, all) => ({
    ...piece,
    negations: negationsIn(piece.text),
    terms: termsOfPiece(piece, all),
  }));
  const firstMain = pieces.find(({ role }) => role === 'main');
  const isBareBan = (piece: (typeof pieces)[number] | undefined): boolean =>
    piece?.role === 'main' && piece.negations % 2 === 1 && piece.terms.length === 0 && !piece.text.includes('`');
  let isMainNegative = false;
  return pieces.map(({ negations, ...piece }, at): Clause => {
    const isHeaded =
      isUnderBan && pieces[at] === firstMain && !/^\W*(?:no|never|don't|do not|avoid|only|always)\b/i.test(piece.text);
    // As in "Never: force-push" and "Moq: do not add".
    const isBannedBeside =
      (pieces[at - 1]?.isLabel && isBareBan(pieces[at - 1])) || (piece.isLabel && isBareBan(pieces[at + 1]));
    const isOwnNegative = (negations + Number(isHeaded || Boolean(isBannedBeside))) % 2 === 1;
    if (piece.role === 'main') isMainNegative = isOwnNegative;
    if (piece.role === 'lacking') return { ...piece, isNegative: !isMainNegative };
    if (piece.role === 'contrast')
      return { ...piece, isNegative: negations % 2 === 0 && !(isMainNegative && /instead of|rather than/i.test(text)) };
    const isMishap = piece.role === 'main' && GOES_WRONG.test(maskCode(piece.text)) && !FIRM.test(piece.text);
    return { ...piece, role: isMishap ? 'aside' : piece.role, isNegative: isOwnNegative };
  });
}
