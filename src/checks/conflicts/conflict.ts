import path from 'node:path';
import { replace, stillThere } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editsInstructions, removalFix, rewordFix } from '../../actions/fixes.ts';
import { standsInAccount } from '../../claims/records.ts';
import { standingAt } from '../../claims/standing.ts';
import { groupBy } from '../../memory/collections.ts';
import { isOnOnePieceOfWork, proseOnToday } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Check, type Draft, defineCheck, placeOf, relatedAt } from '../check.ts';
import { withRewording } from '../code/contradicted.ts';
import { isIgnoredInline } from '../inline-ignores.ts';
import { type Clash, findClashes } from './clashes.ts';
import { homeFolder } from './kinds/home.ts';
import { bannedNames } from './kinds/names.ts';
import { oppositeOrders } from './kinds/orders.ts';
import { hostOrContainer } from './kinds/places.ts';
import { settings } from './kinds/settings.ts';
import { rivalTools } from './kinds/tools.ts';
import type { Position } from './position.ts';

/** Where a statement clashes in several ways, the first of these tells it. */
const KINDS = [rivalTools, bannedNames, ...settings, homeFolder, hostOrContainer, oppositeOrders];

function correctionFix({ kind, own, other }: Clash): Fix | undefined {
  const { document, statement } = own.mention;
  const text = kind.correct?.(document.slice(statement), own, other);
  if (text === undefined || text === document.slice(statement)) return undefined;
  return {
    kind: 'correct',
    title: 'Make it follow the rule',
    safe: false,
    build: () => ({
      edits: [replace(document, statement, text)],
      requires: [stillThere(other.mention.document, other.mention.statement)],
    }),
  };
}

/** In characters. A longer paragraph of a note explains, and lays nothing down. */
const LONGEST_ORDER = 200;

const onlyExplains = ({ mention: { statement }, isGeneral }: Position): boolean =>
  !isGeneral && statement.block.kind !== 'code' && statement.block.end - statement.block.start > LONGEST_ORDER;

/** A name in an account, or in a note on one piece of work, may be there for any reason. */
const isPlainClash = ({ own, other }: Clash): boolean =>
  !onlyExplains(own) &&
  ![own, other].some(
    ({ mention }) => isOnOnePieceOfWork(mention.document) || standsInAccount(mention.document, mention),
  );

/** `rule` is given if the other side is in an instruction file outside the store. */
function report(store: Store, clash: Clash, rule: { isManaged: boolean } | undefined): Draft {
  const { kind, own, other } = clash;
  const { document, statement } = own.mention;
  const related = relatedAt(other.mention.document, other.mention.statement, rule ? 'the rule' : 'the other side');
  const name = rule ? path.basename(related.file) : store.nameOf(other.mention.document);
  const otherSide = `${name}:${related.line} ${kind.describe(other)}`;

  function rewordOther(): Fix | undefined {
    if (rule?.isManaged || store.readOnlyAdvice(related.file)) return undefined;
    const fix = rewordFix(other.mention.document, other.mention.start);
    const named = { ...fix, kind: 'reword-other', title: `Reword ${rule ? 'the rule in ' : ''}${name}` };
    return rule || store.location.holdsInstructions ? editsInstructions(named, other.mention.document) : named;
  }

  return {
    ...placeOf(document, statement),
    subject: squash(document.slice(statement)),
    severity: isPlainClash(clash) ? 'warning' : 'info',
    message: `This ${kind.describe(own)}, but ${otherSide}.`,
    related: [related],
    cause: otherSide,
    oncePer: otherSide,
    fixes: () => [
      // Between two notes, nothing says which is right.
      ...withRewording(rule && correctionFix(clash), document, statement, onlyExplains(own)),
      statement.block.kind !== 'code' && removalFix(document, statement, 'Remove it'),
      rewordOther(),
    ],
  };
}

export const conflict: Check = defineCheck({
  id: 'conflict',
  title: 'Conflicts',
  severities: ['warning', 'info'],
  needs: ['instructions'],
  readsInstructions: true,
  judgesStatements: true,
  finds:
    'a memory that contradicts an instruction file or another note, and two instruction files that contradict each other',
  why: 'Given both, the agent may follow either. Either side may be the outdated one.',
  spares:
    'Anything but these kinds, in English: rival tools, a banned or replaced name, a named setting with two values, a spelled-out home folder, host against container, and two opposite orders in the same words. Of those it spares history, logs, plans, examples, quoted errors, rules with an exception, and statements about different parts or cases. It is `info` where a side stands in a long or dated paragraph, a plan or a report, and from a note’s second clash with one statement on.',
  fixes:
    'Make it follow the rule, where the wording is certain; reword it; remove it; reword the other side. None is safe.',
  example: {
    given: 'An instruction file says: "Always use pnpm."',
    flagged: 'After pulling, run `npm install`.',
    spared: "Don't run `npm install`: it writes a second lockfile.",
  },
  run(store, { instructions, config }) {
    // A rule for some files only may differ from the rest on purpose.
    const scoped = instructions().filter(({ paths }) => paths.some((glob) => !/^[*/]+$/.test(glob)));
    const local = new Set(scoped.map(({ document }) => document.path));
    const outside = instructions().filter(({ document }) => !store.at(document.path) && !local.has(document.path));
    const rules = new Map(outside.map((rule) => [rule.document, rule]));
    const counts = ({ mention: { document, start } }: Position): boolean =>
      !isIgnoredInline(document, 'conflict', document.lineAt(start)) &&
      (rules.has(document) || standingAt(store, document, start) === 'live');
    const sources = {
      rules: [...rules.keys()],
      notes: proseOnToday(store).filter((note) => !local.has(note.path)),
      areNotesRules: store.location.holdsInstructions === true,
      counts,
    };
    if (rules.size + sources.notes.length < (sources.areNotesRules ? 2 : 1)) return [];
    const clashes = KINDS.flatMap((kind) => findClashes(kind, sources, config));
    const byStatement = groupBy(
      clashes,
      ({ own: { mention } }) => `${mention.document.path} ${mention.statement.start}`,
    );
    return [...byStatement.values()].flatMap(([first]) =>
      first ? report(store, first, rules.get(first.other.mention.document)) : [],
    );
  },
});
