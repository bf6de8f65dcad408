import type { Variables } from '../memory/environment.ts';
import { runProgram } from './run-program.ts';

/** A repository's configuration can name programs to run. These switch off each one that our commands could reach. */
const INERT = ['core.fsmonitor=false', 'log.showSignature=false', 'core.quotePath=false', 'core.bigFileThreshold=1m'];

/** Left to itself, glibc gives back its heap after each file of a diff and takes it in small pages: a quarter of git's time. */
const QUICK_HEAP = { MALLOC_TOP_PAD_: String(2 ** 26), GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1' };

export const INERT_DIFF = ['--no-ext-diff', '--no-textconv', '--no-color', '--ignore-submodules', '--relative'];

/**
 * Runs one read-only git command. Resolves to its output, or to undefined if it failed or git is missing. A long job
 * `givesWay` to our own work. Otherwise it ends early, and a core idles while we catch up.
 */
export type RawGit = (args: readonly string[], input?: string, givesWay?: boolean) => Promise<Buffer | undefined>;

/** The same, with its output as text. */
export type Git = (args: readonly string[], input?: string) => Promise<string | undefined>;

export const asText =
  (git: RawGit): Git =>
  async (args, input) =>
    (await git(args, input))?.toString();

export function gitIn(folder: string, variables: Variables, onFailure: (reason: string) => void = () => {}): RawGit {
  // Inside a git hook, GIT_DIR and its kin would point every call at the hook's repository.
  const inherited = Object.entries(variables).filter(
    ([name]) => !/^GIT_(?!CONFIG_(?:NOSYSTEM|GLOBAL|SYSTEM)$|EXEC_PATH$)/.test(name),
  );
  // An empty list of protocols stops a partial clone from fetching what it lacks.
  const offline = { GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
  const env = { ...QUICK_HEAP, ...Object.fromEntries(inherited), ...offline, LC_ALL: 'C' };
  return async (args, input = '', givesWay = false) => {
    const words = ['-C', folder, '--no-pager', ...INERT.flatMap((setting) => ['-c', setting]), ...args];
    const outcome = await runProgram('git', words, env, input, givesWay);
    if ('failure' in outcome) onFailure(outcome.failure);
    // Exit code 1 is how grep and check-ignore say "none".
    else if (outcome.status <= 1) return outcome.stdout;
    else onFailure(/^(?:fatal|error): (.*)/m.exec(outcome.stderr)?.[1] ?? `exit code ${outcome.status}`);
    return undefined;
  };
}

export const splitNul = (output: string | undefined): string[] => (output ? output.split('\0').filter(Boolean) : []);
