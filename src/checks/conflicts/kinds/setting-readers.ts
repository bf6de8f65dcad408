import { isPresent } from '../../../memory/collections.ts';
import { numberOf } from '../reading/amounts.ts';
import type { Statement } from '../reading/statements.ts';
import { isBrief } from '../reading/topic.ts';
import { CHOICES } from '../tables/choices.ts';
import { VERSIONED_PRODUCTS } from '../tables/scopes.ts';
import { labelled, type Setting } from './setting.ts';

type Reader = (text: string, statement: Statement) => Setting | Setting[] | undefined;

const BRANCH = String.raw`[\x60*]*\b(main|master|develop|development|dev|trunk|staging|next|release|integration|stable)\b(?![/-])`;

function first(text: string, name: string, ...patterns: RegExp[]): Setting | undefined {
  const written = patterns.map((pattern) => pattern.exec(text)?.[1]).find(isPresent);
  return written === undefined ? undefined : { name, value: written.toLowerCase(), written };
}

const port: Reader = (text) => {
  const found = first(
    text,
    'the port',
    /(?:\bport\W{0,3}(?:(?:for (?:\w+ ){1,3})?is |=)?|localhost:|127\.0\.0\.1:|(?:listens?|runs?|serve[ds]?|binds?|is) (?:on|to|at) :?(?=\d{4})| :|\s-p )`?(\d{2,5})\b(?![:.]\d)/i,
  );
  return found && { ...found, isOwned: true };
};

const version: Reader = (own, statement) => {
  const text = labelled(own, statement)
    .replace(/minimum supported rust version|MSRV is Rust/i, 'MSRV')
    .replace(/(?<=OS) deployment target/, '')
    .replace(/`(\w+)`(?= is\b)/, '$1');
  const found: Setting[] = [];
  for (const match of text.matchAll(
    /(?<![\w-])([.A-Za-z][\w.]*?)(?: version\b[^\d.;]{0,24}?|[,:]? +v?|@v?| ?>=? ?|(?: is| sits| stays|'s)(?: at)? )\**((?:\d{1,2}|\d{4}(?=\.))(?:\.\d+){0,2})(?![\d%]|\.\d| ?(?:ms|s|times|files?|tests?)\b| (?!required|pinned|installed|needed)\w+ed\b)(\.x)?(\+|[-–]\d| or (?:later|newer|higher|above))?/g,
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
        value: name === 'the java version' ? value.replace(/^1\./, '') : value,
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
  const saysNothingElse = /^\W*(?:always )?use (?:\S+ )?(?:tabs|spaces)(?:, (?:not|never) (?:tabs|spaces))?\W*$/i.test(
    statement.text,
  );
  if (!saysNothingElse && !/\bindent/i.test(`${statement.frame.text} ${statement.text}`)) return undefined;
  const [, width, kind] = /(?:\b(\d|two|three|four|eight)[ -])?\b(tabs?|spaces?)\b/i.exec(text) ?? [];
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
    /\b(?:line|column)[ -](?:length|width|limit)|\b(?:lines?|wrap\w*)\b.*(?<!-)\b(?:char\w*|col(?:umn)?s?)\b|\b(?:char\w*|col\w*)\b.*\blines?\b|print ?width/i.test(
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
  return { name, value, written: value };
};

const choice: Reader = (text, statement) => {
  const whole = labelled(text, statement);
  for (const { name, values, about, isOwned } of CHOICES) {
    const [match, another] = [...whole.matchAll(values)];
    if (!match || another || (about && !about.test(`${statement.frame.text} ${statement.text}`))) continue;
    const written = match.slice(1).find(isPresent) ?? match[0];
    const value = written.toLowerCase().replace(/^0|\.0$|[^a-z\d]/g, '');
    return { name, value, written, isOwned };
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
];
