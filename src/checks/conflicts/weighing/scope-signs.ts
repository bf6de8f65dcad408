import { cached, countShared, perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { maskCode } from '../../../memory/text/mask-code.ts';
import { wordList } from '../../../memory/text/words.ts';
import type { Pair } from '../claim.ts';
import type { Clause } from '../reading/clauses.ts';
import { isSame, type Mention, mentionsIn } from '../reading/fillers.ts';
import { neighboursOf, type Statement, statementsIn } from '../reading/statements.ts';
import { besides, countAmong, termsIn, topicOf } from '../reading/topic.ts';
import { subjectTerms, type Word } from '../reading/words.ts';
import { SURROUNDINGS } from '../tables/alternatives.ts';
import { IMPERATIVES } from '../tables/order-words.ts';
import type { Signs } from '../tables/points.ts';
import { ALLOWS, CONFINING, GIVES_LEAVE, IS_EXCEPTION, OWN_VOCABULARY, PARTS, SCOPE_WORDS } from '../tables/scopes.ts';

type Scope = ReadonlyMap<string, ReadonlySet<string>>;

const FOLDER =
  /(?<![\w/.~$@-])((?:[\w.-]+\/)+(?![\w.*<-])|(?:apps|packages|services|crates|modules|libs)\/[\w-]+(?![\w/.-]))/g;
const NAMED_PART = new RegExp(`([\\w-]+)[\`*]* (${wordList(PARTS).join('|')})s?\\b`, 'gi');

/** What a text limits itself to: a value of a known dimension, a folder, or a named part such as "the billing service". */
function scopeIn(text: string): Map<string, Set<string>> {
  const scope = new Map<string, Set<string>>();
  const add = (dimension: string, value: string): unknown =>
    cached(scope, dimension, () => new Set<string>()).add(value);
  for (const word of maskCode(text)
    .toLowerCase()
    .replace(/\bgo(?= (?:files?|code|sources?)\b)/, 'golang')
    .match(/[a-z0-9]+(?:-[a-z]+)*/g) ?? []) {
    for (const { dimension, value } of SCOPE_WORDS.get(word) ?? []) add(dimension, value);
  }
  for (const [folder] of text.matchAll(FOLDER)) add('folder', folder.split('/').slice(0, 2).filter(Boolean).join('/'));
  for (const [, name = '', part = ''] of text.matchAll(NAMED_PART)) {
    const [term] = subjectTerms(name);
    if (term && !IMPERATIVES.has(name.toLowerCase()))
      add(/^(?:files?|sources?)$/i.test(part) ? 'kind of file' : 'part', term);
  }
  return scope;
}

/** By a statement's heading, and by its own words other than exceptions and reasons. */
const scopeOf = perObject(({ clauses, frame }: Statement): Scope => {
  const own = clauses.filter(({ role, isNegative }) => role === 'main' || (role === 'condition' && !isNegative));
  return scopeIn([frame.text, ...own.map(({ text }) => text)].join(' . '));
});

/** "In CI, not locally" speaks of both. */
const ruledOutBy = perObject(
  ({ clauses }: Statement): Scope =>
    scopeIn(clauses.flatMap(({ role, text }) => (role === 'contrast' ? text : [])).join(' . ')),
);

/** What a rule holds for alone: what its heading, its opening ("On Linux, …") or its file's `paths` name. */
const confinementOf = perObject(({ text, frame, document }: Statement): string[] => {
  const opening = /^\W*(?:in|on|for|under|inside)\b(?! this )[^,:]{1,30}/i.exec(text)?.[0] ?? '';
  const globs = (document.header?.list('paths') ?? [])
    .filter((glob) => !glob.startsWith('src/'))
    .map((glob) => glob.replace(/[^/]*\*.*/, ''));
  const scope = scopeIn([frame.text, opening, ...globs].join(' . '));
  return CONFINING.filter((dimension) => scope.has(dimension)).map((dimension) =>
    [dimension, ...(scope.get(dimension) ?? [])].join(' '),
  );
});

const EXCEPTION_REACH = 300;

const exceptionsIn = perObject((document: Document) =>
  statementsIn(document).filter(({ text }) => IS_EXCEPTION.test(text)),
);

/** What a rule's own sentence, or an "Exception:" after it, lets through. */
const exceptionsOf = perObject((rule: Statement): string[][] => {
  const later = exceptionsIn(rule.document).filter(
    ({ start }) => start > rule.start && start - rule.end < EXCEPTION_REACH,
  );
  const own = rule.clauses.filter(
    ({ role, text }, at) =>
      role === 'exception' ||
      (at > 0 &&
        role !== 'contrast' &&
        role !== 'condition' &&
        ALLOWS.test(text.replace(/\b(?:what|if) you need\b/i, ''))),
  );
  const isOfTheRule = (term: string): boolean =>
    term === 'ask' || term === 'error' || (rule.clauses[0]?.terms.includes(term) ?? false);
  return [...own, ...later.flatMap(({ clauses }) => clauses)]
    .map(({ terms }) => terms.filter((term) => !isOfTheRule(term)))
    .filter(({ length }) => length > 0);
});

/** The dimensions in which the two name different cases, other than the one that they clash on. */
function otherDimensions(rule: Statement, memory: Statement, clashing: readonly Word[]): string[] {
  const isClashing = (value: string): boolean =>
    clashing.some(({ text, code }) => value.split('|').includes(text) || code?.includes(value));
  return [...scopeOf(rule)].flatMap(([dimension, values]) => {
    const remembered = scopeOf(memory).get(dimension);
    const ruled = [...values, ...(ruledOutBy(rule).get(dimension) ?? [])];
    return remembered && countShared(ruled, remembered) === 0 && ![...values].some(isClashing) ? dimension : [];
  });
}

function isOutside(memory: Statement, confinement: string): boolean {
  const [dimension = '', ...values] = confinement.split(' ');
  return dimension === 'folder'
    ? !values.some((folder) => memory.document.text.includes(folder))
    : !scopeOf(memory).has(dimension) && !values.some((value) => OWN_VOCABULARY.has(value));
}

/** What else the two choose differently. One difference is a conflict; with a second, they are two cases. */
function otherChoices(rule: Statement, memory: Statement, clashing: readonly Word[]): Mention[] {
  const ownOf = (one: Statement, other: Statement): Mention[] =>
    mentionsIn(one).filter(
      (mention) =>
        mention.use === 'chosen' &&
        (mention.sort === 'amount' || SURROUNDINGS.has(mention.family)) &&
        !mention.words.some((word) => clashing.includes(word)) &&
        !mentionsIn(other).some((there) => isSame(mention, there)),
    );
  const remembered = ownOf(memory, rule);
  return ownOf(rule, memory).filter(({ family }) => remembered.some((mention) => mention.family === family));
}

/** The clauses in and beside a rule that let something through. */
const leavesNear = perObject((rule: Statement): Clause[] =>
  neighboursOf(rule)
    .flatMap(({ clauses }) => clauses)
    .filter(
      ({ text, role, isLabel }) => !isLabel && (role === 'exception' || GIVES_LEAVE.some((words) => words.test(text))),
    ),
);

const isPart = (dimension: string): boolean => dimension === 'part' || dimension === 'kind of file';

/** Whether the rule holds for the case that the memory is about. */
export function scopeSigns(pair: Pair): Signs {
  const [{ statement: rule, clause }, { statement: memory }, { values = [] }] = [pair.rule, pair.memory, pair.clash];
  const topic = topicOf(memory);
  const dimensions = otherDimensions(rule, memory, values);
  const choices = otherChoices(rule, memory, values);
  const own = clause ?? rule.clauses[0];
  const leaves = leavesNear(rule).filter((leave) => leave !== own);
  const ruled = termsIn([...(own?.words ?? []), ...values]);
  return {
    otherScope: !dimensions.every(isPart),
    otherEnvironment: dimensions.includes('environment'),
    otherPart: dimensions.some(isPart),
    otherSurroundings: choices.some(({ sort }) => sort === 'word'),
    otherAmount: choices.some(({ sort }) => sort === 'amount'),
    outsideRule: confinementOf(rule).some((confinement) => isOutside(memory, confinement)),
    ruleMakesException: leaves.length > 0,
    touchesException: exceptionsOf(rule).some((terms) => countShared(terms, topic) > 0),
    fallsUnderException: exceptionsOf(rule).some((terms) => countShared(terms, topic) >= Math.min(2, terms.length / 2)),
    fallsUnderLeave: leaves.some(({ words }) => countAmong(besides(words, ruled), topic) > 0),
  };
}
