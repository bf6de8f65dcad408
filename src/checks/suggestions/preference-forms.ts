import { CUSTOM_VERBS, ONE_JOB, ORDERS, STYLE_WORDS, WIDE_SCOPE } from './preference-words.ts';

/** One way in which people state something that is meant to last. */
interface Form {
  readonly example: string;
  readonly pattern: RegExp;
  /** What the sentence must have besides. */
  readonly and?: RegExp;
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
    example: 'Do not, at any point, log tokens.',
    pattern: /^(?:don't|do not)\b.{0,3}\b(?:at any (?:point|time)|under any circumstances?)\b/i,
  },
  { example: 'always tabs', pattern: /^always \w+\W*$/i },
  {
    example: 'Structs should always derive Debug.',
    pattern: /\b(?:should|must) (?:always|never) \w+|\bsomething you (?:always|never)\b|\bis always\b.*\bkeep it\b/i,
    unless: /\bbut\b/,
  },
  {
    example: 'All resources get an owner tag.',
    pattern:
      /(?:^|\bthat |\bwant )(?:all|every|any|anything|each)\b(?! time\b)[\w -]{1,40}? (?:needs?|should|must|gets?|go(?:es)? (?:through|in|under)|to come|ha(?:s|ve) to)\b/i,
    unless: /\b(?:of )?the(?:se)? \w+s (?:need|should)/i,
  },
  {
    example: 'Whenever you change the schema, regenerate.',
    pattern:
      /\b(?:whenever|every ?time|any ?time|each time) you\b|^whenever [^,]+, (?:tell|ask|run|let|use|add)\b|^(?:before|after) (?:every|each|any) \w+, /i,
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
    pattern: /^(?:no more|enough with|stop w(?:ith)? the|lose the|cut out the|knock off the) \W?\w/i,
    unless: /\b(?:questions|changes|for (?:today|me))\b/i,
  },
  {
    example: 'You keep making summaries.',
    pattern: /\byou (?:keep \w+ing|always \w+)|\b(?:second|third|fourth|\d\w\w) time you/i,
  },
  {
    example: 'You bumped the version again.',
    pattern:
      /\bnot (?:to )?do (?:that|this|it) any ?more\b|^you (?:\w+ed|put|wrote|ran|did|left|made|forgot)\b.*\bagain\b|^(?:don't|do not)\b.{12,}\b(?:again|anymore)\b/i,
  },
  {
    example: "You don't need to explain Rust to me.",
    pattern: /^you (?:don't|never) (?:need|have) to (?:ask|explain|apologi|summar|tell|check with)/i,
  },
  {
    example: 'No force unwraps. Ever.',
    pattern:
      /^(?:no|don't|do not|reply|use|keep)\b.{8,}|^\w+ .{8,} only\.|^\S+(?: \S+)? (?:always )?(?:go(?:es)?|comes?|stays?|gets?) .{6,}/i,
    inMessage: /[.,!] (?:ever|permanently|for good|always)\W*(?:$|\w{1,3}\W*$)/i,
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
    pattern:
      /\bnot a fan of (?!th)|\bi'?m an? \S+ (?:person|guy|gal)\b|\bdrives? me (?:nuts|crazy|mad)\b|\bpet peeve\b|\bi'?m (?:sick|tired) of (?!th)|\b(?:more|not) (?:to )?my (?:taste|style)\b|\bin my book\b|\b(?:sort|kind) of person\b|\bsuits me best\b/i,
    unless: /\b(?:this|it) drives/i,
  },
  {
    example: "I'd much rather have small commits.",
    pattern: /\bi'd (?:(?:always|much) (?:rather|take)\b|sooner\b|rather you\b.* than\b)|^prefer \S+.* (?:to|over) /i,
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
    example: 'Our tests stick to the standard library.',
    pattern:
      /\bour(?: \w+){1,2} (?:stick to|always|never|only|don't use|go through)\b|\b(?:this is|we're|we are) an? \S+ (?:house|shop)\b|^this team (?:uses|writes|prefers)\b|\bsomething we (?:use|do)\b|^our code(?:base)? is\b.*\bthroughout\b|^we (?:don't|never) .*\bhere\b|\b(?:isn't|aren't|not) (?:really )?(?:done|a thing) (?:here|in our)\b/i,
    unless: /\b(?:customers|users|clients|people)\b/i,
  },
  {
    example: 'PRs here target develop.',
    pattern: /^\w+s(?: \w+)? here (?!are \w+ing|look|seem)\w+|^this (?:project|repo|codebase) (?:is on|uses)\b/i,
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
