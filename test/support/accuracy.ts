import fs from 'node:fs';
import path from 'node:path';
import { candidatesIn } from '../../src/checks/conflicts/candidates.ts';
import { findConflicts } from '../../src/checks/conflicts/compare.ts';
import { preferencesIn } from '../../src/checks/suggestions/preferences.ts';
import { DEFAULT_CONFIG } from '../../src/memory/config/config.ts';
import { Document } from '../../src/memory/document.ts';
import { PLAIN_UTF8 } from '../../src/memory/text/encoding.ts';

const documentOf = (name, text) => new Document(path.resolve(name), { text: `${text}\n`, format: PLAIN_UTF8 }, 0);

function isConflict({ rule, memory }) {
  const [rules, notes] = [[documentOf('CLAUDE.md', rule)], [documentOf('note.md', memory)]];
  return findConflicts(candidatesIn(notes, rules, DEFAULT_CONFIG), notes, rules, DEFAULT_CONFIG).length > 0;
}

const JUDGES = {
  conflicts: (row) => ({ isReal: row.conflict, isFlagged: isConflict(row) }),
  preferences: (row) => ({ isReal: row.preference, isFlagged: preferencesIn(row.text).length > 0 }),
};

/** Scores one of the model-labelled sets in `test/fixtures`. */
export function score(set, kind) {
  const text = fs.readFileSync(path.join(import.meta.dirname, '../fixtures', set, `${kind}.jsonl`), 'utf8');
  const rows = text
    .trim()
    .split('\n')
    .map((line) => JUDGES[kind](JSON.parse(line)));
  return {
    rows: rows.length,
    real: rows.filter(({ isReal }) => isReal).length,
    flagged: rows.filter(({ isFlagged }) => isFlagged).length,
    right: rows.filter(({ isReal, isFlagged }) => isReal && isFlagged).length,
  };
}
