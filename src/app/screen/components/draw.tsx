import { render } from 'ink';
import type { Palette } from '../../styled.ts';
import type { Controls } from '../controls.ts';
import type { Session } from '../session.ts';
import { App } from './App.tsx';

/** Ink skips frames above this rate, and a skipped frame must not count as seen. */
const UNTHROTTLED = 1000;

export interface Drawing {
  clear(): void;
  /** Draws the whole frame again, after another program has had the terminal. */
  redraw(): void;
  unmount(): void;
}

export function draw(session: Session, controls: Controls, palette: Palette, fail: (error: unknown) => void): Drawing {
  const ink = render(<App session={session} controls={controls} palette={palette} />, {
    exitOnCtrlC: false,
    patchConsole: false,
    maxFps: UNTHROTTLED,
  });
  ink.waitUntilExit().catch(fail);
  return { clear: ink.clear, redraw: () => session.tell('Checking again…'), unmount: ink.unmount };
}
