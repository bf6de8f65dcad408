import { isInside } from '../../memory/paths.ts';
import { isMarkdown, type Store } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';
import { type Draft, placeOf } from '../check.ts';
import type { DeadLink } from './dead-link.ts';
import type { Whereabouts } from './whereabouts.ts';

const LEAST_ROWS = 5;

/**
 * The links of an index to notes of which there is no trace, where it has none beside it, or in a repository under half
 * as many. It was copied or committed without them.
 */
export function notesLeftBehind(
  store: Store,
  traced: readonly { readonly link: DeadLink; readonly found: Whereabouts }[],
): Set<DeadLink> {
  const { index, documents, location } = store;
  const untraced = traced
    .filter(({ found }) => !found.departure && !found.correction && !found.elsewhere && found.lastText === undefined)
    .map(({ link }) => link)
    .filter(({ note, file }) => note === index && isMarkdown(file) && isInside(store.path, file));
  const missing = new Set(untraced.map(({ file }) => file)).size;
  const present = documents.length - 1;
  const isInRepository = location.project !== undefined && isInside(location.project, store.path);
  const isMostMissing = present === 0 || (isInRepository && missing > 2 * present);
  return new Set(untraced.length >= LEAST_ROWS && isMostMissing ? untraced : []);
}

/** There is no fix, since the links are all that says what the notes are called. */
export const reportLeftBehind = (links: readonly DeadLink[]): Draft[] =>
  links.slice(0, 1).map((first) => ({
    ...placeOf(first.note, first),
    subject: 'the notes that the index lists',
    message: `The index has ${plural(links.length, 'link')} to notes of which there is no trace. Was it copied or committed without them?`,
  }));
