import { retireFix } from '../../actions/compact/retire.ts';
import { BINDING } from '../../actions/compact/row-words.ts';
import { isPinnedAt } from '../../actions/compact/sections.ts';
import { standingOf, summariesOf } from '../../claims/standing.ts';
import type { Document } from '../../memory/document.ts';
import { isPartOfIndex, opensWithPointer, type PointerRow, pointerRowsOf } from '../../memory/links/index-rows.ts';
import { isPreference } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';
import { readerOf } from './reader.ts';

/** Only a row that is nothing but this note's: with its link first, and no other rows under it. */
function isOwnRow(index: Document, row: PointerRow): boolean {
  const { kind, item } = row.block;
  return kind === 'row' || (item?.parts === 1 && opensWithPointer(index, row));
}

function isFinished(store: Store, index: Document, row: PointerRow, note: Document): boolean {
  if (standingOf(store, note) !== 'finished' || isPreference(note) || isPartOfIndex(store, note)) return false;
  const hook = index.text.slice(row.pointer.end, row.block.end);
  const isLive = readerOf(store).progressOf(hook) === 'open' || BINDING.test(hook);
  return isOwnRow(index, row) && !isLive && !isPinnedAt(index, row.block.start);
}

function evidenceOf(store: Store, note: Document): string[] {
  const status = note.header?.text('status');
  const said = summariesOf(note).find((text) => readerOf(store).progressOf(text) === 'finished');
  const words = said ?? (status && `status: ${status}`);
  return words ? [`${store.nameOf(note)}: ${excerpt(words, 160)}`] : [];
}

export const finishedNote: Check = defineCheck({
  id: 'finished-note',
  title: 'Finished work in the index',
  severities: ['info'],
  needs: [],
  finds: 'the index row of a note that says that it is done or superseded',
  why: 'The row is loaded in every session, where it takes the room of live work.',
  spares:
    'A rule that merely mentions "done", work of which a part is still open, a row that gives a rule, and a row that `<!-- memtend-keep -->` pins.',
  fixes: 'Retire the row to a list of finished work, which the index names. The note stays where it is.',
  example: {
    given: 'The index has a row for the note.',
    flagged: '---\ndescription: Move to the new studio (DONE)\n---\nThe keys went back in May.',
    spared: '---\ndescription: What to check once a firing is done\n---\nLook for cracks.',
  },
  run(store) {
    const { index } = store;
    if (!index || !store.location.rules.listsNotes) return [];
    return pointerRowsOf(store).flatMap((row) => {
      const note = row.target;
      if (!note || !isFinished(store, index, row, note)) return [];
      return {
        ...placeOf(index, row.block),
        subject: store.nameOf(note),
        message: `${store.nameOf(note)} says that its work is finished, and its row is still loaded.`,
        evidence: evidenceOf(store, note),
        cause: 'the index lists finished work',
        fixes: () => [retireFix(store, index, row)],
      };
    });
  },
});
