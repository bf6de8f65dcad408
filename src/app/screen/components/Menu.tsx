import { Box, Text } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import type { ReactElement } from 'react';
import type { Action } from '../reducer.ts';
import type { MenuFrame } from '../views/frame.ts';

interface Props {
  readonly menu: MenuFrame;
  readonly onChoose: (action: Action) => void;
}

const Pointer = ({ isSelected }: IndicatorProps): ReactElement => <Text bold>{isSelected ? '❯ ' : '  '}</Text>;

const Entry = ({ label, isSelected }: ItemProps): ReactElement => <Text bold={isSelected === true}>{label}</Text>;

export function Menu({ menu: { top, area, entries, initial }, onChoose }: Props): ReactElement {
  // The values stay the same while the labels' counts change, so the menu keeps its cursor.
  const items = entries.map(({ label }, value) => ({ key: String(value), label, value }));
  return (
    <Box flexDirection="column">
      <Text>{top}</Text>
      <Box borderStyle="round" borderTop={false} paddingX={1} width={area.width} height={area.height - 1}>
        <SelectInput
          items={items}
          limit={area.height - 2}
          initialIndex={initial}
          indicatorComponent={Pointer}
          itemComponent={Entry}
          onSelect={({ value }) => entries[value] && onChoose(entries[value].action)}
        />
      </Box>
    </Box>
  );
}
