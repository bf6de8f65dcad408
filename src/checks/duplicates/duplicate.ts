import path from 'node:path';
import { standingAt, standingOf } from '../../claims/standing.ts';
import { groupBy, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { isNumberedItem, repeatedRows } from '../../memory/links/repeated-rows.ts';
import { crossedBlockOf } from '../../memory/markdown/fences.ts';
import { isCore, isDecisionFile, isOnOnePieceOfWork, isTemplate, notesOnToday } from '../../memory/stores/notes.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { firstDayIn } from '../../memory/text/dates.ts';
import { type Check, defineCheck } from '../check.ts';
import { findCopies } from './copies.ts';
import { reportCopies } from './copy-report.ts';
import { isNeededInIndex, isNeededInPlace } from './needed-repeats.ts';
import { type Passage, standTogether } from './passages.ts';
import { reportRepeatedRow } from './repeated-rows.ts';
import { type Copy, joinRuns } from './runs.ts';
import { findTwins, reportTwins } from './twins.ts';

/** A block with a date this near its start is an entry in a timeline. */
const DATED_WITHIN = 40;

/** The index comes last, so that the copy to go is the one that costs the most. */
function inOrderOfKeeping(store: Store): Document[] {
  const tables = new Set(registryOf(store)?.files);
  const isDigest = (note: Document): boolean => store.location.rules.digests?.test(store.nameOf(note)) ?? false;
  const notes = notesOnToday(store).filter((note) => !tables.has(note) && !isTemplate(store, note) && !isDigest(note));
  return [...notes.filter((note) => note !== store.index), ...notes.filter((note) => note === store.index)];
}

/** Each entry of a log reports on its own day. And a live passage never gives way to one on finished work. */
function isBetweenRecords(store: Store, { copy, original }: Copy): boolean {
  const isDated = ({ document, block }: Passage): boolean =>
    firstDayIn(block.heading?.text) !== undefined ||
    firstDayIn(document.slice(block).slice(0, DATED_WITHIN)) !== undefined;
  const standing = (passage: Passage): string =>
    !store.at(passage.document.path)
      ? 'live'
      : isDated(passage)
        ? 'log'
        : standingAt(store, passage.document, passage.start);
  const [own, other] = [standing(copy), standing(original)];
  return own === 'log' || other === 'log' || (own === 'live' && other !== 'live');
}

const withoutEdition = ({ path: file }: Document): string => file.replace(/[-_ .]v\d[\d.]*(?=\.\w+$)/i, '');

/** A task, a plan or a review is read alone, and so is each edition of one text. */
const isBetweenPiecesOfWork = ({ copy: { document: one }, original: { document: other } }: Copy): boolean =>
  one !== other &&
  ((isOnOnePieceOfWork(one) && isOnOnePieceOfWork(other)) || withoutEdition(one) === withoutEdition(other));

/** A note that bears an instruction file's name is kept as a copy of it. */
function isInSavedCopy(store: Store, { copy, original }: Copy): boolean {
  const name = path.basename(original.document.path);
  return !store.at(original.document.path) && /^[A-Z]+\.md$/.test(name) && copy.document.path.endsWith(name);
}

/** There a block is no unit, and its removal would tear others apart. */
const followsCrossedFences = ({ document, end }: Passage): boolean => end > (crossedBlockOf(document)?.start ?? end);

const isInOneSection = ({ copy, original }: Copy): boolean =>
  standTogether(copy, original) && !isNumberedItem(copy.document, copy.block);

export const duplicate: Check = defineCheck({
  id: 'duplicate',
  title: 'Duplicates',
  severities: ['warning', 'info'],
  needs: ['instructions'],
  judgesStatements: true,
  finds: 'a repeated passage, rule or index row, and two notes that mostly repeat each other',
  why: 'Copies cost context, and drift apart when only one of them is updated.',
  spares:
    'Anything but: sentences of over 10 words whose distinct shared words are over 80% of the longer one’s, identical blocks of over 10 words, a short rule saved twice in one note, and two index rows for one target. Of those it spares sentences that differ in a number, unit, operator, negation, modal, direction, name or the order of their terms; a repeat that its place needs, such as a step, a field, a table’s row or a reason; a row or a rule that summarises the note it points at, cross-references, quotations, boilerplate, logs, dated entries, and what two tasks, plans, reviews or editions (`x-v2.md`) share; a saved copy of an instruction file that bears its name; and copies in another store or another agent’s instructions, since each loads alone. A copy of under 30 words is `info`, and so is one under 60 that is part of a paragraph or a list, repeats an instruction file or rewords its own note. A warning all the same goes to an exact copy in the same section, and to a rule that the index, or a note that says nothing else, repeats.',
  fixes:
    'Merge the two notes; remove this copy, or all of them; reword it; remove the other. Only dropping a row that is repeated character for character in one unnumbered list is safe.',
  example: {
    given: 'Another note says: "Each night the sync job copies the price list from the warehouse to the storefront."',
    flagged: 'Every night the sync job copies the price list from the warehouse to the storefront.',
    spared: 'Each night the sync job copies the price list from the storefront to the warehouse.',
  },
  run(store, { instructions, config }) {
    const { index } = store;
    // A store that several agents share needs what only some of them are told.
    const readers = unique(instructions().flatMap(({ agents }) => agents));
    const loaded = instructions().filter(
      ({ paths, agents }) =>
        paths.length === 0 && (agents.includes(store.location.agent ?? '') || agents.length === readers.length),
    );
    // A note that an instruction file imports is not a copy of itself.
    const rules = new Map(
      loaded.filter(({ document }) => !store.at(document.path)).map((rule) => [rule.document, rule]),
    );
    const rows = index ? repeatedRows(store, index) : [];
    const rowBlocks = new Set(rows.map(({ row }) => row.block));
    const copies = findCopies(store, [...rules.keys()], inOrderOfKeeping(store), config.overlap).filter(
      (one) =>
        !rowBlocks.has(one.copy.block) &&
        !isBetweenRecords(store, one) &&
        !isBetweenPiecesOfWork(one) &&
        !isInSavedCopy(store, one),
    );

    const canMerge = (note: Document): boolean =>
      note !== index &&
      !instructions().some(({ document }) => document.path === note.path) &&
      !isDecisionFile(store, note) &&
      !isCore(store, note) &&
      !store.readOnlyAdvice(note.path) &&
      standingOf(store, note) === 'live';
    const twins = findTwins(copies, canMerge);
    const merged = new Set(twins.flatMap((pair) => pair.copies));
    const byNote = groupBy(
      copies.filter((one) => !merged.has(one)),
      ({ copy }) => copy.document,
    );
    const runs = [...byNote.values()]
      .flatMap(joinRuns)
      .filter(({ copy }) => copy.block.kind !== 'row' && !followsCrossedFences(copy))
      .filter((run) => isInOneSection(run) || !(isNeededInPlace(store, run) || isNeededInIndex(store, run)));
    const byOriginal = groupBy(runs, ({ original }) => `${original.document.path} ${original.start} ${original.end}`);
    return [
      ...rows.flatMap((row) => (index ? reportRepeatedRow(index, row) : [])),
      ...twins.map((pair) => reportTwins(store, pair)),
      ...[...byOriginal.values()].map((group) =>
        reportCopies(store, group, rules.get((group[0] as Copy).original.document)),
      ),
    ];
  },
});
