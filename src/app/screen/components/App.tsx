import { Box, Text, useInput } from 'ink';
import { type ReactElement, useLayoutEffect, useSyncExternalStore } from 'react';
import { type Line, type Palette, paint } from '../../styled.ts';
import type { Controls } from '../controls.ts';
import { listOf } from '../list.ts';
import type { Session } from '../session.ts';
import type { State } from '../state.ts';
import { detailViewOf } from '../views/detail-view.ts';
import { fit } from '../views/fitting.ts';
import { footerOf, statusOfScreen } from '../views/footer-view.ts';
import { headerOf } from '../views/header-view.ts';
import { insideOf, isTooSmall, LEAST_SIZE, layoutOf } from '../views/layout.ts';
import { listViewOf } from '../views/list-view.ts';
import { menuOf } from '../views/menus.ts';
import { pageViewOf } from '../views/pages.ts';
import { keyNamesOf } from './key-names.ts';
import { MenuPane } from './MenuPane.tsx';
import { Pane } from './Pane.tsx';

interface Props {
  readonly session: Session;
  readonly controls: Controls;
  readonly palette: Palette;
}

function Body({ session, state, palette }: Omit<Props, 'controls'> & { readonly state: State }): ReactElement {
  const layout = layoutOf(state);
  const menu = menuOf(state);
  if (menu) return <MenuPane menu={menu} area={layout.page} palette={palette} onChoose={session.dispatch} />;
  if (state.page) return <Pane view={pageViewOf(state, state.page)} area={layout.page} palette={palette} keys="j/k" />;
  if (listOf(state).rows.length === 0 && !state.filter)
    return (
      <Pane
        view={{ ...detailViewOf(state), height: insideOf(layout.page).height }}
        area={layout.page}
        palette={palette}
        keys="J/K"
      />
    );
  return (
    <Box flexDirection={layout.isSideBySide ? 'row' : 'column'}>
      <Pane view={listViewOf(state)} area={layout.list} palette={palette} />
      <Pane view={detailViewOf(state)} area={layout.detail} palette={palette} keys="J/K" />
    </Box>
  );
}

export function App({ session, controls, palette }: Props): ReactElement {
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  useInput((input, key) => controls.press(keyNamesOf(input, key)));
  useLayoutEffect(() => controls.noteDrawn(state), [controls, state]);
  if (isTooSmall(state.size))
    return (
      <Text>{`memtend needs ${LEAST_SIZE.columns} by ${LEAST_SIZE.rows} or more. Please enlarge the window, or press q to quit.`}</Text>
    );
  const row = (runs: Line): ReactElement => <Text>{paint(fit(runs, state.size.columns), palette)}</Text>;
  return (
    <Box flexDirection="column" width={state.size.columns}>
      {row(headerOf(state))}
      <Body session={session} state={state} palette={palette} />
      {row(statusOfScreen(state))}
      {row(footerOf(state))}
    </Box>
  );
}
