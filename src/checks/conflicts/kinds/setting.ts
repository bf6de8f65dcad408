import type { Statement } from '../reading/statements.ts';

/** A value that a clause gives to something. */
export interface Setting {
  readonly name: string;
  /** In one form, so that "Two spaces" equals "2 spaces". */
  readonly value: string;
  readonly written: string;
  /** A project has several of these, so the two sentences must be about the same one. */
  readonly isOwned?: boolean | undefined;
  /** "Node 18 or later". */
  readonly isFloor?: boolean;
}

/** A label such as "Dev server:", or the cell before in a table's row, belongs to the value after it. */
export function labelled(text: string, { text: whole, block, frame }: Statement): string {
  if (block.kind === 'code') return `${frame.lead} ${text}`;
  const before = whole.slice(0, Math.max(0, whole.lastIndexOf(text)));
  return `${/^[^:;]{1,60}:\W*$/.exec(before)?.[0].trimEnd() ?? /^\|? ?([^|]{1,40}?) ?\| ?$/.exec(before)?.[1] ?? ''} ${text}`;
}
