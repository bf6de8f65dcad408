import { splitSentences } from '../../memory/markdown/sentences.ts';
import { squash } from '../../memory/text/lines.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { capitalise, wordsOf } from '../../memory/text/words.ts';
import { maskCode } from '../conflicts/clauses.ts';
import {
  CUSTOM_VERBS,
  EMPHASIS,
  EMPTY_WORDS,
  FAULT,
  IDIOMS,
  LASTING,
  LEAD_IN,
  ORDERS,
  PASSING,
  SPELLINGS,
  THIRD_PARTY,
  WIDE_SCOPE,
} from './preference-words.ts';

/** Lines that were pasted, not typed: logs, code, comments and quotations. */
const PASTED_LINE =
  /^(?:\s{2,}\S|\t|\s*(?:>|\/\/|\/?\*(?! )|#(?!#* [A-Z])|\$ |[{}<"'[]|at \S+ \(|\d{4}-\d\d-\d\d|\d+:\d+|[\w./-]+[:(]\d+|(?:npm |\w+)?(?:WARN(?:ING)?|ERR(?:OR)?|INFO|DEBUG|FATAL)\b|\w*(?:[Ww]arning|[Ee]rror|Exception|hint|note)(?: ?\[?\w+\d+\]?)?:))|[{};]\s*$/;
/** What comes after one of these was written by someone else. */
const INTRODUCES_PASTE =
  /\b(?:translate|summari[sz]e|proofread|rewrite|rephrase|review this|says?|said|wrote|got this|output|following|here's (?:the|a|what)|pasted?)\b[^\n]*:\s*$/i;
const MAX_SENTENCE = 300;

function typedLines(message: string): string[] {
  const lines = message.replace(/(```|~~~)[\s\S]*?(?:\1|$)/g, '\n§\n').split(/\r?\n/);
  const pasteAt = lines.findIndex(
    (line, at) => INTRODUCES_PASTE.test(line) && lines.slice(at + 1).find((next) => next.trim() !== '') !== '§',
  );
  return lines.slice(0, pasteAt < 0 ? undefined : pasteAt).filter((line) => !PASTED_LINE.test(line));
}

const opensWithOrder = (text: string): boolean => ORDERS.has(/^[a-z']+/i.exec(text)?.[0].toLowerCase() ?? '');

/** "Always…", "never…", "you should always…": said to the agent, not of a program. */
const isStandingOrder = (text: string): boolean =>
  /(?:^|[,;:—] |\band |\bplease |\byou (?:should|must|need to|have to) |\bmake sure (?:you|to) |\bremember to )(?:always|never|don't ever|do not ever) (?!\w+(?:[^s]s|ed)\b|been\b|the\b)[a-z`]/i.test(
    text,
  ) || /^always \w+\W*$|\b(?:should|must) (?:always|never) be\b|\bis always\b.*\bkeep it\b/i.test(text);

/** "Whenever you change the schema, regenerate the client". */
const isTrigger = (text: string): boolean =>
  /\b(?:whenever|every ?time|any ?time|each time) you\b/i.test(text) ||
  (/^(?:when|before|after) (?:you|\w+ing)\b/i.test(text) && /\b(?:always|never)\b/i.test(text));

/** "Stop adding comments", "no more emojis", "you keep doing that". */
const isComplaint = (text: string, message: string): boolean =>
  /(?:^|\b(?:you|please|and|just) )(?:stop|quit) (?!(?:every|any|some|no)thing)\w+ing\b(?! (?:the (?:server|tests?|build|script|job)|it|that|this|on)\b)|^no more \w/i.test(
    text,
  ) ||
  (/^you (?:keep|always) \w+/i.test(text) && /\b(?:don't|stop|quit|never)\b/i.test(message));

/** "I prefer…", but not "I prefer the second one" or "I like it". */
const isTaste = (text: string): boolean =>
  /\bi(?: really| generally| usually| always| much| strongly| never| just)? (?:prefer|like|hate|dislike|don't like|can't stand)(?! (?:it|this|that|the|what|how|your|option|version|these|those)\b)\b ./i.test(
    text,
  ) ||
  /\bi (?:generally|usually|always|never) want\b|\bnot a fan of (?!th)|\bi'd (?:always |much )rather\b|^prefer \S+.* (?:to|over) /i.test(
    text,
  );

/** "We use pnpm here", "in this repo, names are plural", "logic belongs in services". */
function isCustom(text: string): boolean {
  const isWe = new RegExp(
    `(?:^|[,;(] ?|\\b(?:team|repo|project|codebase|here|that|but) )we (?:always |never |only |don't |do not )?(?:${CUSTOM_VERBS})\\b`,
    'i',
  ).test(text);
  const isPlacement = /\b(?:belongs?|go(?:es)?|lives?) (?:in|under|against|through)\b.*\b(?:not|never)\b/i.test(text);
  const isOneJob =
    /^(?:rename|replace|find|search|fix|remove|delete|update|change|add|list|check|look|grep|make|convert|there)\b/i.test(
      text,
    );
  return (
    isWe ||
    isPlacement ||
    (WIDE_SCOPE.test(text) &&
      !isOneJob &&
      (opensWithOrder(text) || /^(?:in|on|by|no)\b|\b(?:it's|are|is)\b/i.test(text)))
  );
}

/** "No, use uv, not pip." A number or a "the" shows that one particular thing is meant. */
const isCorrection = (text: string, message: string): boolean =>
  /^\W*(?:no|nope|wrong|again|actually)\b/i.test(message) &&
  /, not \S|\binstead of\b/i.test(text) &&
  !/\d|\b(?:the|that|this|other|meant?)\b/i.test(text);

const isReminder = (text: string): boolean =>
  /^remember(?::|,| that| we| i\b| to .*\b(?:when|whenever|before|after|every|always))/i.test(text);

function statesPreference(sentence: string, message: string): boolean {
  const text = sentence.replace(/"[^"]*"|“[^”]*”/g, '§').replace(LEAD_IN, '');
  const prose = maskCode(text);
  const isQuestion =
    /^(?:do(?! not)|does|did|is|are|should|why|how(?! many)|what|which|where|can|could|would|will)\b/i.test(prose) ||
    /\?\W*$/.test(prose);
  if (isQuestion && !/^(?:can|could|would|will) you (?:please )?(?:stop|quit|always|never)\b/i.test(prose))
    return false;
  if (IDIOMS.test(prose) || THIRD_PARTY.test(prose) || wordsOf(text).length < 2) return false;
  if (LASTING.test(prose))
    return (
      wordsOf(prose.replace(LASTING, '')).length >= 2 && !/\b(?:might|may|maybe|i'll|we'll|i will|could)\b/i.test(prose)
    );
  if (PASSING.test(prose) || /^\W*(?:for now|just this once|while|temporarily)\b/i.test(message)) return false;
  if (isStandingOrder(prose) && opensWithOrder(prose.replace(/^you (?:should|must) /i, ''))) return true;
  return (
    !FAULT.test(prose) &&
    [isStandingOrder, isTrigger, isComplaint, isTaste, isCustom, isCorrection, isReminder].some((test) =>
      test(prose, message),
    )
  );
}

/** The sentences of a typed message that state something meant to last. */
export function preferencesIn(typed: string): string[] {
  const message = SPELLINGS.reduce((text, [slip, meant]) => text.replace(slip, meant), typed);
  return typedLines(message).flatMap((whole) => {
    // A quotation of several sentences would otherwise be split, and its later ones pass for the user's.
    const line = whole.replace(/"[^"]*[.!?] [^"]*"|“[^”]*[.!?] [^”]*”/g, '"…"');
    const sentences = splitSentences(line).map(({ start, end }) => line.slice(start, end));
    const stated = sentences.filter(
      (sentence) => sentence.length <= MAX_SENTENCE && statesPreference(sentence, message),
    );
    // "Quit doing that" means nothing without the sentence before it.
    return stated.filter((sentence, at) => at === 0 || termsOf(sentence).size > 2);
  });
}

/** A stated preference as a line of memory. */
export function asEntry(sentence: string): string {
  const text = squash(
    sentence
      .replace(LEAD_IN, '')
      .replace(
        /^(?:from now on|going forward|in (?:the )?future|for future reference|new rule|remember(?: that)?|can you(?: please)?)\b[\s,:]*(?!to )/i,
        '',
      ),
  );
  return `${capitalise(text).replace(/[\s.!?]*$/, '')}.`;
}

/** What a preference is about, with the term "not" if it is against that. */
export function gistOf(text: string): Set<string> {
  const words = text.replaceAll('’', "'").replace(LEAD_IN, '').replace(EMPHASIS, ' ');
  const isAgainst = /^\W*(?:\w+ ){0,3}?(?:don't|do not|never|stop|quit|no|avoid|hate)\b/i.test(words);
  return termsOf(`${isAgainst ? 'not ' : ''}${words.replace(EMPTY_WORDS, ' ')}`);
}
