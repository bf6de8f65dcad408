import { perObject } from '../../../memory/collections.ts';
import { wording } from '../../../memory/text/words.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import type { Clause } from '../reading/clauses.ts';
import { isUndoing } from '../reading/orders.ts';
import type { Statement } from '../reading/statements.ts';
import { areAmong, countAmong, subjectOf, telling, termsIn, topicOf } from '../reading/topic.ts';
import type { Word } from '../reading/words.ts';
import { swapValue } from '../rewording.ts';
import { OPENS_FIRMLY } from '../tables/order-words.ts';
import { SPECIAL_TEXT } from '../tables/scopes.ts';
import type { Setting } from './setting.ts';
import { SETTING_READERS } from './setting-readers.ts';

interface ValueClaim extends Claim, Setting {}

/** Settings of which a project has one, so that two notes that differ on it cannot both be right. */
const ONE_PER_PROJECT = /^(?:the (?:port|line length|coverage threshold|(?:default )?branch.*)|indentation|quotes)$/;
const LAYOUT = /^(?:indentation|the line length|quotes)$/;

function isSameValue(rule: ValueClaim, memory: ValueClaim): boolean {
  const [a, b] = [`${rule.value}.`, `${memory.value}.`];
  const order = rule.value.localeCompare(memory.value, 'en', { numeric: true });
  return (
    a.startsWith(b) || b.startsWith(a) || (rule.isFloor !== memory.isFloor && (rule.isFloor ? order < 0 : order > 0))
  );
}

const specialTextOf = ({ statement }: ValueClaim): string | undefined =>
  SPECIAL_TEXT.exec(statement.text)?.[0].toLowerCase();

const alsoGives = ({ statement }: ValueClaim, { written }: ValueClaim): boolean =>
  statement.clauses.some(
    ({ text, isNegative }) =>
      !isNegative && wording(`${text} ${text.replace(/\.\d+/g, '')}`).includes(wording(written)),
  );

function settingsIn({ text, role, isNegative, terms }: Clause, statement: Statement): Setting[] {
  if (role !== 'main' || isUndoing(terms) || (isNegative && !/\b(?:exceed|above|over|past|beyond|than)\b/i.test(text)))
    return [];
  for (const read of SETTING_READERS) {
    const found = read(text, statement);
    if (found) return [found].flat();
  }
  return [];
}

const valueWordsOf = ({ statement, written }: ValueClaim): Word[] =>
  subjectOf(statement).filter(({ text }) => wording(written).includes(` ${text} `));

function ownerOf(claim: ValueClaim): Word[] {
  const value = valueWordsOf(claim);
  return subjectOf(claim.statement).filter((word) => !value.includes(word));
}

const isAlike = (one: ValueClaim, other: ValueClaim): boolean => areAmong(ownerOf(one), topicOf(other.statement));

const purposeOf = (claim: ValueClaim): Word[] =>
  (claim.name === 'the case' ? ownerOf(claim) : telling(ownerOf(claim))).filter(
    ({ code, text }) =>
      code === undefined && !/^(?:port|listens?|localhost|local|nam(?:e[sd]?|ing)|prefix\w*)$/.test(text),
  );

/** Storybook's port is not the dev server's, and a variable may be set one way for releases and another for tests. */
function haveOtherPurposes(rule: ValueClaim, memory: ValueClaim): boolean {
  const [one, other] = [purposeOf(rule), purposeOf(memory)];
  const least = rule.isOwned ? 1 : /^[A-Z\d_]+$/.test(rule.name) ? 2 : Number.POSITIVE_INFINITY;
  // "The API database" is not the API.
  const namesAPart = (whole: Word[], part: Word[]): boolean =>
    rule.name === 'the port' &&
    whole.length === 1 &&
    part.length > 1 &&
    part[0]?.term === whole[0]?.term &&
    part[1]?.phrase === part[0]?.phrase &&
    !/^(?:server|service)$/.test(part[1]?.text ?? '');
  return (
    (Math.min(one.length, other.length) >= least && countAmong(one, termsIn(other)) === 0) ||
    namesAPart(one, other) ||
    namesAPart(other, one)
  );
}

/** A side that gives the other's value as well is comparing the two, or making an exception. */
const namesBoth = (rule: ValueClaim, memory: ValueClaim): boolean =>
  rule.name !== 'indentation' && (alsoGives(memory, rule) || alsoGives(rule, memory));

export const valueKind: ClaimKind<ValueClaim> = {
  read: perObject((statement: Statement) =>
    (statement.holdsNow ? statement.clauses : []).flatMap((clause) =>
      settingsIn(clause, statement).map((setting) => ({ ...setting, statement, clause, keys: [setting.name] })),
    ),
  ),
  clash(rule, memory) {
    const isOtherText = LAYOUT.test(rule.name) && specialTextOf(rule) !== specialTextOf(memory);
    if (isSameValue(rule, memory) || isOtherText || namesBoth(rule, memory) || haveOtherPurposes(rule, memory))
      return undefined;
    return {
      ground: rule.isOwned ? 'ownedSetting' : 'setting',
      why: `This gives ${memory.written} for ${rule.name}, but the other gives ${rule.written}.`,
      values: [rule, memory].flatMap(valueWordsOf),
      reword: rule.name === 'the way to merge' ? undefined : swapValue(memory.written, rule.written),
    };
  },
  supports: isSameValue,
  binds: (claim, other) =>
    (ONE_PER_PROJECT.test(claim.name) ||
      (claim.name.endsWith(' version') && OPENS_FIRMLY.test(claim.statement.text))) &&
    (!other || !claim.isOwned || (isAlike(claim, other) && isAlike(other, claim))),
};
