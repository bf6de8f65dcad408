import { isUtf8 } from 'node:buffer';

/** How text was stored, so that it can be written back to the same bytes. */
export interface TextFormat {
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
  readonly bom: boolean;
  /** Every line ends in a lone CR. The decoded text has LF in its place. */
  readonly bareReturns: boolean;
}

export interface DecodedText {
  readonly text: string;
  readonly format: TextFormat;
}

export const PLAIN_UTF8: TextFormat = { encoding: 'utf-8', bom: false, bareReturns: false };

// Bytes 0x80 to 0x9F. Node 20's TextDecoder reads them as Latin-1, and nothing built in encodes them.
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function encodingOf(bytes: Buffer): TextFormat['encoding'] {
  const [first, second, third, fourth] = bytes;
  if (bytes.length % 2 === 0) {
    if ((first === 0xff && second === 0xfe) || (first && third && second === 0 && fourth === 0)) return 'utf-16le';
    if ((first === 0xfe && second === 0xff) || (second && fourth && first === 0 && third === 0)) return 'utf-16be';
  }
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function charactersOf(bytes: Buffer, encoding: TextFormat['encoding']): string {
  if (encoding === 'utf-8') return bytes.toString('utf8');
  if (encoding === 'utf-16le') return bytes.toString('utf16le');
  if (encoding === 'utf-16be') return Buffer.from(bytes).swap16().toString('utf16le');
  return bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (high) => WINDOWS_1252_HIGH.charAt(high.charCodeAt(0) - 0x80));
}

/** Throws for binary data. Any other bytes decode to a text that `encode` turns back into the same bytes. */
export function decode(bytes: Buffer): DecodedText {
  const encoding = encodingOf(bytes);
  const whole = charactersOf(bytes, encoding);
  if (whole.includes('\0')) throw new Error('it holds binary data');
  const bom = whole.startsWith('\uFEFF');
  const text = bom ? whole.slice(1) : whole;
  const bareReturns = !text.includes('\n') && text.includes('\r');
  return { text: bareReturns ? text.replaceAll('\r', '\n') : text, format: { encoding, bom, bareReturns } };
}

function toWindows1252(character: string): string {
  const at = WINDOWS_1252_HIGH.indexOf(character);
  if (at < 0) throw new Error(`its encoding, Windows-1252, cannot hold "${character}"`);
  return String.fromCharCode(0x80 + at);
}

/** Throws if the encoding cannot hold the text. */
export function encode({ text, format }: DecodedText): Buffer {
  if (text.includes('\0')) throw new Error('a note cannot hold a NUL character');
  const whole = (format.bom ? '\uFEFF' : '') + (format.bareReturns ? text.replaceAll('\n', '\r') : text);
  if (format.encoding === 'utf-8') return Buffer.from(whole, 'utf8');
  if (format.encoding === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (format.encoding === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  return Buffer.from(whole.replace(/[^\0-\x7f\xa0-\xff]/gu, toWindows1252), 'latin1');
}
