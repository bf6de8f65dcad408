import { cached } from '../collections.ts';

/** How text was stored, so that it can be written back to the same bytes. */
export interface TextFormat {
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  readonly bom: boolean;
  /** Every line ends in a lone CR. The decoded text has LF in its place. */
  readonly bareReturns: boolean;
  /** Only where some bytes do not decode: for each `UNDECODED` in the text, the bytes that it stands for, in hex. */
  readonly strayBytes?: readonly string[];
}

export interface DecodedText {
  readonly text: string;
  readonly format: TextFormat;
}

export const PLAIN_UTF8: TextFormat = { encoding: 'utf-8', bom: false, bareReturns: false };

export const UNDECODED = '\uFFFD';

function bytesOf(text: string, encoding: TextFormat['encoding']): Buffer {
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return Buffer.from(text, encoding === 'utf-16le' ? 'utf16le' : 'utf8');
}

/** Lines the bytes up with the text that they gave. The decoder puts one mark for up to three bytes. */
function strayBytesIn(bytes: Buffer, text: string, encoding: TextFormat['encoding']): string[] | undefined {
  const runs = text.split(UNDECODED).slice(0, -1);
  let at = 0;
  const strays = runs.map((run) => {
    const start = at + (encoding === 'utf-8' ? Buffer.byteLength(run) : run.length * 2);
    const isOneMark = (length: number): boolean => bytes.toString('utf8', start, start + length) === UNDECODED;
    at = start + (encoding === 'utf-8' ? ([3, 2].find(isOneMark) ?? 1) : bytes.length - start === 3 ? 3 : 2);
    return bytes.toString('hex', start, at);
  });
  const writtenMark = bytesOf(UNDECODED, encoding).toString('hex');
  return strays.some((stray) => stray !== writtenMark) ? strays : undefined;
}

const decoders = new Map<string, InstanceType<typeof TextDecoder>>();

/** UTF-8, or what a BOM says. */
export function encodingOf(bytes: Buffer): TextFormat['encoding'] {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
}

/** For a piece of UTF-8 that was taken with one byte to a character, so that its places are those in the file. */
export const fromBytes = (piece: string): string =>
  Buffer.from(piece, 'latin1')
    .toString()
    .replace(/^\uFEFF/, '');

/** Throws for binary data. `encode` turns the result back into the same bytes. */
export function decode(bytes: Buffer): DecodedText {
  const encoding = encodingOf(bytes);
  const whole = cached(decoders, encoding, () => new TextDecoder(encoding, { ignoreBOM: true })).decode(bytes);
  if (whole.includes('\0')) {
    const line = whole.slice(0, whole.indexOf('\0')).split('\n').length;
    throw new Error(`it holds NUL bytes, the first in line ${line}, as binary data and UTF-16 with no BOM do`);
  }
  const bom = whole.startsWith('\uFEFF');
  const text = bom ? whole.slice(1) : whole;
  const bareReturns = !text.includes('\n') && text.includes('\r');
  const strayBytes = text.includes(UNDECODED) ? strayBytesIn(bytes, whole, encoding) : undefined;
  return {
    text: bareReturns ? text.replaceAll('\r', '\n') : text,
    format: { encoding, bom, bareReturns, ...(strayBytes && { strayBytes }) },
  };
}

/** A baseline may name an encoding that is not among ours. Such a text is written as UTF-8, which the agent can read. */
export function encode({ text, format: { encoding, bom, bareReturns, strayBytes } }: DecodedText): Buffer {
  if (text.includes('\0')) throw new Error('a note cannot hold a NUL character');
  const whole = (bom ? '\uFEFF' : '') + (bareReturns ? text.replaceAll('\n', '\r') : text);
  const runs = whole.split(UNDECODED);
  if (runs.length - 1 !== strayBytes?.length) return bytesOf(whole, encoding);
  return Buffer.concat(runs.flatMap((run, at) => [bytesOf(run, encoding), Buffer.from(strayBytes[at] ?? '', 'hex')]));
}
