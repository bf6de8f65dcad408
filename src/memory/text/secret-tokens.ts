import { once } from '../collections.ts';
import { FURTHER_TOKENS } from './secret-patterns.ts';
import { type Span, spanOfMatch } from './spans.ts';

export interface Secret extends Span {
  readonly kind: string;
}

/** What we use of a secretlint rule. Its own engine is asynchronous, and masking cannot wait. */
interface Rule {
  readonly meta: { readonly id: string };
  create(context: object, options: object): { file(source: { content: string; filePath: string }): void };
}
type Messages = Record<string, { en(props: object): string }>;

/** An account's number is no credential, and the other rule reports the wrong range; the words around its value find it. */
const PASSED_OVER = /^AWS (?:Account ID|Secret)/;

const SHORTEST_TOKEN = 20;
const LONG_WORD = new RegExp(`\\b[\\w+-]{${SHORTEST_TOKEN}}`);
const LEAPS = Array.from({ length: SHORTEST_TOKEN }, (_, back) => `${'[^]'.repeat(SHORTEST_TOKEN - 1 - back)}[^\\w+-]`);
/** Passes over words too short for a token. It leaps to the farthest break within that length, and so reads few characters. */
const SHORT_WORDS = new RegExp(`(?:${LEAPS.join('|')}){0,1000}`, 'y');
/** A piece of a name in camel case. Random letters seldom have a vowel in each. */
const SPOKEN = '(?:[AEIOU]|[A-Z](?=[a-z]{0,3}[aeiouy]))[a-z]{1,14}';
const NAMES = [
  '[A-Z]{1,15}',
  '[A-Z]?[a-z]{1,22}(?:[A-Z][a-z]{1,19}){0,8}',
  `(?:[a-z]{2,14})?(?:${SPOKEN}){0,6}(?:[A-Z]{1,4}|\\d[dD])(?:${SPOKEN}){0,6}`,
];
/** Seven or more letters and digits in a row that are no word, and no name made of words. */
const MADE_BY_MACHINE = new RegExp(`(?<![A-Za-z\\d])(?!(?:${NAMES.join('|')})\\d{0,4}(?![A-Za-z\\d]))[A-Za-z\\d]{7}`);
const HASH_OR_UUID = /(?<![\w-])[\da-f-]{20,64}(?![\w-])/g;
/** Tokens hold none of these, so the rules need see only the word between them. */
const OUTSIDE_TOKEN = /[^\w+/=.:-]/;

const presetSearch = once(() => {
  const { rules }: { rules: Rule[] } = require('@secretlint/secretlint-rule-preset-recommend');
  let found: Secret[] = [];
  const context = {
    // A message reads "found KIND: VALUE".
    createTranslator: (messages: Messages) => (id: string) => /found ([^:(]+)/.exec(messages[id]?.en({}) ?? '')?.[1],
    report: ({ message = 'token', range: [start, end] }: { message?: string; range: [number, number] }) =>
      PASSED_OVER.test(message) || found.push({ kind: message, start, end }),
  };
  const searches = rules
    .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
    .map((rule) => rule.create(context, { enableIDScanRule: true }));
  return (content: string): Secret[] => {
    found = [];
    for (const search of searches) search.file({ content, filePath: 'note.md' });
    return found;
  };
});

/** The words that could hold a token. Most texts have none, and then the rules are never loaded. */
function suspectsIn(text: string): Span[] {
  const suspects: Span[] = [];
  for (let end = 0; end + SHORTEST_TOKEN <= text.length; ) {
    SHORT_WORDS.lastIndex = end;
    SHORT_WORDS.test(text);
    let start = SHORT_WORDS.lastIndex;
    end = start;
    while (start > 0 && !OUTSIDE_TOKEN.test(text.charAt(start - 1))) start--;
    while (end < text.length && !OUTSIDE_TOKEN.test(text.charAt(end))) end++;
    const word = text.slice(start, end);
    if (LONG_WORD.test(word) && MADE_BY_MACHINE.test(word.replace(HASH_OR_UUID, ''))) suspects.push({ start, end });
  }
  return suspects;
}

/** A web token for the anonymous role is handed to every browser. */
const isPublicKey = (token: string): boolean =>
  token.startsWith('eyJ') && Buffer.from(token.split('.')[1] ?? '', 'base64url').includes('"role":"anon"');

/** The credentials that their own shape gives away. */
export function tokensIn(text: string): Secret[] {
  return suspectsIn(text).flatMap(({ start: base, end }) => {
    const word = text.slice(base, end);
    const further = FURTHER_TOKENS.flatMap(([kind, pattern]) =>
      [...word.matchAll(pattern)].map((match) => ({ kind, ...spanOfMatch(match) })),
    );
    return [...presetSearch()(word), ...further]
      .filter(({ start, end }) => MADE_BY_MACHINE.test(word.slice(start, end)) && !isPublicKey(word.slice(start, end)))
      .map(({ kind, start, end }) => ({ kind, start: base + start, end: base + end }));
  });
}
