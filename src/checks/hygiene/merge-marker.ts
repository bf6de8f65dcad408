import type { Document } from '../../memory/document.ts';
import { type Span, spanAt, spanOfMatch } from '../../memory/text/spans.ts';
import { type Check, type Draft, defineCheck, placeOf, wholeFile } from '../check.ts';

const MARKER = /^(?:<{7}|>{7})(?: [^\r\n]*)?(?=\r?$)/gm;
const CONFLICT_COPY = /\.sync-conflict-\d|conflicted copy|\(conflict(?:ed)?\b[^)]*\)/i;

function markersIn(note: Document): Span[] {
  if (!note.text.includes('<<<') && !note.text.includes('>>>')) return [];
  const markers: Span[] = [];
  let isOpen = false;
  for (const match of note.text.matchAll(MARKER)) {
    if (spanAt(note.outline.blocks, match.index)?.kind === 'code') continue;
    const opens = match[0].startsWith('<');
    if (opens || (!isOpen && match[0].length > 8)) markers.push(spanOfMatch(match));
    isOpen = opens;
  }
  return markers;
}

export const mergeMarker: Check = defineCheck({
  id: 'merge-marker',
  title: 'Merge leftovers',
  severities: ['error'],
  needs: [],
  inHealth: true,
  readsInstructions: true,
  finds: 'the markers of an unresolved merge, or a sync tool’s conflict copy',
  why: 'The agent reads both versions as if both were true.',
  spares: 'Markers in code blocks, and a line of `=` that underlines a heading.',
  fixes: 'None: only you know which side is right.',
  example: {
    flagged: '<<<<<<< HEAD\nFire at dawn.\n=======\nFire at dusk.\n>>>>>>> laptop',
    spared: 'Firings\n=======',
  },
  run: (store) =>
    store.documents.flatMap((note): Draft[] => {
      const name = store.nameOf(note);
      if (CONFLICT_COPY.test(name))
        return [
          {
            ...wholeFile(note),
            subject: name,
            message: 'A sync tool left this copy of a conflict. Merge it into the note.',
          },
        ];
      return markersIn(note).map((marker) => ({
        ...placeOf(note, marker),
        subject: note.slice(marker),
        message: 'A merge was left unresolved here. Keep one side, and remove the markers.',
      }));
    }),
});
