import { countShared } from '../../../memory/collections.ts';
import { escapeRegExp, wording } from '../../../memory/text/words.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import type { Clause } from '../clauses.ts';
import type { Statement } from '../statements.ts';
import { GENERAL_TERMS } from '../tables/general-words.ts';
import { SPECIAL_TEXT } from '../tables/scopes.ts';
import { specific } from '../topic.ts';
import type { Setting } from './setting.ts';
import { SETTING_READERS } from './setting-readers.ts';

interface ValueClaim extends Claim, Setting {}

/** Settings of which a project has one, so that two notes that differ on it cannot both be right. */
const ONE_PER_PROJECT = /port|branch|indentation|line length|coverage|quotes/;
const UNNAMED = /^the (?:number|duration|size|share)$/;
const UPPER = /\b(?:limit|max|maximum|at most|up to)\b/i;
const LOWER = /\b(?:request(?= (?:for|is|of)\b)|min|minimum|at least)\b/i;
const LAYOUT = /indentation|line length|quotes/;

/** Positive for a ceiling, negative for a floor: one thing may well have both. */
const boundOf = ({ statement: { text } }: ValueClaim): number => Number(UPPER.test(text)) - Number(LOWER.test(text));

function isSameValue(rule: ValueClaim, memory: ValueClaim): boolean {
  const [a, b] = [`${rule.value}.`, `${memory.value}.`];
  const order = rule.value.localeCompare(memory.value, 'en', { numeric: true });
  return (
    a.startsWith(b) || b.startsWith(a) || (rule.isFloor !== memory.isFloor && (rule.isFloor ? order < 0 : order > 0))
  );
}

const sharedOwner = ({ owner = [] }: ValueClaim, other: ValueClaim): string[] =>
  owner.filter((term) => other.owner?.includes(term));

function isSameSetting(rule: ValueClaim, memory: ValueClaim): boolean {
  if (LAYOUT.test(rule.name))
    return (
      SPECIAL_TEXT.exec(rule.statement.text)?.[0].toLowerCase() ===
      SPECIAL_TEXT.exec(memory.statement.text)?.[0].toLowerCase()
    );
  if (rule.owner && boundOf(rule) * boundOf(memory) < 0) return false;
  if (rule.purpose && memory.purpose) return countShared(rule.purpose, new Set(memory.purpose)) > 0;
  if (!rule.owner || !memory.owner) return true;
  const shared = sharedOwner(rule, memory);
  const [fewer = [], more = []] = [rule.owner, memory.owner]
    .map((owner) => owner.filter((term) => !shared.includes(term) && !GENERAL_TERMS.has(term)))
    .sort((a, b) => a.length - b.length);
  if (shared.every((term) => GENERAL_TERMS.has(term))) return false;
  if (rule.name === 'the time of day' && shared.length < 2) return false;
  const mayDiffer = shared.length >= 2 || !UNNAMED.test(rule.name) ? 1 : 0;
  if (fewer.length === 0 && specific(more).length <= mayDiffer) return true;
  // The other words may be only the two sentences' verbs.
  const qualifiers = [rule, memory].flatMap((claim) => claim.qualifiers ?? []);
  const others = [...fewer, ...more];
  return shared.length >= 2 && others.length <= shared.length && !others.some((term) => qualifiers.includes(term));
}

const alsoGives = ({ statement }: ValueClaim, { written }: ValueClaim): boolean =>
  statement.clauses.some(
    ({ text, isNegative }) =>
      !isNegative && wording(`${text} ${text.replace(/\.\d+/g, '')}`).includes(wording(written)),
  );

function settingsIn({ text, role, isNegative }: Clause, statement: Statement): Setting[] {
  if (role !== 'main' || (isNegative && !/\b(?:exceed|above|over|past|beyond|than)\b/i.test(text))) return [];
  for (const read of SETTING_READERS) {
    const found = read(text, statement);
    if (found) return [found].flat();
  }
  return [];
}

export const valueKind: ClaimKind<ValueClaim> = {
  read: (statement) =>
    (statement.holdsNow ? statement.clauses : [])
      .flatMap((clause) => settingsIn(clause, statement))
      .map((setting) => ({
        ...setting,
        statement,
        keys: setting.owner?.map((term) => `${setting.name} ${term}`) ?? [setting.name],
      })),
  clash(rule, memory) {
    // A side that gives the other's value as well is comparing the two, or making an exception.
    const namesBoth = alsoGives(memory, rule) || alsoGives(rule, memory);
    if (isSameValue(rule, memory) || !isSameSetting(rule, memory) || (namesBoth && rule.name !== 'indentation'))
      return undefined;
    const name = UNNAMED.test(rule.name) ? 'the same setting' : rule.name;
    return {
      why: `This gives ${memory.written} for ${name}, but the other gives ${rule.written}.`,
      restsOn: UNNAMED.test(rule.name) ? sharedOwner(rule, memory) : undefined,
      reword: (text) =>
        text.replace(new RegExp(`(?<![\\w.])${escapeRegExp(memory.written)}(?!\\w|\\.\\d)`, 'g'), () => rule.written),
    };
  },
  supports: (rule, memory) => isSameValue(rule, memory) && isSameSetting(rule, memory),
  binds: ({ name, owner }, other) => ONE_PER_PROJECT.test(name) && (!other || owner?.length === other.owner?.length),
};
