import { perObject, unique } from '../../../memory/collections.ts';
import { paragraphOf, type Statement } from '../reading/statements.ts';
import { subjectOf } from '../reading/topic.ts';
import type { Signs } from '../tables/points.ts';

/** More than these make a sentence one that explains. */
const MOST = { ruleWords: 9, memoryWords: 11, clauses: 3, codeSpans: 2, sentences: 2 };

/** "`src/app.ts` — the entry point", or a row of an index. */
const IS_ENTRY = /^\W*(?:`[^`]+`|[\w./-]+\.\w+|[^\]]+\])\**(?: \([^()]*\))? ?(?:[—–→|:]|--?\s)|^\W*`[^` ]+`\W*$/;

const hasMuchCode = ({ clauses }: Statement): boolean =>
  unique(clauses.flatMap(({ words }) => words.flatMap(({ code }) => code ?? []))).length > MOST.codeSpans;

const isInLongParagraph = (statement: Statement): boolean => paragraphOf(statement).length > MOST.sentences;

const leadsIn = ({ text }: Statement): boolean => /:\W*$/.test(text);

const signsOfRule = perObject(
  (rule: Statement): Signs => ({
    ruleIsLong: subjectOf(rule).length > MOST.ruleWords,
    ruleHasManyClauses: rule.clauses.length > MOST.clauses,
    ruleHasMuchCode: hasMuchCode(rule),
    ruleIsInProse: isInLongParagraph(rule),
    ruleLeadsIn: leadsIn(rule),
  }),
);

const signsOfMemory = perObject(
  (memory: Statement): Signs => ({
    memoryIsLong: subjectOf(memory).length > MOST.memoryWords,
    memoryHasManyClauses: memory.clauses.length > MOST.clauses,
    memoryHasMuchCode: hasMuchCode(memory),
    memoryIsInProse: isInLongParagraph(memory),
    memoryLeadsIn: leadsIn(memory),
    memoryIsEntry: IS_ENTRY.test(memory.text),
  }),
);

/** Whether they are prose that explains, where words meet by chance. */
export const proseSigns = (rule: Statement, memory: Statement): Signs[] => [signsOfRule(rule), signsOfMemory(memory)];
