import path from 'node:path';
import GithubSlugger from 'github-slugger';
import { once } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { noteNames } from '../../memory/links/names.ts';
import { localLinksOf, nameFrom, noteLinkedBy, wikilinksOf } from '../../memory/links/references.ts';
import { anchorKey, explicitIdsIn } from '../../memory/markdown/anchors.ts';
import { crossedBlockOf } from '../../memory/markdown/fences.ts';
import { titleOf, typeOf } from '../../memory/stores/notes.ts';
import { type Store, stemOfFile } from '../../memory/stores/store.ts';
import { type Splice, spanAt, spansIn } from '../../memory/text/spans.ts';
import { plural } from '../../memory/text/words.ts';
import { nameBeside, noteText } from '../build/new-note.ts';
import { asLinkTarget, create, linkTo, replace } from '../build/text-edits.ts';
import type { Edit, Fix, Replacement } from '../edit.ts';
import { briefTitle, definitionsFor, listOf } from './folded-note.ts';
import { linesOf, type Piece, piecesUnder, removalsOf, rootOf, type Section, textOf } from './sections.ts';

/** A part is filled to this share of the limit, which leaves it room to grow. */
const FILL = 0.5;
const MAX_LISTED = 300;

interface NewPart {
  readonly path: string;
  readonly titles: readonly string[];
  readonly pieces: readonly Piece[];
}

type Moves = Map<string, { part: NewPart; anchor: string }>;

interface Split {
  readonly parts: readonly NewPart[];
  /** Where each anchor of the note is afterwards, by its key. */
  readonly moved: () => Moves;
}

/** The sections that go whole. One that is too long for any part goes subsection by subsection. */
function unitsOf(section: Section, limit: number): Piece[][] {
  return section.children.flatMap((child) => {
    const all = piecesUnder(child);
    if (linesOf(all) <= limit * (1 - FILL / 2) || child.children.length === 0) return [all];
    const [first = [], ...rest] = unitsOf(child, limit);
    return [[...all.slice(0, child.body.length + 1), ...first], ...rest];
  });
}

function groupsOf(note: Document, limit: number): Piece[][][] {
  const groups: Piece[][][] = [];
  let room = 0;
  for (const unit of unitsOf(rootOf(note), limit)) {
    if (linesOf(unit) > room) [groups[groups.length], room] = [[], limit * FILL];
    groups.at(-1)?.push(unit);
    room -= linesOf(unit);
  }
  return groups;
}

/** A repeated heading is numbered anew in its part. */
function newAnchors(note: Document, parts: readonly NewPart[]): Moves {
  const slugger = new GithubSlugger();
  const slugs = note.outline.headings.map((heading) => ({ ...heading, slug: slugger.slug(heading.text) }));
  const moved: Moves = new Map();
  for (const part of parts) {
    const own = new GithubSlugger();
    for (const { text, slug } of part.pieces.flatMap((piece) => spansIn(slugs, piece)))
      moved.set(anchorKey(slug), { part, anchor: own.slug(text) });
    const named = explicitIdsIn(textOf(note, part.pieces));
    for (const anchor of named) if (!moved.has(anchorKey(anchor))) moved.set(anchorKey(anchor), { part, anchor });
  }
  return moved;
}

/** The changes to the links of `from` that lead into the note. */
function relinks(store: Store, from: Document, note: Document, { parts, moved }: Split): Splice[] {
  const homeOf = (offset: number): { path: string } =>
    (from === note && parts.find(({ pieces }) => spanAt(pieces, offset))) || from;
  const links = localLinksOf(from).flatMap(({ form, name, anchor, target, start }) => {
    if (form === 'reference' || anchor === undefined || noteLinkedBy(store, from, name) !== note) return [];
    const [home, to] = [homeOf(start), moved().get(anchorKey(anchor))];
    if (!to && home === from) return [];
    const file = to?.part ?? note;
    const address = file === home ? '' : asLinkTarget(nameFrom(store, home, file));
    return [{ ...target, text: `${address}#${to?.anchor ?? anchor}` }];
  });
  const wikilinks = wikilinksOf(from).flatMap((link) => {
    const heading = /^#?([^|\\\]]+)/.exec(from.text.slice(link.nameSpan.end, link.end))?.[1];
    const to = heading && noteNames(store).calledBy(link.name)[0] === note && moved().get(anchorKey(heading));
    return to ? [{ ...link.nameSpan, text: stemOfFile(to.part.path) }] : [];
  });
  return [...links, ...wikilinks].sort((a, b) => a.start - b.start);
}

function editsFor(store: Store, note: Document, groups: readonly Piece[][][]): Edit[] {
  const taken = new Set<string>();
  const parts = groups.map((units): NewPart => {
    const titles = units.map(([head]) => briefTitle(head?.section.title ?? ''));
    const pieces = units.flat().filter(({ part }) => part.kind !== 'definition');
    return { path: store.pathOf(nameBeside(store, note, titles[0] ?? '', taken)), titles, pieces };
  });
  const split = { parts, moved: once(() => newAnchors(note, parts)) };
  const own = relinks(store, note, note, split);
  const gone = parts.flatMap(({ pieces }) => pieces);
  const created = parts.map(({ path: file, titles, pieces }) => {
    const definitions = definitionsFor(note, pieces, own).replaceAll(
      ']: #',
      `]: ${asLinkTarget(path.basename(note.path))}#`,
    );
    const body = textOf(note, pieces, own) + definitions;
    const title = `${titleOf(note)}: ${listOf(titles, 0).replace(';', ',')}`;
    const text = note.header
      ? noteText(store, { title, description: listOf(titles), type: typeOf(note) ?? 'reference', body })
      : `# ${title}\n\n${body}\n`;
    return create(file, text);
  });
  const rows = parts.map(({ path: file, titles: [first = '', ...rest] }) => {
    const also = listOf(rest, MAX_LISTED);
    return `- ${linkTo(listOf([first]) || 'Part', path.basename(file))}${also && ` — also: ${also}`}`;
  });
  const [first, ...removals] = removalsOf(note, gone) as [Replacement, ...Replacement[]];
  const contents = `## Contents\n\n${rows.join('\n')}\n${first.end < note.text.length ? '\n' : ''}`;
  const edited = (from: Document, splices: readonly Splice[]): Replacement[] =>
    splices.map((splice) => replace(from, splice, splice.text));
  return [
    replace(note, first, contents),
    ...removals,
    ...edited(
      note,
      own.filter(({ start }) => !spanAt(gone, start)),
    ),
    ...created,
    ...store.documents.flatMap((from) => (from === note ? [] : edited(from, relinks(store, from, note, split)))),
  ];
}

function tearsDetails(note: Document, groups: readonly Piece[][][]): boolean {
  const isTorn = (text: string): boolean => text.split('<details').length !== text.split('</details').length;
  return note.text.includes('</details>') && groups.some((units) => isTorn(textOf(note, units.flat())));
}

/** Moves a note's sections into notes beside it, and leaves it as their table of contents. */
export function splitFix(store: Store, note: Document, limit: number): Fix | undefined {
  const groups = groupsOf(note, limit);
  // Where fences are crossed, a comment in code may pass for a heading.
  if (groups.length < 2 || crossedBlockOf(note) || tearsDetails(note, groups)) return undefined;
  return {
    kind: 'split',
    title: `Split it at its headings into ${plural(groups.length, 'note')}`,
    safe: false,
    advice: 'The note keeps its opening and lists the parts. Links to its headings follow them.',
    build: () => ({ edits: editsFor(store, note, groups) }),
  };
}
