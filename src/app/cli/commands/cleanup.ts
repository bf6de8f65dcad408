import path from 'node:path';
import { UserError } from '../../../memory/errors.ts';
import { presenceOf } from '../../../memory/paths.ts';
import { didYouMean } from '../../../memory/text/nearest.ts';
import { type Call, say } from '../host.ts';
import { noMemoryLines, prepareScan } from '../scan.ts';
import { COMMANDS } from '../usage.ts';
import { check } from './check.ts';

export async function cleanup(call: Call): Promise<number> {
  const { host, env, flags, operands } = call;
  const [word] = operands;
  if (word && /^[a-z]+$/.test(word) && presenceOf(path.resolve(env.cwd, word)) === 'gone') {
    throw new UserError(
      `"${word}" is neither a command nor a path. ${didYouMean(word, Object.keys(COMMANDS).filter(Boolean))}`,
    );
  }
  const wantsReport = flags.format !== undefined || flags.output !== undefined || flags.quiet || flags.repo;
  if (wantsReport || !host.writesToTerminal || !host.readsFromTerminal() || env.variables.TERM === 'dumb')
    return check(call);
  const scan = await prepareScan(call);
  if (scan.workspace.locations.length === 0) {
    say(call, noMemoryLines(call));
    return 0;
  }
  // Loaded on demand, so that no other command pays for the screen.
  const { openScreen } = await import('../../screen/open.ts');
  const { exitCode, summary } = await openScreen(scan);
  say(call, summary);
  return exitCode;
}
