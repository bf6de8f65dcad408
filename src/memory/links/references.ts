import path from 'node:path';
import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';
import { startsAtHome } from '../environment.ts';
import type { Link } from '../markdown/outline.ts';
import type { Store } from '../stores/store.ts';
import { type Span, spanAt, spanOfMatch } from '../text/spans.ts';
import { CODE_IN_BRACKETS } from './link-words.ts';

/** A Markdown link to a file or an anchor, as opposed to the web. */
export interface LocalLink extends Link {
  /** Decoded, and without anchor or line number. Empty for a link within its own file. */
  readonly name: string;
  readonly anchor: string | undefined;
}

export interface Wikilink extends Span {
  readonly name: string;
  readonly nameSpan: Span;
  readonly label: string;
}

/** A file name that stands in the text with no link around it. */
export interface BareName extends Span {
  readonly name: string;
}

/** No file system takes a longer one. */
const LONGEST_PATH = 4096;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `[[name]](remark)` is a wikilink and a remark, though Markdown reads it as a link. */
const isWikilinkWithRemark = (document: Document, link: Link): boolean =>
  document.text.startsWith('[[', link.start) && document.text[link.label.end - 1] === ']';

export const localLinksOf = perObject((document: Document): LocalLink[] =>
  document.outline.links.flatMap((link) => {
    const isRemote = /^(?:[a-z][a-z0-9+-]*:(?!\d[\d:,-]*(?:#|$))|(?:tel|sms):|\/\/|www\.)/i.test(link.url);
    if (isRemote || link.url === '' || link.url.length > LONGEST_PATH || isWikilinkWithRemark(document, link))
      return [];
    const { start, end, form, url, label, target } = link;
    const [address = '', anchor] = url.split('#');
    const name = decoded(address.replace(/\?.*$|:\d[\d:,-]{0,40}$/, '')).replaceAll('\\', '/');
    return [{ start, end, form, url, label, target, name, anchor: anchor ? decoded(anchor) : undefined }];
  }),
);

/** Shell tests, character classes, nested arrays and templates also come in double brackets. */
const LOOKS_LIKE_CODE = /^[\s:]|\s$|[$"{}<>=*\\]|^[\d\s,.-]*$|^'|^…$/;

export const wikilinksOf = perObject((document: Document): Wikilink[] => {
  if (!document.text.includes('[[')) return [];
  return [...document.text.matchAll(/!?\[\[([^[\]\n]{1,200})\]\]/g)].flatMap((match) => {
    const [whole, inner = ''] = match;
    const [target = '', alias] = inner.split(/\\?\|/);
    const name = target.replace(/[#^].*$/, '');
    const isCode =
      CODE_IN_BRACKETS.has(name) ||
      document.text.startsWith('(http', match.index + whole.length) ||
      !document.isTextAt(match.index) ||
      spanAt(document.outline.codeSpans, match.index) !== undefined;
    if (
      isCode ||
      LOOKS_LIKE_CODE.test(alias === undefined ? name : name.trimEnd()) ||
      /\w/.test(document.text[match.index - 1] ?? '')
    )
      return [];
    const start = match.index + whole.indexOf('[[') + 2;
    return [
      { ...spanOfMatch(match), name: name.trim(), nameSpan: { start, end: start + name.length }, label: alias ?? name },
    ];
  });
});

const isInName = (character = ''): boolean =>
  character < '\x80' ? /[\w./~*{}<>$@%+-]/.test(character) : /[\p{L}\p{N}\p{M}]/u.test(character);

/** Found from the extension backwards, which is far quicker than trying a pattern at every word. */
export const bareNamesOf = perObject((document: Document): BareName[] => {
  const { text, outline } = document;
  const names: BareName[] = [];
  for (const match of text.matchAll(/\.(?:md|markdown)(?![\w/-]|\.\w)/gi)) {
    if (
      !document.isTextAt(match.index) ||
      spanAt(outline.links, match.index) ||
      spanAt(wikilinksOf(document), match.index)
    )
      continue;
    const { end } = spanOfMatch(match);
    const code = spanAt(outline.codeSpans, match.index);
    let start = match.index;
    while (start > 0 && match.index - start < 300 && isInName(text[start - 1])) start--;
    if (!code)
      start +=
        /^(?:\*\*|[*_](?=[^*_]*$))?/.exec(text.slice(start, text[end] === '*' || text[end] === '_' ? end : start))?.[0]
          .length ?? 0;
    if (start < match.index) names.push({ start, end, name: text.slice(start, end) });
  }
  return names;
});

/** The `@path` imports of an instruction file. A package or a handle also starts with `@`, so only a plain file counts. */
export function importsIn(document: Document): BareName[] {
  if (!document.text.includes('@')) return [];
  const isPath = (name: string): boolean => /^(?:\.{1,2}|~)\/.*\.\w+$|\.(?:md|mdc|markdown|txt)$/i.test(name);
  return [...document.text.matchAll(/(?<=(?:^|\s)@)(?:\\ |[^\s`"'#]){0,400}[\p{L}\p{N}]/gu)]
    .filter(
      ({ 0: name, index }) => isPath(name) && document.isTextAt(index) && !spanAt(document.outline.codeSpans, index),
    )
    .map((match) => ({ ...spanOfMatch(match), name: match[0].replaceAll('\\ ', ' ') }));
}

/** The names in code spans that start with an agent's own prefix for links, such as `mem:`. */
export function prefixedLinksIn(document: Document, prefix: string): BareName[] {
  return document.outline.codeSpans.flatMap((span) => {
    const code = document.slice(span);
    const name = code.startsWith(`\`${prefix}`) ? code.slice(prefix.length + 1, -1) : '';
    const start = span.start + prefix.length + 1;
    return /^[^\s:]+$/.test(name) ? [{ start, end: start + name.length, name }] : [];
  });
}

const isRooted = (name: string): boolean => path.isAbsolute(name) || startsAtHome(name);

/** A name as written in `from`, as a path from the top of the store. */
export function nameInStore(store: Store, from: Document, name: string): string {
  if (path.isAbsolute(name)) return store.nameOf({ path: path.resolve(name) });
  const own = store.nameOf(from);
  const isSibling = /^[^./][^/]*$/.test(name) && !own.startsWith('.');
  return isSibling ? own.slice(0, own.lastIndexOf('/') + 1) + name : path.posix.join(path.posix.dirname(own), name);
}

export function noteLinkedBy(store: Store, from: Document, name: string): Document | undefined {
  return name === '' ? from : store.named(nameInStore(store, from, name));
}

/** A bare name is read more freely than a link: also from the top of the store, or behind the store's own path. */
export function noteNamedBy(store: Store, from: Document, name: string): Document | undefined {
  const behindStore = name.split(`${path.basename(store.path)}/`).at(-1) ?? name;
  return (isRooted(name) ? undefined : noteLinkedBy(store, from, name)) ?? store.named(behindStore);
}

/** How a link in `from` names `to`. */
export const nameFrom = (store: Store, from: { readonly path: string }, to: { readonly path: string }): string =>
  path.posix.relative(path.posix.dirname(`/${store.nameOf(from)}`), `/${store.nameOf(to)}`);
