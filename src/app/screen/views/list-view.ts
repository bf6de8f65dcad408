import { unique } from '../../../memory/collections.ts';
import { displayLine, excerpt } from '../../../memory/text/display.ts';
import { formatCount } from '../../../memory/text/words.ts';
import { type Line, line, type Run, styled } from '../../styled.ts';
import { type Cause, countStanding, dueAmong, type Group, type Item, listOf, type Mark, markOf } from '../list.ts';
import { reachOf, selectionOf } from '../selection.ts';
import { memoryInScope, type State } from '../state.ts';
import { endOf, fit, spread, widthOf } from './fitting.ts';
import { insideOf, layoutOf, type Scrolled } from './layout.ts';
import { nameInScope } from './names.ts';

const SUBJECTS_NAMED = 8;
const LEAST_NAMES = 20;

const MARKS: Record<Mark, Run> = {
  open: { text: ' ' },
  applied: { text: '✓', tone: 'good' },
  skipped: { text: '–', tone: 'dim' },
  dismissed: { text: '×', tone: 'dim' },
};

function groupLine(state: State, { items, isFolded, slot }: Group, width: number): Line {
  const { check, severity } = (items[0] as Item).finding;
  const left = countStanding(state, items);
  const isSelected = slot === state.selected;
  const title = [
    styled(`${isSelected ? '❯' : ''}${isFolded ? '▸' : '▾'} ${check.title}`, isSelected ? 'inverse' : 'bold'),
    styled(` ${left === items.length ? '' : `${left}/`}${formatCount(items.length)}`, 'dim'),
  ];
  return spread(title, line(` ${severity}`, severity), width);
}

function causeLine(state: State, { cause, items, isFolded, slot }: Cause, width: number): Line {
  const { mark = 'open', due } = dueAmong(state, items);
  const isSelected = slot === state.selected;
  const tone = isSelected ? 'inverse' : mark === 'open' ? undefined : 'dim';
  const count = `${due.length < items.length ? `${due.length}/` : ''}${formatCount(items.length)}`;
  const subjects = unique(items.slice(0, SUBJECTS_NAMED).map(({ finding }) => excerpt(finding.subject, width)));
  const title = styled(`${isFolded ? '▸' : '▾'} ${count}× ${cause}`, tone);
  const names = styled(width - widthOf(title.text) > LEAST_NAMES ? `  ${subjects.join(', ')}` : '', tone ?? 'dim');
  const body = fit([title, names], width - 3, tone);
  return [{ text: isSelected ? '❯' : ' ', tone: 'title' }, MARKS[mark], { text: ' ' }, ...body];
}

function placeOfItem({ finding }: Item, state: State): string {
  const { file, store, line: number } = finding;
  const name = nameInScope(file, store, state);
  // Every store has an index, so there the store's name tells more than the file's.
  return displayLine(number === null ? name : `${name}:${number}`.replace(`/${store.rules.indexName}:`, ':'));
}

function itemLine(state: State, item: Item, place: string, placeWidth: number, width: number): Line {
  const mark = markOf(state, item);
  const isSelected = item.slot === state.selected;
  const tone = isSelected ? 'inverse' : mark === 'open' ? undefined : 'dim';
  const { subject, message, file, line: number } = item.finding;
  const shownPlace = endOf(place, placeWidth);
  const text = number === null && file.endsWith(subject) ? message : subject;
  const about = /^[^\s/]*\/\S*$/.test(text) ? endOf(displayLine(text), width - placeWidth - 5) : excerpt(text, width);
  const body = fit(
    [...fit([{ text: shownPlace, tone }], placeWidth, tone), { text: '  ', tone }, styled(about, tone)],
    width - 3,
    tone,
  );
  return [{ text: isSelected ? '❯' : ' ', tone: 'title' }, MARKS[mark], { text: ' ' }, ...body];
}

/** The keys for many findings at once, where they reach further than the selected row. */
export function groupKeysOf(state: State): Line {
  const { mark, due } = dueAmong(state, reachOf(state));
  if (state.mode !== 'list' || mark !== 'open' || due.length <= selectionOf(state).due.length) return [];
  const keys = Object.entries({ Y: 'fix', N: 'skip', D: 'dismiss' }).flatMap(([key, word]) => [
    styled(` ${key}`, 'title'),
    styled(` ${word}`),
  ]);
  return [styled(`All ${formatCount(due.length)}:`), ...keys];
}

/** Only the rows in the window are drawn, however many there are. */
export function listViewOf(state: State): Scrolled {
  const { width, height } = insideOf(layoutOf(state).list);
  const { rows, items, rowOf, causeOf } = listOf(state);
  const at = rowOf.get(state.selected ?? '') ?? 0;
  const top = Math.max(0, Math.min(at - Math.floor(height / 2), rows.length - height));
  const shown = rows.slice(top, top + height);
  const stores = memoryInScope(state).length;
  const places = shown.map((row) => (row.kind === 'item' ? placeOfItem(row, state) : ''));
  const placeWidth = Math.min(Math.floor(width * 0.5), Math.max(...places.map(widthOf)));
  const lines = shown.map((row, index) => {
    if (row.kind !== 'item') return row.kind === 'group' ? groupLine(state, row, width) : causeLine(state, row, width);
    const indent = causeOf.has(row) ? '  ' : '';
    return [{ text: indent }, ...itemLine(state, row, places[index] ?? '', placeWidth, width - indent.length)];
  });
  const { item } = selectionOf(state);
  const position = item ? items.indexOf(item) + 1 : 0;
  const count = position > 0 ? `${formatCount(position)} of ${formatCount(items.length)}` : formatCount(items.length);
  const title = [
    styled('Findings ', 'bold'),
    styled(count),
    styled(stores > 1 ? ` in ${stores} stores` : ''),
    styled(state.filter ? ` · /${state.filter}` : '', 'accent'),
  ];
  return { title, lines, top: 0, height };
}
