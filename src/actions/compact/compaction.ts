import path from 'node:path';
import { groupBy, isPresent, perObject, sum, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { relativeName } from '../../memory/paths.ts';
import type { Store } from '../../memory/stores/store.ts';
import { formatCount } from '../../memory/text/words.ts';
import { append, create, stillThere } from '../build/text-edits.ts';
import type { Edit, Fix, Patch, Replacement } from '../edit.ts';
import { type Copy, copyOf } from './copies.ts';
import type { Reader } from './reader.ts';
import { BINDING, QUALIFIER } from './row-words.ts';
import type { Cut } from './shorten.ts';

/** Text cut from an index, and where it is to be looked for and, if missing, kept. */
export interface Compaction {
  readonly edits: readonly Replacement[];
  readonly cuts: readonly Cut[];
  readonly index: Document;
  /** The files that the row points at. */
  readonly targets: readonly Document[];
  /** The file that takes what no target has. */
  readonly keeper: string;
  /** Says, in a log, which row the text is from. */
  readonly label?: string | undefined;
  /** What stays in the row is not all its own. */
  readonly addsWords?: true;
  readonly reader: Reader;
}

/** Each cut with the place where it already stands, if it has one. */
const copiesOf = perObject(({ cuts, targets, reader }: Compaction): { cut: Cut; copy: Copy | undefined }[] =>
  cuts.map((cut) => ({ cut, copy: copyOf(cut, targets, reader) })),
);

/** A condition that leaves the row would let the rest say more than the whole did. */
export const isProved = (compaction: Compaction): boolean =>
  !compaction.addsWords && copiesOf(compaction).every(({ cut, copy }) => copy?.isProof && !QUALIFIER.test(cut.text));

/** A rule that only the row has need not be about the row's note, where no one would look for it. */
export const hidesRule = (compaction: Compaction): boolean =>
  copiesOf(compaction).some(({ cut, copy }) => !copy && BINDING.test(cut.text));

/** A relative link must lead to the same place from the file that it moves to. */
export function withLinksFrom(text: string, index: string, keeper: string): string {
  const way = relativeName(path.dirname(keeper), path.dirname(index));
  return text.replace(/`[^`]*`|\]\((<?)(?![a-z][a-z0-9+-]*:|[/~$])(#?)/gi, (match, bracket?: string, hash?: string) =>
    bracket === undefined ? match : `](${bracket}${way ? `${way}/` : ''}${hash ? `${path.basename(index)}#` : ''}`,
  );
}

function missingText(compaction: Compaction): string | undefined {
  const { label, index, keeper } = compaction;
  const text = copiesOf(compaction)
    .flatMap(({ cut, copy }) => (copy ? [] : [cut.sentence]))
    .join(' ');
  return text ? `- ${label ? `${label}: ` : ''}${withLinksFrom(text, index.path, keeper)}` : undefined;
}

const KEPT_HEADING = 'From the index';

/** At the end of a note's last section, the text would be taken for one of its open questions, or its bans. */
function appendApart(note: Document, text: string): Replacement {
  const [first, ...others] = note.outline.headings;
  const last = others.at(-1) ?? (first?.depth === 1 ? undefined : first);
  const isUnderOther = last ? last.text !== KEPT_HEADING : note.outline.blocks.at(-1)?.lead !== undefined;
  return append(note, isUnderOther ? `## ${KEPT_HEADING}\n\n${text}` : text);
}

/** The cuts, with every sentence that stands nowhere else appended to its keeper. */
export function compactionPatch(store: Store, compactions: readonly Compaction[]): Patch {
  const appended = [...groupBy(compactions, ({ keeper }) => keeper)].flatMap(([file, own]): Edit[] => {
    const text = unique(own.map(missingText).filter(isPresent)).join('\n');
    const keeper = store.at(file);
    if (text === '') return [];
    if (!keeper) return [create(file, `# Decision log\n\n${text}\n`)];
    return [own[0]?.label ? append(keeper, text) : appendApart(keeper, text)];
  });
  const requires = compactions
    .flatMap(copiesOf)
    .flatMap(({ copy }) => (copy ? [stillThere(copy.note, copy.span)] : []));
  return { edits: [...compactions.flatMap(({ edits }) => edits), ...appended], requires };
}

export const charactersSaved = (edits: readonly Replacement[]): number =>
  sum(edits.map(({ start, end, text }) => end - start - text.length));

function adviceOn(store: Store, { index, keeper }: Compaction, all: readonly Compaction[]): string {
  const where = all.flatMap(copiesOf).every(({ copy }) => copy)
    ? 'What is cut already stands where the row points.'
    : `What stands nowhere else is added to ${store.nameOf({ path: keeper })}.`;
  const before = index.text.length;
  const after = before - charactersSaved(all.flatMap(({ edits }) => edits));
  return `${where} ${store.nameOf(index)} goes from ${formatCount(before)} to ${formatCount(after)} characters.`;
}

export function compactionFix(
  store: Store,
  title: string,
  compactions: readonly Compaction[],
  { mayBeSafe = false } = {},
): Fix | undefined {
  const [first] = compactions;
  return (
    first && {
      kind: 'compact',
      title,
      safe: mayBeSafe && compactions.every(isProved),
      advice: adviceOn(store, first, compactions),
      build: () => compactionPatch(store, compactions),
    }
  );
}
