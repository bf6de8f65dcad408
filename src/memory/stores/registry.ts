import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import type { Store } from './store.ts';

export const ARCHIVE_NAME = 'archive/superseded-decisions.archive.md';
export const LOG_NAME = 'decisions/_log.md';

/** A decision registry: an `index.md` of tables that point at `decisions/DEC-….md`. */
export interface Registry {
  readonly index: Document;
  readonly archive: Document | undefined;
  readonly log: Document | undefined;
  /** The index, its overflow siblings and the archive, in that order. */
  readonly files: readonly Document[];
  readonly decisions: ReadonlyMap<string, Document>;
}

const DECISION_ID = /(?<![A-Za-z0-9-])DEC-\d+(?:-\d+)*(?![A-Za-z0-9])/g;

export const decisionIdsIn = (text: string): string[] => text.match(DECISION_ID) ?? [];

export const registryOf = perObject((store: Store): Registry | undefined => {
  const index = store.named('index.md') ?? store.named('index.MD');
  if (!index) return undefined;
  const decisions = new Map<string, Document>();
  const siblings: Document[] = [];
  for (const document of store.documents) {
    const name = store.nameOf(document);
    const id = /^decisions\/(DEC-[\d-]+)\.md$/i.exec(name)?.[1];
    if (id) decisions.set(id, document);
    else if (/^index-[^/]*\.md$/i.test(name)) siblings.push(document);
  }
  const [archive, log] = [store.named(ARCHIVE_NAME), store.named(LOG_NAME)];
  const isRegistry =
    index.header?.text('type') === 'memory_index' ||
    decisions.size > 0 ||
    archive ||
    log ||
    /^[ \t]*\|[^\w\n]*DEC-\d/m.test(index.text);
  return isRegistry
    ? { index, archive, log, decisions, files: [index, ...siblings, ...(archive ? [archive] : [])] }
    : undefined;
});

export const GUIDE_TITLE = /How\s+agents\s+read/i;
