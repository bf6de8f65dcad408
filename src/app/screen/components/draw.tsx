import { type Instance, render } from 'ink';
import { App, type AppProps } from './App.tsx';

/** Ink skips frames above this rate, and a skipped frame must not count as seen. */
const UNTHROTTLED = 1000;

export const draw = (props: AppProps): Instance =>
  render(<App {...props} />, { exitOnCtrlC: false, patchConsole: false, maxFps: UNTHROTTLED });
