import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import type { Span } from '../memory/text/spans.ts';

/** The span is that of the value alone. */
export interface ValueClaim extends Span {
  readonly kind: 'version' | 'number';
  readonly name: string;
  readonly nameStart: number;
  readonly value: string;
}

/** Further back than this, a word is not the name of the number. */
const REACH = 90;
const NUMBER = /(?<![\w.#/])[\^~v]?-?\d[\d_]*(?:\.(?:\d+|x))*(?![\w%/]|[.,-]\d|-(?:alpha|beta|rc))/g;
/** Read backwards from the end of a text. */
const LAST_WORDS = /(?<=((?:\S+\s*){0,5}))/y;
const VERSION_OF =
  /(@?[A-Za-z][\w@./-]*?)(?: CSS)?[`*"]*(?:@| ?[:(|=] ?|\s(?:version |stays |is (?:at|on) )?)[\s`*"(]{0,4}$/;
const VALUE_OF = /([A-Za-z_]\w*)[`*]*(?: ?[:=] ?| (?:is|is set to|defaults to) | \((?:default:? |= ?)?)[`*]{0,2}$/;
const CONSTANT = /^[A-Z][A-Z\d_]{3,}$|[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]/;
const OWN_VERSION = /^(?:version(?:ing)?|release)$/i;

function lastWordsOf(text: string): string {
  LAST_WORDS.lastIndex = text.length;
  return LAST_WORDS.exec(text)?.[1] ?? '';
}

function claimsAt(document: Document, value: string, start: number): ValueClaim[] {
  const from = Math.max(0, start - REACH);
  // Only the last few words can hold the name, and a short text keeps the search quick.
  const before = lastWordsOf(document.text.slice(from, start));
  const claimOf = (kind: ValueClaim['kind'], match: RegExpExecArray, name: string): ValueClaim => ({
    kind,
    name,
    nameStart: start - before.length + match.index,
    value,
    start,
    end: start + value.length,
  });
  const [version, named] = [VERSION_OF.exec(before), VALUE_OF.exec(before)];
  const name = version?.[1] ?? '';
  const isOwn = OWN_VERSION.test(name);
  const isVersion = version && !value.includes('-') && (!isOwn || /\..*\./.test(value));
  return [
    ...(isVersion ? [claimOf('version', version, isOwn ? 'version' : name)] : []),
    ...(named && CONSTANT.test(named[1] ?? '') && /^-?[\d_]+(?:\.\d+)?$/.test(value)
      ? [claimOf('number', named, named[1] ?? '')]
      : []),
  ];
}

/** Each number in a note's text that follows a name: as that package's version, or as that constant's value. */
export const valuesOf = perObject((document: Document): ValueClaim[] =>
  [...document.text.matchAll(NUMBER)].flatMap(({ 0: value, index }) =>
    document.isTextAt(index) ? claimsAt(document, value, index) : [],
  ),
);
