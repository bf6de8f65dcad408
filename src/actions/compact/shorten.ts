import { splitSentences } from '../../memory/markdown/sentences.ts';
import { visibleText } from '../../memory/markdown/visible-text.ts';
import { codePointLength, squash } from '../../memory/text/lines.ts';
import { hasLetterOrDigit } from '../../memory/text/matchers.ts';
import {
  CEREMONY,
  DANGLING,
  DETAIL_POINTER,
  OPENS_WITH_CONDITION,
  QUALIFIER,
  RELATION,
  RESERVED,
} from './row-words.ts';

export interface Cut {
  /** The words that leave the row. */
  readonly text: string;
  /** The sentence that they are from, which is what a note gets, so that it reads whole there. */
  readonly sentence: string;
}

export interface Shortened {
  readonly kept: string;
  readonly cuts: readonly Cut[];
  /** False if it had to break off in the middle of a phrase. */
  readonly isWhole: boolean;
}

export interface Room {
  readonly characters: number;
  readonly words: number;
}

/** Anything shorter no longer tells a reader whether to open the file. */
const LEAST_TOPIC = 16;
const LEAST_BEFORE_COMMA = 30;
/** Fewer words before a colon only announce what follows. */
const LEAST_BEFORE_COLON = 6;
/** A break is sought so far past the room, to tell whether it lies in a link or in code. */
const LONGEST_LINK = 2000;
const BREAK =
  /(`{1,9}).+?\1|\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^)]*\)|\*\*|[)）]|(?<strong>[;:](?= )| (?:[—–]|--?) | \(|[（；：])|\(|(?<comma>,(?= )|[，、])|(?<space> )/g;

const fits = (text: string, room: Room): boolean =>
  codePointLength(text) <= room.characters && text.split(' ').length <= room.words && !CEREMONY.test(text);

/** Where a sentence can end with its code, links, brackets and bold text whole. */
function breaksIn(sentence: string): Record<'strong' | 'comma' | 'space', number[]> {
  const breaks = { strong: [] as number[], comma: [] as number[], space: [] as number[] };
  let [depth, isBold] = [0, false];
  for (const { 0: token, index, groups = {} } of sentence.matchAll(BREAK)) {
    if (depth === 0 && !isBold)
      breaks[groups.strong ? 'strong' : groups.comma ? 'comma' : 'space'].push(
        ...(groups.strong || groups.comma || groups.space ? [index] : []),
      );
    if (token === '**') isBold = !isBold;
    else if (/^ ?[(（]$/.test(token)) depth++;
    else if (/^[)）]$/.test(token)) depth = Math.max(0, depth - 1);
  }
  return breaks;
}

/** "Lessons learned", or "Lessons learned: the first of many", would hide most of what the note is about. */
function onlyOpensList(sentence: string, end: number): boolean {
  const [start, rest] = [sentence.slice(0, end), sentence.slice(end)];
  const label = start.split('; ').at(-1) ?? start;
  if (/^[:：]/.test(rest)) return start.includes(' ') && label.split(' ').length < LEAST_BEFORE_COLON;
  return /: [^,;]*$/.test(start) && /^(?: ?\([^()]*\))?, [^,]*, /.test(rest);
}

/** Not so after a word that wants more, after a mere condition, or before a remark in the middle of its phrase. */
function closesPhrase(sentence: string, end: number, firstComma: number): boolean {
  const goesOnAfterRemark = /^ ?\((?:[^()]|\([^()]*\))*\) ?[^\s.,;:—–(+-]/.test(sentence.slice(end, end + 300));
  const isCondition = end <= firstComma && OPENS_WITH_CONDITION.test(sentence);
  const wantsMore = DANGLING.test(sentence.slice(Math.max(0, end - 8), end)) || onlyOpensList(sentence, end);
  return !goesOnAfterRemark && !isCondition && !wantsMore;
}

/** A description often breaks off where a `#` stood, which a header takes for the start of a comment. */
export function isCutOff(text: string): boolean {
  const count = (mark: string): number => text.split(mark).length - 1;
  const isOpen = count('(') > count(')') || count('[') > count(']') || count('`') % 2 === 1;
  return isOpen || DANGLING.test(text.slice(-8)) || /(?:[,:;—–…]|\b(?:PRs?|issues?|TODO))$/.test(text);
}

interface Start {
  readonly text: string;
  /** How much of the sentence it covers. */
  readonly end: number;
  readonly isFragment?: true;
}

/** The longest start of `sentence` that fits after `before`. */
function startOf(sentence: string, before: string, room: Room): Start {
  const reach = room.characters * 2;
  const breaks = breaksIn(sentence.slice(0, reach + LONGEST_LINK));
  const fitsUpTo = (end: number, least: number): boolean =>
    end <= reach && before.length + end >= least && fits(`${before}${sentence.slice(0, end)}…`, room);
  const lastClosing = (ends: readonly number[], least: number): number | undefined =>
    ends.findLast((end) => fitsUpTo(end, least) && closesPhrase(sentence, end, breaks.comma[0] ?? 0));
  const natural = lastClosing(breaks.strong, LEAST_TOPIC) ?? lastClosing(breaks.comma, LEAST_BEFORE_COMMA);
  if (natural !== undefined)
    return { text: sentence.slice(0, natural) + (QUALIFIER.test(sentence.slice(natural)) ? '…' : ''), end: natural };
  if (before === '' || !CEREMONY.test(sentence)) {
    const word = breaks.space.findLast((end) => fitsUpTo(end, LEAST_TOPIC));
    const text = sentence
      .slice(0, word ?? 0)
      .replace(DANGLING, '')
      .replace(/[,;:]$/, '');
    if (text) return { text: `${text}…`, end: text.length, isFragment: true };
  }
  if (before !== '') return { text: '', end: 0 };
  // One long stretch of markup, or a script with no spaces: its plain start is all that can stay.
  const plain = [...visibleText(sentence).replace(/[`*[\]|\\]/g, '')].slice(0, room.characters - 1).join('');
  return { text: `${plain.split(' ').slice(0, room.words).join(' ').replace(/ \S*$/, '')}…`, end: 0, isFragment: true };
}

/** Cuts a text to the topic that it opens with. Relations and reservations stay, and take none of the room. */
export function shorten(text: string, room: Room): Shortened {
  const whole = squash(text);
  if (fits(whole.replace(RELATION, ''), room)) return { kept: text, cuts: [], isWhole: true };
  const topic: string[] = [];
  const clauses: string[] = [];
  const cuts: Cut[] = [];
  let isWhole = true;
  for (const sentence of splitSentences(whole).map(({ start, end }) => whole.slice(start, end))) {
    const before = topic.map((one) => `${one} `).join('');
    const isOnlyClause =
      (sentence.search(RELATION) >= 0 && !hasLetterOrDigit(sentence.replace(RELATION, ''))) ||
      DETAIL_POINTER.test(sentence);
    if (isOnlyClause && topic.length > 0) clauses.push(sentence);
    else if (cuts.length === 0 && fits((before + sentence).replace(RELATION, ''), room)) topic.push(sentence);
    else {
      const start: Start =
        cuts.length === 0 && before.length < LEAST_TOPIC ? startOf(sentence, before, room) : { text: '', end: 0 };
      const rest = sentence.slice(start.end);
      if (start.text) topic.push(start.text);
      if (start.isFragment) isWhole = false;
      clauses.push(...[...(rest.match(RELATION) ?? []), ...(RESERVED.exec(rest) ?? [])].map((clause) => clause.trim()));
      cuts.push({ text: rest, sentence });
    }
  }
  const joined = topic.join(' ');
  const stop = clauses.length > 0 && !/[.!?…。]$/.test(joined) ? '.' : '';
  return { kept: [joined + stop, ...clauses].join(' ').trim(), cuts, isWhole };
}
