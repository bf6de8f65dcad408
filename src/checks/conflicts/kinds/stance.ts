import { groupBy, perObject } from '../../../memory/collections.ts';
import { wordsOf } from '../../../memory/text/words.ts';
import type { ClaimKind } from '../claim.ts';
import { isRare } from '../reading/lexicon.ts';
import { givesOrder } from '../reading/orders.ts';
import { neighboursOf, type Statement } from '../reading/statements.ts';
import {
  among,
  areAmong,
  besides,
  countAmong,
  shareOf,
  sizeOf,
  specific,
  subjectOf,
  telling,
  termsIn,
  termsOfClause,
  topicOf,
  weightOf,
  widerTopicOf,
} from '../reading/topic.ts';
import { subjectTerms, type Word } from '../reading/words.ts';
import { DEEDS, EXCUSES, FIRM, OPENS_FIRMLY, UNIVERSAL } from '../tables/order-words.ts';
import type { Signs } from '../tables/points.ts';
import { type StanceClaim, stancesIn } from './stance-claims.ts';

interface Opposed {
  readonly ban: StanceClaim;
  readonly wish: StanceClaim;
  /** What is banned. Of a list, the item that the wish comes nearest to. */
  readonly point: readonly Word[];
  /** The words of that which the wish has too. */
  readonly met: readonly Word[];
}

const MOST_RULE_WORDS = 10;
const NEARLY_HALF = 0.45;

const itemsOf = perObject(({ point }: StanceClaim): Word[][] => [...groupBy(point, ({ item }) => item).values()]);

function oppose(ban: StanceClaim, wish: StanceClaim): Opposed {
  const wished = termsOfClause(wish.clause);
  const [point = []] = itemsOf(ban).toSorted((a, b) => shareOf(b, wished) - shareOf(a, wished));
  return { ban, wish, point, met: among(point, wished) };
}

const stancesNear = (statement: Statement, isAgainst: boolean): StanceClaim[] =>
  neighboursOf(statement)
    .flatMap(stancesIn)
    .filter((claim) => claim.isAgainst === isAgainst);

const bannedNear = perObject((statement: Statement) =>
  termsIn(stancesNear(statement, true).flatMap(({ point }) => point)),
);

const wishedNear = perObject((statement: Statement) =>
  termsIn(stancesNear(statement, false).flatMap(({ clause }) => clause.words)),
);

/** `java.time` and `java.util.Date` share a word, and are two things. */
const areOtherIdentifiers = ({ term, code }: Word, other: Word): boolean =>
  term === other.term &&
  code !== undefined &&
  other.code !== undefined &&
  !other.code.includes(code.replace(/\W+$/, '')) &&
  !code.includes(other.code);

/** Whether they have enough in common to be worth weighing. */
const comeNear = ({ ban, wish, point, met }: Opposed, rule: Statement, memory: Statement): boolean =>
  met.some(({ code, term, weight }) => weight > 0.6 && (code !== undefined || isRare(term))) ||
  countAmong(ban.clause.words, termsOfClause(wish.clause)) >= 2 ||
  shareOf(point, topicOf(wish.statement)) >= NEARLY_HALF ||
  shareOf(subjectOf(rule), topicOf(memory)) >= NEARLY_HALF;

/** A ban on `api.get()` is not broken by other words on the API. */
function bansAnotherCall({ point, wish }: Opposed): boolean {
  const call = /([\w$]+)\(/.exec(point.at(-1)?.code ?? '')?.[1];
  return call !== undefined && !wish.statement.text.toLowerCase().includes(call.toLowerCase());
}

/** "Never delete a test to make the build pass" bans it for that aim alone. */
const bansAnotherAim = ({ ban, wish }: Opposed): boolean =>
  ban.statement.clauses.some(
    ({ opener, words }) => opener.trim() === 'to' && countAmong(words, widerTopicOf(wish.statement)) === 0,
  );

const saysBefore = ({ statement }: StanceClaim): boolean => /\b(?:before|first|without)\b/i.test(statement.text);

/** "Never deploy before the checks" puts two deeds in order, and bans neither. */
const onlyOrders = ({ ban, wish }: Opposed): boolean =>
  OPENS_FIRMLY.test(ban.clause.text) &&
  ban.statement.clauses.some(({ opener }) => opener === 'before') &&
  !saysBefore(wish);

const placeOf = ({ clause }: StanceClaim): string[] =>
  specific(subjectTerms(/ in (?:the )?(\w+s)\W*$/.exec(clause.text)?.[1] ?? ''));

/** "In views" and "in the mocks". */
const bansAnotherPlace = ({ ban, wish }: Opposed): boolean =>
  placeOf(wish).length > 0 && placeOf(ban).some((term) => !widerTopicOf(wish.statement).has(term));

const deniedWordsIn = ({ statement }: StanceClaim): string[] =>
  statement.text.toLowerCase().match(/\b(?:not|never|no) (?:an? |the )?(?!(?:use|be|run|add|need)\b)\w+/g) ?? [];

/** The wish's own sentence bans the same, or denies the very word, however differently its clauses fall. */
const banAlike = ({ ban, wish, point, met }: Opposed): boolean =>
  (met.length === 0 && areAmong(point, bannedNear(wish.statement))) ||
  stancesIn(wish.statement).some(
    (own) => own.isAgainst && telling(own.point).length > 0 && areAmong(own.point, termsOfClause(ban.clause)),
  ) ||
  deniedWordsIn(ban).some((denial) => deniedWordsIn(wish).includes(denial));

/** "Never edit the lock file" is not broken by committing it. */
function bansAnotherDeed({ point: [deed], wish }: Opposed): boolean {
  const [verb = ''] = wordsOf(wish.clause.text);
  const isOther = DEEDS.has(verb) && deed !== undefined && DEEDS.has(deed.text);
  return isOther && !termsOfClause(wish.clause).has(deed.term);
}

const NO_CLASH = [bansAnotherDeed, bansAnotherCall, bansAnotherAim, bansAnotherPlace, onlyOrders, banAlike];

/** A rule that a step is not required does not forbid it. */
const onlyExcuses = ({ isAgainst, clause }: StanceClaim): boolean => isAgainst && EXCUSES.test(clause.text);

/** In a note, these lay nothing down. */
function onlyReports({ isAgainst, clause, statement }: StanceClaim): boolean {
  const { text, clauses } = statement;
  // "**E2E tests**: commands and messages"
  if (!isAgainst) return clause.isLabel && /^\*\*[^`]*\*\*/.test(text) && !FIRM.test(clause.text);
  return (
    // "**Retries:** no limit"
    /^\*\*[^*]+\*\*:? no [^.]*$/i.test(text) ||
    // "Not an error."
    /^not an? /i.test(text) ||
    // "Hardcoded colours instead of variables"
    (clause.role === 'contrast' && /^\w+ed [^.]*$/.test(text) && !givesOrder(statement)) ||
    // "Never load it until it is used"
    clauses.some(({ opener }) => opener === 'until')
  );
}

const saysAllOf = (claim: StanceClaim, other: StanceClaim): boolean =>
  areAmong(subjectOf(other.statement), topicOf(claim.statement));

function signsOf({ ban, wish, point, met }: Opposed, memory: StanceClaim): Signs {
  const wished = wish.clause.words;
  const who = ban.clause.words.filter((word) => !ban.point.includes(word));
  const preferred = stancesNear(ban.statement, false).flatMap((claim) => claim.point);
  const opensWithDenial = /^\W*(?:no|never|don't|do not|avoid)\b/i.test(ban.clause.text);
  return {
    runsWhatIsBanned: met.some(({ term }) => wished.some((word) => word.isProgram && word.term === term)),
    sameCode: met.some(({ code }) => code !== undefined && wished.some((word) => word.code?.includes(code))),
    meetsCaseOfBan: who.length > 0 && shareOf(who, widerTopicOf(wish.statement)) >= 0.5,
    wishIsForAll: UNIVERSAL.test(wish.statement.text),
    banIsVerdict: ban.clause.isNegative && !opensWithDenial && who.every(({ part }) => part !== 'subject'),
    banIsSwitch: point.some(({ isDenied }) => isDenied),
    banIsContrast: ban.clause.role === 'contrast',
    otherIdentifier: met.some((word) => wished.some((other) => areOtherIdentifiers(word, other))),
    // As in "FlashList instead of FlatList for long lists".
    bothWish: ban.clause.role === 'contrast' && shareOf(wished, wishedNear(ban.statement)) > NEARLY_HALF,
    memoryBansOther: ban === memory && shareOf(point, topicOf(wish.statement)) < NEARLY_HALF,
    crosswise: countAmong(besides(preferred, termsOfClause(ban.clause)), bannedNear(wish.statement)) > 0,
    lacksCaseOfBan: weightOf(who) > 0.5 && countAmong(who, widerTopicOf(wish.statement)) === 0,
    lacksBannedName: besides(point, topicOf(wish.statement)).some(({ isName }) => isName),
  };
}

const isPlainOrder = ({ statement, clause, isAgainst }: StanceClaim): boolean =>
  statement.clauses.every((one) => one === clause || one.role === 'condition') &&
  !clause.isLabel &&
  clause.negations === Number(isAgainst) &&
  givesOrder(statement);

/** "Never X" against "Always X". */
const areMirrored = (rule: StanceClaim, memory: StanceClaim): boolean =>
  isPlainOrder(rule) && isPlainOrder(memory) && saysAllOf(rule, memory) && saysAllOf(memory, rule);

function explain({ ban, wish }: Opposed, rule: StanceClaim): string {
  // In "never skip the hooks" it is the wish that reads as a ban.
  if (wish.clause.negations > 0 || !ban.clause.isNegative || wish.point.some(({ isDenied }) => isDenied))
    return 'This goes against what the other says.';
  return ban === rule ? 'This calls for what the other forbids.' : 'This rules out what the other calls for.';
}

export const stanceKind: ClaimKind<StanceClaim> = {
  read: stancesIn,
  clash(rule, memory) {
    if (rule.isAgainst === memory.isAgainst || sizeOf(rule.statement) > MOST_RULE_WORDS) return undefined;
    const opposed = rule.isAgainst ? oppose(rule, memory) : oppose(memory, rule);
    if (!comeNear(opposed, rule.statement, memory.statement)) return undefined;
    if (onlyExcuses(rule) || onlyReports(memory) || NO_CLASH.some((test) => test(opposed))) return undefined;
    return {
      ground: areMirrored(rule, memory) ? 'mirror' : 'stance',
      why: explain(opposed, rule),
      signs: signsOf(opposed, memory),
    };
  },
  supports: (rule, memory) =>
    rule.isAgainst === memory.isAgainst &&
    ((weightOf(rule.clause.words) >= 2 && saysAllOf(memory, rule)) ||
      (sizeOf(memory.statement) > 1 && areAmong(subjectOf(memory.statement), termsOfClause(rule.clause)))),
  binds: (claim, other) =>
    OPENS_FIRMLY.test(claim.statement.text) && (!other || (saysAllOf(claim, other) && saysAllOf(other, claim))),
};
