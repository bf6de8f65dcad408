import { cached, countShared, perObject } from '../../memory/collections.ts';
import { wordList } from '../../memory/text/words.ts';
import { maskCode, subjectTerms } from './clauses.ts';
import { type Statement, statementsIn } from './statements.ts';
import { UNIVERSAL } from './tables/grammar.ts';
import { NARROWING, SCOPE_DIMENSIONS } from './tables/scopes.ts';

type Scope = ReadonlyMap<string, ReadonlySet<string>>;

const SCOPE_WORDS = new Map(
  Object.entries(SCOPE_DIMENSIONS).flatMap(([dimension, values]) =>
    wordList(values).flatMap((value) => value.split('|').map((word) => [word, { dimension, value }] as const)),
  ),
);
const FOLDER = /(?<![\w/.~$-])([\w.-]+)\/(?:[\w.-]+\/)*(?![\w.*<-])/g;

/** What a statement is limited to: by its heading, and by its own words other than exceptions and reasons. */
const scopeOf = perObject(({ clauses, frame, document }: Statement): Scope => {
  const own = clauses
    .filter(({ role, isNegative }) => role === 'main' || (role === 'condition' && !isNegative))
    .map(({ text }) => text);
  const text = [frame, ...own].join(' ');
  const scope = new Map<string, Set<string>>();
  const add = (dimension: string, value: string): unknown =>
    cached(scope, dimension, () => new Set<string>()).add(value);
  for (const word of maskCode(text)
    .toLowerCase()
    .match(/[a-z0-9]+(?:-[a-z]+)*/g) ?? []) {
    const found = SCOPE_WORDS.get(word);
    if (found) add(found.dimension, found.value);
  }
  if (/\bGo (?:files?|code)\b/.test(text)) add('language', 'golang');
  const globs = document.header?.list('paths') ?? [];
  for (const [, folder = ''] of text.matchAll(FOLDER)) add('folder', folder);
  for (const glob of globs)
    if (/^[\w.-]+\//.test(glob) && !glob.startsWith('src/')) add('folder', glob.split('/')[0] ?? '');
  return scope;
});

/** What a rule's paragraph, or an "Exception:" under it, lets through. */
const exceptionsOf = perObject((rule: Statement): string[][] => {
  const near = statementsIn(rule.document).filter(
    (other) =>
      other === rule ||
      (other.start > rule.start &&
        other.start - rule.end < 300 &&
        /^\W*(?:(?:the )?(?:one |only )?exceptions?|except|however|but)\b/i.test(other.text)),
  );
  return near.flatMap((statement) => {
    const hasBut = /\bbut\b/i.test(statement.text);
    return statement.clauses
      .filter(
        ({ role, text }, at) =>
          statement !== rule ||
          role === 'exception' ||
          (at > 0 &&
            (hasBut || role === 'aside' || role === 'main') &&
            /\b(?:may|can|need|needs|fine|ok|allowed|exempt|stays?|one thing|exception)\b/i.test(text)),
      )
      .map(({ terms }) =>
        terms.filter((term) => term !== 'ask' && term !== 'error' && !rule.clauses[0]?.terms.includes(term)),
      );
  });
});

/** Whether a rule speaks of the case that a memory is about. */
export function appliesTo(rule: Statement, memory: Statement): boolean {
  const [ruled, remembered] = [scopeOf(rule), scopeOf(memory)];
  for (const [dimension, values] of ruled) {
    const own = remembered.get(dimension);
    if (own && countShared(own, values) === 0) return false;
    const isNarrow = NARROWING.includes(dimension) && !UNIVERSAL.test(rule.text);
    const isNamed = [...values].some((value) => memory.document.text.includes(value));
    if (!own && (isNarrow || (dimension === 'folder' && !isNamed))) return false;
  }
  const terms = new Set([...memory.clauses.flatMap((clause) => clause.terms), ...subjectTerms(memory.frame)]);
  return !exceptionsOf(rule).some(
    (exception) => exception.length > 0 && countShared(exception, terms) >= Math.min(2, exception.length / 2),
  );
}
