import {
  BETWEEN_STRINGS,
  CLOSING,
  CONTEXT_HINTS,
  CONTEXT_PATTERNS,
  type Cue,
  ESCAPED_VARIABLE,
  LOCAL_LOGIN,
  OPENS_CODE,
  OPENS_TEXT,
  PLACEHOLDER,
  REFERENCE,
  RULE_OR_FIGURE,
  SLUGS_WITH_SLASH,
  STOCK_PASSWORD,
  WALLET_ADDRESS,
  WORDS_AND_NUMBERS,
} from './secret-patterns.ts';
import { type Secret, tokensIn } from './secret-tokens.ts';
import { applySplices } from './spans.ts';
import { STOP_WORDS } from './stop-words.ts';

export const MASK = '••••••••';

const MIN_PASSWORD = 8;
const MIN_KEY = 12;
/** A value is judged by its start, so that a long one costs no more. */
const JUDGED_LENGTH = 200;

/** Several words in quotes are a passphrase, unless they are a command or say something about one. */
function isPassphrase(value: string, quote: string): boolean {
  const words = value.toLowerCase().split(' ');
  if (words.some((word) => /^--?[a-z]|\/|pass|secret|^char(?:acter)?s$|\bhash(?:ed)?$/.test(word))) return false;
  const isProse = words.some((word) => STOP_WORDS.has(word));
  return (
    /[a-z]\d+[a-z]|\d[!#$%&*@]/i.test(value) || (!isProse && (/\d/.test(value) || (words.length > 2 && quote !== '`')))
  );
}

function isCredible(value: string, cue: Cue, before: string): boolean {
  if (cue === 'certain') return true;
  if ([PLACEHOLDER, STOCK_PASSWORD, REFERENCE, ESCAPED_VARIABLE].some((pattern) => pattern.test(value))) return false;
  if (cue === 'address') return value.length >= 4 && !before.endsWith(`//${value}:`);
  if (value.length < MIN_PASSWORD || !/[a-z]/i.test(value)) return false;
  const quote = /["'`]$/.exec(before)?.[0];
  if ((quote ? BETWEEN_STRINGS : OPENS_CODE).test(value) || RULE_OR_FIGURE.test(value)) return false;
  if (/^token/i.test(before) && WALLET_ADDRESS.test(value)) return false;
  if (SLUGS_WITH_SLASH.test(value) && WORDS_AND_NUMBERS.test(value)) return false;
  if (cue === 'password') return quote && value.includes(' ') ? isPassphrase(value, quote) : /\d/.test(value);
  // People do choose `blue-horse-42` as a password, but after "token" or "secret" it is the name of one.
  const [first = ''] = value.split(' ');
  return first.length >= MIN_KEY && /\d/.test(first) && /[a-z]/i.test(first) && !WORDS_AND_NUMBERS.test(first);
}

/** The credentials that the words around them give away. */
function valuesIn(text: string): Secret[] {
  if (!CONTEXT_HINTS.some((hint) => hint.test(text))) return [];
  const found: Secret[] = [];
  for (const { kind, pattern, cue } of CONTEXT_PATTERNS) {
    for (const match of text.matchAll(pattern)) {
      const [group, written = ''] = Object.entries(match.groups ?? {}).find(([, value]) => value) ?? [];
      const start = match.indices?.groups?.[group ?? '']?.[0] ?? match.index;
      const value = group === 'bare' ? written.replace(CLOSING, '') : written;
      const end = start + value.length;
      const isForLocalUse = cue === 'address' && LOCAL_LOGIN.test(text.slice(start, end + JUDGED_LENGTH));
      const isText = group === 'bare' && OPENS_TEXT.test(text.slice(start, start + JUDGED_LENGTH));
      if (!isForLocalUse && !isText && isCredible(value.slice(0, JUDGED_LENGTH), cue, text.slice(match.index, start)))
        found.push({ kind, start, end });
    }
  }
  return found;
}

/** The credentials in a text, in order and not overlapping. */
export function findSecrets(text: string): Secret[] {
  const tokens = tokensIn(text).filter(({ start, end }) => !PLACEHOLDER.test(text.slice(start, end)));
  const merged: Secret[] = [];
  for (const secret of [...tokens, ...valuesIn(text)].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || secret.start >= last.end) merged.push(secret);
    else merged[merged.length - 1] = { ...last, end: Math.max(last.end, secret.end) };
  }
  return merged;
}

export const hasSecret = (text: string): boolean => findSecrets(text).length > 0;

/** The text with a mask for each line of each credential. */
export function withoutSecrets(text: string, maskFor: (secret: string) => string = () => MASK): string {
  const splices = findSecrets(text).map((secret) => ({
    ...secret,
    text: text.slice(secret.start, secret.end).replace(/[^\r\n]+/g, maskFor),
  }));
  return applySplices(text, splices);
}
