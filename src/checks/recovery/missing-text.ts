import { append, insertLineAfter } from '../../actions/build/text-edits.ts';
import type { Replacement } from '../../actions/edit.ts';
import { groupBy } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Heading, Part } from '../../memory/markdown/outline.ts';
import { wholeLines } from '../../memory/text/lines.ts';
import { applySplices, type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import type { Loss } from './lost-notes.ts';

/** What went missing under one heading, as Markdown. */
export interface MissingSection {
  readonly heading: Heading | undefined;
  /** The heading as it was written. */
  readonly title: string;
  readonly text: string;
}

/** A part of the old note less the facts that live on. A table keeps its head, and an item whose children are missing stays. */
function remainderOf({ old, facts, missing }: Loss, part: Part): string {
  const isMissing = new Set(spansIn(missing, part));
  const cuts = [...groupBy(spansIn(facts, part), ({ block }) => block)].flatMap(([block, own]): Span[] => {
    const kept = own.filter((fact) => !isMissing.has(fact));
    if (kept.length === own.length) {
      const hasMissingChild = block.item && spansIn(missing, block.item).length > 0;
      return hasMissingChild ? [] : [wholeLines(old.text, block)];
    }
    const last = own.findLast((fact) => isMissing.has(fact));
    const cut = own.flatMap((fact, at) =>
      !isMissing.has(fact) && last && fact.start < last.start ? [{ ...fact, end: own[at + 1]?.start ?? fact.end }] : [],
    );
    return [...cut, { start: last?.end ?? block.end, end: block.end }];
  });
  const lines = wholeLines(old.text, part);
  const splices = cuts.map(({ start, end }) => ({ start: start - lines.start, end: end - lines.start, text: '' }));
  return applySplices(old.slice(lines), splices).trimEnd();
}

export function missingSections(loss: Loss): MissingSection[] {
  const { old, missing } = loss;
  const parts = new Set(missing.flatMap(({ start }) => spanAt(old.outline.parts, start) ?? []));
  return [...groupBy(parts, ({ start }) => old.headingAt(start))].map(([heading, own]) => ({
    heading,
    title: heading ? old.slice(heading) : '',
    text: own
      .map((part, at) => {
        const continuesList = part.kind === 'item' && own[at - 1]?.kind === 'item';
        return `${at === 0 ? '' : continuesList ? '\n' : '\n\n'}${remainderOf(loss, part)}`;
      })
      .join(''),
  }));
}

export const withHeadings = (sections: readonly MissingSection[]): string =>
  sections.map(({ title, text }) => (title ? `${title}\n\n${text}` : text)).join('\n\n');

/** Puts each section back at the end of what its heading now holds, or with its heading at the end of the note. */
export function putBack(present: Document, sections: readonly MissingSection[]): Replacement[] {
  const { headings, parts } = present.outline;
  const lastUnder = new Map(parts.map((part) => [present.headingAt(part.start)?.text, part]));
  // What stood before any heading belongs under none but the title.
  if (!lastUnder.has(undefined) && headings[0]?.depth === 1)
    lastUnder.set(undefined, lastUnder.get(headings[0].text) as Part);
  const byPlace = groupBy(sections, ({ heading }) => lastUnder.get(heading?.text));
  const textAt = (part: Part | undefined): string => (byPlace.get(part) ?? []).map(({ text }) => text).join('\n\n');
  const inner = parts.slice(0, -1).flatMap((part) => {
    const text = textAt(part);
    if (text === '') return [];
    const line = present.lineAt(part.start + present.slice(part).trimEnd().length - 1);
    return [
      insertLineAfter(present, line, part.kind === 'item' && /^(?:[-*+]|\d+\.) /.test(text) ? text : `\n${text}`),
    ];
  });
  const atEnd = [parts.length > 0 && textAt(parts.at(-1)), withHeadings(byPlace.get(undefined) ?? [])].filter(Boolean);
  return atEnd.length > 0 ? [...inner, append(present, atEnd.join('\n\n'))] : inner;
}
