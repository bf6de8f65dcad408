import { groupBy, perObject } from '../memory/collections.ts';
import { folderOf } from '../memory/path-set.ts';
import { relativeName } from '../memory/paths.ts';
import type { History } from './history.ts';
import type { Commit } from './log.ts';
import type { Project } from './project.ts';

/** More notes than this in one commit were imported, and may be of any age. */
const MOST_WRITTEN_AT_ONCE = 3;

const additionsOf = perObject(({ log }: History) =>
  groupBy(
    log.changes.filter(({ from, to }) => from === undefined && to?.endsWith('.md')),
    ({ commit, to }) => `${commit.age} ${folderOf(to ?? '')}`,
  ),
);

/** Whether history shows that a note got a name only after the commit that took the name away. */
export async function wasWrittenAfter(project: Project, note: string, name: string, commit: Commit): Promise<boolean> {
  const history = await project.history();
  const changes = history?.changesOf(relativeName(project.root, note)) ?? [];
  const [first, then] = [changes.at(-1), changes.find((change) => change.commit.age > commit.age)];
  if (!history || !first) return false;
  if (then) return (await project.contentsOf([then.after]))?.get(then.after)?.includes(name) === false;
  const folder = folderOf(first.to ?? '');
  const together = additionsOf(history).get(`${first.commit.age} ${folder}`)?.length ?? 0;
  return first.from === undefined && together <= MOST_WRITTEN_AT_ONCE;
}

/** Whether a note came into git after a commit, however old its text may be. */
export async function wasAddedAfter(project: Project, note: string, commit: Commit): Promise<boolean> {
  const first = (await project.history())?.changesOf(relativeName(project.root, note)).at(-1);
  return first !== undefined && first.from === undefined && first.commit.age < commit.age;
}
