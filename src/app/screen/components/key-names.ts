import type { Key as InkKey } from 'ink';

const SPECIAL_KEYS: Partial<Record<keyof InkKey, string>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'pageup',
  pageDown: 'pagedown',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  tab: 'tab',
  backspace: 'backspace',
  // Most terminals send this for Backspace.
  delete: 'backspace',
};
const CHARACTERS: Readonly<Record<string, string>> = {
  ' ': 'space',
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\x03': 'ctrl-c',
  '\x15': 'ctrl-u',
};

/** The keys of one read. Quick typing and pastes arrive as one string. */
export function keyNamesOf(input: string, key: InkKey): string[] {
  const special = Object.entries(SPECIAL_KEYS).find(([flag]) => key[flag as keyof InkKey]);
  if (special) return [special[1]];
  if (key.ctrl || key.meta) return [`${key.ctrl ? 'ctrl' : 'alt'}-${input}`];
  return [...input].map((character) => CHARACTERS[character] ?? character);
}
