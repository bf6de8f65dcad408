import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { startsAtHome } from '../memory/environment.ts';
import { type Span, spanAt } from '../memory/text/spans.ts';
import { PLACEHOLDER_PATH } from './path-words.ts';

/** One way to read a path. The span leaves out a `:line` suffix. */
export interface Reading extends Span {
  readonly name: string;
}

export interface Mention {
  /** The most likely reading first. The others end at a different space. */
  readonly readings: readonly [Reading, ...Reading[]];
  readonly inCode: boolean;
}

const MAX_PATH = 400;
const MAX_EXTRA_WORDS = 4;
const STOPS = /[\s`"'(),;=|“”‘’—，。：（）、；]/;
const WINDOWS_FILE = /^`((?:[\w.-]+\\)+[\w.-]+\.[a-zA-Z]\w{0,5})(?::\d[\d:,-]*)?`$/;
const BARE_FILE = /^`([\w.-]+\.[a-zA-Z]\w{0,5})(?::\d[\d:,-]*)?`$/;

export const hasExtension = (name: string): boolean => /[^/.]\.[a-zA-Z]\w{0,7}$/.test(name);

function isPartOfPath(text: string, at: number): boolean {
  return at >= 0 && at < text.length && (!STOPS.test(text[at] ?? '') || (text[at] === ' ' && text[at - 1] === '\\'));
}

function readingOf(text: string, start: number, end: number, inCode: boolean): Reading {
  const lead = inCode ? 0 : (/^(?:\*{1,2}|[[_](?=.*[\]_]\W*$))?/.exec(text.slice(start, end))?.[0].length ?? 0);
  const tail = inCode ? /(?:(?:::?|#)[\w.:~+-]*)?[.:]?$/ : /(?:(?:::?|#)[\w.:~+-]*)?[.:!?*_\]]*$/;
  const written = text.slice(start + lead, end).replace(tail, '');
  return { start: start + lead, end: start + lead + written.length, name: written.replaceAll('\\ ', ' ') };
}

/** Readings that go on past spaces, as `~/My Notes/plan.txt` does. */
function longerReadings(text: string, first: Reading, limit: number, inCode: boolean): Reading[] {
  const readings: Reading[] = [];
  for (
    let end = first.end;
    readings.length < MAX_EXTRA_WORDS && text[end] === ' ' && /[\p{L}\p{N}]/u.test(text[end + 1] ?? '');
  ) {
    for (end++; end < limit && isPartOfPath(text, end); ) end++;
    readings.push(readingOf(text, first.start, end, inCode));
  }
  return readings;
}

function mentionAround(document: Document, token: Span): Mention | undefined {
  const { text, outline } = document;
  const code = spanAt(outline.codeSpans, token.start);
  const inCode = code !== undefined;
  const first = readingOf(text, token.start, token.end, inCode);
  const tested = startsAtHome(first.name) ? first.name.slice(first.name.indexOf('/')) : first.name;
  if (!/[\p{L}]/u.test(tested) || /^[-@]|:|\/\/|\\/.test(tested) || PLACEHOLDER_PATH.test(tested)) return undefined;
  if (hasExtension(first.name) || first.name.endsWith('/')) {
    const whole =
      code && text[token.start - 1] === ' ' ? readingOf(text, code.start + 1, code.end - 1, true) : undefined;
    return { readings: whole && /^[\p{L}][\p{L}\p{N} ./_-]*$/u.test(whole.name) ? [first, whole] : [first], inCode };
  }
  const longer = longerReadings(text, first, code?.end ?? token.end + MAX_PATH, inCode);
  const last = longer.at(-1);
  const fillsQuotes =
    last &&
    /[`"']/.test(text[first.start - 1] ?? '') &&
    /^(?::\d[\d:,-]*)?[`"']/.test(text.slice(last.end, last.end + 16));
  const isOnePath = fillsQuotes && (hasExtension(last.name) || last.name.slice(first.name.length).includes('/'));
  return { readings: isOnePath ? [last, ...longer.slice(0, -1)] : [first, ...longer], inCode };
}

/** Everything in a note's prose that may be a path. Fenced code, comments and links are left out. */
export const mentionsOf = perObject((document: Document): Mention[] => {
  const { text, outline } = document;
  const mentions: Mention[] = [];
  for (let slash = text.indexOf('/', document.bodyStart); slash >= 0; ) {
    let [start, end] = [slash, slash];
    while (isPartOfPath(text, start - 1)) start--;
    while (isPartOfPath(text, end)) end++;
    const isProse =
      end - start < MAX_PATH &&
      document.isTextAt(slash) &&
      !spanAt(outline.links, slash) &&
      !text.startsWith('[[', start);
    const mention = isProse ? mentionAround(document, { start, end }) : undefined;
    if (mention) mentions.push(mention);
    slash = text.indexOf('/', end);
  }
  for (const code of outline.codeSpans) {
    const written = document.slice(code);
    const name = (BARE_FILE.exec(written) ?? WINDOWS_FILE.exec(written))?.[1]?.replaceAll('\\', '/');
    if (name && !spanAt(outline.links, code.start))
      mentions.push({ readings: [{ start: code.start + 1, end: code.start + 1 + name.length, name }], inCode: true });
  }
  return mentions;
});
