import type { ExecFileException } from 'node:child_process';
import type { Variables } from '../memory/environment.ts';

const MAX_OUTPUT = 256 * 1024 * 1024;
const TIMEOUT_MS = 30_000;

/** A repository's configuration can name programs to run. These switch off each one that our commands could reach. */
const INERT = ['core.fsmonitor=false', 'log.showSignature=false', 'core.quotePath=false', 'core.bigFileThreshold=1m'];

export const INERT_DIFF = ['--no-ext-diff', '--no-textconv', '--no-color', '--ignore-submodules', '--relative'];

/** Runs one read-only git command. Resolves to its output, or to undefined if it failed or git is missing. */
export type Git = (args: readonly string[], input?: string) => Promise<string | undefined>;

function reasonOf(error: ExecFileException, stderr: string): string {
  if (error.code === 'ENOENT') return 'git is not installed';
  if (error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return `its answer is over ${MAX_OUTPUT / 2 ** 20} MB`;
  if (error.killed) return `it took over ${TIMEOUT_MS / 1000} seconds`;
  return (/^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? stderr.split('\n')[0]) || `exit code ${error.code}`;
}

export function gitIn(folder: string, variables: Variables, onFailure: (reason: string) => void = () => {}): Git {
  // Inside a git hook, GIT_DIR and its kin would point every call at the hook's repository.
  const inherited = Object.entries(variables).filter(
    ([name]) => !/^GIT_(?!CONFIG_(?:NOSYSTEM|GLOBAL|SYSTEM)$|EXEC_PATH$)/.test(name),
  );
  // An empty list of protocols stops a partial clone from fetching what it lacks.
  const offline = { GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
  const env = { ...Object.fromEntries(inherited), ...offline, LC_ALL: 'C' };
  return async (args, input = '') => {
    const { execFile } = await import('node:child_process');
    const words = ['-C', folder, '--no-pager', ...INERT.flatMap((setting) => ['-c', setting]), ...args];
    return new Promise((resolve) => {
      const options = { env, maxBuffer: MAX_OUTPUT, timeout: TIMEOUT_MS, windowsHide: true };
      // Exit code 1 is how grep and check-ignore say "none".
      const child = execFile('git', words, options, (error, stdout, stderr) => {
        const hasFailed = error && error.code !== 1;
        if (hasFailed) onFailure(reasonOf(error, stderr));
        resolve(hasFailed ? undefined : stdout);
      });
      child.stdin?.on('error', () => {}).end(input);
    });
  };
}

export const splitNul = (output: string | undefined): string[] => (output ? output.split('\0').filter(Boolean) : []);
