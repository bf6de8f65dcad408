import { unique } from '../../memory/collections.ts';
import { STOP_WORDS } from '../../memory/text/stop-words.ts';
import { stemOf } from '../../memory/text/terms.ts';
import { LIGHT_WORDS, NEGATORS, PARAPHRASES } from './tables/grammar.ts';

/**
 * `main` asserts, `contrast` names what is not wanted ("not Y"), `lacking` follows "without", `condition` says when,
 * `exception` says when not, and `aside` gives a reason or a remark.
 */
export type Role = 'main' | 'contrast' | 'lacking' | 'condition' | 'exception' | 'aside';

export interface Clause {
  readonly text: string;
  readonly role: Role;
  readonly isNegative: boolean;
  /** It ends in a colon, so it names what follows and asserts nothing. */
  readonly isLabel: boolean;
  /** The stems of its subject words, in order, with paraphrases made alike. */
  readonly terms: readonly string[];
}

const OPENERS: readonly (readonly [Role, string])[] = [
  ['exception', 'unless|except(?: for)?|apart from|other than|with the exception of|aside from'],
  [
    'contrast',
    'instead of|rather than|in place of|(?<=prefer.{1,60})over|(?<=[,(] ?|\\band |\\bbut )(?:not(?! to\\b)|never)(?= )|(?<=[`*] )not',
  ],
  ['lacking', 'without'],
  [
    'condition',
    "when|whenever|if|before|after|while|even (?:for|if|when)|(?<=^\\W*(?:never|don't|do not) .{1,80})(?:just )?to (?=make|get)",
  ],
  ['aside', 'because|since|than|so that|as it|which|to (?:keep|avoid|make|get|check|save|prevent)|otherwise'],
  [
    'main',
    "so|but|then|(?<=^\\W*(?:after|before|when|if) [^,]{1,40} )run(?= `)|and(?= (?:let|never|don't|do not|stay|avoid|always|use)\\b)",
  ],
];
const BOUNDARY = new RegExp(
  `\\b(?:${OPENERS.map(([role, words]) => `(?<${role}>${words})`).join('|')})\\b|[;()|]|[,:](?=\\s|$)|\\s[—–-]+\\s`,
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

/** Code says nothing with its own "no" or "skip", except for the flag that skips hooks. */
const negationsIn = (text: string): number =>
  paraphrased(text.replace(/`[^`]*`/g, (code) => (code.includes('--no-verify') ? '--no-verify' : '§')))
    .replace(/\bno longer\b|\bnot only\b|\bno matter\b|\w-(?:no|not|skip)\b|\b(?:no|not|skip)-\w/g, '')
    .match(NEGATORS)?.length ?? 0;

function split(text: string): Pick<Clause, 'text' | 'role' | 'isLabel'>[] {
  const pieces: ReturnType<typeof split> = [];
  let [start, role]: [number, Role] = [0, 'main'];
  for (const match of maskCode(text).matchAll(BOUNDARY)) {
    const piece = text.slice(start, match.index);
    const isEmpty = !/[\p{L}\p{N}~]/u.test(piece);
    // "Don't use A, B or C" is one clause, and so is "No need to…".
    const continuesList =
      match[0] === ',' &&
      role !== 'condition' &&
      !/^ (?:it|that|this|they|we|i)\b/i.test(text.slice(match.index + 1)) &&
      /^ (?:\S+ ){0,2}?(?:\S+,|or |and (?!let|never|don|use)|nor )/.test(
        maskCode(text.slice(match.index + 1, match.index + 60)),
      ) &&
      !/^ (?:not|never|so|but)\b/.test(text.slice(match.index + 1));
    if (continuesList) continue;
    if (!isEmpty) pieces.push({ text: piece.trim(), role, isLabel: match[0] === ':' });
    const opened = OPENERS.find(([name]) => match.groups?.[name] !== undefined)?.[0];
    role = opened ?? (match[0] === '(' ? 'aside' : isEmpty && match[0] === ',' ? role : 'main');
    start = match.index + match[0].length;
  }
  return /[\p{L}\p{N}~]/u.test(text.slice(start))
    ? [...pieces, { text: text.slice(start).trim(), role, isLabel: false }]
    : pieces;
}

/** A sentence's clauses. `isUnderBan` is for one that stands under a heading such as "Avoid". */
export function clausesOf(text: string, isUnderBan: boolean): Clause[] {
  const pieces = split(text).map((piece) => ({ ...piece, negations: negationsIn(piece.text) }));
  const firstMain = pieces.find(({ role }) => role === 'main');
  const hasOwnBan = /^\W*(?:no|never|don't|do not|avoid)\b/i.test(firstMain?.text ?? '');
  let isMainNegative = false;
  let isUnderLabel = false;
  return pieces.map((piece): Clause => {
    const { role, negations } = piece;
    const inherited = (isUnderBan && !hasOwnBan && piece === firstMain) || (isUnderLabel && role === 'main') ? 1 : 0;
    let isNegative = (negations + inherited) % 2 === 1;
    const terms = subjectTerms(piece.text);
    if (role === 'main') {
      isMainNegative = isNegative;
      // As in "Never: force-push".
      isUnderLabel = isNegative && terms.length === 0;
    } else if (role === 'contrast') isNegative = !(isMainNegative && /instead of|rather than/i.test(text));
    else if (role === 'lacking') isNegative = !isMainNegative;
    return { text: piece.text, role, isLabel: piece.isLabel, isNegative, terms };
  });
}
