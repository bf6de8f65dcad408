import type { Document } from '../../memory/document.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import { GUIDE_TITLE, type Registry, registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { spansIn } from '../../memory/text/spans.ts';
import { replace } from '../build/text-edits.ts';
import type { Fix } from '../edit.ts';
import { type Compaction, compactionFix } from './compaction.ts';
import { inRegistry, type LongRow } from './long-rows.ts';
import type { Reader } from './reader.ts';
import { RESERVED } from './row-words.ts';

type Trim = Omit<Compaction, 'reader'>;

const PREAMBLE_SENTENCES = 2;

function updatedAt(store: Store, registry: Registry, index: Document): Trim[] {
  const field = index.header?.field('updated_at');
  const written = field?.raw.replace(/(?<!\s)\s*\n\s*/g, ' ') ?? '';
  const [, date, story] = /^["']?(\d{4}-\d\d-\d\d)["']?\s+(.*\p{L}.*?)["']?$/u.exec(written) ?? [];
  if (!field || !date || !story || /^[\d:]+(?: ?[A-Z]{1,4})?$/.test(story)) return [];
  const span = { start: field.start, end: field.end };
  const cuts = [{ text: story, sentence: story }];
  return [
    {
      ...inRegistry(store, registry, index, span),
      edits: [replace(index, span, date)],
      cuts,
      label: `${store.nameOf(index)}, updated ${date}`,
    },
  ];
}

function preambles(store: Store, registry: Registry, index: Document): Trim[] {
  const { blocks } = index.outline;
  const opensSection = (block: Block, at: number): boolean =>
    block.kind === 'paragraph' && !block.item && blocks[at - 1]?.kind === 'heading';
  return blocks.filter(opensSection).flatMap((block) => {
    const sentences = spansIn(sentencesOf(index), block);
    const lastKept = sentences[PREAMBLE_SENTENCES - 1];
    const text = index.slice(block);
    if (!lastKept || sentences.length <= PREAMBLE_SENTENCES || GUIDE_TITLE.test(text) || RESERVED.test(text)) return [];
    const cuts = sentences
      .slice(PREAMBLE_SENTENCES)
      .map((sentence) => squash(index.slice(sentence).replace(/\n[ \t]*>/g, '\n')))
      .map((sentence) => ({ text: sentence, sentence }));
    const edits = [replace(index, { start: lastKept.end, end: block.end }, '')];
    return [{ ...inRegistry(store, registry, index, block), edits, cuts, label: block.heading?.text }];
  });
}

/** The ways to make one registry file smaller, in place: all of them together, then each alone. */
export function registryFixes(
  store: Store,
  index: Document,
  rows: readonly LongRow[],
  { withPreambles, reader }: { withPreambles: boolean; reader: Reader },
): Fix[] {
  const registry = registryOf(store);
  if (!registry) return [];
  const ways = [
    { title: 'Compact the long rows', cuts: rows.flatMap((row) => (row.index === index ? row.compactions() : [])) },
    { title: 'Trim updated_at to its date', cuts: updatedAt(store, registry, index) },
    { title: 'Shorten the preambles', cuts: withPreambles ? preambles(store, registry, index) : [] },
  ].filter(({ cuts }) => cuts.length > 0);
  const together =
    ways.length > 1 ? [{ title: `Compact all of ${store.nameOf(index)}`, cuts: ways.flatMap(({ cuts }) => cuts) }] : [];
  return [...together, ...ways].flatMap(
    ({ title, cuts }) =>
      compactionFix(
        store,
        title,
        cuts.map((cut) => ({ ...cut, reader })),
      ) ?? [],
  );
}
