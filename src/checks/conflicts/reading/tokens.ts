import { addTo, cached } from '../../../memory/collections.ts';
import { wordSet } from '../../../memory/text/words.ts';
import { TOOL_FAMILIES } from '../tables/tools.ts';

export interface Token {
  /** In lower case. */
  readonly text: string;
  /** The code span, or the identifier in prose, that it is a part of. */
  readonly code: string | undefined;
  /** How many tokens its identifier, path or compound name has. */
  readonly parts: number;
  readonly inCommand: 'program' | 'argument' | undefined;
  /** Inside a sentence, it starts with a capital. */
  readonly isCapitalised: boolean;
  /** A hyphen ties it to the token before. */
  readonly isTied: boolean;
}

const PIECE =
  /`[^`]+`|(?<![\w-])--[a-z][\w=-]+|\bC(?:#|\+\+)|[\p{L}\p{N}]+(?:[._][\p{L}\p{N}]+)*(?:['’]\p{L}+)?|[,≠]/gu;
const HUMP = /(?<=\p{Ll}{2})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{3}|Error)|[^\p{L}\p{N}]+/u;
const IDENTIFIER = /^--|\p{L}[._]\p{L}{2}|^\p{Ll}+\p{Lu}/u;
const ONE_WORD = /^(?:\d[\d.]*|\p{L}?[\p{Ll}'’]+|C#|C\+\+|,)$/u;

/** Names with a capital or a dot inside that are one word all the same. */
const WHOLE_NAMES = wordSet('javascript typescript github gitlab macos ios e.g i.e');
/** What may stand before the program in a command. */
const LAUNCHER = /^(?:sudo|npx|bunx|bundle|exec|python3?|-m|env|time|\$|\w+=\S*|[&|;]+)$/;

export const TOOL_NAMES: ReadonlySet<string> = new Set(
  TOOL_FAMILIES.flatMap(({ tools }) => tools.replaceAll('?', '').split(/[ |]/)),
);

const isWholeName = (word: string): boolean => WHOLE_NAMES.has(word) || TOOL_NAMES.has(word);

const known = new Map<string, readonly string[]>();

const partsOf = (piece: string): readonly string[] =>
  cached(known, piece, () => {
    const word = piece.replace(/['’]s$/, '');
    const parts = ONE_WORD.test(word) || isWholeName(word.toLowerCase()) ? [word] : word.split(HUMP).filter(Boolean);
    return parts.map((part) => part.toLowerCase().replace('’', "'"));
  });

function tokensOfCode(code: string): Token[] {
  const token = (text: string, parts: number, inCommand?: Token['inCommand']): Token => ({
    text,
    code,
    parts,
    inCommand,
    isCapitalised: false,
    isTied: false,
  });
  const pieces = code.split(' ');
  const tokens = pieces.flatMap((piece, at) => {
    const isProgram = (at === 0 || LAUNCHER.test(pieces[at - 1] ?? '')) && !LAUNCHER.test(piece);
    const inCommand = pieces.length === 1 ? undefined : isProgram ? 'program' : 'argument';
    return partsOf(piece).map((text, _, { length }) => token(text, length, inCommand));
  });
  // An operator such as `!!` is a word of its own.
  return tokens.length > 0 ? tokens : [token(code, 1)];
}

/** The words and commas of a text. Code is spelled out: `gracePeriod` and `grace_period` both give "grace period". */
export function tokensOf(text: string): Token[] {
  const firstWord = text.search(/[\p{L}\p{N}`]/u);
  const tokens: Token[] = [];
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    if (piece.startsWith('`')) {
      tokens.push(...tokensOfCode(piece.slice(1, -1)));
      continue;
    }
    const parts = partsOf(piece === '≠' ? 'not' : piece);
    const code = parts.length > 1 || piece.startsWith('--') ? IDENTIFIER.exec(piece)?.input : undefined;
    const isCapitalised = index > firstWord && piece[0] !== piece[0]?.toLowerCase();
    const isTied = text[index - 1] === '-' && /\w/.test(text[index - 2] ?? '');
    for (const [at, part] of parts.entries())
      tokens.push({
        text: part,
        code,
        parts: parts.length,
        inCommand: undefined,
        isCapitalised,
        isTied: isTied && at === 0,
      });
  }
  return tokens;
}

type Entry<V> = readonly [words: readonly string[], value: V];

/** Finds the longest phrase of a table that starts at a place in a list of words. */
export function phraseFinder<V>(
  entries: readonly Entry<V>[],
): (words: readonly string[], at: number) => { value: V; length: number } | undefined {
  const byFirst = new Map<string | undefined, Entry<V>[]>();
  for (const entry of entries.toSorted(([a], [b]) => b.length - a.length)) addTo(byFirst, entry[0][0], entry);
  return (words, at) => {
    const found = byFirst.get(words[at])?.find(([own]) => own.every((word, step) => word === words[at + step]));
    return found && { value: found[1], length: found[0].length };
  };
}
