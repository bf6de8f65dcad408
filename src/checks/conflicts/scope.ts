import { cached, countShared, perObject } from '../../memory/collections.ts';
import { wordList } from '../../memory/text/words.ts';
import { maskCode, subjectTerms } from './clauses.ts';
import { type Statement, statementsIn } from './statements.ts';
import { IMPERATIVES } from './tables/grammar.ts';
import { ALLOWS, CONFINING, IS_EXCEPTION, OWN_VOCABULARY, PARTS, SCOPE_DIMENSIONS } from './tables/scopes.ts';
import { topicOf } from './topic.ts';

type Scope = ReadonlyMap<string, ReadonlySet<string>>;

const SCOPE_WORDS = new Map(
  Object.entries(SCOPE_DIMENSIONS).flatMap(([dimension, values]) =>
    wordList(values).flatMap((value) => value.split('|').map((word) => [word, { dimension, value }] as const)),
  ),
);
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
    const found = SCOPE_WORDS.get(word);
    if (found) add(found.dimension, found.value);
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
  return scopeIn([frame, ...own.map(({ text }) => text)].join(' . '));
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
  const scope = scopeIn([frame, opening, ...globs].join(' . '));
  return CONFINING.filter((dimension) => scope.has(dimension)).map((dimension) =>
    [dimension, ...(scope.get(dimension) ?? [])].join(' '),
  );
});

/** What a rule's own sentence, or an "Exception:" after it, lets through. */
const exceptionsOf = perObject((rule: Statement): string[][] => {
  const later = statementsIn(rule.document).filter(
    ({ start, text }) => start > rule.start && start - rule.end < 300 && IS_EXCEPTION.test(text),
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

/** Whether a rule speaks of the case that a memory is about. */
export function appliesTo(rule: Statement, memory: Statement): boolean {
  const remembered = scopeOf(memory);
  const differs = ([dimension, values]: [string, ReadonlySet<string>]): boolean =>
    remembered.has(dimension) &&
    [values, ruledOutBy(rule).get(dimension) ?? new Set<string>()].every(
      (own) => countShared(remembered.get(dimension) ?? [], own) === 0,
    );
  const isOutside = (confinement: string): boolean => {
    const [dimension = '', ...values] = confinement.split(' ');
    return dimension === 'folder'
      ? !values.some((folder) => memory.document.text.includes(folder))
      : !remembered.has(dimension) && !values.some((value) => OWN_VOCABULARY.has(value));
  };
  const terms = topicOf(memory);
  const isExcepted = (exception: readonly string[]): boolean =>
    countShared(exception, terms) >= Math.min(2, exception.length / 2);
  return (
    ![...scopeOf(rule)].some(differs) && !confinementOf(rule).some(isOutside) && !exceptionsOf(rule).some(isExcepted)
  );
}
