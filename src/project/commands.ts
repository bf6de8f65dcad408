import { baseNameOf, folderOf } from '../memory/path-set.ts';
import { type Answer, HOLDS, UNKNOWN } from './answer.ts';
import { cite } from './history.ts';
import type { Runnable } from './manifest-formats.ts';
import type { Revision } from './manifests.ts';
import type { Project } from './project.ts';
import { areAkin } from './successor.ts';

export interface CommandQuestion {
  readonly kind: Runnable;
  readonly name: string;
  /** The folder or workspace that the command names, if any. */
  readonly folder: string | undefined;
  /** The runner would also start an installed program of that name. */
  readonly mayBeProgram: boolean;
}

/** What the same commit added in its place: with the same body, or failing that with a kindred name. */
function successorIn({ before, after }: Revision, name: string): string | undefined {
  const added = [...after].filter(([other]) => !before.has(other));
  const [only, another] = added.filter(([, body]) => body !== '' && body === before.get(name));
  if (only) return another ? undefined : only[0];
  const isOneForOne = added.length === 1 && after.size === before.size;
  return isOneForOne ? added.find(([other]) => areAkin(name, other))?.[0] : undefined;
}

/** Whether a script, target, recipe or feature is still declared: in the folder that the command names, or else anywhere. */
export async function answerCommand(
  project: Project,
  { kind, name, folder, mayBeProgram }: CommandQuestion,
): Promise<Answer> {
  const all = await project.manifests.today(kind);
  const isInFolder = (file: string): boolean =>
    folderOf(file) === folder || baseNameOf(folderOf(file)) === baseNameOf(folder ?? '');
  // Makefiles include each other, and features pass from crate to crate.
  const isScoped = folder !== undefined && kind === 'script' && all.some(({ file }) => isInFolder(file));
  const manifests = all.filter(({ file }) => !isScoped || isInFolder(file));
  const declares = (wanted: string): boolean => manifests.some(({ entries }) => entries?.has(wanted));
  if (declares(name)) return HOLDS;
  const damaged = manifests.find(({ entries }) => !entries);
  if (damaged) return { ...UNKNOWN, reason: `${damaged.file} cannot be read, so commands are not judged` };
  const isPattern = (rule: string): boolean =>
    /[%$]/.test(rule) && name.startsWith(rule.replace(/[%$].*/, '')) && name.endsWith(rule.replace(/^.*[%)}]/, ''));
  if (
    kind === 'target' &&
    manifests.some(({ entries }) =>
      [...(entries?.keys() ?? [])].some((rule) => !rule.startsWith('$') && isPattern(rule)),
    )
  )
    return UNKNOWN;
  if (mayBeProgram && (await project.manifests.today('version', name)).some(({ entries }) => entries?.has(name)))
    return UNKNOWN;

  for (const revision of await project.manifests.revisions(
    kind,
    name,
    (file) => folder === undefined || kind !== 'script' || isInFolder(file),
  )) {
    const { file, commit, before, after } = revision;
    if (!before.has(name) || after.has(name)) continue;
    const successor = successorIn(revision, name);
    const correction = successor !== undefined && declares(successor) ? successor : undefined;
    const when = commit ? `in ${commit.hash}` : 'by a change that is not committed yet';
    const wentWithFile = after.size === 0 && !project.has(file);
    const how = correction ? `renamed to ${correction}` : `removed ${wentWithFile ? 'with' : 'from'} ${file}`;
    return {
      verdict: 'contradicted',
      message: `The ${kind} ${name} was ${how} ${when}.`,
      evidence: commit ? [cite(commit, `took it out of ${file}`)] : [],
      correction,
      commit,
      mayBeForeign: wentWithFile && folder === undefined && file.includes('/'),
    };
  }
  return { ...UNKNOWN, reason: await project.whyHistoryIsShort() };
}
