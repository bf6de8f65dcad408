// A bundle of its own. A hook runs after every read and write, and most calls should end here, before memtend loads.
import { MAX_EVENT_BYTES, parseHookEvent } from '../../agents/claude-code/hook-event.ts';
import { mayBeNote } from '../../agents/may-be-note.ts';
import { createEnvironment } from '../../memory/environment.ts';
import { readInput, thisMachine } from '../cli/process.ts';

/** A caller with no event to give may leave the input open. */
const PATIENCE_MS = 1000;

/** Reads the event, and hands it to `start` unless it is plainly of no concern. */
export async function gate(start: (input: Buffer) => void): Promise<void> {
  const input = await readInput(MAX_EVENT_BYTES, PATIENCE_MS);
  const event = parseHookEvent(input.toString());
  if (event && (event.kind === 'start' || mayBeNote(event.file, createEnvironment(thisMachine())))) start(input);
}
