import type { Line } from '../../styled.ts';
import type { Size, State } from '../state.ts';

/** With its border. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly isSideBySide: boolean;
  readonly list: Area;
  readonly detail: Area;
  readonly page: Area;
}

export const LEAST_SIZE: Size = { columns: 48, rows: 16 };
const SIDE_BY_SIDE_COLUMNS = 100;
/** The header, the status line, the footer, and the spare row without which Ink clears the screen for every frame. */
const OTHER_ROWS = 4;

export const isTooSmall = ({ columns, rows }: Size): boolean => columns < LEAST_SIZE.columns || rows < LEAST_SIZE.rows;

/** The detail has the whole screen. */
export const isEnlarged = ({ isZoomed, mode }: Pick<State, 'isZoomed' | 'mode'>): boolean =>
  mode === 'plan' || (isZoomed && mode !== 'edit');

export function layoutOf({ size: { columns, rows }, isZoomed, mode }: State): Layout {
  const page = { width: columns, height: rows - OTHER_ROWS };
  if (isEnlarged({ isZoomed, mode })) return { isSideBySide: false, page, list: page, detail: page };
  if (columns >= SIDE_BY_SIDE_COLUMNS) {
    const width = Math.min(80, Math.floor(columns * 0.38));
    return { isSideBySide: true, page, list: { ...page, width }, detail: { ...page, width: columns - width } };
  }
  const height = Math.max(5, Math.floor(page.height * 0.35));
  return { isSideBySide: false, page, list: { ...page, height }, detail: { ...page, height: page.height - height } };
}

/** The room inside a border, which has a space on either side. */
export const insideOf = ({ width, height }: Area): Area => ({ width: width - 4, height: height - 2 });

/** Lines in a pane that scrolls. */
export interface Scrolled {
  readonly title: Line;
  readonly lines: readonly Line[];
  readonly top: number;
  readonly height: number;
}

export const scrolledTo = (title: Line, lines: readonly Line[], top: number, height: number): Scrolled => ({
  title,
  lines,
  height,
  top: Math.max(0, Math.min(top, lines.length - height)),
});
