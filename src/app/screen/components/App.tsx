import { Box, Text, useInput, useStdin } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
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

/** What the terminal sent for the key that Ink is reporting. */
function useLastBytes(): { readonly current: string } {
  const bytes = useRef('');
  const reads = useStdin().internal_eventEmitter;
  useLayoutEffect(() => {
    const keep = (read: string): void => {
      bytes.current = read;
    };
    reads.prependListener('input', keep);
    return () => void reads.off('input', keep);
  }, [reads]);
  return bytes;
}

export function App({ session, controls, frameOf }: AppProps): ReactElement {
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  const bytes = useLastBytes();
  useInput((input, key) => controls.press(keyNamesOf(input, key, bytes.current)));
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
