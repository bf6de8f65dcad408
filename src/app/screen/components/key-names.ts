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
  delete: 'delete',
};
const CHARACTERS: Readonly<Record<string, string>> = {
  ' ': 'space',
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
};

const BY_WORD = new Set(['left', 'right', 'backspace', 'delete']);

const nameOf = (character: string): string =>
  CHARACTERS[character] ??
  (character < '\x1b' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character);

/** The keys of one read. Quick typing and pastes arrive as one string. */
export function keyNamesOf(input: string, key: InkKey, bytes: string): string[] {
  // Ink takes the Backspace of most terminals for Delete.
  const [, special] =
    bytes.endsWith('\x7f') && key.delete
      ? ['', 'backspace']
      : (Object.entries(SPECIAL_KEYS).find(([flag]) => key[flag as keyof InkKey]) ?? []);
  if (special) return [(key.ctrl || key.meta) && BY_WORD.has(special) ? `word-${special}` : special];
  if (key.ctrl || key.meta) return [`${key.ctrl ? 'ctrl' : 'alt'}-${input}`];
  return [...input].map(nameOf);
}
