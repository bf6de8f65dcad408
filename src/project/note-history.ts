import type { Commit } from './log.ts';
import type { Project } from './project.ts';

/** How many changes to an index are read, and how many deleted notes. */
const MOST = 200;

/** For each note that an index once named, the last commit that took the name out. Deleting the index does not count. */
export async function delistings(project: Project, index: string): Promise<Map<string, Commit>> {
  const changes = ((await project.history())?.changesOf(index) ?? [])
    .filter(({ from, to }) => from === to)
    .slice(0, MOST);
  const texts = await project.contentsOf(changes.flatMap(({ before, after }) => [before, after]));
  const namesIn = (id: string): Set<string> =>
    new Set(
      texts
        ?.get(id)
        ?.replaceAll('(./', '(')
        .match(/(?<![^\s()[\]`*<>|])[^\s()[\]`*<>|]+\.md\b/g),
    );
  const last = new Map<string, Commit>();
  for (const { commit, before, after } of changes.toReversed()) {
    const kept = namesIn(after);
    for (const name of namesIn(before)) if (!kept.has(name)) last.set(name, commit);
  }
  return last;
}

/** What each file said when git last had it. One that is not UTF-8 text is left out. */
export async function lastTextsOf(project: Project, names: readonly string[]): Promise<Map<string, string>> {
  const history = names.length > 0 ? await project.history() : undefined;
  const ids = [...new Set(names)]
    .flatMap((name) => {
      const [last] = history?.changesOf(name) ?? [];
      return last ? [{ name, id: last.to === undefined ? last.before : last.after }] : [];
    })
    .slice(0, MOST);
  const texts = ids.length > 0 ? await project.contentsOf(ids.map(({ id }) => id)) : undefined;
  return new Map(
    ids.flatMap(({ name, id }) => {
      // Git ends each text with a line break of its own.
      const text = texts?.get(id)?.slice(0, -1);
      return text === undefined || /[\0\uFFFD]/.test(text) ? [] : [[name, text]];
    }),
  );
}
