export interface Typed {
  readonly text: string;
  readonly cursor: number;
}

/** A line of text after one key. A key's name is one character, or a word such as "left". */
export function afterKey({ text, cursor }: Typed, name: string): Typed {
  const [before, after] = [text.slice(0, cursor), text.slice(cursor)];
  const [previous, next] = [/.$/su.exec(before)?.[0].length ?? 0, /^./su.exec(after)?.[0].length ?? 0];
  const keeping = (kept: string): Typed => ({ text: kept + after, cursor: kept.length });
  switch (name) {
    case 'left':
      return { text, cursor: cursor - previous };
    case 'right':
      return { text, cursor: cursor + next };
    case 'home':
    case 'ctrl-a':
      return { text, cursor: 0 };
    case 'end':
    case 'ctrl-e':
      return { text, cursor: text.length };
    case 'backspace':
      return keeping(before.slice(0, cursor - previous));
    case 'ctrl-d':
      return { text: before + after.slice(next), cursor };
    case 'ctrl-w':
      return keeping(before.trimEnd().replace(/\S+$/, ''));
    case 'ctrl-u':
      return keeping('');
    case 'ctrl-k':
      return { text: before, cursor };
    case 'space':
    case 'tab':
    case 'enter':
      return keeping(`${before} `);
    default:
      return /^\P{Cc}$/u.test(name) ? keeping(before + name) : { text, cursor };
  }
}
