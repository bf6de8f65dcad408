import fs from 'node:fs';
import { causeOf } from '../../memory/errors.ts';

/** The file may now hold parts of both versions. */
export class TornWrite extends Error {}

/** Adds the new end first, so that a full disk shows before any old byte is touched. */
function reserve(file: string, length: number, growth: Buffer): void {
  try {
    fs.appendFileSync(file, growth, { flush: true });
  } catch (error) {
    const added = fs.readFileSync(file).subarray(length);
    if (added.length > 0 && growth.subarray(0, added.length).equals(added)) fs.truncateSync(file, length);
    throw error;
  }
}

/** For a file whose other names a rename would leave with the old text. What is appended meanwhile is kept. */
export function overwriteInPlace(file: string, from: Buffer, to: Buffer): void {
  const growth = to.subarray(from.length);
  reserve(file, from.length, growth);
  try {
    const added = fs.readFileSync(file).subarray(from.length);
    const ownAt = added.indexOf(growth);
    const bytes = Buffer.concat([to, added.subarray(0, ownAt), added.subarray(ownAt + growth.length)]);
    fs.writeFileSync(file, bytes, { flag: 'r+', flush: true });
    if (to.length >= from.length) return;
    const late = fs.readFileSync(file).subarray(from.length + added.length);
    fs.truncateSync(file, bytes.length);
    fs.appendFileSync(file, late, { flush: true });
  } catch (error) {
    throw new TornWrite(causeOf(error));
  }
}

/** If a write in place between two versions was cut short, what has been appended since. Otherwise undefined. */
export function textAfterTornWrite(present: Buffer, one: Buffer, other: Buffer): Buffer | undefined {
  const torn = present.subarray(0, Math.max(one.length, other.length));
  const isMixture =
    torn.length >= Math.min(one.length, other.length) &&
    torn.every((byte, at) => byte === one[at] || byte === other[at]);
  return isMixture ? present.subarray(torn.length) : undefined;
}
