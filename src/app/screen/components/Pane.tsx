import { Text } from 'ink';
import type { ReactElement } from 'react';
import { isPresent } from '../../../memory/collections.ts';
import { formatCount, plural } from '../../../memory/text/words.ts';
import { type Line, line, type Palette, paint } from '../../styled.ts';
import { clip, fit, lineWidth } from '../views/fitting.ts';
import { type Area, insideOf, type Scrolled } from '../views/layout.ts';

export function borderOf(corners: string, label: Line, width: number): Line {
  const text = label.length > 0 ? [{ text: ' ' }, ...clip(label, width - 5), { text: ' ' }] : [];
  return [
    { text: corners.charAt(0), tone: 'dim' },
    ...text,
    { text: '─'.repeat(width - 2 - lineWidth(text)) + corners.charAt(1), tone: 'dim' },
  ];
}

interface Props {
  readonly view: Scrolled;
  readonly area: Area;
  readonly palette: Palette;
  /** The keys that scroll it. */
  readonly keys?: string;
}

/** One text, border and all: Ink lays that out far quicker than a box for each line. */
export function Pane({ view: { title, lines, top, height }, area, palette, keys }: Props): ReactElement {
  const { width } = insideOf(area);
  const body = Array.from(
    { length: height },
    (_, at): Line => [{ text: '│ ', tone: 'dim' }, ...fit(lines[top + at] ?? [], width), { text: ' │', tone: 'dim' }],
  );
  const below = lines.length - top - height;
  const more = [top > 0 && `↑ ${formatCount(top)}`, below > 0 && `↓ ${plural(below, 'more line')}`]
    .filter(isPresent)
    .join('  ');
  const frame = [
    borderOf('╭╮', title, area.width),
    ...body,
    borderOf('╰╯', more ? line(`${more} · ${keys} scroll`, 'accent') : [], area.width),
  ];
  return <Text>{frame.map((one) => paint(one, palette)).join('\n')}</Text>;
}
