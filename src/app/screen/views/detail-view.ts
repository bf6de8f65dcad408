import type { FileDiff } from '../../../actions/preview.ts';
import { cached, isPresent, perObject, sum } from '../../../memory/collections.ts';
import { excerpt } from '../../../memory/text/display.ts';
import { capitalise, plural } from '../../../memory/text/words.ts';
import { type Line, line, styled } from '../../styled.ts';
import { type Group, scopeItemsOf } from '../list.ts';
import { type Selection, selectionOf } from '../selection.ts';
import { resultsInScope, type State } from '../state.ts';
import { contextView, type DiffView, diffView } from './diff-view.ts';
import { clip, spread, wrap } from './fitting.ts';
import { insideOf, layoutOf, type Scrolled, scrolledTo } from './layout.ts';
import { shortName, shortPlace } from './names.ts';

const QUOTE_LENGTH = 400;

/** The roomiest in which the change is in view is used. `close` has no blank lines, and `tight` only what is essential. */
type Density = 'roomy' | 'close' | 'tight';

/** What is wrong, and the evidence. */
function storyLines({ item }: Selection, { env }: State, width: number, density: Density): Line[] {
  if (!item) return [];
  const isTight = density === 'tight';
  const { subject, message, check, related, evidence, store } = item.finding;
  const quote = (label: string, text: string): Line[] =>
    wrap(
      [styled(`${label}: `, 'dim'), styled(excerpt(text, isTight ? width * 2 - label.length - 12 : QUOTE_LENGTH))],
      width,
      line('  '),
    );
  const isQuoted = related.some(({ text }) => text !== undefined) && subject.includes(' ');
  const isNamed =
    isQuoted || message.includes(subject) || item.finding.file.endsWith(subject) || subject.length > width;
  const support = [
    ...(isQuoted && density === 'roomy' ? quote('This', subject) : []),
    ...related.flatMap((place) =>
      quote(`${capitalise(place.role)}, ${shortPlace(place, store, env)}`, place.text ?? ''),
    ),
    ...evidence
      .slice(0, isTight ? 2 : undefined)
      .flatMap((text) =>
        check.id === 'index-size' ? [clip(line(`· ${text}`), width)] : wrap(line(`· ${text}`), width, line('  ')),
      ),
  ];
  return [
    ...wrap(
      [...(isNamed ? [] : [styled(`${subject}${/[.!?]$/.test(subject) ? '' : ':'} `, 'bold')]), styled(message)],
      width,
    ),
    ...(isTight ? [] : wrap(line(check.why, 'dim'), width)),
    ...(support.length > 0 && density === 'roomy' ? [[]] : []),
    ...support,
  ];
}

function fixLines(
  { item, mark, fixes, fix, preview }: Selection,
  { mode }: State,
  width: number,
  isTight: boolean,
): Line[] {
  if (item?.applied) return [line(`✓ Applied: ${item.applied.title}`, 'good')];
  if (mark === 'dismissed') return [line('× Dismissed, for as long as this file has this fault.', 'dim')];
  if (!fix) return wrap(line('There is no automatic fix. Press o to open the file.', 'dim'), width);
  const choices = fixes.map((one) =>
    clip(
      [
        styled(`${one === fix ? '❯' : ' '} ${one.title}`, one === fix ? 'title' : undefined),
        styled(one.safe ? '  safe' : '', 'good'),
      ],
      width,
    ),
  );
  const remarks = [
    preview?.problem !== undefined && line(preview.problem, 'error'),
    !preview && mode !== 'edit' && line('This fix needs your words. Press y or e to type them.', 'warning'),
    preview?.patch && fix.advice !== undefined && line(fix.advice, 'dim'),
  ].filter(isPresent);
  const shown =
    isTight && fixes.length > 2
      ? [spread(choices[fixes.indexOf(fix)] ?? [], line(` ${fixes.indexOf(fix) + 1} of ${fixes.length}`, 'dim'), width)]
      : choices;
  return [...shown, ...remarks.flatMap((remark) => wrap(remark, width))];
}

const diffViews = perObject((_: readonly FileDiff[]) => new Map<string, DiffView>());

function changeView({ item, preview }: Selection, { env, results }: State, width: number, isTight: boolean): DiffView {
  const diffs = item?.applied?.diffs ?? preview?.diffs ?? [];
  if (item && diffs.length > 0) {
    const { file, store } = item.finding;
    const nameOf = (own: string): string =>
      own === file && diffs.length === 1 && diffs[0]?.status !== 'added' ? '' : shortName(own, store, env);
    return cached(diffViews(diffs), `${width} ${isTight}`, () => diffView(diffs, nameOf, width, isTight ? 1 : 3));
  }
  const document = item && results.get(item.finding.store.path)?.store.at(item.finding.file);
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
  const { row, item } = selection;
  if (!item) {
    const title = row?.kind === 'group' ? line(row.items[0]?.finding.check.title ?? '', 'bold') : [];
    return scrolledTo(
      title,
      row?.kind === 'group' ? groupLines(row, width) : emptyLines(state, width),
      state.scroll ?? 0,
      height,
    );
  }
  // A plan of many steps is read from its top, so only its start has to be in view.
  const isPlan = (selection.preview?.diffs.length ?? 0) > 2;
  function compose(density: Density): DiffView {
    const gap: Line[] = density === 'roomy' ? [[]] : [];
    const head = [
      ...storyLines(selection, state, width, density),
      ...gap,
      ...fixLines(selection, state, width, density === 'tight'),
      ...gap,
    ];
    const { lines, change } = changeView(selection, state, width, density !== 'roomy');
    return {
      lines: [...head, ...lines],
      change: {
        start: head.length + change.start,
        end: head.length + (isPlan ? change.start + 1 : change.end),
      },
    };
  }
  function roomiestInView(): DiffView {
    for (const density of ['roomy', 'close'] as const) {
      const view = compose(density);
      if (view.change.end <= height) return view;
    }
    return compose('tight');
  }
  const { lines, change } = roomiestInView();
  const { finding } = item;
  const title = [
    styled(finding.severity, finding.severity),
    styled(` · ${finding.check.id} · `),
    styled(shortPlace(finding, finding.store, state.env), 'bold'),
  ];
  return scrolledTo(title, lines, state.scroll ?? change.end - height, height);
});
