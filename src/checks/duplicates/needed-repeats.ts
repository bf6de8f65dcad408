import path from 'node:path';
import { OPENS_AS_RULE } from '../../actions/compact/row-words.ts';
import { groupBy, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { noteNames } from '../../memory/links/names.ts';
import { bareNamesOf, localLinksOf, noteLinkedBy, noteNamedBy, wikilinksOf } from '../../memory/links/references.ts';
import { isNumberedItem } from '../../memory/links/repeated-rows.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import type { Store } from '../../memory/stores/store.ts';
import { countWhile, type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { BOILERPLATE, CROSS_REFERENCE, REFERS_BACK } from './duplicate-words.ts';
import { blockRangeOf, hasListNeighbour, type Passage, textOf } from './passages.ts';
import type { Copy } from './runs.ts';

/** A sentence with a link and fewer words of its own than this only points elsewhere. */
const MIN_WORDS_BESIDE_LINK = 10;

/** Text that is meant to repeat: pointers to elsewhere, quotations, table headers and stock phrases. */
export function isMeantToRepeat(passage: Passage): boolean {
  const { block, document } = passage;
  const text = textOf(passage);
  if (block.kind === 'code') return false;
  const ownText = text.replace(/\[\[[^[\]]*\]\]|\[[^[\]]*\]\((?=[^()]*\.md)[^()]*\)/g, '');
  const pointsElsewhere =
    (ownText !== text && wordsOf(ownText).length < MIN_WORDS_BESIDE_LINK) ||
    (CROSS_REFERENCE.test(text) && /\]\(|\[\[|\.md\b|`|\.\w+\/|https?:/.test(text)) ||
    /^\*\*[^*]+:\*\*$/.test(text);
  const isTableHeader =
    block.kind === 'row' && /^\s*(?:\|\s*)?:?-{2,}/.test(document.lineText(document.lineAt(block.start) + 1));
  const isQuotation = block.quoted || /^[*_]*["“].*["”][.*_]*$/s.test(text);
  return (
    pointsElsewhere ||
    isTableHeader ||
    isQuotation ||
    BOILERPLATE.test(text) ||
    spanAt(document.outline.struck, passage.start) !== undefined
  );
}

/** The first word of a label such as "Open issues:". */
const labelOf = (document: Document, { start, end }: Block): string | undefined =>
  /^\**(\p{L}+)(?: [\p{L} ]{1,24})?\**:/u.exec(document.text.slice(start, Math.min(end, start + 40)))?.[1];

/** Labels that a note uses under several headings, as the fields of a form. */
const fieldsOf = perObject((document: Document): Set<string | undefined> => {
  const byLabel = groupBy(document.outline.blocks, (block) => labelOf(document, block));
  const fields = [...byLabel].filter(([label, all]) => label && all[0]?.heading !== all.at(-1)?.heading);
  return new Set(fields.map(([label]) => label));
});

/**
 * Whether the text around a repeated passage needs it: it is a step among other steps, a field of a form, a reason,
 * or an example of what is said above it, it is quoted with its source, the rule that it repeats sends its reader
 * here, or a sentence beside it leans on it.
 */
export function isNeededInPlace(store: Store, { copy: passage, original }: Copy): boolean {
  const { document, block, start, end } = passage;
  const [first, next] = blockRangeOf(passage);
  const above = document.outline.blocks[first - 1];
  const sentences = sentencesOf(document);
  const following = sentences[countWhile(sentences, (one) => one.start < end)];
  const label = labelOf(document, block);
  const areTwoNotes =
    document !== store.index && document !== original.document && store.at(original.document.path) !== undefined;
  const isFieldOfBoth = areTwoNotes && label !== undefined && label === labelOf(original.document, original.block);
  const citesItsSource =
    block.lead !== undefined &&
    document !== original.document &&
    document.slice(block.lead).includes(path.basename(original.document.path));
  const isCitedByRule =
    !store.at(original.document.path) &&
    document !== store.index &&
    original.document.text.includes(path.basename(document.path));
  const isAlone = next === first + 1;
  return (
    (isNumberedItem(document, block) && hasListNeighbour(passage)) ||
    (isAlone && (label === 'Why' || fieldsOf(document).has(label) || isFieldOfBoth)) ||
    (block.kind === 'code' && (block.lead !== undefined || (isAlone && above?.kind === 'heading' && first > 1))) ||
    citesItsSource ||
    isCitedByRule ||
    /:\**$/.test(textOf(passage)) ||
    (start > block.start && REFERS_BACK.test(textOf(passage))) ||
    (following !== undefined && following.block.start < end && REFERS_BACK.test(document.slice(following)))
  );
}

export const notesNamedIn = (store: Store, document: Document, span: Span): Set<Document | undefined> =>
  new Set([
    ...spansIn(localLinksOf(document), span).map(({ name }) => noteLinkedBy(store, document, name)),
    ...spansIn(bareNamesOf(document), span).map(({ name }) => noteNamedBy(store, document, name)),
    ...spansIn(wikilinksOf(document), span).flatMap(({ name }) => noteNames(store).calledBy(name)),
  ]);

const listedNotesOf = perObject(
  (store: Store) => store.index && notesNamedIn(store, store.index, { start: 0, end: store.index.text.length }),
);

/** Only the index is always loaded. A rule must stay there, a row for another note, and a fact in a note that it does not name. */
export function isNeededInIndex(store: Store, { copy, original }: Copy): boolean {
  if (copy.document !== store.index || original.document === store.index) return false;
  const leadsElsewhere = [...notesNamedIn(store, copy.document, copy)].some(
    (note) => note && note !== original.document,
  );
  return (
    leadsElsewhere ||
    (store.at(original.document.path) !== undefined &&
      (OPENS_AS_RULE.test(textOf(copy)) || !listedNotesOf(store)?.has(original.document)))
  );
}
