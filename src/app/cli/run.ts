import { version } from '../../../package.json';
import { createEnvironment } from '../../memory/environment.ts';
import { causeOf, UserError } from '../../memory/errors.ts';
import { dayFlag, parseArguments } from './arguments.ts';
import { type Call, type Host, remark } from './host.ts';
import { type CommandName, helpFor } from './usage.ts';

type Command = (call: Call) => number | Promise<number>;

/** Loaded on demand, so that a quick command does not pay for the screen. */
const LOADERS: Record<CommandName, () => Promise<Command>> = {
  '': async () => (await import('./commands/cleanup.ts')).cleanup,
  check: async () => (await import('./commands/check.ts')).check,
  health: async () => (await import('./commands/health.ts')).health,
  fix: async () => (await import('./commands/fix.ts')).fix,
  undo: async () => (await import('./commands/undo.ts')).undo,
  changes: async () => (await import('./commands/changes.ts')).changes,
  explain: async () => (await import('./commands/explain.ts')).explain,
  hook: async () => (await import('./commands/hook.ts')).hook,
  demo: async () => (await import('./commands/demo.ts')).demo,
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
    return await (await LOADERS[command]())({ host, env, operands, flags });
  } catch (error) {
    remark(host, `memtend: ${error instanceof UserError ? '' : 'unexpected error: '}${causeOf(error)}`);
    // A failing hook would trouble the session that it runs in.
    if (args[0] === 'hook') return 0;
    return error instanceof UserError ? error.exitCode : 2;
  }
}
