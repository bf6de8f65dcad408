import path from 'node:path';
import { addTo, groupBy } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { pointerRowsOf } from '../memory/links/index-rows.ts';
import { noteNames } from '../memory/links/names.ts';
import { localLinksOf, nameFrom, noteLinkedBy, wikilinksOf } from '../memory/links/references.ts';
import { standsAlone } from '../memory/links/repeated-rows.ts';
import { anchorKey, anchorsOf } from '../memory/markdown/anchors.ts';
import type { Heading, Part } from '../memory/markdown/outline.ts';
import { sentencesOf } from '../memory/markdown/sentences.ts';
import { titleOf } from '../memory/stores/notes.ts';
import { type Store, stemOfFile } from '../memory/stores/store.ts';
import { wholeLines } from '../memory/text/lines.ts';
import { type Span, spanAt, spansIn } from '../memory/text/spans.ts';
import { asLinkTarget, insert, linkTo, replace, stillThere } from './build/text-edits.ts';
import type { Fix, Replacement } from './edit.ts';
import { planAsScanned } from './place.ts';

export interface Merge {
  readonly gone: Document;
  readonly kept: Document;
  /** The sentences and code blocks of `gone` that `kept` has too, in order. */
  readonly repeated: readonly Span[];
}

/** More new pieces than this come from two versions of a text, which may disagree. */
const MOST_PIECES = 8;
const SCATTERED = 'Many lines move apart from the text around them. Read them in their new places.';

const bodyOf = (note: Document): Span => ({
  start: note.outline.parts[0]?.start ?? 0,
  end: note.text.trimEnd().length,
});

/** What a part says that is new. A nested list or a table moves whole, since its pieces explain each other. */
function newTextOf({ gone, repeated }: Merge, part: Part): string {
  const [blocks, sentences] = [spansIn(gone.outline.blocks, part), spansIn(sentencesOf(gone), part)];
  const units = [...sentences, ...blocks.filter(({ kind }) => kind === 'code')];
  const fresh = units.filter(({ start }) => !spanAt(repeated, start));
  if (fresh.length === 0 && units.length > 0) return '';
  if (fresh.length === units.length || blocks.length > 1) return gone.slice(part).trimEnd();
  const marker = gone.text.slice(part.start, blocks[0]?.start);
  return marker + fresh.map((sentence) => gone.slice(sentence)).join(' ');
}

/** The heading that a part stands under. The title does not count. */
function sectionOf(note: Document, part: Part): Heading | undefined {
  const heading = note.headingAt(part.start);
  return heading?.depth === 1 && heading === note.outline.headings[0] ? undefined : heading;
}

const movingParts = (merge: Merge): Part[] =>
  merge.gone.outline.parts.filter((part) => part.kind !== 'heading' && newTextOf(merge, part) !== '');

/** Puts what is new at the end of the section of the same name, or else at the end of the note. */
function additions(merge: Merge): Replacement[] {
  const { gone, kept } = merge;
  const nameOf = (heading: Heading | undefined): string => anchorKey(heading?.text ?? '');
  const lastParts = new Map(kept.outline.parts.map((part) => [nameOf(sectionOf(kept, part)), part]));
  const sections = [...groupBy(movingParts(merge), (part) => sectionOf(gone, part))];
  const byOffset = new Map<number, string[]>();
  const isNew = (heading: Heading | undefined): number => Number(!lastParts.has(nameOf(heading)));
  for (const [heading, parts] of sections.sort(([a], [b]) => isNew(a) - isNew(b))) {
    const last = lastParts.get(nameOf(heading));
    const offset = last ? last.start + kept.slice(last).trimEnd().length : bodyOf(kept).end;
    if (heading && !last) addTo(byOffset, offset, `\n\n${gone.slice(heading)}`);
    parts.forEach((part, at) => {
      const continuesList = part.kind === 'item' && (parts[at - 1] ?? last)?.kind === 'item';
      addTo(byOffset, offset, `${continuesList ? '\n' : '\n\n'}${newTextOf(merge, part)}`);
    });
  }
  return [...byOffset].map(([offset, texts]) => insert(kept, offset, texts.join('')));
}

/** One row is enough: that of the merged note goes if the other has its own. */
function rowRemovals(store: Store, { gone, kept }: Merge): Replacement[] {
  const { index } = store;
  const rows = pointerRowsOf(store);
  if (!index || !rows.some(({ target }) => target === kept)) return [];
  return rows
    .filter((row) => row.target === gone && standsAlone(row))
    .map(({ block }) => replace(index, wholeLines(index.text, block), ''));
}

function retargets(store: Store, note: Document, { gone, kept }: Merge, anchors: ReadonlySet<string>): Replacement[] {
  const links = localLinksOf(note)
    .filter(({ name, form }) => form !== 'reference' && noteLinkedBy(store, note, name) === gone)
    .flatMap(({ target, label, name, anchor = '' }) => {
      const to = nameFrom(store, note, kept);
      const section = anchors.has(anchorKey(anchor)) ? `#${asLinkTarget(anchor)}` : '';
      const relabel = note.slice(label) === name ? [replace(note, label, to)] : [];
      return [...relabel, replace(note, target, asLinkTarget(to) + section)];
    });
  const wikilinks = wikilinksOf(note)
    .filter(({ name }) => noteNames(store).calledBy(name)[0] === gone)
    .map(({ nameSpan }) => replace(note, nameSpan, stemOfFile(kept.path)));
  return [...links, ...wikilinks];
}

function editsOf(store: Store, merge: Merge): Replacement[] {
  const { gone, kept } = merge;
  const added = additions(merge);
  const merged = kept.withText(planAsScanned(added)[0]?.after.text ?? kept.text);
  const anchors = new Set(anchorsOf(merged).map(anchorKey));
  const rows = rowRemovals(store, merge);
  const links = store.documents
    .filter((note) => note !== gone && note !== kept && !store.readOnlyAdvice(note.path))
    .flatMap((note) => retargets(store, note, merge, anchors))
    .filter(({ file, start }) => file !== store.index?.path || !spanAt(rows, start));
  const pointer = `Merged into ${linkTo(titleOf(kept), nameFrom(store, gone, kept))}.`;
  return [...added, replace(gone, bodyOf(gone), pointer), ...rows, ...links];
}

/** Moves what is new in one note into the other, and leaves a pointer. Undefined where moved links would break. */
export function mergeFix(store: Store, merge: Merge): Fix | undefined {
  const { gone, kept } = merge;
  if (path.dirname(gone.path) !== path.dirname(kept.path) && localLinksOf(gone).length > 0) return undefined;
  return {
    kind: 'merge',
    title: `Merge ${store.nameOf(gone)} into ${store.nameOf(kept)}`,
    safe: false,
    caution: movingParts(merge).length > MOST_PIECES ? SCATTERED : undefined,
    build: () => ({
      edits: editsOf(store, merge),
      requires: kept.outline.blocks.map((block) => stillThere(kept, block)),
    }),
  };
}
