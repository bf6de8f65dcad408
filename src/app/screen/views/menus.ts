import { withTilde } from '../../../memory/paths.ts';
import { STATUS_TONES, statusOf } from '../../reports/health.ts';
import { countsOf, describeCounts } from '../../reports/report.ts';
import { type Line, line, styled } from '../../styled.ts';
import { isDismissedNow } from '../list.ts';
import type { Action } from '../reducer.ts';
import { selectionOf } from '../selection.ts';
import { isInScope, type Scope, type State } from '../state.ts';
import { clip, lineWidth, spread } from './fitting.ts';
import { insideOf, layoutOf } from './layout.ts';
import { labelWithin, storeLabel } from './names.ts';

export interface Menu {
  readonly title: string;
  readonly entries: readonly { readonly label: Line; readonly action: Action }[];
  readonly initial: number;
}

const AGENT_COLUMN = 12;
const STATUS_COLUMN = 17;
const COUNTS_COLUMN = 33;

function storeMenu(state: State, width: number): Menu {
  const { locations, results, env, project } = state;
  const current = locations.filter(({ isCurrent }) => isCurrent).length;
  const scopes: [Scope, string, (string | undefined)?][] = [
    ...(current > 1 && current < locations.length
      ? [['project', `This project, ${withTilde(project ?? env.cwd, env.home)}`] as [Scope, string]]
      : []),
    ['all', `Every store (${locations.filter(({ holdsInstructions }) => !holdsInstructions).length})`],
    ...locations
      .toSorted(
        (a, b) =>
          Number(b.isCurrent) - Number(a.isCurrent) ||
          storeLabel(a, env).localeCompare(storeLabel(b, env), 'en', { numeric: true }),
      )
      .map((location): [Scope, string, string | undefined] => [
        { store: location.path },
        storeLabel(location, env),
        location.agent,
      ]),
  ];
  const entries = scopes.map(([scope, name, agent]) => {
    const own = (
      typeof scope === 'object'
        ? [scope.store]
        : locations.filter((location) => isInScope(location, scope)).map(({ path }) => path)
    ).map((store) => results.get(store));
    const counts = countsOf(
      own.flatMap((result) => result?.findings.filter((finding) => !isDismissedNow(state, finding)) ?? []),
    );
    const status = own.includes(undefined)
      ? styled('checking…'.padEnd(STATUS_COLUMN), 'dim')
      : styled(statusOf(counts).padEnd(STATUS_COLUMN), STATUS_TONES[statusOf(counts)]);
    const numbers =
      width > 90
        ? describeCounts(counts).padEnd(COUNTS_COLUMN)
        : `${counts.error}/${counts.warning}/${counts.info}`.padEnd(9);
    const columns = [
      styled(` ${(agent ?? '').padEnd(AGENT_COLUMN)}`, 'dim'),
      ...(width > 60 ? [status] : []),
      styled(numbers),
    ];
    const whole = Math.min(width, 130);
    return {
      label: spread(line(labelWithin(name, whole - lineWidth(columns))), columns, whole),
      action: { type: 'scope', scope } as const,
    };
  });
  const { scope: shown } = state;
  // A project's scope is listed only where it differs from that of its one store, and from that of all.
  const isShown = ([scope]: (typeof scopes)[number]): boolean =>
    locations.every((location) => isInScope(location, scope) === isInScope(location, shown));
  return {
    title:
      entries.length > insideOf(layoutOf(state).page).height
        ? `Stores (${locations.length}, the list scrolls)`
        : 'Stores',
    entries,
    initial: Math.max(0, scopes.findIndex(isShown)),
  };
}

export function menuOf(state: State): Menu | undefined {
  const width = insideOf(layoutOf(state).page).width - 2;
  if (state.mode === 'stores') return storeMenu(state, width);
  if (state.mode !== 'fixes') return undefined;
  const entries = selectionOf(state).fixes.map((fix, fixAt) => ({
    label: clip([styled(fix.title), styled(fix.safe ? '  safe' : '', 'good')], width),
    action: { type: 'choose', fixAt } as const,
  }));
  return { title: 'Choose a fix', entries, initial: state.fixAt ?? 0 };
}
