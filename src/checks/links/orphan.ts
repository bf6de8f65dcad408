import { addIndexRow } from '../../actions/build/new-note.ts';
import type { Fix } from '../../actions/edit.ts';
import type { Document } from '../../memory/document.ts';
import { UNLISTED_NAME } from '../../memory/links/link-words.ts';
import { reachableFrom } from '../../memory/links/reachable.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import { currentNotes, titleOf, typeOf } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { maskSecrets } from '../../memory/text/display.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Check, defineCheck, wholeFile } from '../check.ts';

function descriptionOf(note: Document): string {
  const first = sentencesOf(note).find(({ block }) => block.kind === 'paragraph');
  const text = squash(note.header?.text('description') ?? (first ? note.slice(first) : ''));
  // The row is a new copy, which must not spread a secret or a link that is relative to the note.
  return maskSecrets(text) === text ? text.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1') : '';
}

function addRowFix(store: Store, note: Document): Fix {
  return {
    kind: 'add',
    title: 'Add a row to the index',
    safe: false,
    input: { prompt: 'What the row says', initial: descriptionOf(note) },
    build: (description) => ({
      edits: [addIndexRow(store, store.nameOf(note), { title: titleOf(note), description, type: typeOf(note) })],
      requires: [{ file: note.path }],
    }),
  };
}

export const orphan: Check = defineCheck({
  id: 'orphan',
  title: 'Unlisted notes',
  severities: ['warning'],
  needs: [],
  finds: 'a note that nothing reachable from the index names',
  why: 'Only the index is loaded at the start of a session, so the agent has no reason to open this note.',
  spares:
    'A note that the index or a reachable note names in any way: link, wikilink, bare name, stem, folder, glob or range. Also READMEs, logs, daily notes, archived and superseded notes, and every note of a store with no index.',
  fixes: 'Add a row made from the note’s description, in the style of the other rows.',
  run(store) {
    if (!store.index) return [];
    const reached = reachableFrom(store, store.index);
    if (reached.size === store.documents.length) return [];
    return currentNotes(store)
      .filter((note) => !reached.has(note) && !UNLISTED_NAME.test(store.nameOf(note)) && note.text.trim() !== '')
      .map((note) => ({
        ...wholeFile(note),
        subject: store.nameOf(note),
        message: 'Neither the index nor any note that it leads to names this note.',
        fixes: () => [addRowFix(store, note)],
      }));
  },
});
