import path from 'node:path';
import { groupBy, isPresent, perObject, sum, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { relativeName } from '../../memory/paths.ts';
import type { Store } from '../../memory/stores/store.ts';
import { codePointLength } from '../../memory/text/lines.ts';
import { formatCount, wording } from '../../memory/text/words.ts';
import { append, create } from '../build/text-edits.ts';
import type { Edit, Fix, Patch, Replacement } from '../edit.ts';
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
}

const CLAUSE_BREAK = /[.!?:;,][*_)"]*\s|[—–(|。；，]|\s-+\s|\n\s*(?:[*+>#\n]|\d+[.)]\s)/;

/** A document's words, and where among them a clause starts. */
const clausesIn = perObject((document: Document): { words: string; starts: Set<number> } => {
  const starts = new Set<number>();
  let words = '';
  for (const clause of document.text.split(CLAUSE_BREAK)) {
    starts.add(words.length);
    words += wording(clause).trimEnd();
  }
  return { words: `${words} `, starts };
});

/** The text must open a clause, since "never run it" holds the words of "run it" and not its meaning. */
function holds(document: Document, text: string): boolean {
  const { words, starts } = clausesIn(document);
  const sought = wording(text);
  for (let at = words.indexOf(sought); at >= 0; at = words.indexOf(sought, at + 1)) if (starts.has(at)) return true;
  return false;
}

const holderOf = ({ targets }: Compaction, { text, sentence }: Cut): Document | undefined =>
  targets.find((target) => holds(target, sentence) || holds(target, text));

const isAlreadyKept = (compaction: Compaction): boolean => compaction.cuts.every((cut) => holderOf(compaction, cut));

/** A relative link must lead to the same place from the file that it moves to. */
function withLinksFrom(text: string, index: string, keeper: string): string {
  const way = relativeName(path.dirname(keeper), path.dirname(index));
  return text.replace(/`[^`]*`|\]\((<?)(?![a-z][a-z0-9+-]*:|[/~$])(#?)/gi, (match, bracket?: string, hash?: string) =>
    bracket === undefined ? match : `](${bracket}${way ? `${way}/` : ''}${hash ? `${path.basename(index)}#` : ''}`,
  );
}

function missingText(compaction: Compaction): string | undefined {
  const { cuts, label, index, keeper } = compaction;
  const text = cuts
    .filter((cut) => !holderOf(compaction, cut))
    .map(({ sentence }) => sentence)
    .join(' ');
  return text ? `- ${label ? `${label}: ` : ''}${withLinksFrom(text, index.path, keeper)}` : undefined;
}

/** The cuts, with every sentence that stands nowhere else appended to its keeper. */
export function compactionPatch(store: Store, compactions: readonly Compaction[]): Patch {
  const appended = [...groupBy(compactions, ({ keeper }) => keeper)].flatMap(([file, own]): Edit[] => {
    const text = unique(own.map(missingText).filter(isPresent)).join('\n');
    const keeper = store.at(file);
    return text === '' ? [] : [keeper ? append(keeper, text) : create(file, `# Decision log\n\n${text}\n`)];
  });
  const requires = compactions.flatMap((compaction) =>
    compaction.cuts.flatMap((cut) => {
      const holder = holderOf(compaction, cut);
      return holder ? [{ file: holder.path, text: cut.text }] : [];
    }),
  );
  return { edits: [...compactions.flatMap(({ edits }) => edits), ...appended], requires };
}

export function compactionFix(
  store: Store,
  title: string,
  compactions: readonly Compaction[],
  { mayBeSafe = false } = {},
): Fix | undefined {
  const [first] = compactions;
  if (!first) return undefined;
  const isKept = compactions.every(isAlreadyKept);
  const before = codePointLength(first.index.text);
  const saved = sum(
    compactions.flatMap(({ edits }) =>
      edits.map((edit) => codePointLength(first.index.slice(edit)) - codePointLength(edit.text)),
    ),
  );
  const where = isKept
    ? 'What is cut already stands where the row points.'
    : `What stands nowhere else is added to ${store.nameOf({ path: first.keeper })}.`;
  return {
    kind: 'compact',
    title,
    safe: mayBeSafe && isKept,
    advice: `${where} ${store.nameOf(first.index)} goes from ${formatCount(before)} to ${formatCount(before - saved)} characters.`,
    build: () => compactionPatch(store, compactions),
  };
}
