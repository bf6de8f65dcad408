import fs from 'node:fs';
import path from 'node:path';
import { compareText } from '../collections.ts';
import type { IndexLimits } from '../config/config.ts';
import { Document, type DocumentCache, type Unreadable } from '../document.ts';
import { causeOf, codeOf } from '../errors.ts';
import { globMatcher } from '../globs.ts';
import type { PathSet } from '../path-set.ts';
import { isFolder, isInside, isNetworkPath, realPath, relativeName } from '../paths.ts';
import { budgetOf } from './rules.ts';
import { isMarkdown, Store, type StoreLocation } from './store.ts';

const SKIPPED_FOLDERS = new Set(['node_modules', 'lint-reports']);

export interface ReadOptions {
  readonly ignore: readonly string[];
  readonly indexLimits: IndexLimits;
  /** Symbolic links that lead out of this folder are passed over. */
  readonly confinedTo: string | undefined;
  /** The files that every clone has, from the top of that folder. No other is judged. */
  readonly shared: PathSet | undefined;
}

interface Listing {
  readonly files: string[];
  readonly unreadable: Unreadable[];
}

function listNotes({ path: root, boundary }: StoreLocation, confinedTo: string | undefined): Listing {
  const listing: Listing = { files: [], unreadable: [] };
  const entered = [root];

  function followLink(link: string): void {
    if (isNetworkPath(fs.readlinkSync(link))) {
      listing.unreadable.push({ path: link, cause: 'it links to a network path' });
      return;
    }
    const real = realPath(link);
    if (confinedTo && !isInside(confinedTo, real)) return;
    if (!isFolder(real)) {
      // A second name for a note of this store would be a copy of every sentence in it.
      const isAlias = isInside(root, real) && real !== link && isMarkdown(real) && path.basename(link) !== 'MEMORY.md';
      if (isMarkdown(link) && !isAlias) listing.files.push(link);
    } else if (isInside(real, realPath(path.dirname(link))) || isInside(real, root)) {
      listing.unreadable.push({ path: link, cause: 'it links to a folder that holds it, which is a loop' });
    } else if (
      !entered.some((folder) => isInside(folder, real)) &&
      (boundary?.some((folder) => isInside(folder, real)) ?? true)
    ) {
      entered.push(real);
      walk(link);
    }
  }

  function walk(folder: string): void {
    try {
      for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
        if (entry.name.startsWith('.') || SKIPPED_FOLDERS.has(entry.name)) continue;
        const file = folder + path.sep + entry.name;
        if (entry.isSymbolicLink()) followLink(file);
        else if (entry.isDirectory()) walk(file);
        else if (isMarkdown(entry.name)) listing.files.push(file);
      }
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') listing.unreadable.push({ path: folder, cause: causeOf(error) });
    }
  }

  walk(root);
  listing.files.sort(compareText);
  return listing;
}

export function readStore(
  location: StoreLocation,
  cache: DocumentCache,
  { ignore, indexLimits, confinedTo, shared }: ReadOptions,
): Store {
  const { files, unreadable } = listNotes(location, confinedTo);
  const documents: Document[] = [];
  for (const file of files) {
    const read = cache.read(file);
    if (read instanceof Document) documents.push(read);
    else unreadable.push(read);
  }
  const matches = globMatcher(ignore);
  const isIgnored = (file: string): boolean =>
    (confinedTo !== undefined && shared?.has(relativeName(confinedTo, realPath(file))) === false) ||
    [location.path, location.project].some((base) => base && isInside(base, file) && matches(relativeName(base, file)));
  const ignored = new Set(
    ignore.length > 0 || shared ? [...files, ...unreadable.map((one) => one.path)].filter(isIgnored) : [],
  );
  const { limit } = location.rules;
  return new Store(location, { documents, unreadable, ignored, budget: limit && budgetOf(limit, indexLimits) });
}
