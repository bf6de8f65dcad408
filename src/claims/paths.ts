import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { startsAtHome } from '../memory/environment.ts';
import { hasExtension } from '../memory/path-set.ts';
import { hasLetter, hasLetterOrDigit } from '../memory/text/matchers.ts';
import { type Span, spanAt } from '../memory/text/spans.ts';
import { ERROR_BEFORE, FILE_IN_PROSE, MAKES_BEFORE, PLACEHOLDER_PATH } from './path-words.ts';
import { shellLinesOf } from './statements.ts';

/** One way to read a path. The span leaves out a `:line` suffix, and of a glob all but its folder. */
export interface PathReading extends Span {
  readonly name: string;
}

export interface Mention {
  /** The most likely reading first. The others end at a different space. */
  readonly readings: readonly [PathReading, ...PathReading[]];
  readonly inCode: boolean;
  /** A word of a shell block, which may as well be something that the command makes. */
  readonly isArgument?: boolean;
}

const MAX_PATH = 400;
const MAX_EXTRA_WORDS = 4;
const UNBROKEN = /[^\s`"'(),;=|“”‘’—，。：（）、；]*/.source;
/** What stands before and after a place, up to a mark or a space that no backslash escapes. */
const TOKEN_AROUND = new RegExp(
  String.raw`(?<=((?:${UNBROKEN}\\ )*${UNBROKEN}))${UNBROKEN}(?:(?<=\\) ${UNBROKEN})*`,
  'y',
);
const WINDOWS_FILE = /^`((?:[\w.-]+\\)+[\w.-]+\.[a-zA-Z]\w{0,5})(?::\d[\d:,-]*)?`$/;
const GLOB_TAIL = /(?<=\w\/)[\w.-]*[*{].*$/;
const BARE_FILE = /^`([\w.-]+\.[a-zA-Z]\w{0,5})(?::\d[\d:,-]*)?`$/;

function readingOf(text: string, start: number, end: number, inCode: boolean): PathReading {
  const lead = inCode ? 0 : (/^(?:\*{1,2}|[[_](?=.*[\]_]\W*$))?/.exec(text.slice(start, end))?.[0].length ?? 0);
  const tail = inCode ? /(?:(?:::?|#)[\w.:~+-]*)?[.:]?$/ : /(?:(?:::?|#)[\w.:~+-]*)?[.:!?*_\]]*$/;
  const written = text
    .slice(start + lead, end)
    .replace(tail, '')
    .replace(GLOB_TAIL, '');
  return { start: start + lead, end: start + lead + written.length, name: written.replaceAll('\\ ', ' ') };
}

/** Readings that go on past spaces, as `~/My Notes/plan.txt` does. */
function longerReadings(text: string, first: PathReading, limit: number, inCode: boolean): PathReading[] {
  const readings: PathReading[] = [];
  for (
    let end = first.end;
    readings.length < MAX_EXTRA_WORDS && text[end] === ' ' && hasLetterOrDigit(text[end + 1] ?? '');
  ) {
    end = Math.max(end + 1, Math.min(limit, tokenAround(text, end + 1).end));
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
  if (!hasLetter(tested) || /^[-@]|:|\/\/|\\/.test(tested) || PLACEHOLDER_PATH.test(tested)) return undefined;
  if (hasExtension(first.name) || first.name.endsWith('/')) {
    const whole =
      code && text[token.start - 1] === ' ' ? readingOf(text, code.start + 1, code.end - 1, true) : undefined;
    return { readings: whole && /^\p{L}[\p{L}\p{N} ./_-]*$/u.test(whole.name) ? [first, whole] : [first], inCode };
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

const bareMention = (start: number, name: string, inCode: boolean): Mention => ({
  readings: [{ start, end: start + name.length, name }],
  inCode,
});

function tokenAround(text: string, offset: number): Span {
  TOKEN_AROUND.lastIndex = offset;
  const { 0: after = '', 1: before = '' } = TOKEN_AROUND.exec(text) ?? [];
  return { start: offset - before.length, end: offset + after.length };
}

/** In a shell block, such a path need not be there. */
function isMadeOrPrinted(text: string, { start }: Span): boolean {
  const before = text.slice(Math.max(0, start - MAX_PATH), start);
  return MAKES_BEFORE.test(before) || ERROR_BEFORE.test(before);
}

function withSlashes(document: Document): Mention[] {
  const { text, outline } = document;
  const mentions: Mention[] = [];
  for (let slash = text.indexOf('/', document.bodyStart); slash >= 0; ) {
    const token = tokenAround(text, slash);
    const isArgument = spanAt(shellLinesOf(document), slash) !== undefined;
    const isRead = isArgument
      ? !isMadeOrPrinted(text, token)
      : document.isTextAt(slash) && !spanAt(outline.links, slash);
    const isPath = isRead && token.end - token.start < MAX_PATH && !text.startsWith('[[', token.start);
    const mention = isPath ? mentionAround(document, token) : undefined;
    // A path with a space is reached from each of its slashes.
    const isRepeat = mention?.readings.some((one) =>
      mentions.at(-1)?.readings.some(({ start, end }) => start === one.start && end === one.end),
    );
    if (mention && !isRepeat)
      mentions.push(isArgument ? { readings: [mention.readings[0]], inCode: true, isArgument } : mention);
    slash = text.indexOf('/', token.end);
  }
  return mentions;
}

function bareNames(document: Document): Mention[] {
  const { text, outline } = document;
  const inCode = outline.codeSpans.flatMap((code) => {
    const written = document.slice(code);
    const name = (BARE_FILE.exec(written) ?? WINDOWS_FILE.exec(written))?.[1]?.replaceAll('\\', '/');
    return name && !spanAt(outline.links, code.start) ? [bareMention(code.start + 1, name, true)] : [];
  });
  const inProse = [...text.matchAll(FILE_IN_PROSE)]
    .map(({ 0: ending, 1: stem = '', index }) => ({ start: index - stem.length, end: index + ending.length }))
    .filter(
      ({ start }) => document.isTextAt(start) && !spanAt(outline.codeSpans, start) && !spanAt(outline.links, start),
    )
    .map((span) => bareMention(span.start, document.slice(span), false));
  return [...inCode, ...inProse];
}

/** Everything in a note's prose and shell blocks that may be a path. Other code, comments and links are left out. */
export const mentionsOf = perObject((document: Document): Mention[] => [
  ...withSlashes(document),
  ...bareNames(document),
]);
