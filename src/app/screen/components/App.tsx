import { Box, Text, useInput } from 'ink';
import { type ReactElement, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Controls } from '../controls.ts';
import type { Session } from '../session.ts';
import type { State } from '../state.ts';
import type { Frame } from '../views/frame.ts';
import { keyNamesOf } from './key-names.ts';
import { Menu } from './Menu.tsx';

export interface AppProps {
  readonly session: Session;
  readonly controls: Controls;
  readonly frameOf: (state: State) => Frame;
}

export function App({ session, controls, frameOf }: AppProps): ReactElement {
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  useInput((input, key) => controls.press(keyNamesOf(input, key)));
  useLayoutEffect(() => controls.noteDrawn(state), [controls, state]);
  const { columns, header, panes, isSideBySide, menu, footer } = frameOf(state);
  return (
    <Box flexDirection="column" width={columns}>
      <Text>{header}</Text>
      {menu && <Menu menu={menu} onChoose={session.dispatch} />}
      <Box flexDirection={isSideBySide ? 'row' : 'column'}>
        <Text>{panes[0]}</Text>
        <Text>{panes[1]}</Text>
      </Box>
      <Text>{footer}</Text>
    </Box>
  );
}
