import type { Workspace } from '../../checks/workspace.ts';
import { standingOf } from '../../claims/standing.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { isInside } from '../../memory/paths.ts';
import { markOf } from '../../memory/state/proposals.ts';
import type { Store } from '../../memory/stores/store.ts';
import { plural } from '../../memory/text/words.ts';

export const markOfDocument = perObject(({ text }: Document): string => markOf(text));

export function isReviewed(workspace: Workspace, document: Document): boolean {
  const mark = workspace.proposals.reviewed[document.path];
  return mark !== undefined && mark === markOfDocument(document);
}

export const isInFocus = ({ location }: Store, { path: file }: Document): boolean =>
  location.focus?.some((focus) => isInside(focus, file)) ?? true;

/** A log tells what was true once, so no reading can find it false. */
export const isWorthReading = (store: Store, note: Document): boolean =>
  !store.ignored.has(note.path) && /\S/.test(note.text) && standingOf(store, note) !== 'log';

/** The line that says how to get a review, if notes of the current project await one. */
export function reviewHint(workspace: Workspace, stores: readonly Store[]): string | undefined {
  if (workspace.confinedTo) return undefined;
  const { length } = stores
    .filter(({ location }) => location.isCurrent && !location.holdsInstructions)
    .filter(({ location }) => workspace.configOf(location).config.severity.proposal !== 'off')
    .flatMap((store) =>
      store.documents.filter(
        (note) => isInFocus(store, note) && !isReviewed(workspace, note) && isWorthReading(store, note),
      ),
    );
  return length > 0
    ? `${plural(length, 'file')} not yet reviewed by your agent: see "memtend review --help".`
    : undefined;
}
