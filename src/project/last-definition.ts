import { declaredBy, isOwnMember, opensComment } from './definitions.ts';
import { SCRATCH_FILE, SETTINGS_FILE } from './file-kinds.ts';
import type { Removal } from './removals.ts';
import { successorOf, wasRewritten } from './successor.ts';

/** The removal with which a name left the code. */
export interface LastDefinition extends Removal {
  /** The project may only have used the name, or have had it in passing. */
  readonly mayBeForeign: boolean;
  readonly successor: string | undefined;
  /** Its successor does not do quite the same. */
  readonly isRewritten: boolean;
}

const wasOwn = (name: string, { file, text, enclosing }: Removal): boolean =>
  !SCRATCH_FILE.test(file) &&
  !file.endsWith('.d.ts') &&
  (declaredBy(text) === name || SETTINGS_FILE.test(file) || isOwnMember(text, enclosing()));

function keepsName(name: string, { hunk }: Removal): boolean {
  const isUse = (line: string): boolean =>
    line.split(/[^\w$]+/).includes(name) && !opensComment(line.slice(0, line.indexOf(name)));
  return hunk().added.some((line) => line.includes(name) && isUse(line));
}

/** Undefined if the newest removal only gave the name another form: it left later, from where no definition was seen. */
export function lastDefinitionOf(name: string, removals: readonly Removal[]): LastDefinition | undefined {
  const newest = removals.filter(({ hash }) => hash === removals[0]?.hash);
  const own = newest.filter((one) => wasOwn(name, one));
  const declares = ({ text }: Removal): boolean => declaredBy(text) === name;
  const removal = own.find(declares) ?? own[0] ?? newest[0];
  if (!removal || keepsName(name, removal)) return undefined;
  // What became of a field or a case says nothing of the type or function of the same name.
  const isNamesake = !declares(removal) && removals.some(declares);
  const successor = isNamesake ? undefined : successorOf(name, removal);
  const isRewritten = successor !== undefined && wasRewritten(name, successor, removal);
  return { ...removal, successor, isRewritten, mayBeForeign: !removals.some((one) => wasOwn(name, one)) };
}
