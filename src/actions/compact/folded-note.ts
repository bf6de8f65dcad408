import { unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { visibleText } from '../../memory/markdown/passages.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { squash } from '../../memory/text/lines.ts';
import { hasSecret } from '../../memory/text/secrets.ts';
import { spansIn } from '../../memory/text/spans.ts';
import { plural } from '../../memory/text/words.ts';
import { freeName, indexRow, noteText } from '../build/new-note.ts';
import { create } from '../build/text-edits.ts';
import type { Creation } from '../edit.ts';
import type { Fold, Piece } from './index-sections.ts';
import { DANGLING } from './row-words.ts';

const MAX_TOPICS = 12;
const MAX_DESCRIPTION = 200;
const MAX_TITLE = 60;

/** What a piece is about: its heading, its link's text, its bold label, or its first words. */
function topicOf(index: Document, { part }: Piece): string | undefined {
  if (part.kind === 'heading') return index.headingAt(part.start)?.text;
  const line = index.lineText(index.lineAt(part.start)).replace(/^\s*(?:[-*+]|\d+[.)])\s+/, '');
  if (part.kind === 'html' || /^\s*(?:```|~~~|\|)/.test(line) || hasSecret(line)) return undefined;
  const label = /^\**\[([^\]]+)\]|^\*\*([^*]+)\*\*|^(.{3,48}?)(?::\s|\s[—–(-]|[.,;]\s|\.?$)/.exec(line);
  return (
    label?.[1] ??
    label?.[2] ??
    label?.[3] ??
    line.split(' ').slice(0, 5).join(' ').replace(DANGLING, '')
  ).replace(/^(.{20,48}) .*|^(.{48}).*/u, (whole, words, letters) => (whole.length > 48 ? (words ?? letters) : whole));
}

const plain = (text: string): string =>
  squash(visibleText(text).replace(/[`*[\]<>]|\.md\b/g, '')).replace(/[:.,]$/, '');

export interface FoldedNote {
  readonly edit: Creation;
  readonly row: string;
}

/** The note that takes a fold word for word, and the row that stands for it in the index. */
export function foldedNote(
  store: Store,
  index: Document,
  { titles, pieces, tier }: Fold,
  taken: Set<string>,
): FoldedNote {
  const topicsOf = (some: readonly Piece[]): string[] =>
    unique(some.map((piece) => plain(topicOf(index, piece) ?? ''))).filter(
      (topic) => topic && !titles.map(plain).includes(topic),
    );
  const subheadings = topicsOf(pieces.filter(({ part }) => part.kind === 'heading'));
  const topics = subheadings.length > 1 ? subheadings : topicsOf(pieces);
  const range = topics.length > 1 ? `${topics[0]} to ${topics.at(-1)}` : (topics[0] ?? 'Notes');
  const title = excerpt(plain(titles.filter(Boolean).join(', ')) || range, MAX_TITLE);
  const listed =
    topics.length > MAX_TOPICS && tier === 1
      ? `${plural(topics.length, 'entry', 'entries')}, from ${range}`
      : topics.join('; ');
  const description = excerpt(listed || title, MAX_DESCRIPTION);

  const text = pieces.map((piece) => index.slice(piece).replace(/(?<!\n)$/, '\n')).join('');
  const { links } = index.outline;
  const used = new Set(
    pieces
      .flatMap((piece) => spansIn(links, piece).filter(({ form }) => form === 'reference'))
      .map(({ target }) => target.start),
  );
  const definitions =
    used.size > 0
      ? links
          .filter(({ form, target }) => form === 'definition' && used.has(target.start))
          .map((link) => index.slice(link))
      : [];
  // A fold from the middle of a section needs that section's heading to be read as before.
  const heading = pieces[0]?.part.kind !== 'heading' && titles[0] ? `## ${titles[0]}\n\n` : '';
  const body = `${heading}${text.trimEnd()}\n\n${definitions.join('\n')}`.replaceAll('\r\n', '\n');

  const type = tier === 3 ? 'feedback' : 'reference';
  const name = freeName(store, { title: title.replace(/\(.*\)/, '') || title, type }, taken);
  return {
    edit: create(store.pathOf(name), noteText(store, { title, description, type, body, isPartOfIndex: true })),
    row: indexRow(store, name, title, description),
  };
}
