import { addIndexRow, freeName } from '../../actions/build/new-note.ts';
import { append, create, replace } from '../../actions/build/text-edits.ts';
import type { Edit } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { Document } from '../../memory/document.ts';
import { reachableFrom } from '../../memory/links/reachable.ts';
import { titleOf, typeOf, withoutTypePrefix } from '../../memory/stores/notes.ts';
import { type Store, stemOfFile } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { type Check, defineCheck } from '../check.ts';
import { identityOfLost, type LostNote, lostNotesOf } from './lost-notes.ts';

function restoreEdits(store: Store, { name, text, format, row }: LostNote): Edit[] {
  const present = store.named(name);
  if (present?.text.trim() === '') return [replace(present, { start: 0, end: present.text.length }, text)];
  const old = new Document(store.pathOf(name), { text, format }, 0);
  const [title, type] = [titleOf(old), typeOf(old)];
  const restored = present
    ? freeName(store, { title: `${withoutTypePrefix(stemOfFile(name))} restored`, type: type ?? 'project' })
    : name;
  const note = create(store.pathOf(restored), text, format);
  const { index } = store;
  if (
    !index ||
    (!present &&
      (row === undefined ||
        reachableFrom(store.withTexts(new Map([[note.file, text]])), index).size > reachableFrom(store, index).size))
  )
    return [note];
  const isListRow = !present && row !== undefined && !row.startsWith('|');
  return [
    note,
    isListRow
      ? append(index, row)
      : addIndexRow(store, restored, { title, description: old.header?.text('description') ?? '', type }),
  ];
}

export const lostMemory: Check = defineCheck({
  id: 'lost-memory',
  title: 'Lost memory',
  severities: ['warning'],
  needs: ['state'],
  finds: 'a note of the last review whose text is now nowhere in the store',
  why: 'Automatic clean-ups delete notes with no review and no log.',
  spares:
    'A note that was renamed, merged or reworded, and every store that has not been reviewed yet. A lost note is remembered until it is restored or dismissed.',
  fixes: 'Restore it, with its index row. If its name now holds other text, it comes back beside that.',
  run(store, { state }) {
    const baseline = state.baseline();
    return (baseline ? lostNotesOf(store, baseline) : []).map((lost) => ({
      file: store.pathOf(lost.name),
      line: null,
      subject: lost.name,
      identity: identityOfLost(store, lost),
      message: `${store.named(lost.name) ? 'Overwritten' : 'Deleted'} since it was reviewed, and its text is nowhere else in the store.`,
      evidence: [`it began: ${excerpt(lost.text.replace(/^---\r?\n[\s\S]*?\n---/, ''))}`],
      fixes: () => [editFix('restore', 'Restore the note', () => restoreEdits(store, lost))],
    }));
  },
});
