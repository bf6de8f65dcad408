import { isPresent, once } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { Refusal } from '../../memory/errors.ts';
import { repeatedRows, standsAlone } from '../../memory/links/repeated-rows.ts';
import { anchorKey } from '../../memory/markdown/anchors.ts';
import type { Budget } from '../../memory/stores/rules.ts';
import type { Store } from '../../memory/stores/store.ts';
import { wholeLines } from '../../memory/text/lines.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { insert, replace } from '../build/text-edits.ts';
import type { Fix, Patch, Replacement, Step } from '../edit.ts';
import { textsAfter } from '../place.ts';
import {
  type Choice,
  chooseSteps,
  inNotes,
  LONG_ROWS,
  type Options,
  REPEATS,
  type Taken,
  topicsIn,
} from './choose-steps.ts';
import { charactersSaved, compactionPatch, hidesRule } from './compaction.ts';
import { briefTitle, definitionsFor, foldInto, labelFor, listOf } from './folded-note.ts';
import { longRowsOf, type Shortening } from './long-rows.ts';
import { linkedAnchorsOf, movesOf, type Value } from './moves.ts';
import { insertOnTop, isPinnedAt, removalsOf, textOf } from './sections.ts';

const ROWS_HEADING = 'More notes';

const VALUE_NAMES: Readonly<Record<Value, string>> = {
  finished: 'finished work',
  old: 'old entries',
  tickets: 'notes on single tickets',
  reference: 'reference text',
  pointers: 'rows of other notes',
  basics: 'project basics',
  rules: 'rules',
  live: 'live work',
};

const after = (index: Document, edits: readonly Replacement[]): Document =>
  index.withText(textsAfter(edits).get(index.path) ?? index.text);

/** At the end, or at the top if the end would still not be loaded. */
function addRows(index: Document, budget: Budget, cuts: readonly Replacement[], rows: readonly string[]): Replacement {
  const left = after(index, cuts);
  const endsInHeading = left.outline.headings.at(-1)?.text === ROWS_HEADING;
  const gap =
    left.text.trim() === '' || /\n[^\S\n]*\n$/.test(left.text) ? '' : left.text.endsWith('\n') ? '\n' : '\n\n';
  const lead = endsInHeading ? gap.slice(1) : `${gap}## ${ROWS_HEADING}\n\n`;
  const last = insert(index, index.text.length, `${lead}${rows.join('\n')}\n`);
  if (budget.measure(after(index, [...cuts, last])).cutLine === undefined) return last;
  return insertOnTop(index, rows.join('\n'));
}

function patchOf(store: Store, index: Document, budget: Budget, choice: Choice): Patch {
  const taken = new Set<string>();
  const notes = choice.moves.map(({ move, pieces }) =>
    foldInto(store, index, labelFor(index, move, pieces), textOf(index, pieces) + definitionsFor(index, pieces), taken),
  );
  const removals = [...choice.repeats, ...removalsOf(index, choice.removed)];
  const cuts = [...removals, ...choice.compactions.flatMap(({ edits }) => edits)];
  const rows = notes.map(({ row }) => row).filter(isPresent);
  const { edits, requires = [] } = compactionPatch(store, choice.compactions);
  return {
    edits: [
      ...removals,
      ...(rows.length > 0 ? [addRows(index, budget, cuts, rows)] : []),
      ...edits,
      ...notes.map(({ edit }) => edit),
    ],
    requires,
  };
}

function titleOf({ move, pieces }: Taken): string {
  if (move.isRetirement)
    return `Retire ${plural(pieces.filter(({ part }) => part.kind === 'item').length, 'row')} of finished work`;
  const sections = move.titles.length > 0 ? move.titles : topicsIn(pieces);
  const from = listOf(sections.map(briefTitle), 50);
  return `Move ${VALUE_NAMES[move.value]} to a note${from && `: ${from}`}`;
}

function stepsOf({ repeats, compactions, moves }: Choice): Omit<Step, 'isLeftOut'>[] {
  const cuts = compactions.flatMap(({ edits }) => edits);
  return [
    repeats.length > 0 && {
      id: REPEATS,
      title: `Drop ${plural(repeats.length, 'repeated row')}`,
      saves: { lines: repeats.length, characters: charactersSaved(repeats) },
    },
    ...moves.map((taken) => ({ id: taken.id, title: titleOf(taken), saves: taken.saves })),
    cuts.length > 0 && {
      id: LONG_ROWS,
      title: `Shorten ${plural(compactions.length, 'long row')}`,
      saves: { lines: 0, characters: charactersSaved(cuts) },
    },
  ].filter(isPresent);
}

function optionsOf(store: Store, index: Document, budget: Budget, shortening: Shortening): Options {
  const anchors = linkedAnchorsOf(store, index);
  return {
    size: budget.measure(index),
    budget,
    repeats: repeatedRows(store, index)
      .filter(({ row, isExact }) => isExact && standsAlone(row) && !isPinnedAt(index, row.block.start))
      .map(({ row }) => replace(index, wholeLines(index.text, row.block), ''))
      .sort((a, b) => a.start - b.start),
    compactions: once(() =>
      longRowsOf(store, shortening)
        .flatMap((row) => (row.index === index && row.compactions()[0]) || [])
        .filter((cut) => !hidesRule(cut)),
    ),
    moves: inNotes(movesOf(store, index, shortening.reader), index.lineCount),
    isUnderstood: shortening.reader.isUnderstood(index),
    isLinked: ({ title }) => anchors.has(anchorKey(title)),
  };
}

/** One plan that brings the index under its limits and loses nothing. Undefined if nothing in it may leave. */
export function fitIndexFix(store: Store, index: Document, budget: Budget, shortening: Shortening): Fix | undefined {
  const options = once(() => optionsOf(store, index, budget, shortening));
  /** Every step that a plan has had, so that one that is left out stays listed in its place. */
  const known = new Map<string, Omit<Step, 'isLeftOut'>>();

  function planWithout(leftOut: ReadonlySet<string>): Fix {
    const choice = once(() => chooseSteps(options(), leftOut));
    const own = once(() => {
      const steps = new Map(stepsOf(choice()).map((step) => [step.id, step]));
      for (const [id, step] of steps) known.set(id, step);
      return steps;
    });
    const patch = once(() => patchOf(store, index, budget, choice()));
    return {
      kind: 'compact',
      title: 'Fit the index by value',
      safe: false,
      get advice() {
        const edits = patch().edits.filter((edit): edit is Replacement => edit.file === index.path);
        const [from, to] = [options().size, budget.measure(after(index, edits))];
        const rest = to.cutLine === undefined ? '' : ' That is still past the load cut.';
        return `The index goes from ${from.lines} to ${plural(to.lines, 'line')}, and from ${formatCount(from.characters)} to ${plural(to.characters, 'character')}.${rest} What leaves it is kept word for word in a note.`;
      },
      plan: {
        steps() {
          const taken = own();
          return [...known.values()]
            .filter(({ id }) => taken.has(id) || leftOut.has(id))
            .map((step) => ({ ...(taken.get(step.id) ?? step), isLeftOut: !taken.has(step.id) }));
        },
        without(ids) {
          own();
          return planWithout(ids);
        },
      },
      build() {
        if (own().size === 0) throw new Refusal('The plan has no step, so there is nothing to do.');
        return patch();
      },
    };
  }

  const fix = planWithout(new Set());
  // Past the cut, all that is not pinned may leave, so a report can name the plan without making it.
  const isSure = budget.measure(index).cutLine !== undefined && !index.text.includes('memtend-keep');
  return isSure || fix.plan?.steps().length ? fix : undefined;
}
