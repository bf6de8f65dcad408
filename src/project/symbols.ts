import { escapeRegExp } from '../memory/text/words.ts';
import { type Git, INERT_DIFF } from './git.ts';
import { DEFINITIONS, SOURCE_EXTENSIONS } from './source-patterns.ts';

/** Reading patches is the slowest thing that git does for us, so the search stops here. */
const MAX_SYMBOL_COMMITS = 1000;
const MAX_CODE_LINE = 300;
const NOT_PROSE = [':(exclude,icase)*.md', ':(exclude,icase)*.mdx', ':(exclude,icase)*.rst', ':(exclude)*CHANGELOG*'];

export interface Removal {
  readonly commit: string;
  readonly date: string;
  readonly file: string;
}

function definedBy(code: string): string | undefined {
  if (code.length > MAX_CODE_LINE || /^\s*(?:\/\/|\/?\*|# )|\b(?:require|import)\b/.test(code)) return undefined;
  for (const pattern of DEFINITIONS) {
    const name = pattern.exec(code)?.[1];
    if (name) return name;
  }
  return undefined;
}

/** The definitions that recent commits removed, each with the last commit that did. One git call. */
export async function readRemovedSymbols(git: Git): Promise<Map<string, Removal> | undefined> {
  const range = await git(['rev-list', `--skip=${MAX_SYMBOL_COMMITS}`, '--max-count=1', 'HEAD', '--']);
  const patches = await git([
    ...['log', '-p', '-U0', '--diff-filter=MDR', '--format=%x01%h %cs', '--no-prefix', ...INERT_DIFF, 'HEAD'],
    ...(range?.trim() ? [`^${range.trim()}`] : []),
    '--',
    ...SOURCE_EXTENSIONS.map((extension) => `*.${extension}`),
  ]);
  if (patches === undefined) return undefined;
  const removed = new Map<string, Removal>();
  let [commit, date, file] = ['', '', ''];
  for (const [line] of patches.matchAll(/^[-\x01].*/gm)) {
    if (line.startsWith('\x01')) [commit = '', date = ''] = line.slice(1).split(' ');
    else if (line.startsWith('--- ')) file = line.slice(4).trim();
    else {
      const name = definedBy(line.slice(1));
      if (name && !removed.has(name)) removed.set(name, { commit, date, file });
    }
  }
  return removed;
}

/** Which of `names` occur outside of prose, in the working tree or else in `revision`. One git call. */
export async function findSymbols(
  git: Git,
  names: readonly string[],
  revision?: string,
): Promise<Set<string> | undefined> {
  const flags = ['-h', '-o', '-w', '-E', '-I', '--no-textconv', '--no-color', '--no-line-number', '--no-column'];
  const where = revision ?? '--untracked';
  const output = await git(
    ['grep', ...flags, '--no-recurse-submodules', '-f', '-', where, '--', '.', ...NOT_PROSE],
    // As one pattern, which git searches some twenty times faster than a pattern for each name.
    names.map(escapeRegExp).join('|'),
  );
  return output === undefined ? undefined : new Set(output.split('\n'));
}
