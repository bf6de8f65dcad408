import { unique } from '../memory/collections.ts';
import { type Git, INERT_DIFF } from './git.ts';

export interface Commit {
  readonly id: string;
  /** The start of the id, as people write it. */
  readonly hash: string;
  readonly date: string;
  readonly subject: string;
  /** How many commits are newer. */
  readonly age: number;
}

/** What one commit did to one file. A side that does not exist has no name. */
export interface Change {
  readonly commit: Commit;
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** The ids of its contents before and after. */
  readonly before: string;
  readonly after: string;
}

/** Newest first. */
export interface Log {
  readonly commits: readonly Commit[];
  readonly changes: readonly Change[];
  /** Git lacks the contents of many files, as in a partial clone, so only renames without edits are known. */
  readonly lacksContents?: true;
}

export const MAX_COMMITS = 5000;
const MODES_LENGTH = ':100644 100644 '.length;
const MAX_LACKING = 200;

function parseLog(output: string): Log {
  const [commits, changes]: [Commit[], Change[]] = [[], []];
  const fields = output.split('\0');
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at] ?? '';
    const commit = commits.at(-1);
    if (field.startsWith('@')) {
      const [id = '', date = ''] = field.slice(1).split(' ', 2);
      commits.push({
        id,
        hash: id.slice(0, 7),
        date,
        subject: field.slice(id.length + date.length + 3),
        age: commits.length,
      });
    } else if (commit && field !== '') {
      // ":100644 100644 <id> <id> R100", where both ids are of one length.
      const first = field.indexOf(':') + MODES_LENGTH;
      const last = field.lastIndexOf(' ');
      const middle = (first + last) >> 1;
      const before = field.slice(first, middle);
      const after = field.slice(middle + 1, last);
      const status = field[last + 1];
      const name = fields[++at];
      const to = status === 'R' ? fields[++at] : status === 'D' ? undefined : name;
      changes.push({ commit, from: status === 'A' ? undefined : name, to, before, after });
    }
  }
  return { commits, changes };
}

/** The files of which git lacks a version that it would compare to find renames. */
async function filesWithoutContents(git: Git, { changes }: Log): Promise<string[] | undefined> {
  const compared = changes.filter(({ from, to }) => from === undefined || to === undefined);
  const idOf = ({ from, before, after }: Change): string => (from === undefined ? after : before);
  const answer = await git(['cat-file', '--batch-check=%(objectname)'], compared.map(idOf).join('\n'));
  const missing = new Set(answer?.match(/^\w+(?= missing$)/gm));
  return answer === undefined
    ? undefined
    : unique(compared.filter((change) => missing.has(idOf(change))).map(({ from, to }) => from ?? to ?? ''));
}

/** The checked-out branch's commits, with what each changed. A failure of `quietGit` is not the user's to hear of. */
export async function readLog(git: Git, quietGit: Git): Promise<Log | undefined> {
  const read = async (runner: Git, renames: string, without: readonly string[] = []): Promise<Log | undefined> => {
    const output = await runner([
      ...['log', '-z', '--raw', '--no-abbrev', '--format=@%H %cs %s', `--max-count=${MAX_COMMITS}`, renames],
      ...[
        ...INERT_DIFF,
        '--full-history',
        '--ignore-missing',
        'HEAD',
        '--',
        ...without.map((file) => `:(exclude,literal)${file}`),
      ],
    ]);
    return output === undefined ? undefined : parseLog(output);
  };
  const whole = await read(quietGit, '--find-renames');
  if (whole) return whole;
  // One missing object ends the search for renames, so it is made again without the files that lack one.
  const exact = await read(git, '--find-renames=100%');
  const lacking = exact && (await filesWithoutContents(quietGit, exact));
  const rest =
    lacking?.length && lacking.length <= MAX_LACKING ? await read(quietGit, '--find-renames', lacking) : undefined;
  return rest ?? (exact && { ...exact, lacksContents: true });
}
