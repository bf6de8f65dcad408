import path from 'node:path';
import { groupBy, once } from '../collections.ts';
import type { Document } from '../document.ts';
import { globMatcher } from '../globs.ts';
import { type Store, stemOfFile } from '../stores/store.ts';
import { escapeRegExp } from '../text/words.ts';
import { isPartOfIndex } from './index-rows.ts';
import { noteNames } from './names.ts';
import { bareNamesOf, localLinksOf, nameInStore, noteLinkedBy, noteNamedBy, wikilinksOf } from './references.ts';

/** Links and wikilinks, which are cheap to follow and reach nearly every note. */
function linkedFrom(store: Store, note: Document): Document[] {
  const names = noteNames(store);
  return [
    // A misspelt link is reported as broken. Calling its target an orphan as well would count one fault twice.
    ...localLinksOf(note).flatMap(
      ({ name }) => noteLinkedBy(store, note, name) ?? noteNamedBy(store, note, name) ?? names.withStemLike(name),
    ),
    ...wikilinksOf(note).flatMap(({ name }) => names.calledBy(name)),
  ];
}

function patternsIn(store: Store, note: Document): string[] {
  const globs = bareNamesOf(note).filter(({ name }) => /[*{<]/.test(name) && !/^\*+\.md$/.test(name));
  const folders = [...note.text.matchAll(/(?<![\w/.-])(?:\.\/)?((?:[\w-]{1,60}\/){1,4})(?![\w<{])/g)].map(
    ([, folder = '']) => folder,
  );
  const braces = note.text.match(/(?<![\w/.-])[\w/.-]{0,80}\{[\w,.-]{1,200}\}[\w.-]{0,80}\.md/g) ?? [];
  return [
    ...globs.map(({ name }) => name.replace(/<[^>]*>|\{\w*\}/g, '*')),
    ...braces,
    ...[
      ...folders,
      ...localLinksOf(note)
        .map(({ name }) => name)
        .filter((name) => name && !name.includes('.')),
    ].map((folder) => `${nameInStore(store, note, folder).replace(/\/$/, '')}/**`),
  ];
}

const RANGE =
  /(?<![\w/-])([\w/-]{0,80}?)(\d{1,20})([\w*.-]{0,80}?)[`\]]?(?:\([^()\s]*\))? ?(?:\.{2,3}|…|–|—|→|to|through) ?[`[]?(?:\1)?(\d+)/g;

/** `round-1.md … round-9.md` and `round-1-*` to `round-9-*` also name the seven between. */
function rangeMatcher(note: Document): (name: string) => boolean {
  const ranges = [...note.text.matchAll(RANGE)].filter(
    ([, prefix, , suffix = '']) => prefix || /\.md$|\*/.test(suffix),
  );
  const byPrefix = groupBy(ranges, ([, prefix]) => prefix);
  return (name) =>
    [name, path.posix.basename(name)].some((one) =>
      [...one.matchAll(/\d+/g)].some(({ 0: number, index }) =>
        byPrefix
          .get(one.slice(0, index))
          ?.some(([, , low, , high]) => Number(low) <= Number(number) && Number(number) <= Number(high)),
      ),
    );
}

/** The notes among `lost` that a note names in some looser way: bare, by stem, by folder, by glob or by range. */
function namedBy(store: Store, note: Document, lost: LostNotes): Document[] {
  const named = bareNamesOf(note).flatMap(
    ({ name }) => noteNamedBy(store, note, name) ?? noteNames(store).withStemLike(name),
  );
  const words =
    note.text
      .slice(note.bodyStart)
      .replace(/<!--[\s\S]*?(?:-->|$)/g, '')
      .match(/`[\w-]+`|\*\*[\w-]+\*\*|\b\w+(?:[-_]\w+)+/g) ?? [];
  const byStem = words.flatMap((word) => lost.byStem().get(word.replace(/[`*]/g, '').toLowerCase()) ?? []);
  const withSpaces = lost.withSpaces().filter((other) => note.text.includes(store.nameOf(other)));
  if (note !== store.index && !isPartOfIndex(store, note)) return [...named, ...byStem, ...withSpaces];
  const [matches, isInRange] = [globMatcher(patternsIn(store, note)), rangeMatcher(note)];
  const covered = lost.all.filter((other) => matches(store.nameOf(other)) || isInRange(store.nameOf(other)));
  return [...named, ...byStem, ...withSpaces, ...covered];
}

interface LostNotes {
  readonly all: readonly Document[];
  readonly byStem: () => Map<string, Document[]>;
  readonly withSpaces: () => Document[];
}

/** The search starts at the ending and looks back, which is far quicker than trying each word. */
const markdownNamesIn = (text: string): Set<string> =>
  new Set(
    Array.from(
      text.matchAll(/\.md\b(?![\w.-]{0,80}\.md\b)(?<=(?<![\p{L}\p{N}_/.-])([\p{L}\p{N}_.-]{4,255}))/gu),
      ([, name = '']) => name,
    ),
  );

/** The notes that a document names to which the index sends its reader. There a bare name is enough. */
export function namedInGuide(store: Store, text: string): Document[] {
  const bare = markdownNamesIn(text);
  return [...namedFromOutside(store, text), ...store.documents.filter((note) => bare.has(store.nameOf(note)))];
}

/** The notes that a file outside the store names: behind the store's folder, or bare once it has named that folder, or on a line about memory. */
export function namedFromOutside(store: Store, text: string): Document[] {
  const folder = `${path.basename(store.path)}/`;
  const near = text.includes(folder)
    ? text
    : text
        .split('\n')
        .filter((line) => /memor(?:y|ies)/i.test(line))
        .join('\n');
  if (!near.includes('.md') && near !== text) return [];
  const behindFolder = new RegExp(`(?<![\\w-])${escapeRegExp(folder)}([\\p{L}\\p{N}_*/.{},-]*(?:\\.md|[/*]))`, 'gu');
  const patterns = Array.from(text.matchAll(behindFolder), ([, name = '']) => name.replace(/\/$/, '/**'));
  const bare = markdownNamesIn(near);
  const matches = globMatcher(patterns.filter((pattern) => !/^\*\*$/.test(pattern)));
  return store.documents.filter((note) => bare.has(store.nameOf(note)) || matches(store.nameOf(note)));
}

/** Every note that the index names or that is `known` anyway, or that a note so reached names. */
export function reachableFrom(store: Store, index: Document, known: readonly Document[] = []): Set<Document> {
  // A Set visits what is added to it during the loop, which makes each loop a breadth-first search.
  const reached = new Set([index, ...known]);
  for (const note of reached) {
    if (reached.size === store.documents.length) return reached;
    for (const target of linkedFrom(store, note)) reached.add(target);
  }
  const all = store.documents.filter((note) => !reached.has(note));
  const lost: LostNotes = {
    all,
    byStem: once(() => groupBy(all, (note) => stemOfFile(note.path).toLowerCase())),
    withSpaces: once(() => all.filter((note) => /[\s()]/.test(store.nameOf(note)))),
  };
  for (const note of reached) {
    if (reached.size === store.documents.length) break;
    for (const target of [...linkedFrom(store, note), ...namedBy(store, note, lost)]) reached.add(target);
  }
  return reached;
}
