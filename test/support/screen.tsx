import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, vi } from 'vitest';
import { App } from '../../src/app/screen/components/App.tsx';
import { Controls } from '../../src/app/screen/controls.ts';
import { Session } from '../../src/app/screen/session.ts';
import { summaryLines } from '../../src/app/screen/summary.ts';
import { frameOf } from '../../src/app/screen/views/frame.ts';
import { paintAll } from '../../src/app/styled.ts';
import { CHECKS } from '../../src/checks/list.ts';

export const ENTER = '\r';
export const ESCAPE = '\x1b';

/** The screen on a throwaway home, with every store checked. */
export async function open(home, { size = { columns: 100, rows: 30 }, checks = CHECKS } = {}) {
  const outside = { edit: vi.fn(), leave: vi.fn(), fail: vi.fn() };
  const session = new Session({ workspace: await home.workspace(), checks, isStrict: false }, size, outside.fail);
  const { stdin, lastFrame, unmount } = render(
    <App session={session} controls={new Controls(session, outside)} frameOf={(state) => frameOf(state, 'plain')} />,
  );
  onTestFinished(() => {
    unmount();
    expect(outside.fail).not.toHaveBeenCalled();
  });
  await session.scanner.checkAll(session.state.scope);
  async function press(...keys) {
    for (const key of keys) {
      // Slower than a held key, which the screen does not take for an answer.
      await sleep(key === 'y' ? 100 : 30);
      stdin.write(key);
      await vi.waitFor(() => expect(session.isBusy).toBe(false), 10_000);
      await nextTurn();
    }
  }
  const sees = (text) => vi.waitFor(() => expect(lastFrame()).toMatch(text), 10_000);
  const pointsAt = (entry) => new RegExp(`❯ ${entry.source}`).test(lastFrame());
  /** Tabs to a fix. */
  async function choose(fix) {
    for (let tries = 0; tries < 6 && !pointsAt(fix); tries++) await press('\t');
  }
  /** Takes an entry of the open menu, whose keys act a moment after it is drawn. */
  async function pick(entry) {
    for (let tries = 0; tries < 12 && !pointsAt(entry); tries++) await press('j').then(() => sleep(100));
    await press(ENTER);
  }
  const summary = () => paintAll(summaryLines(session.state, session.firstSeen), 'plain');
  return { summary, choose, pick, session, outside, press, sees, stdin, frame: lastFrame };
}
