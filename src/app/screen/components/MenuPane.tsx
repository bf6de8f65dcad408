import { Box, Text } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import type { ReactElement } from 'react';
import { line, type Palette, paint } from '../../styled.ts';
import type { Action } from '../reducer.ts';
import { type Area, insideOf } from '../views/layout.ts';
import type { Menu } from '../views/menus.ts';
import { borderOf } from './Pane.tsx';

interface Props {
  readonly menu: Menu;
  readonly area: Area;
  readonly palette: Palette;
  readonly onChoose: (action: Action) => void;
}

const Pointer = ({ isSelected }: IndicatorProps): ReactElement => <Text bold>{isSelected ? '❯ ' : '  '}</Text>;

const Entry = ({ label, isSelected }: ItemProps): ReactElement => <Text bold={isSelected === true}>{label}</Text>;

export function MenuPane({ menu: { title, entries, initial }, area, palette, onChoose }: Props): ReactElement {
  // The values stay the same while the labels' counts change, so the menu keeps its cursor.
  const items = entries.map(({ label }, value) => ({ key: String(value), label: paint(label, palette), value }));
  return (
    <Box flexDirection="column">
      <Text>{paint(borderOf('╭╮', line(title, 'bold'), area.width), palette)}</Text>
      <Box
        borderStyle="round"
        borderTop={false}
        borderDimColor
        paddingX={1}
        width={area.width}
        height={area.height - 1}
      >
        <SelectInput
          items={items}
          limit={insideOf(area).height}
          initialIndex={initial}
          indicatorComponent={Pointer}
          itemComponent={Entry}
          onSelect={({ value }) => entries[value] && onChoose(entries[value].action)}
        />
      </Box>
    </Box>
  );
}
