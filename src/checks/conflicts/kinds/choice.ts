import { perObject, unique } from '../../../memory/collections.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import type { Clause } from '../reading/clauses.ts';
import { isOpposite, isSame, type Mention, mentionsIn } from '../reading/fillers.ts';
import { isRare } from '../reading/lexicon.ts';
import { neighboursOf, type Statement } from '../reading/statements.ts';
import {
  among,
  countAmong,
  shareOf,
  sizeOf,
  subjectOf,
  telling,
  termsIn,
  topicOf,
  widerTopicOf,
} from '../reading/topic.ts';
import type { Word } from '../reading/words.ts';
import { swapValue } from '../rewording.ts';
import { ASKING, SURROUNDINGS } from '../tables/alternatives.ts';
import type { Signs } from '../tables/points.ts';
import { MEASURED } from '../tables/report-words.ts';
import { SCOPE_WORDS } from '../tables/scopes.ts';
import { CEILING, FLOOR } from '../tables/units.ts';
import { stancesIn } from './stance-claims.ts';
import { valueKind } from './value.ts';

/** That some number, name, path or word is the one for a subject. */
interface ChoiceClaim extends Claim, Mention {
  readonly clause: Clause;
  readonly subject: readonly Word[];
}

const MOST_WORDS = { rule: 10, memory: 12 };
/** The vaguer a filler, the more of the rule's subject the memory must have. */
const LEAST_SHARE = { word: 0.3, amount: 0.4, path: 0.4, name: 0.4, noun: 0.6 };
const SHARE_FOR_TWO_WORDS = 0.15;

function read(statement: Statement, side: 'rule' | 'memory'): ChoiceClaim[] {
  if (!statement.holdsNow || sizeOf(statement) > MOST_WORDS[side]) return [];
  return mentionsIn(statement)
    .filter(({ use, sort, clause }) => use === 'chosen' && !(sort === 'amount' && MEASURED.test(clause.text)))
    .map((mention) => {
      const subject = subjectOf(statement).filter((word) => !mention.words.includes(word));
      const terms = termsIn(telling([...subject, ...statement.frame.words]));
      return { ...mention, statement, subject, keys: [...terms].map((term) => `${mention.family} ${term}`) };
    });
}

const sortOf = (rule: ChoiceClaim, memory: ChoiceClaim): Mention['sort'] =>
  memory.sort === 'noun' ? 'noun' : rule.sort;

function shareSubject(rule: ChoiceClaim, memory: ChoiceClaim): boolean {
  const there = widerTopicOf(memory.statement);
  const bonus = countAmong(rule.subject, topicOf(memory.statement)) >= 2 ? SHARE_FOR_TWO_WORDS : 0;
  if (shareOf(rule.subject, there) + bonus < LEAST_SHARE[sortOf(rule, memory)]) return false;
  // "Mobile" says where a value holds, not what it is of.
  const shared = among(rule.subject, there);
  return rule.sort !== 'amount' || shared.length === 0 || !shared.every(({ text }) => SCOPE_WORDS.has(text));
}

const mentionsNear = perObject((statement: Statement): Mention[] => neighboursOf(statement).flatMap(mentionsIn));
const textNear = perObject((statement: Statement): string =>
  neighboursOf(statement)
    .map(({ text }) => text.toLowerCase())
    .join(' '),
);

const namesNearby = (statement: Statement, { sort, value }: Mention): boolean =>
  sort !== 'word' && sort !== 'amount' && textNear(statement).includes(value);

/** A sentence that also gives the other's choice, and does not refuse it, knows of both. */
function alsoGives({ statement }: ChoiceClaim, other: ChoiceClaim): boolean {
  const same = mentionsNear(statement).filter((mention) => isSame(mention, other));
  return same.length > 0 ? same.some(({ use }) => use !== 'refused') : namesNearby(statement, other);
}

const knowOfBoth = (rule: ChoiceClaim, memory: ChoiceClaim): boolean =>
  rule.sort === 'word'
    ? alsoGives(memory, rule) && alsoGives(rule, memory)
    : alsoGives(memory, rule) || alsoGives(rule, memory);

/** Positive for a ceiling, negative for a floor: one thing may well have both. */
const boundOf = ({ statement: { text } }: ChoiceClaim): number => Number(CEILING.test(text)) - Number(FLOOR.test(text));

const hasNamedSetting = ({ statement }: ChoiceClaim): boolean => valueKind.read(statement, 'rule').length > 0;

/** Where both give a setting with a name, that kind knows better. */
const areOtherSettings = (rule: ChoiceClaim, memory: ChoiceClaim): boolean =>
  (rule.sort === 'amount' && boundOf(rule) * boundOf(memory) < 0) || (hasNamedSetting(rule) && hasNamedSetting(memory));

const bansWordOf = (own: ChoiceClaim, other: ChoiceClaim): boolean =>
  stancesIn(own.statement).some(({ isAgainst, point }) => isAgainst && countAmong(point, termsIn(other.subject)) > 0);

/** "Production needs a budget" and "previews go without one" differ twice, and so are two cases. */
const areTwoCases = (rule: ChoiceClaim, memory: ChoiceClaim): boolean =>
  SURROUNDINGS.has(rule.family) && bansWordOf(rule, memory) !== bansWordOf(memory, rule);

const hasNoRival = (own: ChoiceClaim, other: ChoiceClaim): boolean =>
  unique(
    mentionsIn(own.statement)
      .filter((one) => one.family === own.family && one.use === 'chosen' && !namesNearby(other.statement, one))
      .map(({ value }) => value),
  ).length === 1;

const shapeOf = ({ written }: Mention): string =>
  written
    .replace(/[a-z]+/g, 'a')
    .replace(/[A-Z]+/g, 'A')
    .replace(/\d+/g, '0');

function signsOf(rule: ChoiceClaim, memory: ChoiceClaim): Signs {
  const both = (test: (word: Word) => boolean): boolean => rule.words.some(test) && memory.words.some(test);
  return {
    onlyValues: hasNoRival(rule, memory) && hasNoRival(memory, rule),
    sameShape: rule.sort !== 'word' && rule.sort !== 'amount' && shapeOf(rule) === shapeOf(memory),
    bothCode: both(({ code }) => code !== undefined),
    bothRare: both(({ term }) => isRare(term)),
    bothAfterPreposition: both(({ part }) => part === 'circumstance'),
    ruleEndsWithValue: rule.words.some((word) => word === rule.clause.words.at(-1)),
    opposites: isOpposite(rule),
    onAsking: rule.family === ASKING,
    sameWordTurned: rule.written === `not ${memory.written}` || memory.written === `not ${rule.written}`,
  };
}

export const choiceKind: ClaimKind<ChoiceClaim> = {
  read,
  clash(rule, memory) {
    if (
      isSame(rule, memory) ||
      !shareSubject(rule, memory) ||
      knowOfBoth(rule, memory) ||
      areOtherSettings(rule, memory) ||
      areTwoCases(rule, memory)
    )
      return undefined;
    return {
      ground: sortOf(rule, memory),
      why:
        rule.sort === 'word'
          ? `On ${rule.family}, this says "${memory.written}" and the other "${rule.written}".`
          : `This gives ${memory.written} for the same thing, but the other gives ${rule.written}.`,
      signs: signsOf(rule, memory),
      values: [...rule.words, ...memory.words],
      reword: rule.sort === 'amount' ? swapValue(memory.written, rule.written) : undefined,
    };
  },
  supports: (rule, memory) =>
    isSame(rule, memory) && memory.subject.length > 0 && shareOf(memory.subject, topicOf(rule.statement)) > 0.6,
};
