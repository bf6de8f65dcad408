import { cached, isPresent, perObject, unique } from '../../../memory/collections.ts';
import { maskSecrets } from '../../../memory/text/display.ts';
import { plural } from '../../../memory/text/words.ts';
import { type Health, healthLines } from '../../reports/health.ts';
import { type Line, line, styled } from '../../styled.ts';
import { measureIn } from '../index-load.ts';
import { LIST_KEYS } from '../keys.ts';
import type { Preview } from '../like-fixes.ts';
import { type Page, resultsInScope, type State } from '../state.ts';
import { diffView, MANY_FILES, overviewOf } from './diff-view.ts';
import { fit, wrap } from './fitting.ts';
import { shownStoreOf } from './header-view.ts';
import { insideOf, layoutOf, type Scrolled, scrolledTo } from './layout.ts';
import { namerOf, shortName, shortText, storeLabel } from './names.ts';

const HELP_COLUMN = 38;
/** More fixes than this are shown without the lines around them. */
const FEW_FIXES = 3;

export const HELP_PAGE: Page = {
  title: 'Keys',
  lines(width) {
    const entries = LIST_KEYS.map(({ label, help }) => [
      styled(label.padEnd(6), 'title'),
      styled(help.replace('$EDITOR', 'your editor')),
    ]);
    const rows = width >= HELP_COLUMN * 2 ? Math.ceil(entries.length / 2) : entries.length;
    const table = entries
      .slice(0, rows)
      .map((left, at) =>
        rows < entries.length
          ? [...fit(left, Math.min(48, Math.floor(width / 2))), ...(entries[rows + at] ?? [])]
          : left,
      );
    return [
      ...table,
      [],
      ...wrap(
        line('✓ applied  – skipped  × dismissed. Nothing is written until you press y, and u takes it back.', 'dim'),
        width,
      ),
    ];
  },
};

export function healthPage(health: Health): Page {
  const lines = healthLines(health).filter(([first]) => !first?.text.startsWith('Run "memtend"'));
  return {
    title: `Health: ${health.status}`,
    lines: (width) => lines.flatMap((one) => wrap(one, width, line('    '))),
  };
}

export function indexPage(state: State): Page | undefined {
  const store = shownStoreOf(state);
  const index = store?.index;
  if (!store || !index) return undefined;
  const { cutLine, lines: loaded } = measureIn(store, index);
  const room = (store.budget?.cut.lines ?? Number.POSITIVE_INFINITY) - loaded;
  const digits = String(index.lineCount).length;
  const texts = maskSecrets(index.text).split(/\r?\n/).slice(0, index.lineCount);
  const numbered = texts.map(
    (text, at): Line => [
      styled(`${String(at + 1).padStart(digits)}  `, 'dim'),
      styled(text, cutLine !== undefined && at + 1 >= cutLine ? 'dim' : undefined),
    ],
  );
  const words =
    cutLine === undefined
      ? `all of it loads${Number.isFinite(room) ? `, with room for ${plural(room, 'more line')}` : ''}`
      : 'loading stops here';
  const rule = (width: number): Line =>
    line(`── ${words} `.padEnd(width, '─'), cutLine === undefined ? 'good' : 'error');
  const at = (cutLine ?? index.lineCount + 1) - 1;
  return {
    title: `${store.indexName} of ${storeLabel(store.location, state.env)}`,
    focus: at,
    lines: (width) => numbered.toSpliced(at, 0, rule(width)),
  };
}

export function changesPage(state: State): Page {
  const sections = (width: number): Line[] =>
    resultsInScope(state).flatMap(({ store, changes }) => {
      const { renames = [], diffs = [] } = changes() ?? {};
      if (renames.length + diffs.length === 0) return [];
      const own = diffView(diffs, (file) => shortName(file, store.location, state.env), width).lines;
      return [
        line(storeLabel(store.location, state.env), 'title'),
        ...renames.map(({ from, to }) => line(`renamed: ${from} → ${to}`)),
        ...own,
        [],
      ];
    });
  return {
    title: 'Changes since your last review',
    lines: (width) =>
      [sections(width)].find(({ length }) => length > 0) ?? [line('None. Leaving this screen records a review.')],
  };
}

/** `unlike` counts the findings that have no such fix. */
export function batchPage(batch: Preview, unlike: number, state: State): Page {
  const { diffs } = batch;
  const nameOf = namerOf(
    batch.taken.map(({ finding }) => finding),
    state,
  );
  const remarks = [
    ...unique(batch.taken.map(({ fix }) => fix.caution && shortText(fix.caution, state))),
    unlike > 0 && `${plural(unlike, 'other finding needs', 'other findings need')} another fix, and will stay.`,
    batch.heldBack > 0 &&
      `${plural(batch.heldBack, 'more fix', 'more fixes')} would overlap these, and can follow afterwards.`,
    ...batch.refusals,
  ].filter(isPresent);
  return {
    title: `${plural(batch.taken.length, 'fix', 'fixes')} in ${plural(diffs.length, 'file')}`,
    batch,
    lines: (width) => [
      ...wrap(line(batch.title, 'title'), width),
      ...remarks.flatMap((remark) => wrap(line(remark, 'warning'), width)),
      ...(diffs.length >= MANY_FILES ? overviewOf(diffs, nameOf, width) : []),
      ...diffView(diffs, nameOf, width, batch.taken.length > FEW_FIXES ? 0 : 1).lines,
    ],
  };
}

const linesByWidth = perObject((_: Page) => new Map<number, readonly Line[]>());

export function pageViewOf(state: State, page: Page): Scrolled {
  const { width, height } = insideOf(layoutOf(state).page);
  const lines = cached(linesByWidth(page), width, () => page.lines(width));
  return scrolledTo(
    line(page.title, 'bold'),
    lines,
    state.scroll ?? (page.focus ?? 0) - Math.floor(height / 2),
    height,
  );
}
