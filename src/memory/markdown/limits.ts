// The parser's time grows faster than the text past these limits, so such a text must not reach it.

export const MAX_DEPTH = 100;
export const TOO_DEEP = `it nests more than ${MAX_DEPTH} levels deep`;
const DEEP_LINE = new RegExp(`(?:^|[\\r\\n])(?:[ \\t]{0,8}(?:>|[-*+] |\\d{1,9}[.)] )){${MAX_DEPTH}}`);

/** At each of these the parser seeks a bare address, as far as the next space. */
const MAY_START_ADDRESS = /[^_]_|www\.|:\/\//gi;
const MAX_STARTS = 1000;
/** A word with more than that many starts fills one such step of the text. */
const STEP = new RegExp(`[^ \\t\\r\\n]{${MAX_STARTS}}`, 'y');

function hasCrowdedWord(text: string): boolean {
  const isCrowded = (word: string): boolean =>
    word.length > MAX_STARTS && (word.match(MAY_START_ADDRESS)?.length ?? 0) > MAX_STARTS;
  for (let at = 0; at < text.length; at += MAX_STARTS) {
    STEP.lastIndex = at;
    if (STEP.test(text)) return text.split(/[ \t\r\n]/).some(isCrowded);
  }
  return false;
}

/** Throws, with the cause. */
export function refuseUnparsable(text: string): void {
  if (DEEP_LINE.test(text)) throw new Error(TOO_DEEP);
  if (hasCrowdedWord(text)) throw new Error('it has over 1,000 underscores or addresses with no space between them');
}
