import type { Limits } from '../config/config.ts';
import type { Document } from '../document.ts';

export interface IndexSize {
  readonly lines: number;
  /** UTF-16 units, not bytes. */
  readonly characters: number;
}

export interface LoadedIndex extends IndexSize {
  /** The first line of the file that is not loaded in full. */
  readonly cutLine: number | undefined;
  /** Where loading goes on, if only the middle is left out. */
  readonly resumeLine?: number | undefined;
}

export interface LoadedLine {
  readonly line: number;
  readonly text: string;
}

/** How much of an index its agent loads. A measure with no limit is Infinity. */
export interface LoadLimit {
  readonly cut: IndexSize;
  readonly warning: IndexSize;
  /** Of an index that is too long, the share of `cut.characters` that is taken from its end. */
  readonly tailShare?: number;
  /** What counts towards the limit. */
  readonly countedLines: (index: Document) => readonly LoadedLine[];
}

export interface Budget {
  readonly cut: IndexSize;
  readonly warning: IndexSize;
  measure(index: Document): LoadedIndex;
}

/** How an agent treats one kind of store. Patterns are tested on a file's name inside the store. */
export interface StoreRules {
  /** The file that is loaded at the start of a session. */
  readonly indexName?: string;
  /** Whether a note needs a row in that file to be found. */
  readonly listsNotes?: boolean;
  /** Where a new note goes, with its slash, if not beside the index. */
  readonly noteFolder?: string;
  /** Whether what a project's sessions teach belongs here. */
  readonly takesSuggestions?: boolean;
  /** Any agent may be told to read it, so every agent's instructions bear on it. */
  readonly isForAnyAgent?: true;
  readonly limit?: LoadLimit | undefined;
  /** The store shares its folder with other files, and these alone are its notes and their folders. */
  readonly only?: RegExp;
  /** Notes that the agent passes over. */
  readonly ignored?: readonly RegExp[];
  /** Notes that record what was true once. */
  readonly logs?: RegExp;
  /** The notes that the agent reads by name for each task. Others in subfolders are working papers, such as plans. */
  readonly core?: RegExp;
  /** Notes that restate others on purpose. */
  readonly digests?: RegExp;
  /** Files that must not be edited, each with the way to correct them. */
  readonly readOnly?: readonly { readonly names: RegExp; readonly advice: string }[];
  /** A code span that starts with this links to the note of that name, from the top of the store and with no extension. */
  readonly linkPrefix?: string;
  /** A link whose address starts with one of these is from the project's root. */
  readonly projectLinkPrefixes?: readonly string[];
  /** The names after `linkPrefix` that belong to another store. */
  readonly linksElsewhere?: RegExp;
}

export function measureLines(lines: readonly LoadedLine[], cut: IndexSize, tailShare = 0): LoadedIndex {
  let total = -1;
  const ends = lines.map(({ text }) => {
    total += text.length + 1;
    return total;
  });
  const size = { lines: lines.length, characters: Math.max(0, total) };
  if (size.lines <= cut.lines && total <= cut.characters) return { ...size, cutLine: undefined };
  const tail = cut.characters * tailShare;
  const firstLost = ends.findIndex((end, at) => at >= cut.lines || end > cut.characters - tail);
  const lastLost = tail > 0 ? ends.findIndex((end) => end >= total - tail) : lines.length;
  return { ...size, cutLine: lines[firstLost]?.line, resumeLine: lines[lastLost + 1]?.line };
}

/** The configuration moves the limits that an agent has, and adds none. */
export function budgetOf({ cut: usualCut, warning, countedLines, tailShare }: LoadLimit, own: Limits): Budget {
  const moved = (usual: number, wanted = usual): number => (Number.isFinite(usual) ? wanted : usual);
  const cut = {
    lines: moved(usualCut.lines, own.indexLines),
    characters: moved(usualCut.characters, own.indexCharacters),
  };
  return {
    cut,
    warning: {
      lines: moved(warning.lines, own.indexWarningLines),
      characters: moved(warning.characters, own.indexWarningCharacters),
    },
    measure: (index) => measureLines(countedLines(index), cut, tailShare),
  };
}
