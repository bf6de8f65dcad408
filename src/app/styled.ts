import type { Variables } from '../memory/environment.ts';
import { displayLine } from '../memory/text/display.ts';

const STYLES = {
  bold: ['1', ''],
  dim: ['2', ''],
  inverse: ['7', ''],
  accent: ['', '36'],
  title: ['1', '36'],
  good: ['', '32'],
  error: ['1', '31'],
  warning: ['', '33'],
  info: ['', '36'],
  added: ['', '32'],
  removed: ['', '31'],
  addedWord: ['7', '32'],
  removedWord: ['7', '31'],
} as const;

/** Each is an attribute and one of the terminal's own colours, so that it suits light and dark themes alike. */
export type Tone = keyof typeof STYLES;

export interface Run {
  readonly text: string;
  readonly tone?: Tone | undefined;
}

export type Line = readonly Run[];

/** `attributes` keeps bold and inverse, which NO_COLOR allows and the screen needs. */
export type Palette = 'colour' | 'attributes' | 'plain';

/** All text becomes a run here, so none reaches a terminal with its secrets or control characters. */
export const styled = (text: string, tone?: Tone): Run => ({ text: displayLine(text), tone });

export const line = (text: string, tone?: Tone): Line => [styled(text, tone)];

export function painted(text: string, tone: Tone | undefined, palette: Palette): string {
  if (!text || !tone || palette === 'plain') return text;
  const codes = STYLES[tone].slice(0, palette === 'colour' ? 2 : 1).filter(Boolean);
  return codes.length > 0 ? `${codes.map((code) => `\x1b[${code}m`).join('')}${text}\x1b[0m` : text;
}

export const paint = (runs: Line, palette: Palette): string =>
  runs.map(({ text, tone }) => painted(text, tone, palette)).join('');

export const paintAll = (lines: readonly Line[], palette: Palette): string =>
  lines.map((one) => `${paint(one, palette)}\n`).join('');

export function paletteFor({ NO_COLOR, FORCE_COLOR, TERM }: Variables, isTerminal: boolean): Palette {
  if (NO_COLOR || FORCE_COLOR === '0') return 'plain';
  return FORCE_COLOR || (isTerminal && TERM !== 'dumb') ? 'colour' : 'plain';
}
