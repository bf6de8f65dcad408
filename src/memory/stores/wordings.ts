import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import { sentencesOf } from '../markdown/sentences.ts';
import { visibleText } from '../markdown/visible-text.ts';
import { wording } from '../text/words.ts';
import type { Store } from './store.ts';

/** What a note says, in units that survive being moved, rewrapped or restyled: its sentences and its code blocks. */
export const statementsOf = perObject((note: Document): string[] => {
  const { blocks } = note.outline;
  const body = [
    ...sentencesOf(note).filter(({ block }) => block.kind !== 'heading'),
    ...blocks.filter(({ kind }) => kind === 'code'),
  ];
  const texts = body.length > 0 ? body.map((span) => visibleText(note.slice(span))) : [note.text];
  return texts.map(wording).filter((text) => text.trim() !== '');
});

/** For each statement in a store, the first note that makes it. */
export const holdersIn = perObject((store: Store): Map<string, Document> => {
  const holders = new Map<string, Document>();
  for (const note of store.documents.toReversed())
    for (const statement of statementsOf(note)) holders.set(statement, note);
  return holders;
});
