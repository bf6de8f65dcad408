import { diffTexts, type FileDiff } from '../../actions/preview.ts';
import { groupBy } from '../../memory/collections.ts';
import { pointerRowsOf } from '../../memory/links/index-rows.ts';
import { isInside } from '../../memory/paths.ts';
import type { Baseline } from '../../memory/state/baseline.ts';
import type { Store } from '../../memory/stores/store.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { wholeLines } from '../../memory/text/lines.ts';
import { keyOf } from '../check.ts';
import type { Workspace } from '../workspace.ts';
import { identityOfLost, LOST_MEMORY, type LostNote, lossesOf, maskedStore } from './lost-notes.ts';

/** The store as it is now, with the notes that are lost and that the user has not dismissed. */
export function baselineNow(unmasked: Store, workspace: Workspace): Baseline {
  const store = maskedStore(unmasked);
  const previous = workspace.baselineOf(store.path);
  const { index } = store;
  const rows = new Map(
    pointerRowsOf(store).map(({ block, target }) => [target, index?.slice(wholeLines(index.text, block)).trim()]),
  );
  const notes = store.documents.map(
    (note) => [store.nameOf(note), { text: note.text, format: note.format, row: rows.get(note) }] as const,
  );
  // What cannot be read today may come back, and must not be forgotten meanwhile.
  const unread = Object.entries(previous?.notes ?? {}).filter(([name]) =>
    store.unreadable.some((file) => isInside(file.path, store.pathOf(name))),
  );
  const isDismissed = (lost: LostNote): boolean =>
    Object.hasOwn(workspace.dismissals, keyOf({ id: LOST_MEMORY }, identityOfLost(store, lost)));
  return {
    store: store.path,
    date: formatDay(workspace.env.today),
    notes: Object.fromEntries([...unread, ...notes]),
    lost: previous ? lossesOf(unmasked, previous).flatMap(({ note }) => (isDismissed(note) ? [] : [note])) : [],
  };
}

export interface Changes {
  readonly renames: readonly { readonly from: string; readonly to: string }[];
  readonly diffs: readonly FileDiff[];
}

/** What others have added, rewritten, renamed and deleted since the review. */
export function changesSince(unmasked: Store, { notes }: Baseline): Changes {
  const store = maskedStore(unmasked);
  const isUnread = (name: string): boolean => store.unreadable.some((file) => isInside(file.path, store.pathOf(name)));
  const gone = groupBy(
    Object.entries(notes).filter(([name]) => !store.named(name) && !isUnread(name)),
    ([, { text }]) => text,
  );
  const renames: Changes['renames'][number][] = [];
  const diffs: FileDiff[] = [];
  for (const note of store.documents) {
    const name = store.nameOf(note);
    const before = Object.hasOwn(notes, name) ? notes[name]?.text : undefined;
    const [from] = (before === undefined && gone.get(note.text)?.pop()) || [];
    if (from !== undefined) renames.push({ from, to: name });
    else if (before !== note.text) diffs.push(diffTexts(note.path, note.format, before, note.text));
  }
  const deleted = [...gone.values()]
    .flat()
    .map(([name, { text, format }]) => diffTexts(store.pathOf(name), format, text, undefined));
  return { renames, diffs: [...deleted, ...diffs] };
}
