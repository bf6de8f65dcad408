import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { LIGHT_WORDS, PREPOSITIONS } from '../tables/general-words.ts';
import {
  NEGATORS,
  OFF_VALUES,
  PHRASAL_VERBS,
  SEEMS_NEGATIVE,
  SPLIT_DENIALS,
  VERDICTS,
  VERDICTS_ANYWHERE,
} from '../tables/negation.ts';
import { phraseFinder, type Token } from './tokens.ts';

/** A stretch of tokens that denies what is `ahead` of it, what is `behind` it, or for all its looks `nothing`. */
export interface Denial {
  readonly at: number;
  readonly length: number;
  readonly denies: 'ahead' | 'behind' | 'nothing';
}

const entries = (phrases: readonly string[], denies: Denial['denies']): [string[], Denial['denies']][] =>
  phrases.map((phrase) => [phrase.split(' '), denies]);

const findDenial = phraseFinder([
  ...entries(NEGATORS, 'ahead'),
  ...entries(VERDICTS, 'behind'),
  ...entries(SEEMS_NEGATIVE, 'nothing'),
]);

const isSmallWord = (word: string): boolean =>
  [STOP_WORDS, PREPOSITIONS, LIGHT_WORDS].some((words) => words.has(word)) || /ly$|^(?:,|outside|until|no)$/.test(word);

/** In "disabled buttons" the word only says which. */
const qualifiesNext = (word: string, next: string | undefined): boolean =>
  next !== undefined && !isSmallWord(next) && !VERDICTS_ANYWHERE.has(word);

/** "Leave the semicolons off", "versioning off" and "backticks are out". */
function isSplitDenial(words: readonly string[], at: number): boolean {
  const [previous = '', word = '', next = ''] = [words[at - 1], words[at], words[at + 1]];
  const verbs = SPLIT_DENIALS.get(word);
  if (!verbs || next === 'source') return false;
  const earlier = words.slice(0, at);
  if (PHRASAL_VERBS.has(previous) && !earlier.includes('leave') && !earlier.includes('keep')) return false;
  const isBareOff = word === 'off' && /^(?:|in|for|on|by|to|at|everywhere)$/.test(next);
  const isBareOut = word === 'out' && next === '' && /^(?:is|are)$/.test(previous);
  return isBareOff || isBareOut || earlier.some((one) => verbs.has(one));
}

/** "Stop wrapping errors", but not "stop the server". */
const isStopping = (words: readonly string[], at: number): boolean =>
  /^(?:stop|quit)$/.test(words[at] ?? '') && /ing$/.test(words[at + 1] ?? '');

function denialAt(tokens: readonly Token[], words: readonly string[], at: number): Denial | undefined {
  const found = findDenial(words, at);
  if (!found) {
    if (isStopping(words, at)) return { at, length: 1, denies: 'ahead' };
    return !tokens[at]?.isTied && isSplitDenial(words, at) ? { at, length: 1, denies: 'behind' } : undefined;
  }
  const { value, length } = found;
  // As in "auto-skip" and "no-op".
  const isInCompound = (value === 'ahead' && tokens[at]?.isTied) || tokens[at + length]?.isTied;
  const isAdjective = value === 'behind' && length === 1 && qualifiesNext(words[at] ?? '', words[at + 1]);
  return { at, length, denies: isInCompound || isAdjective ? 'nothing' : value };
}

/** The denials in the prose of a clause. Code says nothing with its own "no" or "skip". */
export function denialsIn(tokens: readonly Token[]): Denial[] {
  const words = tokens.map(({ text, code }) => (code === undefined ? text : '§'));
  const denials: Denial[] = [];
  for (let at = 0; at < words.length; ) {
    const denial = denialAt(tokens, words, at);
    // "Never skip or disable it" denies twice, not three times.
    const last = denials.at(-1);
    const isSecondVerb = words[at - 1] === 'or' && last !== undefined && last.at + last.length === at - 1;
    if (denial) denials.push(isSecondVerb ? { ...denial, denies: 'nothing' } : denial);
    at += denial?.length ?? 1;
  }
  return denials;
}

const ASSIGNMENT = /(?<![\w.-])([\w.-]+)(?: ?[=:>] ?| (?=\w+$))["'{]?(\w+)/g;

/** The settings that some code switches off: `--no-verify`, `catchup=False`, `<Nullable>disable</Nullable>`. */
export function switchedOffIn(code: string): string {
  const flags = code.match(/(?<=--(?:no|skip|disable|without)-)[\w-]+/g) ?? [];
  const keys = [...code.matchAll(ASSIGNMENT)].flatMap(([, key = '', value = '']) =>
    OFF_VALUES.has(value.toLowerCase()) || (value === '0' && /enable/i.test(key)) ? key : [],
  );
  return [...flags, ...keys].join(' ').toLowerCase();
}
