import GithubSlugger from 'github-slugger';
import { perObject } from '../collections.ts';
import type { Document } from '../document.ts';

/** Renderers disagree on punctuation in anchors, so only letters and digits are compared. */
export const anchorKey = (anchor: string): string => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const explicitIdsIn = (text: string): string[] =>
  Array.from(
    text.matchAll(/<\w+ [^<>]*?\b(?:id|name)=["']([^"']+)["']|\{#([\w-]+)\}| (\^[\w-]+)$/gm),
    (match) => match[1] ?? match[2] ?? match[3] ?? '',
  );

/** What `#…` can name in a document: its headings, as GitHub spells them, and its explicit ids. */
export const anchorsOf = perObject((document: Document): string[] => {
  const slugger = new GithubSlugger();
  return [...document.outline.headings.map(({ text }) => slugger.slug(text)), ...explicitIdsIn(document.text)];
});
