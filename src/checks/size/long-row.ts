import { compactionFix, compactionPatch, hidesRule } from '../../actions/compact/compaction.ts';
import type { Hook } from '../../actions/compact/hook.ts';
import { type LongRow, longRowsOf } from '../../actions/compact/long-rows.ts';
import { registryFixes } from '../../actions/compact/registry-trims.ts';
import type { Fix } from '../../actions/edit.ts';
import { wordsGiven } from '../../actions/fixes.ts';
import { once } from '../../memory/collections.ts';
import type { Store } from '../../memory/stores/store.ts';
import { formatCount } from '../../memory/text/words.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';
import { readerOf } from './reader.ts';

/** A row of the index that is less than so many times the limit costs little. */
const ADVICE_ONLY = { inTightIndex: 1.5, inRoomyIndex: 2.25 };

const isTight = ({ index, budget }: Store): boolean =>
  index !== undefined && budget !== undefined && budget.measure(index).characters > budget.warning.characters;

/** Offering the whole file with every row would make a report grow with the square of its long rows. */
const isFirstOfItsFile = (row: LongRow, at: number, rows: readonly LongRow[]): boolean =>
  rows[at - 1]?.index !== row.index;

const rewordRowFix = (store: Store, hook: Hook): Fix => ({
  kind: 'reword',
  title: 'Reword the row',
  safe: false,
  input: { prompt: 'When to open the note', draft: hook.text },
  advice: 'What the row says now is added to the note, unless it stands there already.',
  build: (value) => compactionPatch(store, [hook.replacedBy(wordsGiven(value))]),
});

export const longRow: Check = defineCheck({
  id: 'long-row',
  title: 'Long rows',
  severities: ['warning', 'info'],
  needs: [],
  finds:
    'a pointer row of an index or a registry that is over 200 characters; in an index, one under 300 is only `info`, and while the index is not near its limit in characters, so is every row but the first one over 450 that can be shortened',
  why: 'A row is loaded every time, and only needs to say whether to open the file.',
  spares:
    'A line that is content and no pointer, a row with several links, a row whose length is its title and file name, a row that `<!-- memtend-keep -->` pins, and a registry row that fits without its `Amends`, `Supersedes` and `Related` clauses.',
  fixes:
    'Use the note’s description, or cut the row to a whole phrase; reword it, which comes first where a cut would take a rule that only the row has. What is cut is added to the note (in a registry, to `_log.md`) unless it stands there. A cut is safe when each of its sentences stands there character for character, and is not struck out or disowned.',
  example: {
    given: 'In the index.',
    flagged: `- [Kiln](a.md) — Cooling is slow. The big kiln takes a whole day to cool and must stay shut meanwhile, however urgent an order is. Shelves crack when it is opened hot, and new ones take a month to come.`,
    spared: '- [Kiln](a.md) — how long the big kiln cools, and why it stays shut',
  },
  run(store, { config }) {
    const [limit, reader] = [config.limits.rowCharacters, readerOf(store)];
    const hasRoom = once(() => !isTight(store));
    const leastWarned = (): number => limit * (hasRoom() ? ADVICE_ONLY.inRoomyIndex : ADVICE_ONLY.inTightIndex);
    // A row whose note is missing is all that is left of it, and has nowhere to go.
    const isAdvice = (row: LongRow): boolean =>
      row.index === store.index &&
      (row.length < leastWarned() || (hasRoom() && !row.hook && row.compactions().length === 0));
    return longRowsOf(store, { limit, reader }).map((row, at, rows) => ({
      ...placeOf(row.index, row.span),
      subject: row.name,
      severity: isAdvice(row) ? 'info' : 'warning',
      oncePer: row.index === store.index && hasRoom() ? 'index' : undefined,
      message: `The row is ${formatCount(row.length)} characters long; the limit is ${limit}.`,
      fixes: () => {
        const wholeFile =
          isFirstOfItsFile(row, at, rows) && row.index !== store.index && row.compactions().length > 0
            ? registryFixes(store, row.index, rows, { withPreambles: false, reader })
            : [];
        const cuts = row.compactions().map((way) => {
          const title = way.addsWords ? 'Use the note’s description' : 'Compact the row';
          return compactionFix(store, title, [way], { mayBeSafe: true });
        });
        const reword = row.hook && rewordRowFix(store, row.hook);
        const others = [...cuts, wholeFile.length > 1 && wholeFile[0]];
        return row.compactions().slice(0, 1).some(hidesRule) ? [reword, ...others] : [...others, reword];
      },
    }));
  },
});
