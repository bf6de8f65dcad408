import fs from 'node:fs';
import path from 'node:path';
import { compareText } from '../collections.ts';
import type { Config } from '../config/config.ts';
import { Document, type DocumentCache, type Unreadable } from '../document.ts';
import { causeOf, codeOf } from '../errors.ts';
import { globMatcher } from '../globs.ts';
import { isFolder, isInside, isNetworkPath, realPath, relativeName } from '../paths.ts';
import type { Confinement } from '../repository.ts';
import { budgetOf } from './rules.ts';
import { isMarkdown, Store, type StoreContents, type StoreLocation } from './store.ts';

const SKIPPED_FOLDERS = new Set(['node_modules', 'lint-reports']);
const MANY_NOTES = 400;

export interface ReadOptions {
  readonly config: Config;
  readonly confinement: Confinement | undefined;
  readonly passOver: (file: string, why: string) => void;
  readonly beforeLongWork?: (() => void) | undefined;
}

interface Listing {
  readonly files: string[];
  readonly unreadable: Unreadable[];
}

function listNotes({ path: root, boundary, rules }: StoreLocation, { confinement, passOver }: ReadOptions): Listing {
  const listing: Listing = { files: [], unreadable: [] };
  const entered = [root];

  function followLink(link: string): void {
    if (isNetworkPath(fs.readlinkSync(link))) {
      listing.unreadable.push({ path: link, cause: 'it links to a network path' });
      return;
    }
    const real = realPath(link);
    if (boundary && ![root, ...boundary].some((folder) => isInside(folder, real))) {
      if (isMarkdown(link) || isFolder(real)) passOver(link, 'it links out of the project');
    } else if (confinement && real !== link && !confinement.holds(real)) {
      passOver(link, 'it links to a file that git does not track');
    } else if (!isFolder(real)) {
      // A second name for a note of this store would be a copy of every sentence in it.
      const isAlias =
        isInside(root, real) && real !== link && isMarkdown(real) && path.basename(link) !== rules.indexName;
      if (isMarkdown(link) && !isAlias) listing.files.push(link);
    } else if (isInside(real, realPath(path.dirname(link))) || isInside(real, root)) {
      listing.unreadable.push({ path: link, cause: 'it links to a folder that holds it, which is a loop' });
    } else if (!entered.some((folder) => isInside(folder, real))) {
      entered.push(real);
      walk(link);
    }
  }

  function walk(folder: string): void {
    try {
      for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
        if (entry.name.startsWith('.') || SKIPPED_FOLDERS.has(entry.name)) continue;
        const file = folder + path.sep + entry.name;
        if (rules.only?.test(relativeName(root, file)) === false || confinement?.holds(file) === false) continue;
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

/** A store of the files given, under its agent's rules and the configuration. */
export function storeOf(
  location: StoreLocation,
  { documents, unreadable }: Pick<StoreContents, 'documents' | 'unreadable'>,
  { ignore, limits }: Config,
): Store {
  const { limit, ignored: passedByAgent = [] } = location.rules;
  const matches = globMatcher(ignore);
  const isIgnored = (file: string): boolean =>
    passedByAgent.some((names) => names.test(relativeName(location.path, file))) ||
    [location.path, location.project].some((base) => base && isInside(base, file) && matches(relativeName(base, file)));
  const files = ignore.length + passedByAgent.length > 0 ? [...documents, ...unreadable].map((one) => one.path) : [];
  const ignored = new Set(files.filter(isIgnored));
  return new Store(location, { documents, unreadable, ignored, budget: limit && budgetOf(limit, limits) });
}

export function readStore(location: StoreLocation, cache: DocumentCache, options: ReadOptions): Store {
  const { files, unreadable } = listNotes(location, options);
  if (files.length > MANY_NOTES) options.beforeLongWork?.();
  const documents: Document[] = [];
  for (const file of files) {
    const read = cache.read(file);
    if (read instanceof Document) documents.push(read);
    else unreadable.push(read);
  }
  return storeOf(location, { documents, unreadable }, options.config);
}
