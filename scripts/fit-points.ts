// Fits the points that weigh a conflict, and rewrites their table. Its arguments are checkouts with real memory folders.
import fs from 'node:fs';
import fastGlob from 'fast-glob';
import { candidatesIn } from '../src/checks/conflicts/candidates.ts';
import { pairsWithRules, statementsOf } from '../src/checks/conflicts/compare.ts';
import { GROUNDS, SIGNS } from '../src/checks/conflicts/tables/points.ts';
import { barFor, isExact, signsOf } from '../src/checks/conflicts/weighing/weigh.ts';
import { groupBy, sum } from '../src/memory/collections.ts';
import { DEFAULT_CONFIG } from '../src/memory/config/config.ts';
import { Document } from '../src/memory/document.ts';
import { PLAIN_UTF8 } from '../src/memory/text/encoding.ts';

/** A memory, with each way in which it differs from a rule. It is reported if any of them clears its bar. */
interface Example {
  readonly isConflict: boolean;
  readonly weight: number;
  readonly clashes: readonly { readonly columns: readonly number[]; readonly bar: number }[];
}

const TABLE = 'src/checks/conflicts/tables/points.ts';
const SETS = ['tuned', 'idiomatic'];
/** Real sentences have no labels. Nearly none is in conflict, though on an exact ground many are. */
const WEIGHTS = { conflict: 1, lookalike: 2, real: 0.3, realExact: 0.03 };
/** Ten points multiply the odds of a conflict by e. */
const SCALE = 10;
/** How far the strongest clash of a memory outweighs its others. */
const SHARPNESS = 3;
const SHRINK = { ground: 0.05, sign: 1 };
const STEPS = 800;
/** A store with more pairs than this would outweigh the others. */
const MOST_PAIRS = 150_000;

/** With fewer real examples, the points would let chance matches through. */
const LEAST_REAL = 10_000;

const names = [...Object.keys(GROUNDS), ...Object.keys(SIGNS)];
const directions = [...Object.values(GROUNDS).map(() => 0), ...Object.values(SIGNS).map(Math.sign)];

const documentOf = (file: string, text = fs.readFileSync(file, 'utf8')): Document =>
  new Document(file, { text, format: PLAIN_UTF8 }, 0);

function clashesIn(rules: Document[], notes: Document[]) {
  const statements = statementsOf(candidatesIn(notes, rules, DEFAULT_CONFIG), notes, rules);
  const chances = statements.rules.length * statements.memories.length;
  return (chances > MOST_PAIRS ? [] : [...pairsWithRules(statements, DEFAULT_CONFIG)]).map((pair) => ({
    memory: pair.memory.statement,
    isExact: isExact(pair.clash),
    columns: [pair.clash.ground, ...signsOf(pair)].map((name) => names.indexOf(name)),
    bar: barFor(pair.clash, chances) / SCALE,
  }));
}

function labelledExamples(set: string): Example[] {
  const lines = fs.readFileSync(`test/fixtures/${set}/conflicts.jsonl`, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { rule, memory, conflict } = JSON.parse(line);
    const clashes = clashesIn([documentOf('/CLAUDE.md', `${rule}\n`)], [documentOf('/note.md', `${memory}\n`)]);
    return { isConflict: conflict, weight: conflict ? WEIGHTS.conflict : WEIGHTS.lookalike, clashes };
  });
}

function realExamples(cwd: string): Example[] {
  const read = (...globs: string[]): Document[] =>
    fastGlob
      .sync(globs, { cwd, absolute: true })
      .sort()
      .map((file) => documentOf(file));
  const rules = read('CLAUDE.md', '.claude/CLAUDE.md', '.claude/rules/**/*.md');
  const stores = fastGlob.sync(['.claude/memory', '.claude-memory', '.claude/agent-memory/*'], {
    cwd,
    onlyDirectories: true,
  });
  return stores.flatMap((store) =>
    [...groupBy(clashesIn(rules, read(`${fastGlob.escapePath(store)}/**/*.md`)), ({ memory }) => memory).values()].map(
      (clashes) => ({
        isConflict: false,
        weight: clashes.some((clash) => clash.isExact) ? WEIGHTS.realExact : WEIGHTS.real,
        clashes: clashes.map(({ columns, bar }) => ({ columns, bar })),
      }),
    ),
  );
}

/** The slope of the logistic loss, in which an example scores a soft maximum of its clashes. */
function slopeAt(values: readonly number[], examples: readonly Example[]): number[] {
  const slope = values.map((value, at) => value * (directions[at] === 0 ? SHRINK.ground : SHRINK.sign));
  for (const { isConflict, weight, clashes } of examples) {
    const scores = clashes.map(({ columns, bar }) => columns.reduce((total, at) => total + values[at], -bar));
    const best = Math.max(...scores);
    const shares = scores.map((score) => Math.exp(SHARPNESS * (score - best)));
    const total = sum(shares);
    const error = 1 / (1 + Math.exp(-best - Math.log(total) / SHARPNESS)) - Number(isConflict);
    for (const [at, { columns }] of clashes.entries())
      for (const column of columns) slope[column] += (weight * error * shares[at]) / total;
  }
  return slope;
}

/** Gradient descent with steps scaled by each column's own slopes. No sign may cross zero. */
function fit(examples: readonly Example[]): number[] {
  let values = names.map(() => 0);
  let sizes = names.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const slope = slopeAt(values, examples);
    sizes = sizes.map((size, at) => 0.95 * size + 0.05 * slope[at] ** 2);
    values = values
      .map((value, at) => value - (0.05 * (1 - step / STEPS) * slope[at]) / Math.sqrt(sizes[at] + 1e-9))
      .map((value, at) => (value * directions[at] < 0 ? 0 : value));
  }
  return values.map((value, at) => Math.round(value * SCALE) || directions[at]);
}

const real = process.argv.slice(2).flatMap(realExamples);
if (real.length < LEAST_REAL) {
  console.error(
    `Usage: npm run fit -- CHECKOUT...\nTheir stores give ${real.length} examples, and ${LEAST_REAL} are needed.`,
  );
  process.exit(2);
}
const examples = [...SETS.flatMap(labelledExamples), ...real];
const points = fit(examples.filter(({ clashes }) => clashes.length > 0));
const table = fs.readFileSync(TABLE, 'utf8');
fs.writeFileSync(
  TABLE,
  table.replace(/^ {2}(\w+): -?\d+,/gm, (_, name) => `  ${name}: ${points[names.indexOf(name)]},`),
);
console.log(`Fitted ${names.length} numbers to ${examples.length} examples.`);
