import { addTo, perObject, unique } from '../../memory/collections.ts';
import type { Config } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import type { Passage } from '../../memory/markdown/passages.ts';
import type { Claim, ClaimKind, Clash, Pair } from './claim.ts';
import { choiceKind } from './kinds/choice.ts';
import { homeKind } from './kinds/home.ts';
import { nameKind } from './kinds/name.ts';
import { placeKind } from './kinds/place.ts';
import { sequenceKind } from './kinds/sequence.ts';
import { stanceKind } from './kinds/stance.ts';
import { toolKind } from './kinds/tool.ts';
import { valueKind } from './kinds/value.ts';
import { commandsIn, type Statement, statementAt, statementsIn } from './reading/statements.ts';
import { barFor, weigh } from './weighing/weigh.ts';

export interface Conflict extends Clash {
  readonly memory: Statement;
  /** A rule, or a statement in another note. */
  readonly other: Statement;
}

/** What there is to compare. */
interface Statements {
  readonly rules: readonly Statement[];
  readonly memories: readonly Statement[];
}

/** A word that more claims than this share says nothing of their subject, and following it would compare all pairs. */
const MAX_POSTINGS = 200;

const toolKindFor = perObject(toolKind);

/** Those that explain a conflict best come first. */
const kindsFor = (config: Config): ClaimKind[] => [
  toolKindFor(config.rivals),
  valueKind,
  homeKind,
  placeKind,
  nameKind,
  sequenceKind,
  stanceKind,
  choiceKind,
];

export const statementsOf = (
  sentences: readonly Passage[],
  withCode: readonly Document[],
  ruleFiles: readonly Document[],
): Statements => ({
  rules: ruleFiles.flatMap(statementsIn),
  memories: [
    ...sentences.flatMap((sentence) => statementAt(sentence.document, sentence, sentence.block) ?? []),
    ...withCode.flatMap(commandsIn),
  ],
});

const claimsBy = perObject((kind: ClaimKind) => ({
  rule: perObject((statement: Statement) => kind.read(statement, 'rule')),
  memory: perObject((statement: Statement) => kind.read(statement, 'memory')),
}));

function indexOf(claims: readonly Claim[]): (claim: Claim) => Claim[] {
  const byKey = new Map<string, Claim[]>();
  for (const claim of claims) for (const key of claim.keys) addTo(byKey, key, claim);
  return ({ keys }) => unique(keys.flatMap((key) => byKey.get(key)?.slice(0, MAX_POSTINGS) ?? []));
}

function* pairsOf(kind: ClaimKind, memory: Claim, rules: readonly Claim[]): Generator<Pair> {
  for (const rule of rules) {
    const clash = kind.clash(rule, memory);
    if (clash) yield { rule, memory, clash };
  }
}

/** Every difference between a memory and a rule, before it is weighed. */
export function* pairsWithRules({ rules, memories }: Statements, config: Config): Generator<Pair> {
  for (const kind of kindsFor(config)) {
    const ruled = rules.flatMap(claimsBy(kind).rule);
    if (ruled.length === 0) continue;
    const rulesLike = indexOf(ruled);
    for (const memory of memories.flatMap(claimsBy(kind).memory)) {
      const near = rulesLike(memory);
      if (!near.some((rule) => kind.supports?.(rule, memory))) yield* pairsOf(kind, memory, near);
    }
  }
}

/** Of two notes, the later one is reported. */
function* pairsAmongNotes(memories: readonly Statement[], config: Config): Generator<Pair> {
  for (const kind of kindsFor(config).filter(({ binds }) => binds)) {
    const firm = memories.flatMap(claimsBy(kind).memory).filter((claim) => kind.binds?.(claim));
    const notesLike = indexOf(firm);
    for (const memory of firm) {
      const isRival = (other: Claim): boolean =>
        other.statement.document.path < memory.statement.document.path && kind.binds?.(other, memory) === true;
      yield* pairsOf(kind, memory, notesLike(memory).filter(isRival));
    }
  }
}

/** For each memory, its strongest clash on the first ground that clears the bar. */
function strongestOf(pairs: Iterable<Pair>, chances: number): Map<Statement, Conflict> {
  const found = new Map<Statement, Conflict & { points: number }>();
  for (const pair of pairs) {
    const { rule, memory, clash } = pair;
    const best = found.get(memory.statement);
    if (best && best.ground !== clash.ground) continue;
    const points = weigh(pair, best ? best.points + 1 : barFor(clash, chances));
    if (points !== undefined)
      found.set(memory.statement, { ...clash, memory: memory.statement, other: rule.statement, points });
  }
  return found;
}

/** Each statement of the notes that contradicts a rule or another note, once. */
export function findConflicts(statements: Statements, config: Config): Conflict[] {
  const { rules, memories } = statements;
  const withRules = strongestOf(pairsWithRules(statements, config), rules.length * memories.length);
  // Where a rule has settled which note is wrong, the other is not blamed.
  const open = memories.filter((memory) => !withRules.has(memory));
  // Only firm notes on the very same subject are paired, so their number adds no chances.
  return [...withRules.values(), ...strongestOf(pairsAmongNotes(open, config), 1).values()];
}
