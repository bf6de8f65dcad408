import { isPresent } from '../../../memory/collections.ts';
import { maskCode } from '../clauses.ts';
import type { Statement } from '../statements.ts';
import { CHOICES } from '../tables/choices.ts';
import { VERSIONED_PRODUCTS } from '../tables/scopes.ts';
import { isBrief } from '../topic.ts';
import { inProse, labelled, ownedBy, ownerIn, type Setting } from './setting.ts';

type Reader = (text: string, statement: Statement) => Setting | Setting[] | undefined;

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = String.raw`(?<![\w.:/#+−-])(\d[\d,]*(?:\.\d+)?|${NUMBER_WORDS.slice(2).join('|')})`;
const UNITS: readonly (readonly [RegExp, string, number])[] = [
  [/^(?:ms|milliseconds?)$/i, 'duration', 1],
  [/^(?:s|secs?|seconds?)$/i, 'duration', 1000],
  [/^(?:m|[Mm]ins?|[Mm]inutes?)$/, 'duration', 60_000],
  [/^(?:h|hrs?|hours?)$/i, 'duration', 3_600_000],
  [/^(?:d|days?)$/i, 'duration', 86_400_000],
  [/^weeks?$/i, 'duration', 7 * 86_400_000],
  [/^months?$/i, 'duration', 30 * 86_400_000],
  [/^years?$/i, 'duration', 365 * 86_400_000],
  [/^k(?:i?b|i)$/i, 'size', 1],
  [/^(?:[Mm](?:i?[Bb]|i)|M)$/, 'size', 1024],
  [/^g(?:i?b|i)?$/i, 'size', 1024 ** 2],
  [/^(?:%|percent)$/i, 'share', 1],
];
const IS_LIMIT =
  /\b(?:max\w*|min\w*|limit\w*|at most|at least|up to|no more than|under|cap|capped|timeout|times? out|ttl|expires?|retr(?:y|ies)|size|retention|retained|interval|threshold|budget|default)\b/i;
/** A count that was taken on some day sets nothing. */
const MEASURED =
  /\b(?:passing|passed|failing|total|currently|so far|as of|about|around|roughly|pending|received)\b|[~±]\d|\d\+/i;
const MOST_OWNER_TERMS = 6;
const BRANCH = String.raw`[\x60*]*\b(main|master|develop|development|dev|trunk|staging|next|release|integration|stable)\b(?![/-])`;

const numberOf = (written: string): number =>
  NUMBER_WORDS.includes(written.toLowerCase())
    ? NUMBER_WORDS.indexOf(written.toLowerCase())
    : Number(written.replaceAll(',', ''));

function first(text: string, name: string, ...patterns: RegExp[]): Setting | undefined {
  const written = patterns.map((pattern) => pattern.exec(text)?.[1]).find(isPresent);
  return written === undefined ? undefined : { name, value: written.toLowerCase(), written };
}

const port: Reader = (text, statement) => {
  const found = first(
    text,
    'the port',
    /(?:\bport\W{0,3}(?:(?:for (?:\w+ ){1,3})?is |=)?|localhost:|127\.0\.0\.1:|(?:listens?|runs?|serve[ds]?|binds?|is) (?:on|to|at) :?(?=\d{4})| :|\s-p )`?(\d{2,5})\b(?![:.]\d)/i,
  );
  return found && { ...found, ...ownedBy(labelled(text, statement).replace(/`[^`]* [^`]*`|\S+:\/\/\S+/g, '')) };
};

const version: Reader = (own, statement) => {
  const text = labelled(own, statement)
    .replace(/minimum supported rust version|MSRV is Rust/i, 'MSRV')
    .replace(/(?<=OS) deployment target/, '')
    .replace(/`(\w+)`(?= is\b)/, '$1');
  const found: Setting[] = [];
  for (const match of text.matchAll(
    /(?<![\w-])([.A-Za-z][\w.]*?)(?: version\b[^\d.;]{0,24}?|[,:]? +v?|@v?| ?>=? ?|(?: is| sits| stays|'s)(?: at)? )\**((?:\d{1,2}|\d{4}(?=\.))(?:\.\d+){0,2})(?![\d%]|\.\d| ?(?:ms|s|times|files?|tests?)\b| (?!required|pinned|installed|needed)\w+ed\b)(\.x)?(\+| or (?:later|newer|higher|above))?/g,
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
      found.push({
        name,
        value,
        written: value,
        isFloor: floor !== undefined || whole.includes('>') || /at least|minimum|msrv/i.test(text),
      });
  }
  if (found.length > 0) return found;
  const [, file, value] =
    /([A-Za-z][\w-]*?)-(\d+\.\d+\.\d+)[\w.-]*\.(?:jar|war|whl|tgz|zip|tar\.gz)\b/.exec(text) ?? [];
  return value ? { name: `the version of ${file}`, value, written: value } : undefined;
};

const branch: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  const isTarget = /\b(?:PRs?|pull requests?|MRs?|merge requests?)\b/i.test(statement.text);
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

const quotes: Reader = (text, statement) =>
  isBrief(statement) && !/\b(?:fine|ok|works?)\b/i.test(text)
    ? first(text, 'quotes', /\b(single|double)[ -]quote/i)
    : undefined;

const lineLength: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  const isAbout =
    /\b(?:line|column)[ -](?:length|width|limit)|\b(?:lines?|wrap\w*)\b.*\b(?:char\w*|col\w*)|\b(?:char\w*|col\w*)\b.*\blines?\b|print ?width/i.test(
      whole,
    );
  return isAbout ? first(text, 'the line length', /(?<![\w.])(\d{2,3})\b/) : undefined;
};

const coverage: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  return /\bcoverage\b/i.test(whole) &&
    !/\d\.\d+ ?%/.test(text) &&
    /threshold|minimum|least|must|above|require|target|gate|floor|needs?\b/i.test(whole)
    ? first(text, 'the coverage threshold', /(\d{2,3}) ?%/)
    : undefined;
};

const variable: Reader = (text, statement) => {
  const [, name, value] =
    /\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)`?(?: ?= ?|:? (?:is|(?:should|must|ought to|has to|needs to) be|to|is set to|defaults to|stays at) |: )[`"']?(\d+(?:\.\d+)?\b|[\w.:/-]+(?=[`"']))/.exec(
      labelled(text, statement),
    ) ?? [];
  if (!name || !value || statement.block.kind === 'code') return undefined;
  // `DEBUG_LEVEL=2 make test` sets it for one run.
  if (new RegExp(`${name}=\\S+ +[\\w./]`).test(text.replace(/`[^`]*$/, ''))) return undefined;
  const purpose = ownerIn(text.replace(name, ''));
  return { name, value, written: value, ...(purpose.length > 2 && { purpose }) };
};

/** A sentence with many numbers, or with many words, is a report. */
const isPlain = (statement: Statement): boolean =>
  isBrief(statement) && (statement.text.match(/(?<![\w.:])\d[\d.,:]*/g)?.length ?? 0) <= 2;

const quantity: Reader = (own, statement) => {
  const text = inProse(own).replace(
    /\b(?:an?|one)(?: full| whole)? (?=(?:minute|hour|day|week|month|year)\b\W*$)|^one (?=\w+ is\b)/i,
    '1 ',
  );
  const whole = labelled(own, statement).replace(own, () => text);
  const [match, another] = [...maskCode(text).matchAll(new RegExp(`${NUMBER}[ -]?(%|[a-z]+\\b)?`, 'gi'))];
  if (!match || another || MEASURED.test(whole) || !isPlain(statement)) return undefined;
  const [written, number = '', unit = ''] = match;
  const [, kind = 'number', scale = 1] = UNITS.find(([pattern]) => pattern.test(unit)) ?? [];
  const { owner = [], qualifiers } = ownedBy(whole.replace(kind === 'number' ? number : written, '§'));
  const isSetting = IS_LIMIT.test(whole) || /\b(?:must|should|of|than)\b/.test(whole);
  // Any sentence may count something, so a bare number needs a few words that say what it is of.
  if (!isSetting && (owner.length < 2 || owner.length > MOST_OWNER_TERMS || /^\W*\d/.test(text.replace(/^\S+$/, ''))))
    return undefined;
  return {
    name: `the ${kind}`,
    value: String(numberOf(number) * scale),
    written: kind === 'number' ? number : written,
    owner,
    qualifiers,
  };
};

const choice: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  for (const { name, values, about, isOwned } of CHOICES) {
    const [match, another] = [...whole.matchAll(values)];
    if (!match || another || (about && !about.test(`${statement.frame} ${statement.text}`))) continue;
    if (isOwned && !isPlain(statement)) continue;
    const written = match.slice(1).find(isPresent) ?? match[0];
    const value = written.toLowerCase().replace(/^0|\.0$|[^a-z\d]/g, '');
    return { name, value, written, ...(isOwned && ownedBy(whole.replace(match[0], '§').replace(about ?? '', ''))) };
  }
  return undefined;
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
  choice,
  quantity,
];
