import { splitFix } from '../../actions/compact/split-note.ts';
import { isSyncedAt, standingOf } from '../../claims/standing.ts';
import type { Document } from '../../memory/document.ts';
import { isBank, isFrozen, isOnOnePieceOfWork } from '../../memory/stores/notes.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck, wholeFile } from '../check.ts';

const SECTIONS_NAMED = 3;
/** A note of less than this many times the limit is hardly worth splitting. */
const ADVICE_ONLY = 1.5;

function largestSections(note: Document): string[] {
  const { headings } = note.outline;
  // The sections that a note would be split along are those of its first level with more than one.
  const level =
    [1, 2, 3, 4, 5, 6].find((depth) => headings.filter((heading) => heading.depth === depth).length > 1) ?? 6;
  return headings
    .filter(({ depth }) => depth <= level)
    .map((heading, at, all) => {
      const [line, next] = [note.lineAt(heading.start), all[at + 1]];
      return { heading, line, lines: (next ? note.lineAt(next.start) : note.lineCount + 1) - line };
    })
    .sort((a, b) => b.lines - a.lines)
    .slice(0, SECTIONS_NAMED)
    .map(({ heading, line, lines }) => `"${excerpt(heading.text, 50)}" (${plural(lines, 'line')} from line ${line})`);
}

/** Nobody splits a record, a document that came from elsewhere, or a memory bank, which is read whole. */
const isKeptAsItIs = (store: Store, note: Document): boolean =>
  standingOf(store, note) !== 'live' ||
  isOnOnePieceOfWork(note) ||
  isFrozen(store, note) ||
  isBank(store) ||
  isSyncedAt(note, note.bodyStart);

export const topicSize: Check = defineCheck({
  id: 'topic-size',
  title: 'Oversized notes',
  severities: ['warning', 'info'],
  needs: ['instructions'],
  inHealth: true,
  finds:
    'a note over 500 lines, with its three largest sections; one under 750, a log, a finished note, a plan, a specification, a memory bank’s note or a synced text is only `info`',
  why: 'The agent reads all of it to find one fact.',
  spares: 'Indexes and registry files, which have limits of their own, and a registry’s `_log.md`.',
  fixes:
    'Split it at its headings into notes beside it. It keeps its opening and lists the parts, and links to its headings follow them. A note that an instruction file imports, whose code fences are crossed, or whose `<details>` would be torn apart, is not split.',
  example: {
    given: 'The limit is set to three lines.',
    flagged: '## Clay\nBuy it wet.\n## Glaze\nSieve it twice.',
    spared: '## Clay\nBuy it wet.',
  },
  run(store, { config: { limits }, instructions }) {
    const registry = registryOf(store);
    return store.documents
      .filter((note) => note.text.length > limits.noteLines && note.lineCount > limits.noteLines)
      .filter((note) => note !== store.index && note !== registry?.log && !registry?.files.includes(note))
      .map((note) => {
        const sections = largestSections(note);
        const largest = sections.length > 0 ? ` Largest: ${sections.join(', ')}.` : '';
        return {
          ...wholeFile(note),
          subject: store.nameOf(note),
          message: `It has ${plural(note.lineCount, 'line')}; the limit is ${limits.noteLines}.${largest}`,
          severity: note.lineCount < limits.noteLines * ADVICE_ONLY || isKeptAsItIs(store, note) ? 'info' : 'warning',
          // The parts of a note that an instruction file imports would no longer be loaded.
          fixes: () => [
            !instructions().some(({ document }) => document.path === note.path) &&
              splitFix(store, note, limits.noteLines),
          ],
        };
      });
  },
});
