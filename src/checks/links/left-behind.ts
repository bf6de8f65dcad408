import { isInside } from '../../memory/paths.ts';
import { isMarkdown, type Store } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';
import { type Draft, placeOf } from '../check.ts';
import type { DeadLink } from './dead-link.ts';
import type { Whereabouts } from './whereabouts.ts';

const LEAST_ROWS = 5;

/** The links of an index that stands alone, to notes of which there is no trace. It was copied without them. */
export function notesLeftBehind(
  store: Store,
  traced: readonly { readonly link: DeadLink; readonly found: Whereabouts }[],
): Set<DeadLink> {
  if (store.documents.some((note) => note !== store.index)) return new Set();
  const untraced = traced
    .filter(({ found }) => !found.departure && !found.correction && !found.elsewhere && found.lastText === undefined)
    .map(({ link }) => link)
    .filter(({ file }) => isMarkdown(file) && isInside(store.path, file));
  return new Set(untraced.length >= LEAST_ROWS ? untraced : []);
}

/** There is no fix, since the links are all that says what the notes are called. */
export const reportLeftBehind = (links: readonly DeadLink[]): Draft[] =>
  links.slice(0, 1).map((first) => ({
    ...placeOf(first.note, first),
    subject: 'the notes that the index lists',
    message: `The index has ${plural(links.length, 'link')} to notes, and the folder has no note. Was it copied without them?`,
  }));
