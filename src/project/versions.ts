import { unique } from '../memory/collections.ts';
import { type Answer, HOLDS, UNKNOWN } from './answer.ts';
import { TEST_FILE } from './file-kinds.ts';
import { cite } from './history.ts';
import { OWN_VERSION, packageKey } from './manifest-formats.ts';
import type { Project } from './project.ts';
import { numbersOf, rangesMeet } from './version-ranges.ts';

/** "2.4" is a way to say 2.4.1, and "2.4.0" a way to say 2.4. */
function names(claimed: string, declared: string): boolean {
  const numbers = numbersOf(declared);
  return numbers.length > 0 && numbersOf(claimed).every((number, at) => number === (numbers[at] ?? '0'));
}

/** Whether the claim and the manifest can both be true of what is installed. */
const agree = (claimed: string, declared: string): boolean =>
  names(claimed, declared) || names(declared, claimed) || rangesMeet(claimed, declared);

/** Today's version, written as the claim writes its own. A sign of a range becomes today's. */
function inTheFormOf(claimed: string, declared: string): string {
  const numbers = numbersOf(declared);
  const prerelease = /^\D*\d+\.\d+\.\d+(-[a-z][\w.]*)$/.exec(declared)?.[1] ?? '';
  const range = /^[\^~]?(?=\d)/.exec(declared)?.[0];
  return claimed
    .replace(/^[\^~]/, (own) => range ?? own)
    .replace(/\d+(?:\.\d+)*/, (own) => {
      const { length } = own.split('.');
      return numbers.slice(0, length).join('.') + (length === numbers.length ? prerelease : '');
    });
}

export const mayHaveVersion = (project: Project, name: string): Promise<boolean> =>
  project.manifests.mayDeclare('version', packageKey(name));

/** Whether a dependency, a toolchain or the project itself is still at a version that it once had. */
export async function answerVersion(project: Project, name: string, claimed: string): Promise<Answer> {
  const key = packageKey(name);
  const manifests = (await project.manifests.today('version', key)).filter(
    ({ file, entries }) => entries?.has(key) && !TEST_FILE.test(file),
  );
  const declared = manifests
    .map(({ file, entries }) => ({ file, version: entries?.get(key) ?? '' }))
    .filter(({ version }) => /\d/.test(version));
  // A workspace's members have versions of their own, which are not the project's.
  const [first] = key === OWN_VERSION ? declared.filter(({ file }) => !file.includes('/')) : declared;
  if (!first) return UNKNOWN;
  if (declared.some(({ version }) => agree(claimed, version))) return HOLDS;
  const isOwn = (file: string): boolean => (key === OWN_VERSION ? file === first.file : !TEST_FILE.test(file));
  for (const { file, commit, before, after } of await project.manifests.revisions(
    'version',
    numbersOf(claimed).join('.'),
    isOwn,
  )) {
    if (!names(claimed, before.get(key) ?? '') || names(claimed, after.get(key) ?? '')) continue;
    const when = commit?.hash ?? 'this change';
    const changed = commit ? [cite(commit, `changed it from ${before.get(key)} in ${file}`)] : [];
    const own = declared.find((one) => one.file === file);
    // What another package of the project has says nothing of the one that gave it up.
    if (!own && project.has(file) && file.includes('/') && declared.every((one) => one.file.includes('/')))
      return {
        verdict: 'contradicted',
        message: `${name} was ${claimed} until ${when}, and is no longer in ${file}.`,
        evidence: changed,
        commit,
      };
    const today = own ?? first;
    const [correction, another] = unique(
      (key === OWN_VERSION ? [first] : declared).map(({ version }) => inTheFormOf(claimed, version)),
    );
    return {
      verdict: 'contradicted',
      message: `${key === OWN_VERSION ? 'The version' : name} was ${claimed} until ${when}, and is ${today.version} now.`,
      evidence: [`${today.file} gives ${today.version}`, ...changed],
      correction: another === undefined ? correction : undefined,
      commit,
    };
  }
  return { ...UNKNOWN, reason: await project.whyHistoryIsShort() };
}
