import type { Environment, Machine } from '../../memory/environment.ts';
import { displayLine } from '../../memory/text/display.ts';
import { type Line, paintAll, paletteFor } from '../styled.ts';
import type { Flags } from './arguments.ts';

/** The process, as values, so that a test or the demo can stand in for it. */
export interface Host {
  readonly machine: Machine;
  readonly writesToTerminal: boolean;
  readonly readsFromTerminal: () => boolean;
  /** Standard input. It stops early once it has more than `limit` bytes. */
  readonly readInput: (limit: number) => Promise<Buffer>;
  readonly print: (text: string) => unknown;
  readonly warn: (text: string) => unknown;
}

/** One call of a command. */
export interface Call {
  readonly host: Host;
  readonly env: Environment;
  readonly operands: readonly string[];
  readonly flags: Flags;
}

export const say = ({ host }: Call, lines: readonly Line[]): unknown =>
  host.print(paintAll(lines, paletteFor(host.machine.variables, host.writesToTerminal)));

/** A word to the user beside the output, which a pipe or a file should not get. */
export const remark = (host: Host, text: string): unknown => host.warn(`${displayLine(text)}\n`);
