import { maskCode } from '../../../memory/text/mask-code.ts';
import { FINAL_VERDICT, OPENERS, type Role } from '../tables/clause-words.ts';
import { ownTermsOf, type Wording, wordingOf } from './words.ts';

export interface Clause extends Wording {
  readonly text: string;
  readonly role: Role;
  /** The word that opened it, in lower case, such as "until". */
  readonly opener: string;
  readonly isNegative: boolean;
  /** It ends in a colon, so it names what follows and asserts nothing. */
  readonly isLabel: boolean;
  /** The terms of its words, less those of commands. */
  readonly terms: readonly string[];
}

type Piece = Pick<Clause, 'text' | 'role' | 'opener' | 'isLabel'>;

const ROLES = Object.keys(OPENERS) as Role[];
const BOUNDARY = new RegExp(
  `\\b(?:${ROLES.map((role) => `(?<${role}>${OPENERS[role].join('|')})`).join('|')})\\b|[;|]|[,:](?=\\**(?:\\s|$))|\\s[—–-]+\\s|\\s(?:->|→)\\s(?=(?:run|use|just|add|skip) )`,
  'gi',
);

const hasWords = (text: string): boolean => /[\p{L}\p{N}~`]/u.test(text);

/** "Don't use A, B or C" is one clause. `rest` is what follows the comma. */
const continuesList = (rest: string): boolean =>
  !/^ (?:it|that|this|they|we|i|not|never|so|but|then|just)\b/i.test(rest) &&
  /^ (?:\S+ ){0,2}?(?:\S+,|or |and (?!let|never|don|use)|nor )/.test(rest);

/** A colon, or a table's cell with a verdict, as in "| force unwrap | no |". */
const LABEL_END = /^:|^\| *(?:no|never|avoid|banned|off|forbidden|disabled|not allowed)\b[^|]{0,12}\|?$/i;

function split(text: string): Piece[] {
  const pieces: Piece[] = [];
  const masked = maskCode(text);
  let start = 0;
  let role: Role = 'main';
  let opener = '';
  for (const { 0: boundary, index, groups } of masked.matchAll(BOUNDARY)) {
    if (boundary === ',' && role !== 'condition' && continuesList(masked.slice(index + 1, index + 60))) continue;
    const piece = text.slice(start, index).trim();
    if (hasWords(piece)) pieces.push({ text: piece, role, opener, isLabel: LABEL_END.test(masked.slice(index)) });
    const opened = ROLES.find((name) => groups?.[name] !== undefined);
    if (opened || hasWords(piece) || boundary !== ',')
      [role, opener] = opened ? [opened, boundary.toLowerCase()] : ['main', ''];
    start = index + boundary.length;
  }
  const last = text.slice(start).trim();
  return hasWords(last) ? [...pieces, { text: last, role, opener, isLabel: false }] : pieces;
}

const BRACKETS = /(?<![\w`])\([^()]*\)/g;
const ONLY_CODE = /^\((?:e\.g\.? |like )?`§+`(?:(?:,| or| and| \/) `§+`)*(?:, etc\.?)?\)$/;

/** A remark in brackets comes after the rest, which closes over the gap. Code alone in brackets is another name for what it follows. */
function piecesOf(text: string): Piece[] {
  const remarks: Piece[] = [];
  let [outer, start] = ['', 0];
  for (const { 0: masked, index } of maskCode(text).matchAll(BRACKETS)) {
    const inner = text.slice(index + 1, index + masked.length - 1);
    outer += text.slice(start, index).trimEnd();
    if (ONLY_CODE.test(masked)) outer += ` or ${inner.replace(/^e\.g\.? /, '').replaceAll('`, `', '` or `')}`;
    else
      remarks.push(
        ...split(`a, ${inner}`)
          .slice(1)
          .map((piece): Piece => (piece.role === 'main' ? { ...piece, role: 'aside' } : piece)),
      );
    start = index + masked.length;
  }
  return [...withVerdictMoved(split(outer + text.slice(start))), ...remarks];
}

/** In "Retrying until it passes is not allowed" the verdict is on the retrying. */
function withVerdictMoved(pieces: Piece[]): Piece[] {
  const [first, last] = [pieces.at(-2), pieces.at(-1)];
  const verdict = last && FINAL_VERDICT.exec(last.text);
  if (!first || !verdict || first.role !== 'main' || (last.role !== 'condition' && last.role !== 'lacking'))
    return pieces;
  return [
    ...pieces.slice(0, -2),
    { ...first, text: first.text + verdict[0] },
    { ...last, text: last.text.slice(0, verdict.index) },
  ];
}

/** A sentence's clauses. `isUnderBan` is for one that stands under a heading such as "Avoid". */
export function clausesOf(text: string, isUnderBan: boolean): Clause[] {
  const pieces = piecesOf(text).map((piece, at) => {
    // "No exceptions" insists, unless it is an item in a list of bans.
    const insists = /^\W*no exceptions\W*$/i.test(piece.text) && (at > 0 || text.endsWith('.'));
    const wording = wordingOf(insists ? '' : piece.text);
    return { ...piece, ...wording, terms: ownTermsOf(wording.words) };
  });
  const firstMain = pieces.find(({ role }) => role === 'main');
  const isBareBan = (piece: (typeof pieces)[number] | undefined): boolean =>
    piece?.role === 'main' && piece.negations % 2 === 1 && piece.words.length === 0;
  let isMainNegative = false;
  return pieces.map((piece, at): Clause => {
    const { negations } = piece;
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
    return { ...piece, isNegative: isOwnNegative };
  });
}
