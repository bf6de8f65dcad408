import { squash } from './lines.ts';
import { MASK, withoutSecrets } from './secrets.ts';

// A diff can show the middle of a private key without the line that announces it.
const KEY_LINE = /^([-+ >\t]{0,8}?)([A-Za-z0-9+/]{60,76}={0,2}|[A-Za-z0-9+/]{16,}={1,2})(?=\r?$)/gm;
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function maskSecrets(text: string, maskFor: (secret: string) => string = () => MASK): string {
  const masked = withoutSecrets(text, maskFor);
  return masked.replace(KEY_LINE, (line, lead: string, key: string) =>
    /[a-z]/.test(key) && /[A-Z]/.test(key) ? lead + maskFor(key) : line,
  );
}

function nameOf(control: string): string {
  const code = control.charCodeAt(0);
  return code > 0xff ? `\\u${code.toString(16)}` : `\\x${code.toString(16).padStart(2, '0')}`;
}

/** The one way in which the user's text reaches a terminal or a report. Tabs and line ends pass. */
export function display(text: string): string {
  return maskSecrets(text).replace(CONTROL, (control, at: number, whole: string) =>
    control === '\r' && whole[at + 1] === '\n' ? control : nameOf(control),
  );
}

/** The same for text that must stay on one line. */
export const displayLine = (text: string): string => display(text).replace(/\r?\n|\t/g, ' ');

/** The start of a text, for a message. It masks first, because half of a secret no longer looks like one. */
export function excerpt(text: string, length = 80): string {
  const characters = [...squash(maskSecrets(text)).slice(0, length * 2)];
  return characters.length > length
    ? `${characters
        .slice(0, length - 1)
        .join('')
        .trimEnd()}…`
    : characters.join('');
}
