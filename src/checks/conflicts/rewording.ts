// A proposal is made only where it is certain. Without one, the user words the fix.

import { standsInCode } from '../../memory/text/mask-code.ts';
import { applySplices, spanOfMatch } from '../../memory/text/spans.ts';
import { escapeRegExp } from '../../memory/text/words.ts';

export type Rewording = (text: string) => string | undefined;

/** Where a word stands in code, the same word in the prose around it is another. Twice in prose, either may be meant. */
const swap =
  (pattern: RegExp, to: string): Rewording =>
  (text) => {
    const all = [...text.matchAll(pattern)];
    const inCode = all.filter(({ index }) => standsInCode(text, index));
    const [meant, another] = inCode.length > 0 ? inCode : all;
    return meant && !another ? applySplices(text, [{ ...spanOfMatch(meant), text: to }]) : undefined;
  };

/** A name inside the name of a file is left alone. */
export const swapName = (from: string, to: string): Rewording =>
  swap(new RegExp(`(?<![\\w-])${escapeRegExp(from)}(?![\\w-]|\\.(?:md|txt)\\b)`, 'g'), to);

const formOf = (value: string): string => value.replace(/\d[\d.,]*/g, '0').replace(/\p{L}+/gu, 'a');

/** "8080" can stand for "3000", but "tabs" not for "4 spaces", nor "twice" for "3". */
export const swapValue = (from: string, to: string): Rewording | undefined =>
  formOf(from) === formOf(to) ? swap(new RegExp(`(?<![\\w.])${escapeRegExp(from)}(?!\\w|\\.\\d)`, 'g'), to) : undefined;

/** `$HOME` is expanded by a shell, and not inside a program's string or on Windows. */
export const swapHome =
  (folder: string): Rewording =>
  (text) => {
    const whole = new RegExp(`${escapeRegExp(folder)}(?![\\p{L}\\p{N}_-])`, 'gu');
    const isInString = [...text.matchAll(whole)].some(({ index }) => /["'>]/.test(text[index - 1] ?? ''));
    return isInString || !folder.startsWith('/') ? undefined : text.replace(whole, () => '$HOME');
  };
