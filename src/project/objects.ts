import { decode } from '../memory/text/encoding.ts';

const LINE_FEED = 10;

function textOf(bytes: Buffer): string | undefined {
  try {
    return decode(bytes).text;
  } catch {
    return undefined;
  }
}

/** The texts in an answer of `git cat-file --batch`, by id. Objects that are missing or binary are left out. */
export function textsIn(answer: Buffer): Map<string, string> {
  const texts = new Map<string, string>();
  for (let at = 0, start = answer.indexOf(LINE_FEED) + 1; start > 0; start = answer.indexOf(LINE_FEED, at) + 1) {
    // "<id> blob <size>", with that many bytes and a line feed to follow, or "<id> missing".
    const [id = '', , size] = answer.toString('latin1', at, start - 1).split(' ');
    at = size === undefined ? start : start + Number(size) + 1;
    const text = size === undefined ? undefined : textOf(answer.subarray(start, at - 1));
    if (text !== undefined) texts.set(id, text);
  }
  return texts;
}
