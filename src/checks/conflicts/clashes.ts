import { addTo, perObject, unique } from '../../memory/collections.ts';
import type { Config } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { stemOf, termsOf } from '../../memory/text/terms.ts';
import { frameOf, isDoubted, readingOf, statementOf, withCodeSpan } from './mentions.ts';
import type { Kind, Position } from './position.ts';
import { EXCEPTION, FOLDER, LIMIT, NO_LIMIT, PARTS, REMARK } from './wording.ts';

/** A position is held against this many others on its topic, so that cost grows no faster than the store. */
const MAX_COMPARED = 30;

export interface Clash {
  readonly kind: Kind;
  readonly own: Position;
  readonly other: Position;
}

export interface Sources {
  /** Instruction files that the notes must agree with. They get no finding. */
  readonly rules: readonly Document[];
  readonly notes: readonly Document[];
  /** The notes are instruction files themselves, so that each binds the others. */
  readonly areNotesRules: boolean;
  /** Asked only about a position that would clash. */
  readonly counts: (position: Position) => boolean;
}

const holdsToday = perObject(({ mention, role, tellsOfChange }: Position): boolean => {
  const { time, isExample, isQuoted, isElsewhere } = readingOf(mention);
  // "Add …" makes a plan of a file that is yet to come, but here it is an order like any other.
  const isOrder = time === 'plan' && /^(?:add|create|write) /i.test(mention.before);
  const isPlain = (time === 'present' || isOrder || tellsOfChange === true) && !isExample && !isQuoted && !isElsewhere;
  const text = statementOf(mention);
  return isPlain && !EXCEPTION.test(text) && !text.endsWith('?') && (role === 'bans' || !isDoubted(mention));
});

/** The terms to which a ban or a demand is limited, and the folders that it or its heading names. */
const limitsOf = perObject(({ mention, about = [], side, role }: Position): string[] => {
  if (role === 'uses') return [];
  const { before, after } = withCodeSpan(mention);
  const order = `${before.split(REMARK).at(-1)},${after.split(REMARK)[0]?.split(',')[0]}`;
  const phrases = [...order.matchAll(LIMIT)].map(([, phrase]) => phrase);
  const folders = `${mention.statement.block.heading?.text} ${before}`.match(FOLDER) ?? [];
  const own = termsOf([side, ...about].join(' '));
  return [...termsOf([...phrases, ...folders].join(' '))].filter((term) => !NO_LIMIT.has(term) && !own.has(term));
});

const contextOf = perObject(({ mention, side }: Position) => {
  const text = `${frameOf(mention)} ${statementOf(mention)}`;
  const named =
    text
      .replace(/`[^`]*`/g, '')
      .toLowerCase()
      .match(PARTS) ?? [];
  // Over an order to stage something, "Staging" is its topic and no environment.
  const parts = unique(named).filter((part) => !side.split(' ').includes(stemOf(part)));
  return { terms: termsOf(text), parts: parts.sort().join() };
});

const rulesOut = ({ role, side, allows }: Position, other: Position): boolean =>
  other.role !== 'bans' &&
  (role === 'bans' ? other.side === side : role === 'demands' && other.side !== side) &&
  !allows?.(other);

/** Two demands must each rule the other out. */
const areOpposed = (a: Position, b: Position): boolean =>
  a.role === 'demands' && b.role === 'demands' ? rulesOut(a, b) && rulesOut(b, a) : rulesOut(a, b) || rulesOut(b, a);

const reaches = (ruling: Position, other: Position): boolean =>
  limitsOf(ruling).every((term) => contextOf(other).terms.has(term));

/** A ruling covers every case within its limits, however narrow. What stands around a command only says when to run it. */
function areAboutOneCase(own: Position, other: Position): boolean {
  const isOnlyACase =
    other.role === 'bans' || (own.role === 'demands' && other.role === 'demands' && own.mention.isCode);
  return (
    (own.role === 'bans' || reaches(other, own)) &&
    (isOnlyACase || reaches(own, other)) &&
    contextOf(own).parts === contextOf(other).parts
  );
}

/** For each position in a note, the first that it clashes with: a rule's, or else an earlier note's. */
export function findClashes(kind: Kind, { rules, notes, areNotesRules, counts }: Sources, config: Config): Clash[] {
  const documents = [...rules, ...notes];
  if (kind.mayClash?.(areNotesRules ? documents : rules, documents) === false) return [];
  const rulings = documents.map((document) => kind.rulingsIn(document, config));
  if (rulings.every(({ length }) => length === 0)) return [];
  const isRule = new Set(areNotesRules ? documents : rules);
  const binds = (position: Position): boolean =>
    position.isGeneral === true || (position.role !== 'uses' && isRule.has(position.mention.document));
  const topicsFrom = (first: number): Set<string> =>
    new Set(
      rulings
        .slice(first)
        .flat()
        .map(({ topic }) => topic),
    );
  const [allTopics, topicsOfNotes] = [topicsFrom(0), topicsFrom(rules.length)];

  function clash(own: Position, other: Position): boolean {
    const isOneText =
      own.mention.document === other.mention.document &&
      (areNotesRules || own.mention.statement.block === other.mention.statement.block);
    return (
      !isOneText &&
      (binds(own) || binds(other)) &&
      areOpposed(own, other) &&
      [own, other].every((position) => holdsToday(position) && counts(position)) &&
      areAboutOneCase(own, other)
    );
  }

  const earlier = { rulings: new Map<string, Position[]>(), uses: new Map<string, Position[]>() };
  const clashes: Clash[] = [];
  for (const [at, document] of documents.entries()) {
    const isNote = at >= rules.length;
    const topics = isNote ? allTopics : topicsOfNotes;
    const uses = topics.size > 0 ? (kind.usesIn?.(document, topics, config) ?? []) : [];
    for (const own of [...(rulings[at] ?? []), ...uses]) {
      const firstIn = (others: Map<string, Position[]>): Position | undefined =>
        others.get(own.topic)?.find((one) => clash(own, one));
      const other = isNote && (firstIn(earlier.rulings) ?? firstIn(earlier.uses));
      const peers = own.role === 'uses' ? earlier.uses : earlier.rulings;
      if (other) clashes.push({ kind, own, other });
      else if ((peers.get(own.topic)?.length ?? 0) < MAX_COMPARED) addTo(peers, own.topic, own);
    }
  }
  return clashes;
}
