import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Variables } from '../memory/environment.ts';
import { UserError } from '../memory/errors.ts';
import { isFile, realPath } from '../memory/paths.ts';
import { asText, gitIn } from './git.ts';
import type { Project } from './project.ts';

const DEEPEN = 'This clone is shallow: run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".';

/** The commit at which the checked-out branch left `ref`. */
export async function mergeBaseOf({ git, gitFailures, isShallow }: Project, ref: string): Promise<string> {
  const ask = async (...args: string[]): Promise<string> => (await git(args))?.trim() ?? '';
  const commitOf = (name: string): Promise<string> =>
    ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
  const fail = (problem: string, advice: string): never => {
    const [reason] = gitFailures;
    throw new UserError(
      `--base: ${reason ? `git failed (${reason}).` : `${problem} ${isShallow ? DEEPEN : advice}`}`.trim(),
    );
  };
  const commit = await commitOf(ref);
  if (!commit)
    fail(
      `there is no branch, tag or commit "${ref}".`,
      (await commitOf(`origin/${ref}`)) ? `Did you mean origin/${ref}?` : '',
    );
  return (await ask('merge-base', commit, 'HEAD')) || fail(`"${ref}" and HEAD have no commit in common.`, '');
}

/**
 * Gives `work` the project as it was at a commit, in a temporary repository that borrows the project's objects. Unlike a
 * worktree, that writes nothing to the project.
 */
export async function withCheckoutOf<T>(
  project: Project,
  commit: string,
  variables: Variables,
  work: (root: string) => Promise<T>,
): Promise<T> {
  const scratch = realPath(fs.mkdtempSync(path.join(os.tmpdir(), 'memtend-base-')));
  const root = path.join(scratch, path.basename(project.root));
  const git = asText(gitIn(root, variables, (reason) => project.gitFailures.add(reason)));
  const write = (name: string, text: string | Buffer): void => {
    fs.mkdirSync(path.dirname(path.join(root, '.git', name)), { recursive: true });
    fs.writeFileSync(path.join(root, '.git', name), text);
  };
  try {
    const [answer = '', origin] = await Promise.all([
      project.git(['rev-parse', '--git-common-dir', '--show-object-format']),
      project.git(['config', 'remote.origin.url']),
    ]);
    const [commonDir = '', objectFormat] = answer.split('\n');
    const own = (name: string): string => path.resolve(project.root, commonDir, name);
    fs.mkdirSync(root);
    await git(['init', '--quiet', '--template=', `--object-format=${objectFormat}`]);
    if (origin) await git(['config', '--', 'remote.origin.url', origin.trim()]);
    write('objects/info/alternates', `${own('objects')}\n`);
    if (isFile(own('shallow'))) write('shallow', fs.readFileSync(own('shallow')));
    write('HEAD', `${commit}\n`);
    // A filter such as Git LFS would run a program, and go to the network.
    write('info/attributes', '* -filter\n');
    const checkedOut = await git(['-c', `core.hooksPath=${os.devNull}`, 'read-tree', '--reset', '-u', 'HEAD']);
    // Git goes on past a file whose content a partial clone lacks.
    if (checkedOut === undefined || (await git(['ls-files', '--deleted'])) !== '')
      throw new UserError(
        `--base: git could not check out ${commit.slice(0, 12)} (${[...project.gitFailures].at(-1) ?? 'files are missing'}). A partial clone must fetch that commit’s files first.`,
      );
    return await work(root);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
