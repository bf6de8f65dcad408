import { UNDECODED } from '../memory/text/encoding.ts';
import { INERT_DIFF } from './git.ts';
import type { Commit } from './log.ts';
import type { Project } from './project.ts';

const MOST_INDEX_CHANGES = 1000;
const MOST_DELETED_NOTES = 200;

function namesOnLines(patch: string, mark: '-' | '+'): Set<string> {
  const lines = patch.split('\n').flatMap((line) => (line.startsWith(mark) ? line.slice(1) : []));
  return new Set(
    lines
      .join('\n')
      .replaceAll('(./', '(')
      .match(/(?<![^\s()[\]`*<>|])[^\s()[\]`*<>|]+\.md\b/g),
  );
}

/** For each note that an index once named, the last commit that took the name out. Deleting the index does not count. */
export async function delistings(project: Project, index: string): Promise<Map<string, Commit>> {
  const history = await project.history();
  const edits = (history?.changesOf(index) ?? []).filter(({ from, to }) => from === to).slice(0, MOST_INDEX_CHANGES);
  const flags = ['--no-walk=unsorted', '--stdin', '-p', '-U0', '--text', '--format=%x01%H', ...INERT_DIFF];
  const ids = edits.map(({ commit }) => `${commit.id}\n`).join('');
  const output = ids && (await project.git(['log', ...flags, '--', `:(literal)${index}`], ids));
  const last = new Map<string, Commit>();
  // Git cannot decode UTF-16, in which each character of a plain name has a NUL beside it.
  for (const patch of output?.replaceAll('\0', '').split(/^\x01/m).toReversed() ?? []) {
    const [commit, kept] = [history?.commitOf(patch.slice(0, 7)), namesOnLines(patch, '+')];
    for (const name of namesOnLines(patch, '-')) if (commit && !kept.has(name)) last.set(name, commit);
  }
  return last;
}

/** What each file said when git last had it. One with bytes that do not decode is left out. */
export async function lastTextsOf(project: Project, names: readonly string[]): Promise<Map<string, string>> {
  const history = names.length > 0 ? await project.history() : undefined;
  const ids = [...new Set(names)]
    .flatMap((name) => {
      const [last] = history?.changesOf(name) ?? [];
      return last ? [{ name, id: last.to === undefined ? last.before : last.after }] : [];
    })
    .slice(0, MOST_DELETED_NOTES);
  const texts = ids.length > 0 ? await project.contentsOf(ids.map(({ id }) => id)) : undefined;
  return new Map(
    ids.flatMap(({ name, id }) => {
      const text = texts?.get(id);
      return text === undefined || text.includes(UNDECODED) ? [] : [[name, text]];
    }),
  );
}
