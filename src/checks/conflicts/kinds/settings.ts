import { isPresent } from '../../../memory/collections.ts';
import { stemOf } from '../../../memory/text/terms.ts';
import { maskCode, subjectTerms } from '../clauses.ts';
import type { Statement } from '../statements.ts';
import { FIRM, WEAK_WORDS } from '../tables/grammar.ts';
import { SETTING_WORDS, VERSIONED_PRODUCTS } from '../tables/scopes.ts';

/** A value that a clause gives to something. */
export interface Setting {
  readonly name: string;
  /** In one form, so that "60s" equals "1 minute". */
  readonly value: string;
  readonly written: string;
  /** For a kind of setting that a project has several of, the words that say which. */
  readonly owner?: readonly string[];
  /** "Node 18 or later". */
  readonly isFloor?: boolean;
}

type Reader = (text: string, statement: Statement) => Setting | undefined;

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = String.raw`(?<![\w.:/#-])(\d[\d,]*(?:\.\d+)?|${NUMBER_WORDS.slice(2).join('|')})`;
const UNITS: readonly (readonly [RegExp, string, number])[] = [
  [/^(?:ms|milliseconds?)$/i, 'duration', 1],
  [/^(?:s|secs?|seconds?)$/i, 'duration', 1000],
  [/^(?:m|mins?|minutes?)$/i, 'duration', 60_000],
  [/^(?:h|hrs?|hours?)$/i, 'duration', 3_600_000],
  [/^(?:d|days?)$/i, 'duration', 86_400_000],
  [/^ki?b$/i, 'size', 1],
  [/^mi?b$/i, 'size', 1024],
  [/^gi?b$/i, 'size', 1024 ** 2],
  [/^(?:%|percent)$/i, 'share', 1],
];
const IS_LIMIT =
  /\b(?:max\w*|min\w*|limit\w*|at most|at least|up to|no more than|under|cap|capped|timeout|times? out|ttl|expires?|retr(?:y|ies)|size|retention|retained|interval|threshold|budget|default)\b/i;
const SETTING_TERMS = new Set([...SETTING_WORDS, ...WEAK_WORDS].map(stemOf));
const BRANCH = String.raw`[\x60*]*\b(main|master|develop|development|dev|trunk|staging|next|release)\b(?![/-])`;

const numberOf = (written: string): number =>
  NUMBER_WORDS.includes(written.toLowerCase())
    ? NUMBER_WORDS.indexOf(written.toLowerCase())
    : Number(written.replaceAll(',', ''));

const ownerIn = (text: string): string[] =>
  subjectTerms(text).filter((term) => !/^\d/.test(term) && !SETTING_TERMS.has(term));

/** A label such as "Dev server:" belongs to the value after it. */
const labelled = (text: string, { text: whole }: Statement): string =>
  `${/^[^:;]{1,50}:\W*$/.exec(whole.slice(0, Math.max(0, whole.indexOf(text))))?.[0] ?? ''} ${text}`;

function first(text: string, name: string, ...patterns: RegExp[]): Setting | undefined {
  const written = patterns.map((pattern) => pattern.exec(text)?.[1]).find(isPresent);
  return written === undefined ? undefined : { name, value: written.toLowerCase(), written };
}

const port: Reader = (text, statement) => {
  const found = first(
    text,
    'the port',
    /(?:\bport\W{0,3}(?:is |=)?|localhost:|127\.0\.0\.1:|(?:listens?|runs?|served?|binds?|is) (?:on|to|at) :?(?=\d{4})| :|\s-p )`?(\d{2,5})\b(?![:.]\d)/i,
  );
  return found && { ...found, owner: ownerIn(labelled(text, statement).replace(/`[^`]* [^`]*`|\S+:\/\/\S+/g, '')) };
};

const version: Reader = (own, statement) => {
  const text = labelled(own, statement);
  for (const match of text.matchAll(
    /([.A-Za-z][\w.]*?)(?: version\b[^\d.;]{0,24}?|,? v?|@v?| ?>=? ?| is )\**(\d{1,2}(?:\.\d+){0,2})(?![\d%]|\.\d| ?(?:ms|s|times|files?|tests?)\b| (?!required|pinned|installed|needed)\w+ed\b)(\.x)?(\+| or (?:later|newer|higher|above))?/g,
  )) {
    const [whole, product = '', value = '', , floor] = match;
    const isProduct =
      VERSIONED_PRODUCTS.has(product.toLowerCase()) &&
      (/^\.|[A-Z]/.test(product) || value.includes('.') || /version|@|\b(?:use|on|requires)\b/i.test(text));
    const name = `the ${product
      .toLowerCase()
      .replace(/\.?js$|ql$/, '')
      .replace('jdk', 'java')
      .replace('golang', 'go')} version`;
    if (isProduct)
      return {
        name,
        value,
        written: value,
        isFloor: floor !== undefined || whole.includes('>') || /at least|minimum|msrv/i.test(text),
      };
  }
  const [, file, value] =
    /([A-Za-z][\w-]*?)-(\d+\.\d+\.\d+)[\w.-]*\.(?:jar|war|whl|tgz|zip|tar\.gz)\b/.exec(text) ?? [];
  return value ? { name: `the version of ${file}`, value, written: value } : undefined;
};

const branch: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  const isTarget = /\b(?:PRs?|pull requests?|MRs?|merge requests?)\b/i.test(whole);
  if (isTarget)
    return first(
      whole,
      'the branch for pull requests',
      new RegExp(String.raw`\b(?:against|target(?:s|ing)?|into|to|base)(?: the| is|:)? ${BRANCH}`, 'i'),
    );
  return (
    first(
      whole,
      'the branch for releases',
      /\b(?:releases?|deploys?|deployments?)\b[\w ]{0,24}\b(?:from|off)(?: the| of)? (?:`|(?=main|master|develop|trunk|stable))([\w-]+)/i,
    ) ??
    first(
      whole,
      'the default branch',
      new RegExp(String.raw`\b(?:default|primary|trunk) branch\W*(?:is |here is )?(?:called )?${BRANCH}`, 'i'),
      new RegExp(String.raw`${BRANCH}\W* is (?:the|our) default branch`, 'i'),
    ) ??
    first(
      whole,
      'the branch to start from',
      new RegExp(String.raw`\bbranch(?:es)?\b[\w ]{0,24}\b(?:off|from)(?: of)? ${BRANCH}`, 'i'),
    )
  );
};

const indentation: Reader = (text, statement) => {
  if (!/\bindent/i.test(`${statement.frame} ${statement.text}`)) return undefined;
  const [, width, kind] = new RegExp(String.raw`(?:${NUMBER}[ -])?\b(tabs?|spaces?)\b`, 'i').exec(text) ?? [];
  const bareWidth = /\b(?:width|size)\D{1,6}(\d)\b/i.exec(text)?.[1];
  if (!kind) return bareWidth ? { name: 'indentation', value: `spaces.${bareWidth}`, written: bareWidth } : undefined;
  const value = /^tab/i.test(kind) ? 'tabs' : width ? `spaces.${numberOf(width)}` : 'spaces';
  return { name: 'indentation', value, written: value === 'tabs' || !width ? kind : `${width} spaces` };
};

const quotes: Reader = (text) => first(text, 'quotes', /\b(single|double)[ -]quote/i);

const lineLength: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  const isAbout =
    /\bline[ -](?:length|width|limit)|\b(?:lines?|wrap\w*)\b.*\b(?:char\w*|col\w*)|\b(?:char\w*|col\w*)\b.*\blines?\b|print ?width/i.test(
      whole,
    );
  return isAbout ? first(text, 'the line length', /(?<![\w.])(\d{2,3})\b/) : undefined;
};

const coverage: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  return /\bcoverage\b/i.test(whole) &&
    /threshold|minimum|least|must|above|require|target|gate|floor|needs?\b/i.test(whole)
    ? first(text, 'the coverage threshold', /(\d{2,3}) ?%/)
    : undefined;
};

const variable: Reader = (text, statement) => {
  const [, name, value] =
    /\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)`?(?: ?= ?|:? (?:is|should be|must be|to|is set to|defaults to) |: )[`"']?(\d+(?:\.\d+)?\b|[\w.:/-]+(?=[`"']))/.exec(
      labelled(text, statement),
    ) ?? [];
  // `DEBUG_LEVEL=2 make test` sets it for one run.
  const isForOneCommand = new RegExp(`${name}=\\S+ +[\\w./]`).test(text.replace(/`[^`]*$/, ''));
  return name && value && !isForOneCommand && statement.block.kind !== 'code'
    ? { name, value, written: value }
    : undefined;
};

const quantity: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  const [match, another] = [...maskCode(text).matchAll(new RegExp(`${NUMBER}[ -]?(%|[a-z]+\\b)?`, 'gi'))];
  if (!match || another || !(IS_LIMIT.test(whole) || FIRM.test(whole) || /\b(?:should|of|than)\b/.test(whole)))
    return undefined;
  const [written, number = '', unit = ''] = match;
  const [, kind = 'number', scale = 1] = UNITS.find(([pattern]) => pattern.test(unit)) ?? [];
  const owner = ownerIn(whole.replace(kind === 'number' ? number : written, ' '));
  return {
    name: `the ${kind}`,
    value: String(numberOf(number) * scale),
    written: kind === 'number' ? number : written,
    owner,
  };
};

/** The first that understands a clause reads it. */
export const SETTING_READERS: readonly Reader[] = [
  variable,
  port,
  version,
  branch,
  indentation,
  quotes,
  lineLength,
  coverage,
  quantity,
];
