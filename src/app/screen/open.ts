import { causeOf } from '../../memory/errors.ts';
import type { Scan } from '../cli/scan.ts';
import { countsOf, exitCodeOf } from '../reports/report.ts';
import { type Line, line, paletteFor } from '../styled.ts';
import { Controls } from './controls.ts';
import { scopeItemsOf, standing } from './list.ts';
import { loadInk } from './load-ink.ts';
import { Session } from './session.ts';
import { summaryLines } from './summary.ts';
import { drawWithoutInk, runEditor, stopUntilResumed, suspendJob, takeTerminal, terminalSize } from './terminal.ts';
import { frameOf } from './views/frame.ts';

export interface Ending {
  readonly exitCode: number;
  readonly summary: readonly Line[];
}

/** Runs the screen until the user leaves it. */
export async function openScreen(scan: Scan): Promise<Ending> {
  const { env } = scan.workspace;
  let end: (how: 'quit' | number) => void = () => {};
  let fail: (error: unknown) => void = () => {};
  const ended = new Promise<'quit' | number>((resolve, reject) => {
    [end, fail] = [resolve, reject];
  });
  const giveBack = takeTerminal(end, fail);
  const palette = paletteFor(env.variables, true) === 'colour' ? 'colour' : 'attributes';
  const session = new Session(scan, terminalSize(), fail);
  drawWithoutInk(frameOf(session.state, palette));
  const { draw } = await loadInk();
  function whileAway<T>(notice: string, away: () => T): T {
    ink.clear();
    const result = away();
    // Ink draws only a frame that differs from its last one, which is no longer on the screen.
    session.dispatch({ type: 'set', values: { size: terminalSize() } });
    session.tell(notice + (session.state.notice?.text === notice ? ' Press r to rescan.' : ''));
    return result;
  }
  if (env.platform !== 'win32') process.on('SIGTSTP', () => whileAway('Resumed.', stopUntilResumed));
  const controls = new Controls(session, {
    edit: (file, line) => whileAway('Checking again…', () => runEditor(file, line, env)),
    suspend: suspendJob,
    leave: (how) => end(how === 'quit' ? how : 130),
    fail,
  });
  // This comes before Ink's own listener, which would draw the old layout at the new size.
  process.stdout.prependListener('resize', () => session.dispatch({ type: 'set', values: { size: terminalSize() } }));
  const ink = draw({ session, controls, frameOf: (state) => frameOf(state, palette) });
  ink.waitUntilExit().catch(fail);
  setImmediate(() => session.scanner.checkAll(session.state.scope).catch(fail));

  const how = await ended.finally(() => {
    session.scanner.stop();
    ink.unmount();
    giveBack();
    // A transcript may still be streaming, and nobody is waiting for it any more.
    setTimeout(() => process.exit(), 50).unref();
  });
  const summary = summaryLines(session.state, session.firstSeen);
  if (how !== 'quit') return { exitCode: how, summary };
  const exitCode = exitCodeOf(countsOf(standing(session.state, scopeItemsOf(session.state))), scan.isStrict);
  try {
    session.recordReview();
    return { exitCode, summary };
  } catch (error) {
    return { exitCode, summary: [...summary, line(`The review was not recorded: ${causeOf(error)}`, 'warning')] };
  }
}
