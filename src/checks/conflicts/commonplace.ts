import path from 'node:path';
import { addTo, once } from '../../memory/collections.ts';
import { blockTextOf, type Statement } from './statements.ts';
import { topicOf } from './topic.ts';

/** More sentences than this with the same words make those words the project's everyday talk. */
const MOST_OTHERS = 1;
const ECHO_REACH = 800;

const holdsAll = (statement: Statement, terms: readonly string[]): boolean =>
  terms.every((term) => topicOf(statement).has(term));

const pointsAt = (row: Statement, { document }: Statement): boolean =>
  blockTextOf(row).includes(path.basename(document.path));

/** A note makes its point more than once: under one heading, and in its row of the index. */
const isEcho = (other: Statement, memory: Statement): boolean =>
  other.document === memory.document
    ? other.block.heading === memory.block.heading && Math.abs(other.start - memory.start) < ECHO_REACH
    : pointsAt(other, memory) || pointsAt(memory, other);

/**
 * Makes a test of whether some words meet in many places. A large store has thousands of pairs of sentences, so two that
 * share everyday words are seldom about one thing.
 */
export function commonplaceAmong(
  statements: readonly Statement[],
): (terms: readonly string[], rule: Statement, memory: Statement) => boolean {
  const byTerm = once(() => {
    const index = new Map<string, Statement[]>();
    for (const statement of statements) for (const term of topicOf(statement)) addTo(index, term, statement);
    return index;
  });
  return (terms, rule, memory) => {
    const [rarest = []] = terms.map((term) => byTerm().get(term) ?? []).sort((a, b) => a.length - b.length);
    let others = 0;
    return rarest.some(
      (other) =>
        holdsAll(other, terms) && other.block !== rule.block && !isEcho(other, memory) && ++others > MOST_OTHERS,
    );
  };
}
