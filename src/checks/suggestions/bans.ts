import { OTHER_MACHINE } from '../../claims/lexicon.ts';
import { readingAt } from '../../claims/reading.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type Sentence, sentenceAt, sentencesOf } from '../../memory/markdown/sentences.ts';
import { maskCode } from '../../memory/text/mask-code.ts';
import { type Span, spanOfMatch, spansIn } from '../../memory/text/spans.ts';
import { wordSet } from '../../memory/text/words.ts';

/** An order, with no condition, not to run a command or use a tool. */
export interface WrittenBan extends Span {
  readonly sentence: Sentence;
  /** A command's words, or a tool's name. */
  readonly words: readonly string[];
}

const MAX_SENTENCE = 400;
/** A quick look, which spares most sentences the reader. */
const MAY_BAN = /never|n['’]t|not\b|avoid|stop|instead|rather/i;

// The reader says whether a name is denied. These tell an order from a description, such as "CI does not run it".
const CLAUSE_START = String.raw`(?:^\W*(?:(?:rule|important|note|critical|how to apply)\W+)?|[;—–]\W*|, (?:and |but |so )?)(?:please |you |we )?`;
const VERB = '(?:run|use|call|execute|invoke|do)(?:n?ing)?|using|invoking';
const ORDER = String.raw`(?:never|(?:do|must|should) not|don['’]t|avoid|stop)\W*(?:ever )?(?:(?:${VERB})\W*)?`;
const CHOICE = String.raw`(?:always )?(?:use|run) \S{1,40},? \(?(?:not|never|instead of|rather than)\W*`;
const NAMES = String.raw`(?:\x60…\x60\W{0,3}(?:or |and |nor )?)*`;
const ORDER_BEFORE = new RegExp(`${CLAUSE_START}(?:${ORDER}|${CHOICE})(?:the )?${NAMES}$`, 'i');
/** What may follow without narrowing the ban: more names, a word of emphasis, then the end or a reason. */
const NOTHING_AFTER = new RegExp(
  String.raw`^[*_]*(?:,? (?:or |and |nor )?\x60…\x60)*(?: (?:tool|command|here|ever|again|at all|directly|yourself|in this (?:repo|repository|project)))*` +
    String.raw`[*_)]*(?:\s*$|\s*[.!;:(—–]| --? |,? (?:because|since|as it)\b|, (?:use|run|it|ever)\b)`,
  'i',
);
const CONDITION = /\b(?:if|when|whenever|while|unless|until|except|without|before|after|during|only|for now)\b/i;
const EXCEPTION = /^\W*(?:(?:the )?(?:only |one )?except|unless|only (?:if|when|with)|it(?: is|['’]s) (?:fine|ok))/i;

/** A name that is not set as code runs from the verb to the end of its clause. */
const BARE_NAME =
  /(?<=\b(?:run|running|use|using|call) (?:the )?)(?!the )[\w.-]+(?: [\w.-]+){0,3}?(?=(?: tool| here)?(?:[.!;,]?(?:$|\s[—–(])|[.!;,] ))/gi;
/** Alone, these more likely name something of a programming language than the shell's own. */
const ALSO_KEYWORDS = wordSet('test type export eval set sort date exit read print true false time env');

function isOrder(note: Document, sentence: Sentence, name: Span): boolean {
  const { time, isDenied, isExample, isElsewhere, before, after, frame } = readingAt(note, name);
  if (time !== 'present' || !isDenied || isExample || isElsewhere) return false;
  const next = sentenceAt(note, sentence.end + 1);
  return (
    ORDER_BEFORE.test(before) &&
    NOTHING_AFTER.test(after) &&
    !CONDITION.test(`${frame} ${maskCode(note.slice(sentence))}`) &&
    !/^\W*(?:in|on|for|inside|with)\b/i.test(before) &&
    !OTHER_MACHINE.test(`${frame} ${before}`) &&
    !(next && EXCEPTION.test(note.slice(next)))
  );
}

export const bansOf = perObject((note: Document): WrittenBan[] =>
  sentencesOf(note).flatMap((sentence) => {
    const text = note.slice(sentence);
    if (text.length > MAX_SENTENCE || !MAY_BAN.test(text)) return [];
    const bare = [...maskCode(text).matchAll(BARE_NAME)].map((match) => spanOfMatch(match, sentence.start));
    return [...spansIn(note.outline.codeSpans, sentence), ...bare].flatMap((name) => {
      const written = note.slice(name).replaceAll('`', '').trim();
      const isSimple = /^[\w./][\w\s./:=@+-]*$/.test(written) && !ALSO_KEYWORDS.has(written);
      return isSimple && isOrder(note, sentence, name) ? [{ ...name, sentence, words: written.split(/\s+/) }] : [];
    });
  }),
);
