import path from 'node:path';
import { removePassage } from '../../actions/build/removal.ts';
import { linkTo, replace, stillThere } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editsInstructions } from '../../actions/fixes.ts';
import type { Instruction } from '../../agents/claude-code/instructions.ts';
import type { Document } from '../../memory/document.ts';
import { nameFrom } from '../../memory/links/references.ts';
import { repeatedRows } from '../../memory/links/repeated-rows.ts';
import type { Passage } from '../../memory/markdown/passages.ts';
import { notesOnToday, titleOf } from '../../memory/stores/notes.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Check, type Draft, defineCheck, placeOf, relatedAt } from '../check.ts';
import { type Copy, findCopies } from './copies.ts';
import { reportRepeatedRow } from './repeated-rows.ts';

const WORDED_DIFFERENTLY = 'The copy that stays is worded a little differently.';

/** Where removing a copy would leave its note empty, a pointer to the copy that stays takes its place. */
function pointerEdit(store: Store, gone: Passage, kept: Passage): ReturnType<typeof replace> | undefined {
  const { document } = gone;
  const isAllOfTheNote = document.outline.blocks.every(
    (block) => block.kind === 'heading' || (block.start >= gone.start && block.end <= gone.end),
  );
  if (!isAllOfTheNote || gone.block.kind === 'row' || kept.document === document) return undefined;
  const isNote = store.at(kept.document.path) === kept.document;
  const where = isNote
    ? linkTo(titleOf(kept.document), nameFrom(store, document, kept.document))
    : `the rule in ${path.basename(kept.document.path)}`;
  return replace(document, gone, `See ${where}.`);
}

function removeCopyFix(store: Store, which: string, gone: Passage, kept: Passage, isExact: boolean): Fix | undefined {
  const removal = removePassage(gone.document, gone);
  const edit = removal ?? (store.at(gone.document.path) && pointerEdit(store, gone, kept));
  return (
    edit && {
      kind: 'remove',
      title: removal ? `Remove ${which}` : `Replace ${which} with a pointer`,
      safe: false,
      caution: isExact ? undefined : WORDED_DIFFERENTLY,
      build: () => ({ edits: [edit], requires: [stillThere(kept.document, kept)] }),
    }
  );
}

function report(store: Store, { copy, original, isExact }: Copy, rule: Instruction | undefined): Draft {
  const other = relatedAt(original.document, original, rule ? 'the rule' : 'the other copy');
  const where =
    original.document === copy.document
      ? `line ${other.line}`
      : `${rule ? path.basename(other.file) : store.nameOf(original.document)}:${other.line}`;
  const removeOther = (): Fix | undefined => {
    const fix = rule?.isManaged ? undefined : removeCopyFix(store, `the copy at ${where}`, original, copy, isExact);
    return fix && rule ? editsInstructions(fix, rule.document) : fix;
  };
  return {
    ...placeOf(copy.document, copy),
    subject: squash(copy.document.slice(copy)),
    message: `${isExact ? 'The same' : 'Nearly the same'} text stands at ${where}${rule ? ', which is always loaded' : ''}.`,
    related: [other],
    fixes: () => [removeCopyFix(store, 'this copy', copy, original, isExact), removeOther()],
  };
}

/** Rules come first and the index last, so that the copy to go is the one that costs the most and is needed least. */
function inOrderOfKeeping(store: Store, rules: readonly Instruction[]): Document[] {
  const tables = new Set(registryOf(store)?.files);
  const notes = notesOnToday(store).filter((note) => !tables.has(note));
  return [
    ...rules.map(({ document }) => document),
    ...notes.filter((note) => note !== store.index),
    ...notes.filter((note) => note === store.index),
  ];
}

export const duplicate: Check = defineCheck({
  id: 'duplicate',
  title: 'Duplicates',
  severities: ['warning'],
  needs: ['instructions'],
  finds: 'a repeated passage, index row or instruction, once for each extra copy',
  why: 'Copies cost context, and drift apart when only one of them is updated.',
  spares:
    'Anything but: sentences of over 10 words whose distinct shared words are over 80% of the longer one’s, identical blocks of over 10 words, and two index rows for one target. Of those it spares sentences that differ in a number, a negation, a name or a code span, a row that summarises its target, cross-references, quotations, boilerplate, logs, and copies in another store, since each store loads alone.',
  fixes: 'Remove this copy; remove the other. Dropping an exactly repeated index row is safe.',
  run(store, { instructions, config }) {
    const { index } = store;
    // A note that CLAUDE.md imports is not a copy of itself.
    const rules = instructions().filter(({ document, paths }) => paths.length === 0 && !store.at(document.path));
    const ruleIn = new Map(rules.map((rule) => [rule.document, rule]));
    const rows = index ? repeatedRows(store, index) : [];
    const rowBlocks = new Set(rows.map(({ row }) => row.block));
    const copies = findCopies(store, inOrderOfKeeping(store, rules), config.overlap).filter(
      ({ copy }) => !rowBlocks.has(copy.block),
    );
    return [
      ...rows.flatMap((row) => (index ? reportRepeatedRow(index, row) : [])),
      ...copies.map((copy) => report(store, copy, ruleIn.get(copy.original.document))),
    ];
  },
});
