import { MAX_EVENT_BYTES, parseHookEvent, toAgent, toUser } from '../../../agents/claude-code/hook-event.ts';
import { mayBeNote } from '../../../agents/may-be-note.ts';
import { createEnvironment } from '../../../memory/environment.ts';
import { fileNotice } from '../../hook/file-notice.ts';
import { startNotice } from '../../hook/start-notice.ts';
import type { Call } from '../host.ts';

export async function hook({ env: own, host }: Call): Promise<number> {
  const event = parseHookEvent((await host.readInput(MAX_EVENT_BYTES)).toString());
  const env = event?.cwd ? createEnvironment({ ...host.machine, cwd: event.cwd }, own.today) : own;
  if (event?.kind === 'start') {
    const notice = await startNotice(env).catch(
      () => 'memtend could not check this project’s memory. Run "memtend check" to see why.',
    );
    if (notice) host.print(toUser(notice));
  } else if (event && mayBeNote(event.file, env)) {
    const notice = await fileNotice(env, event);
    if (notice) host.print(toAgent(notice));
  }
  return 0;
}
