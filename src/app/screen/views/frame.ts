import { isPresent } from '../../../memory/collections.ts';
import { formatCount, plural } from '../../../memory/text/words.ts';
import { type Line, line, type Palette, paint } from '../../styled.ts';
import { listOf } from '../list.ts';
import type { Action } from '../reducer.ts';
import type { State } from '../state.ts';
import { detailViewOf } from './detail-view.ts';
import { editorViewOf } from './editor-view.ts';
import { clip, fit, lineWidth, wrap } from './fitting.ts';
import { footerOf, statusOfScreen } from './footer-view.ts';
import { headerOf } from './header-view.ts';
import { type Area, insideOf, isEnlarged, isTooSmall, LEAST_SIZE, layoutOf, type Scrolled } from './layout.ts';
import { groupKeysOf, listViewOf } from './list-view.ts';
import { menuOf } from './menus.ts';
import { pageViewOf } from './pages.ts';

export interface MenuFrame {
  readonly top: string;
  readonly area: Area;
  readonly entries: readonly { readonly label: string; readonly action: Action }[];
  readonly initial: number;
}

/** All that is on the screen, as painted text of exactly the right width. The components only place it. */
export interface Frame {
  readonly columns: number;
  readonly header: string;
  readonly panes: readonly string[];
  readonly isSideBySide: boolean;
  readonly menu: MenuFrame | undefined;
  readonly footer: string;
}

function borderOf(corners: string, label: Line, width: number): Line {
  const text = label.length > 0 ? [{ text: ' ' }, ...clip(label, width - 5), { text: ' ' }] : [];
  return [{ text: corners.charAt(0) }, ...text, { text: '─'.repeat(width - 2 - lineWidth(text)) + corners.charAt(1) }];
}

/** One text, border and all: Ink lays that out far quicker than a box for each line. */
function paneOf({ title, lines, top }: Scrolled, area: Area, scrollKeys: string, foot: Line = []): Line[] {
  const { width, height } = insideOf(area);
  const body = Array.from(
    { length: height },
    (_, at): Line => [{ text: '│ ' }, ...fit(lines[top + at] ?? [], width), { text: ' │' }],
  );
  const below = lines.length - top - height;
  const more = [top > 0 && `↑ ${formatCount(top)}`, below > 0 && `↓ ${plural(below, 'more line')}`]
    .filter(isPresent)
    .join('  ');
  return [
    borderOf('╭╮', title, area.width),
    ...body,
    borderOf('╰╯', more ? line(`${more} · ${scrollKeys} scroll`, 'accent') : foot, area.width),
  ];
}

function panesOf(state: State): Line[][] {
  const layout = layoutOf(state);
  if (state.page) return [paneOf(pageViewOf(state, state.page), layout.page, 'j/k')];
  if (isEnlarged(state) || (listOf(state).rows.length === 0 && !state.filter))
    return [paneOf(detailViewOf(state), layout.page, 'J/K')];
  if (state.mode === 'edit')
    return [
      paneOf(editorViewOf(state), layout.list, '↑↓'),
      paneOf(detailViewOf(state), layout.detail, 'enter, then J/K'),
    ];
  return [
    paneOf(listViewOf(state), layout.list, '', groupKeysOf(state)),
    paneOf(detailViewOf(state), layout.detail, 'z enlarge · J/K'),
  ];
}

export function frameOf(state: State, palette: Palette): Frame {
  const { columns } = state.size;
  const painted = (lines: readonly Line[]): string => lines.map((one) => paint(one, palette)).join('\n');
  const { page: area, isSideBySide } = layoutOf(state);
  if (isTooSmall(state.size)) {
    const plea = line(
      `memtend needs ${LEAST_SIZE.columns} by ${LEAST_SIZE.rows} or more. Please enlarge the window, or press q to quit.`,
    );
    return {
      columns,
      header: painted(wrap(plea, Math.max(1, columns))),
      panes: [],
      isSideBySide,
      menu: undefined,
      footer: '',
    };
  }
  const menu = menuOf(state);
  return {
    columns,
    header: painted([headerOf(state)]),
    panes: menu ? [] : panesOf(state).map(painted),
    isSideBySide,
    menu: menu && {
      top: painted([borderOf('╭╮', line(menu.title, 'bold'), columns)]),
      area,
      entries: menu.entries.map(({ label, action }) => ({ label: paint(label, palette), action })),
      initial: menu.initial,
    },
    footer: painted([fit(statusOfScreen(state), columns), clip(footerOf(state), columns)]),
  };
}
