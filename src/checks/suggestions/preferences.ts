import { splitSentences } from '../../memory/markdown/sentences.ts';
import { squash } from '../../memory/text/lines.ts';
import { maskCode } from '../../memory/text/mask-code.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { capitalise, wordsOf } from '../../memory/text/words.ts';
import { FORMS, STANDING_ORDER } from './preference-forms.ts';
import {
  FAULT,
  IDIOMS,
  LASTING,
  LEAD_IN,
  OFTEN_MISTYPED,
  ORDERS,
  PASSING,
  SPELLINGS,
  THIRD_PARTY,
} from './preference-words.ts';

/** Lines that were pasted, not typed: logs, code, comments and quotations. */
const PASTED_LINE =
  /^(?:\s{2,}\S|\t|\s*(?:>|--\s|\/\/|\/?\*(?! )|#(?!#* [A-Z])|\$ |[{}<"'[]|at \S+ \(|\d{4}-\d\d-\d\d|\d+:\d+|[VDIWEF]\/\w+ *[(:]|[A-Z]{3,} WARNING\b|[\w./-]+[:(]\d+|(?:npm |\w+)?(?:WARN(?:ING)?|ERR(?:OR)?|INFO|DEBUG|FATAL)\b|\w*(?:[Ww]arning|[Ee]rror|Exception|hint|note)(?: ?\[?\w+\d+\]?)?:))|[{};]\s*$/;
/** What comes after one of these was written by someone else, unless it is fenced off. */
const INTRODUCES_PASTE =
  /\b(?:translate|(?:put|turn) this in(?:to)?|summari[sz]e|proofread|rewrite|rephrase|review this|wording|grammar|excerpt|prints?|says?|said|wrote|got this|output|following|here's (?:the|a|what)|pasted?|from the \w* ?(?:manual|docs|guide|readme))\b[^\n:.]{0,200}(?::(?!\s*§)\s|(?<=\b(?:this|these|below)\W?)\n\n)[\s\S]*/i;
/** A quotation of several sentences would be split, and its later ones pass for the user's. */
const LONG_QUOTATION = /"(?=[^"\n]*[.!?] )[^"\n]*"|“(?=[^“”\n]*[.!?] )[^“”\n]*”/g;
const MAX_SENTENCE = 300;
const TAG_QUESTION = /, (?:ok(?:ay)?|got it|understood)\?$/i;

function isOneSlipFrom(word: string, meant: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === meant[at]) at++;
  const [rest, meantRest] = [word.slice(at), meant.slice(at)];
  const isInflection = meantRest === '' && /^[sd]$/.test(rest);
  const isSwap = rest.slice(2) === meantRest.slice(2) && rest[0] === meantRest[1] && rest[1] === meantRest[0];
  return at > 0 && !isInflection && (isSwap || rest.slice(1) === meantRest || rest === meantRest.slice(1));
}

function respelt(typed: string): string {
  const text = SPELLINGS.reduce((result, [slip, meant]) => result.replace(slip, meant), typed);
  return text.replace(
    /\b[a-z]{4,11}\b/gi,
    (word) =>
      OFTEN_MISTYPED.find((meant) => word.toLowerCase() !== meant && isOneSlipFrom(word.toLowerCase(), meant)) ?? word,
  );
}

/** A titled list below a question or a request is the matter that it is about. */
const withoutPastedList = (text: string): string =>
  text.replace(/\n\n(?<=\b(?:this|these)\b.{0,200}\n\n)(?:#+ .*|[A-Z][\w ]{0,40})\n+(?:[-*]|1\.) [\s\S]*/, '');

function typedSentences(message: string): string[] {
  const own = message
    .replace(/(```|~~~)[\s\S]*?(?:\1|$)/g, '\n§\n')
    .replace(INTRODUCES_PASTE, '')
    .replace(LONG_QUOTATION, '"…"');
  const all = withoutPastedList(own).split(/\r?\n/);
  // Beside code, a line that opens with # is a comment and no heading.
  const hasCode = all.some((line) => PASTED_LINE.test(line));
  const lines = all.filter((line) => !PASTED_LINE.test(line) && !(hasCode && line.startsWith('#')));
  return lines.flatMap((line) => splitSentences(line).map(({ start, end }) => line.slice(start, end)));
}

function isQuestion(prose: string): boolean {
  const isRequestOrReproach =
    /^(?:can|could|would|will) you (?:please )?(?:stop|quit|always|never)\b|^why do you (?:keep|always)\b|^how many times/i.test(
      prose,
    );
  return (
    !isRequestOrReproach &&
    /^(?:do(?! not| it)|does|did|is|are|should|why|how|what|which|where|can|could|would|will)\b|\?\W*$/i.test(prose)
  );
}

function statesPreference(sentence: string, message: string): boolean {
  const prose = maskCode(
    sentence
      .replace(TAG_QUESTION, '.')
      .replace(/"[^"]*"|“[^”]*”/g, '§')
      .replace(LEAD_IN, ''),
  );
  if (isQuestion(prose) || IDIOMS.test(prose) || THIRD_PARTY.test(prose) || wordsOf(sentence).length < 2) return false;
  if (LASTING.test(prose.toLowerCase()))
    return (
      wordsOf(sentence.toLowerCase().replace(LASTING, '')).length >= 2 &&
      !/\b(?:might|may|maybe|i'll|we'll|i will|could)\b/i.test(prose)
    );
  if (PASSING.test(prose) || /^\W*(?:for now|just this once|while|temporarily)\b/i.test(message)) return false;
  if (FAULT.test(prose))
    return STANDING_ORDER.test(prose) && ORDERS.has(wordsOf(prose.replace(/^you (?:should|must) /i, ''))[0] ?? '');
  return FORMS.some(
    ({ pattern, and, unless, inMessage }) =>
      pattern.test(prose) && (and?.test(prose) ?? true) && !unless?.test(prose) && (inMessage?.test(message) ?? true),
  );
}

/** The sentences of a typed message that state something meant to last. */
export function preferencesIn(typed: string): string[] {
  const message = respelt(typed);
  const sentences = typedSentences(message);
  const stated = sentences.flatMap((sentence, at) => {
    if (sentence.length > MAX_SENTENCE || !statesPreference(sentence, message)) return [];
    // "Never do that again" means nothing without the sentence before it.
    const pointsBack =
      /^\W*(?:that|this|it)\b|\b(?:do|doing) (?:that|it|this)\b/i.test(sentence) &&
      termsOf(sentence).size <= 4 &&
      at > 0;
    return [pointsBack ? `${sentences[at - 1]} ${sentence}` : sentence];
  });
  return stated.filter((sentence, at) => !stated[at + 1]?.startsWith(sentence));
}

/** A stated preference as a line of memory. */
export function asEntry(sentence: string): string {
  const opening =
    /^(?:from now on|going forward|in (?:the )?future|for future reference|new rule|remember(?: that)?|can you(?: please)?)\b[\s,:]*(?!to )/i;
  return `${capitalise(squash(sentence.replace(LEAD_IN, '').replace(opening, ''))).replace(/[\s.!?]*$/, '')}.`;
}
