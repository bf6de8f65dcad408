// A bundle of its own. A hook runs after every read and write, and most calls should end here, before memtend loads.
import { MAX_EVENT_BYTES, parseHookEvent } from '../../agents/claude-code/hook-event.ts';
import { mayBeNote } from '../../agents/may-be-note.ts';
import { createEnvironment } from '../../memory/environment.ts';
import { readInput, thisMachine } from '../cli/process.ts';

/** The date is of no use here, and to learn it Node would load its time zones. */
const ANY_DAY = 0;

/** Reads the event, and hands it to `start` unless it is plainly of no concern. */
export function gate(start: (input: Buffer) => void): void {
  const input = readInput(MAX_EVENT_BYTES);
  const event = parseHookEvent(input.toString());
  if (event && (event.kind === 'start' || mayBeNote(event.file, createEnvironment(thisMachine(), ANY_DAY))))
    start(input);
}
