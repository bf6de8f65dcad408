import { PLACEHOLDER, SECRET_HINTS, SECRET_PATTERNS, STOCK_PASSWORD } from './secret-patterns.ts';
import type { Span } from './spans.ts';

export interface Secret extends Span {
  readonly kind: string;
}

const REFERENCE =
  /^(?:[~.]?\/|[a-z]+:\/\/|[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$|[A-Za-z_][\w]*(?:\.[A-Za-z_]\w*)+$|[\w.:]+[([])|[-_](?:encoded|hashed|encrypted|signed|based|protected)$/;
const WORDS_AND_NUMBERS = /^(?:[A-Za-z]+\d{0,3}|\d+[a-z]{0,3})(?:[-_/.:=]+(?:[A-Za-z]+\d{0,3}|\d+[a-z]{0,3}))+$/;

function isCredible(value: string, kind: string, before: string): boolean {
  if (STOCK_PASSWORD.test(value) || REFERENCE.test(value)) return false;
  if (kind === 'password in a URL') return !before.endsWith(`//${value}:`) && !/^[A-Z_]+$/.test(value);
  if (!/\d/.test(value) || !/[a-z]/i.test(value)) return false;
  // People do choose `blue-horse-42` as a password, but after "token" or "secret" it is the name of one.
  if (/pass(?:word|wd|phrase)(?: is)?\W{1,6}$| -p$/i.test(before)) return true;
  return value.length >= 12 && !WORDS_AND_NUMBERS.test(value);
}

/** The credentials in a text, in order and not overlapping. */
export function findSecrets(text: string): Secret[] {
  if (!SECRET_HINTS.some((hint) => hint.test(text))) return [];
  const found: Secret[] = [];
  for (const { kind, pattern, loose } of SECRET_PATTERNS) {
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
      const value = text.slice(start, end);
      if (kind !== 'private key' && PLACEHOLDER.test(value)) continue;
      if (!loose || isCredible(value, kind, text.slice(match.index, start))) found.push({ kind, start, end });
    }
  }
  const merged: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || secret.start >= last.end) merged.push(secret);
    else merged[merged.length - 1] = { ...last, end: Math.max(last.end, secret.end) };
  }
  return merged;
}

export const hasSecret = (text: string): boolean => findSecrets(text).length > 0;
