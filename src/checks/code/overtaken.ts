import { replace } from '../../actions/build/text-edits.ts';
import { editFix, rewordFix } from '../../actions/fixes.ts';
import { OPEN_WORD } from '../../claims/lexicon.ts';
import { saysFinished, summariesOf } from '../../claims/standing.ts';
import { finishedWorkOf, mentionsDone, openWorkIn } from '../../claims/statuses.ts';
import type { Document } from '../../memory/document.ts';
import { pointerRowsOf } from '../../memory/links/index-rows.ts';
import { titleOf } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { squash } from '../../memory/text/lines.ts';
import type { Span } from '../../memory/text/spans.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { type Draft, placeOf, relatedAt } from '../check.ts';

/** The words of a summary that call some work open, and the words of its note that call the same work done. */
function overtakingOf(
  summary: string,
  note: Document,
  ownWords: readonly string[],
): { open: string; done: string; at?: Span } | undefined {
  for (const { words, terms } of openWorkIn(summary)) {
    const title = termsOf(titleOf(note));
    const work = [...terms].filter((term) => !title.has(term));
    const at =
      work.length > 0 ? finishedWorkOf(note).find((done) => work.every((term) => done.terms.has(term))) : undefined;
    if (at) return { open: words, done: note.slice(at), at };
    // A description may add a remark after the part that says how the work stands.
    const done = work.length === 0 && !mentionsDone(summary) ? ownWords.find(saysFinished) : undefined;
    if (done) return { open: words, done };
  }
  return undefined;
}

function report(store: Store, file: Document, summary: Span, note: Document): Draft[] {
  if (!OPEN_WORD.test(file.slice(summary))) return [];
  const [description = '', ...opening] = summariesOf(note);
  const found = overtakingOf(file.slice(summary), note, file === note ? opening : [description, ...opening]);
  if (!found) return [];
  const { open, done, at } = found;
  const isNewer =
    file !== note && description !== '' && openWorkIn(description).length === 0 && mentionsDone(description);
  return [
    {
      ...placeOf(file, summary),
      subject: open,
      message: `${file === note ? 'The note itself' : store.nameOf(note)} says: ${excerpt(done, 120)}`,
      related: at ? [relatedAt(note, at, 'where the work is done')] : [],
      fixes: () => [
        isNewer &&
          editFix('correct', 'Use the note’s description', () => [replace(file, summary, squash(description))]),
        rewordFix(file, summary.start),
      ],
    },
  ];
}

/** Index rows and descriptions that call work open which their own note records as done. */
export function overtakenSummaries(store: Store, notes: readonly Document[]): Draft[] {
  const { index } = store;
  const rows = pointerRowsOf(store).flatMap(({ block, pointer, target }) => {
    if (!index || !target || block.kind === 'row') return [];
    const gap = /^[\s*:—–-]*/.exec(index.text.slice(pointer.end, block.end))?.[0] ?? '';
    return report(store, index, { start: pointer.end + gap.length, end: block.end }, target);
  });
  const descriptions = notes.flatMap((note) => {
    const field = note.header?.field('description');
    return field ? report(store, note, field, note) : [];
  });
  return [...rows, ...descriptions];
}
