import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import type { Store } from '../../memory/stores/store.ts';
import { wording } from '../../memory/text/words.ts';
import { visibleText } from '../shared/passages.ts';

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
