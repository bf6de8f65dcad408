import { version } from '../../../package.json';
import { createEnvironment } from '../../memory/environment.ts';
import { causeOf, UserError } from '../../memory/errors.ts';
import { dayFlag, parseArguments } from './arguments.ts';
import { changes } from './commands/changes.ts';
import { check } from './commands/check.ts';
import { cleanup } from './commands/cleanup.ts';
import { demo } from './commands/demo.ts';
import { explain } from './commands/explain.ts';
import { fix } from './commands/fix.ts';
import { health } from './commands/health.ts';
import { hook } from './commands/hook.ts';
import { mcp } from './commands/mcp.ts';
import { propose } from './commands/propose.ts';
import { review } from './commands/review.ts';
import { undo } from './commands/undo.ts';
import { type Call, type Host, remark } from './host.ts';
import { type CommandName, helpFor } from './usage.ts';

type Command = (call: Call) => number | Promise<number>;

const HANDLERS: Record<CommandName, Command> = {
  '': cleanup,
  check,
  health,
  fix,
  undo,
  changes,
  review,
  propose,
  explain,
  hook,
  mcp,
  demo,
};

/** Runs a command line and gives its exit code. A failure is one line, never a stack trace. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  try {
    const { command, operands, flags } = parseArguments(args);
    if (flags.help || flags.version) {
      host.print(flags.help ? helpFor(command) : `${version}\n`);
      return 0;
    }
    const env = createEnvironment(
      host.machine,
      flags.today === undefined ? undefined : dayFlag('--today', flags.today),
    );
    return await HANDLERS[command]({ host, env, operands, flags });
  } catch (error) {
    remark(host, `memtend: ${error instanceof UserError ? '' : 'unexpected error: '}${causeOf(error)}`);
    // A failing hook would trouble the session that it runs in.
    if (args[0] === 'hook') return 0;
    return error instanceof UserError ? error.exitCode : 2;
  }
}
