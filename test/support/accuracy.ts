import fs from 'node:fs';
import path from 'node:path';
import { candidatesIn } from '../../src/checks/conflicts/candidates.ts';
import { findConflicts, pairsWithRules, statementsOf } from '../../src/checks/conflicts/compare.ts';
import { preferencesIn } from '../../src/checks/suggestions/preferences.ts';
import { DEFAULT_CONFIG } from '../../src/memory/config/config.ts';
import { Document } from '../../src/memory/document.ts';
import { PLAIN_UTF8 } from '../../src/memory/text/encoding.ts';

const documentOf = (name, text) => new Document(path.resolve(name), { text: `${text}\n`, format: PLAIN_UTF8 }, 0);

function statementsIn({ rule, memory }, config = DEFAULT_CONFIG) {
  const [rules, notes] = [[documentOf('CLAUDE.md', rule)], [documentOf('note.md', memory)]];
  return statementsOf(candidatesIn(notes, rules, config), notes, rules);
}

export const conflictsIn = (row, config = DEFAULT_CONFIG) => findConflicts(statementsIn(row, config), config);

const rowsOf = (set, kind) =>
  fs
    .readFileSync(path.join(import.meta.dirname, '../fixtures', set, `${kind}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const pairsIn = (set) =>
  rowsOf(set, 'conflicts').flatMap((row) => [...pairsWithRules(statementsIn(row), DEFAULT_CONFIG)]);

const JUDGES = {
  conflicts: (row) => ({ isReal: row.conflict, isFlagged: conflictsIn(row).length > 0 }),
  preferences: (row) => ({ isReal: row.preference, isFlagged: preferencesIn(row.text).length > 0 }),
};

/** Scores one of the model-labelled sets in `test/fixtures`. */
export function score(set, kind) {
  const rows = rowsOf(set, kind).map(JUDGES[kind]);
  return {
    rows: rows.length,
    real: rows.filter(({ isReal }) => isReal).length,
    flagged: rows.filter(({ isFlagged }) => isFlagged).length,
    right: rows.filter(({ isReal, isFlagged }) => isReal && isFlagged).length,
  };
}
