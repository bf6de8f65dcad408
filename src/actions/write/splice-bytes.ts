import { type DecodedText, encode, UNDECODED } from '../../memory/text/encoding.ts';
import { applySplices, type Splice } from '../../memory/text/spans.ts';

const marksIn = (text: string): number => text.split(UNDECODED).length - 1;

/**
 * A file's bytes with these splices made, and with every byte that does not decode kept in its place. Such bytes may go
 * with text that is removed. Where the text lives on (`isTextMoved`, or in part in the splice), that would garble it.
 */
export function spliceBytes({ text, format }: DecodedText, splices: readonly Splice[], isTextMoved = false): Buffer {
  const { strayBytes } = format;
  const after = applySplices(text, splices);
  if (!strayBytes) return encode({ text: after, format });
  const kept: (readonly string[])[] = [];
  let [at, taken] = [0, 0];
  const takeUpTo = (end: number): readonly string[] => {
    const first = taken;
    taken += marksIn(text.slice(at, end));
    at = end;
    return strayBytes.slice(first, taken);
  };
  for (const splice of splices) {
    kept.push(takeUpTo(splice.start));
    const [replaced, wanted] = [takeUpTo(splice.end), marksIn(splice.text)];
    if (wanted === replaced.length) kept.push(replaced);
    else if (wanted > 0 || isTextMoved)
      throw new Error(
        `the edit would garble bytes that are not ${format.encoding.toUpperCase()} (save it as UTF-8 first)`,
      );
  }
  return encode({ text: after, format: { ...format, strayBytes: [...kept.flat(), ...strayBytes.slice(taken)] } });
}
