import { type FileDiff, previewEdits } from '../../../actions/preview.ts';
import { FALSE_STATEMENT_CHECKS } from '../../../checks/list.ts';
import { cached, groupBy, isPresent, perObject, sum, unique } from '../../../memory/collections.ts';
import { excerpt } from '../../../memory/text/display.ts';
import { capitalise, plural } from '../../../memory/text/words.ts';
import { isRewording } from '../../batches.ts';
import { type Line, line, styled } from '../../styled.ts';
import { type Group, isDismissedNow, itemsOf, type ListRow, scopeItemsOf } from '../list.ts';
import { isProposal, type Selection, selectionOf } from '../selection.ts';
import { resultsInScope, type State } from '../state.ts';
import { contextView, type DiffView, diffView, MANY_FILES, overviewOf } from './diff-view.ts';
import { clip, wrap } from './fitting.ts';
import { fixLines, stepLines } from './fix-view.ts';
import { insideOf, layoutOf, type Scrolled, scrolledTo } from './layout.ts';
import { namerOf, shortPlace } from './names.ts';

const QUOTE_LENGTH = 400;
const SENTENCE_LINES = 5;

/** The roomiest in which the change is in view is used. `close` has no blank lines, and `tight` only what is essential. */
type Density = 'roomy' | 'close' | 'tight';

interface Composed {
  readonly lines: readonly Line[];
  /** How many of the lines should fit in the pane, and how many are scrolled into view if they do not. */
  readonly wanted: number;
  readonly needed: number;
}

/** Other findings in the text that is being reworded, which the same words can settle. */
function otherFaultsOf({ item, fix }: Selection, state: State): string[] {
  const draft = fix && isRewording(fix) ? fix.input?.draft : undefined;
  if (!item || draft === undefined) return [];
  const { file, line: own, subject, store } = item.finding;
  const nearby = (state.results.get(store.path)?.findings ?? []).filter(
    (one) =>
      one.file === file && Math.abs((one.line ?? 0) - (own ?? 0)) <= SENTENCE_LINES && !isDismissedNow(state, one),
  );
  const subjects = nearby.filter(({ check }) => FALSE_STATEMENT_CHECKS.includes(check)).map((one) => one.subject);
  return unique(subjects.filter((one) => one !== subject && draft.includes(one))).map((one) => excerpt(one));
}

/** What is wrong, and the evidence. */
function storyLines(selection: Selection, state: State, width: number, density: Density): Line[] {
  const { row, item, steps } = selection;
  if (!item) return [];
  const { subject, message, check, related, evidence, store } = item.finding;
  // A model's opinion is judged by its evidence, so none of that gives way to the diff.
  const isTight = density === 'tight' && !isProposal(item);
  const quote = (label: string, text: string): Line[] =>
    wrap(
      [styled(`${label}: `, 'dim'), styled(excerpt(text, isTight ? width * 2 - label.length - 12 : QUOTE_LENGTH))],
      width,
      line('  '),
    );
  const isQuoted = isProposal(item) || (related.some(({ text }) => text !== undefined) && subject.includes(' '));
  const isNamed =
    isQuoted || message.includes(subject) || item.finding.file.endsWith(subject) || subject.length > width;
  const others = otherFaultsOf(selection, state);
  const support = [
    ...(isQuoted && density === 'roomy' ? quote('This', subject) : []),
    ...related.flatMap((place) =>
      quote(`${capitalise(place.role)}, ${shortPlace(place, store, state.env)}`, place.text ?? ''),
    ),
    ...evidence
      .slice(0, isTight ? (steps.length > 0 ? 0 : 2) : undefined)
      .flatMap((text) =>
        check.id === 'index-size' ? [clip(line(`· ${text}`), width)] : wrap(line(`· ${text}`), width, line('  ')),
      ),
  ];
  return [
    ...(row?.kind === 'cause' && !isTight
      ? wrap([styled('One cause: ', 'dim'), styled(row.cause, 'bold')], width)
      : []),
    ...wrap(
      [...(isNamed ? [] : [styled(`${subject}${/[.!?]$/.test(subject) ? '' : ':'} `, 'bold')]), styled(message)],
      width,
    ),
    ...(isTight ? [] : wrap(line(check.why, 'dim'), width)),
    ...(support.length > 0 && density === 'roomy' ? [[]] : []),
    ...support,
    ...(others.length > 0
      ? wrap([styled('Also wrong in these words: ', 'warning'), styled(others.join(', '))], width)
      : []),
  ];
}

const diffViews = perObject((_: readonly FileDiff[]) => new Map<string, DiffView>());

/** Fixes of one change share a text, so their diffs are one. */
const appliedDiffsOf = perObject((row: ListRow): FileDiff[] => {
  const applied = itemsOf(row).flatMap((item) => item.applied ?? []);
  return [...groupBy(applied, ({ changeId }) => changeId).values()].flatMap((own) =>
    previewEdits(own.flatMap(({ edits }) => edits)),
  );
});

/** The mentions of a cause are short, and read best one under the other. */
const opensWithOverview = ({ row, steps, preview }: Selection): boolean =>
  row?.kind !== 'cause' && (preview?.diffs.length ?? 0) >= (steps.length > 0 ? 2 : MANY_FILES);

function changeView(selection: Selection, state: State, width: number, isTight: boolean): DiffView {
  const { row, item, preview } = selection;
  const diffs = row && item?.applied ? appliedDiffsOf(row) : (preview?.diffs ?? []);
  if (item && diffs.length > 0) {
    const isCause = row?.kind === 'cause';
    const isOwnFile =
      !isCause && diffs.length === 1 && diffs[0]?.file === item.finding.file && diffs[0].status !== 'added';
    return cached(diffViews(diffs), `${width} ${isTight}`, () => {
      const findings = itemsOf(row).map(({ finding }) => finding);
      const nameOf = isOwnFile ? () => '' : namerOf(findings, state);
      const whole = diffView(diffs, nameOf, width, isCause ? 0 : isTight ? 1 : 3);
      if (!opensWithOverview(selection)) return whole;
      return { lines: [...overviewOf(diffs, nameOf, width), ...whole.lines], change: { start: 0, end: diffs.length } };
    });
  }
  const document = item && state.results.get(item.finding.store.path)?.store.at(item.finding.file);
  return item && document ? contextView(document, item.finding, width) : { lines: [], change: { start: 0, end: 0 } };
}

function groupLines({ items }: Group, width: number): Line[] {
  const check = items[0]?.finding.check;
  const texts = [
    `${plural(items.length, 'finding')}, folded. Press space to see them.`,
    '',
    `This check finds ${check?.finds}.`,
    '',
    check?.why ?? '',
  ];
  return texts.flatMap((text) => wrap(line(text), width));
}

function emptyLines(state: State, width: number): Line[] {
  if (state.filter) return [line('Nothing matches the filter.')];
  if (state.progress && state.results.size < state.locations.length) return [line(`${state.progress}…`, 'dim')];
  const own = resultsInScope(state);
  const elsewhere = [...state.results.values()]
    .filter((result) => !own.includes(result))
    .flatMap(({ findings }) => findings.filter(({ isDismissed }) => !isDismissed));
  const hidden = scopeItemsOf(state).length;
  const texts = [
    `memtend read ${plural(sum(own.map(({ store }) => store.documents.length)), 'file')} and found nothing to mend.`,
    hidden > 0 && `Press v to see ${plural(hidden, 'dismissed finding')}.`,
    elsewhere.length > 0 && `Other stores have ${plural(elsewhere.length, 'finding')}: press s.`,
    ...own.flatMap(({ caveats }) => caveats.map((caveat) => `Not checked: ${caveat}.`)),
  ];
  return [
    [],
    line('✓ This memory is in good shape.', 'good'),
    [],
    ...texts.filter(isPresent).flatMap((text) => wrap(line(text), width)),
  ];
}

export const detailViewOf = perObject((state: State): Scrolled => {
  const { width, height } = insideOf(layoutOf(state).detail);
  const selection = selectionOf(state);
  const { row, item, due, steps, stepAt } = selection;
  if (!item) {
    const title = row?.kind === 'group' ? line(row.items[0]?.finding.check.title ?? '', 'bold') : [];
    return scrolledTo(
      title,
      row?.kind === 'group' ? groupLines(row, width) : emptyLines(state, width),
      state.scroll ?? 0,
      height,
    );
  }
  function compose(density: Density): Composed {
    const gap: Line[] = density === 'roomy' ? [[]] : [];
    const story = [
      ...storyLines(selection, state, width, density),
      ...gap,
      ...fixLines(selection, state, width, density === 'tight'),
    ];
    const plan = stepLines(steps, state.mode === 'plan' ? stepAt : undefined, width);
    const head = [...story, ...plan.flat(), ...gap];
    const { lines, change } = changeView(selection, state, width, density !== 'roomy');
    // A plan is read by its steps or files, and a proposal by its reason, so there the diff may start out of view.
    const readsFromTop = steps.length > 0 || opensWithOverview(selection) || isProposal(item);
    const wanted = head.length + change.end;
    const needed =
      state.mode === 'plan' ? story.length + plan.slice(0, stepAt + 2).flat().length : readsFromTop ? 0 : wanted;
    return { lines: [...head, ...lines], wanted, needed };
  }
  function roomiestInView(): Composed {
    for (const density of ['roomy', 'close'] as const) {
      const view = compose(density);
      if (view.wanted <= height) return view;
    }
    return compose('tight');
  }
  const { lines, needed } = roomiestInView();
  const { finding } = item;
  const title = [
    styled(finding.severity, finding.severity),
    styled(` · ${finding.check.id} · `),
    styled(shortPlace(finding, finding.store, state.env), 'bold'),
    styled(due.length > 1 ? ` and ${plural(due.length - 1, 'more mention')}` : ''),
  ];
  return scrolledTo(title, lines, state.scroll ?? needed - height, height);
});
