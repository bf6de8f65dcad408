import { addTo, perObject, unique } from '../../memory/collections.ts';
import type { Config } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import type { Passage } from '../shared/passages.ts';
import type { Claim, ClaimKind, Clash } from './claim.ts';
import { commonplaceAmong } from './commonplace.ts';
import { homeKind } from './kinds/home.ts';
import { nameKind } from './kinds/name.ts';
import { placeKind } from './kinds/place.ts';
import { stanceKind } from './kinds/stance.ts';
import { toolKind } from './kinds/tool.ts';
import { valueKind } from './kinds/value.ts';
import { appliesTo } from './scope.ts';
import { commandsIn, type Statement, statementAt, statementsIn } from './statements.ts';

export interface Conflict extends Clash {
  readonly memory: Statement;
  /** A rule, or a statement in another note. */
  readonly other: Statement;
}

/** A word that more claims than this share says nothing of their subject, and following it would compare all pairs. */
const MAX_POSTINGS = 200;

const toolKindFor = perObject(toolKind);

const kindsFor = (config: Config): ClaimKind[] => [
  toolKindFor(config.rivals),
  valueKind,
  homeKind,
  placeKind,
  nameKind,
  stanceKind,
];

const readOnce = perObject((passage: Passage) => statementAt(passage.document, passage, passage.block));

const claimsBy = perObject((kind: ClaimKind) => ({
  rule: perObject((statement: Statement) => kind.read(statement, 'rule')),
  memory: perObject((statement: Statement) => kind.read(statement, 'memory')),
}));

function indexOf(claims: readonly Claim[]): (claim: Claim) => Claim[] {
  const byKey = new Map<string, Claim[]>();
  for (const claim of claims) for (const key of claim.keys) addTo(byKey, key, claim);
  return ({ keys }) => unique(keys.flatMap((key) => byKey.get(key)?.slice(0, MAX_POSTINGS) ?? []));
}

type IsCommonplace = ReturnType<typeof commonplaceAmong>;

function firstClash(
  kind: ClaimKind,
  memory: Claim,
  others: readonly Claim[],
  isCommonplace: IsCommonplace,
): Conflict | undefined {
  for (const other of others) {
    const clash = kind.clash(other, memory);
    if (!clash || !appliesTo(other.statement, memory.statement)) continue;
    if (!clash.restsOn || !isCommonplace(clash.restsOn, other.statement, memory.statement))
      return { ...clash, memory: memory.statement, other: other.statement };
  }
  return undefined;
}

function conflictsOfKind(
  kind: ClaimKind,
  rules: readonly Statement[],
  memories: readonly Statement[],
  found: Map<Statement, Conflict>,
  isCommonplace: IsCommonplace,
): void {
  const ruled = rules.flatMap(claimsBy(kind).rule);
  if (ruled.length === 0 && kind === nameKind) return;
  const remembered = memories.flatMap(claimsBy(kind).memory);
  const [rulesLike, notesLike] = [indexOf(ruled), indexOf(remembered.filter((claim) => kind.binds(claim)))];
  const add = (conflict: Conflict | undefined): unknown =>
    conflict && !found.has(conflict.memory) && found.set(conflict.memory, conflict);
  for (const memory of remembered) {
    const near = rulesLike(memory);
    if (!near.some((rule) => kind.supports(rule, memory))) add(firstClash(kind, memory, near, isCommonplace));
  }
  // Of two notes, the later one is reported, unless a rule has already settled which is wrong.
  for (const memory of remembered.filter((claim) => kind.binds(claim))) {
    const isRival = (other: Claim): boolean =>
      other.statement.document.path < memory.statement.document.path &&
      !found.has(other.statement) &&
      kind.binds(other, memory);
    const rivals = notesLike(memory).filter((other) => isRival(other) && appliesTo(memory.statement, other.statement));
    add(firstClash(kind, memory, rivals, isCommonplace));
  }
}

/** Each statement of the notes that contradicts a rule or another note, once. */
export function findConflicts(
  sentences: readonly Passage[],
  withCode: readonly Document[],
  ruleFiles: readonly Document[],
  config: Config,
): Conflict[] {
  const rules = ruleFiles.flatMap(statementsIn);
  const memories = [...sentences.flatMap((sentence) => readOnce(sentence) ?? []), ...withCode.flatMap(commandsIn)];
  const found = new Map<Statement, Conflict>();
  const isCommonplace = commonplaceAmong([...rules, ...memories]);
  for (const kind of kindsFor(config)) conflictsOfKind(kind, rules, memories, found, isCommonplace);
  return [...found.values()];
}
