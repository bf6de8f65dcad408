import type { Matcher } from '../../memory/text/matchers.ts';
import { CUSTOM_VERBS, ONE_JOB, ORDERS, STYLE_WORDS, WIDE_SCOPE } from './preference-words.ts';

/** One way in which people state something that is meant to last. */
interface Form {
  readonly example: string;
  readonly pattern: RegExp;
  /** What the sentence must have besides. */
  readonly and?: Matcher;
  /** What it must not have. */
  readonly unless?: RegExp;
  /** What the whole message must have. */
  readonly inMessage?: RegExp;
}

const CLAUSE_START = String.raw`(?:^|[,;:—(] ?|\b(?:and|but|please) )`;
const oneOf = (words: Iterable<string>): string => `(?:${[...words].join('|')})\\b`;
const pattern = (source: string): RegExp => new RegExp(source, 'i');

/** An order to the agent. A word of a fault in it is then part of the order. */
export const STANDING_ORDER = pattern(
  String.raw`(?:${CLAUSE_START}|\byou (?:should|must|need to|have to) |\bmake sure (?:you|to) |\b(?:remember|be sure) to )(?:always|never|don't ever|do not ever) (?!\w+(?:[^s]s|ed)\b|been\b|the\b)[a-z\x60]`,
);

export const FORMS: readonly Form[] = [
  { example: 'Always run the linter.', pattern: STANDING_ORDER },
  {
    example: 'Structs should always derive Debug.',
    pattern: /\b(?:should|must) (?:always|never) \w+/i,
    unless: /\bbut\b/,
  },
  {
    example: 'All resources get an owner tag.',
    pattern:
      /^(?:all|every|any|anything|each)\b(?! time\b)[\w -]{1,40}? (?:needs?|should|must|gets?|go(?:es)?|ha(?:s|ve) to)\b/i,
    unless: /\bthe(?:se)? \w+s (?:need|should)/i,
  },
  {
    example: 'Whenever you change the schema, regenerate.',
    pattern:
      /\b(?:whenever|(?:every|any|each) ?time) you\b|^whenever [^,]+, (?:tell|ask|run|let|use|add)\b|^(?:before|after) (?:every|each|any) \w+, /i,
  },
  {
    example: 'Before pushing, always test.',
    pattern: /^(?:when|before|after) (?:you|\w+ing)\b/i,
    and: /\b(?:always|never)\b/i,
  },
  { example: 'Default to table-driven tests.', pattern: /^default to\b/i, unless: /\d|\bif\b/i },
  {
    example: 'Stop adding comments.',
    pattern:
      /(?:^|\b(?:you|please|and|just|can|(?:need|got|have) to) |: )(?:stop|quit) (?!(?:every|any|some|no)thing)\w+ing\b(?! (?:the (?:server|tests?|build|script|job)|it|that|this|on)\b)/i,
  },
  {
    example: 'No more emojis.',
    pattern: /^(?:no more|enough with|stop with the|lose the) \W?\w/i,
    unless: /\b(?:questions|changes)\b/i,
  },
  {
    example: 'You keep making summaries.',
    pattern: /\byou (?:keep \w+ing|always \w+)|\b(?:second|third|fourth|\d\w\w) time you/i,
  },
  {
    example: 'You bumped the version again.',
    pattern:
      /^you (?:\w+ed|put|wrote|ran|did|left|made|forgot)\b.*\bagain\b|^(?:don't|do not)\b.{12,}\b(?:again|anymore)\b/i,
  },
  {
    example: 'No force unwraps. Ever.',
    pattern: /^\S+ .{8,}/,
    inMessage: /[.,!] (?:ever|always)\W{0,9}$/i,
  },
  {
    example: 'I prefer early returns.',
    pattern:
      /\bi(?: really| generally| usually| always| much| strongly| never| just| tend to)? (?:prefer|favou?r|like|hate|dislike|don't like|can't stand) (?!(?:it|this|that|the|what|how|your|option|version|these|those)\b)\S/i,
  },
  {
    example: 'I always want type hints.',
    pattern: /\bi (?:generally|usually|always|never|tend to) want\b|\bi want .* (?:in|on|for) (?:all|every)\b/i,
  },
  {
    example: "I'm not a fan of ORMs.",
    pattern: /\b(?:not a fan|i'm (?:sick|tired)) of (?!th)|\b(?:i'm|we're|this is) an? \S+ (?:person|shop|house)\b/i,
  },
  {
    example: "I'd much rather have small commits.",
    pattern: /\bi'd (?:always|much) rather\b|\bi'd rather you\b.* than\b|^prefer \S+ .*\b(?:to|over) /i,
  },
  {
    example: 'We use pnpm.',
    pattern: pattern(
      String.raw`(?:${CLAUSE_START}|\b(?:team|repo|project|codebase|here|that) )we (?:always |never |only |don't |do not )?${oneOf(CUSTOM_VERBS)}(?! \w+ing\b)`,
    ),
  },
  {
    example: 'Logic belongs in services.',
    pattern: /\bbelongs? in\b|\b(?:go(?:es)?|lives?) (?:in|under|against|through)\b.*\b(?:not|never)\b/i,
    unless: /^(?:that|this|it|the)\b/i,
  },
  {
    example: 'Our commit messages are imperative.',
    pattern: /\bour\b/i,
    and: STYLE_WORDS,
    unless: pattern(`^${oneOf(ORDERS)}|^${oneOf(ONE_JOB)}|\\b(?:but|instead|showing|wrong)\\b`),
  },
  {
    example: 'PRs here target develop.',
    pattern:
      /^\w+s here (?!are \w+ing|look|seem)\w+|^(?:this|our) (?:project|repo|codebase|team) (?:uses|writes|prefers|always|never)\b/i,
  },
  {
    example: 'Use tabs in this repo.',
    pattern: WIDE_SCOPE,
    and: pattern(
      `^${oneOf(ORDERS)}|^(?:in|on|by|no|around)\\b|\\b(?:it's|are|is|do it|comes? from|go(?:es)? (?:in|to|through))\\b| > `,
    ),
    unless: pattern(`^${oneOf(ONE_JOB)}`),
  },
  {
    example: 'No, use uv, not pip.',
    pattern: /, not \S|\binstead of\b|\brather than\b|^not \S+, \S+/i,
    // A number or a "that" shows that one particular thing is meant.
    unless: /\d|\b(?:(?<!use |than )the|that|this|other|meant?)\b/i,
    inMessage: /^\W*(?:no|not|nope|nah|wrong|again|actually)\b/i,
  },
  {
    example: 'Remember that tests need Redis.',
    pattern: /^remember(?::|,| this:| that| we| i\b| to .*\b(?:when|whenever|before|after|every|always))/i,
  },
];
