import { groupBy } from '../memory/collections.ts';
import { baseNameOf } from '../memory/path-set.ts';
import { type Git, INERT_DIFF } from './git.ts';

export interface Commit {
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
  /** Git lacks the contents of some files, so a file that got both a new name and new content counts as deleted. */
  readonly lacksContents?: true;
}

export const MAX_COMMITS = 20_000;

function parseLog(output: string): Log {
  const [commits, changes]: [Commit[], Change[]] = [[], []];
  const fields = output.split('\0');
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at] ?? '';
    const commit = commits.at(-1);
    if (field.startsWith('@')) {
      const [hash = '', date = ''] = field.slice(1).split(' ', 2);
      commits.push({
        hash: hash.slice(0, 7),
        date,
        subject: field.slice(hash.length + date.length + 3),
        age: commits.length,
      });
    } else if (commit && field !== '') {
      const [, , before = '', after = '', status = ''] = field.split(' ');
      const name = fields[++at];
      const to = status.startsWith('R') ? fields[++at] : status === 'D' ? undefined : name;
      changes.push({ commit, from: status === 'A' ? undefined : name, to, before, after });
    }
  }
  return { commits, changes };
}

/** Without the files' contents, a deletion and an addition of one name in one commit are taken for a move. */
function pairedByName({ commits, changes }: Log): Log {
  const keyOf = ({ commit, from, to }: Change): string => `${commit.age} ${baseNameOf(from ?? to ?? '')}`;
  const added = groupBy(
    changes.filter(({ from }) => from === undefined),
    keyOf,
  );
  const deleted = groupBy(
    changes.filter(({ to }) => to === undefined),
    keyOf,
  );
  const paired = changes.map((change) => {
    const [only, another] = change.to === undefined ? (added.get(keyOf(change)) ?? []) : [];
    return only && !another && deleted.get(keyOf(change))?.length === 1
      ? { ...change, to: only.to, after: only.after }
      : change;
  });
  return { commits, changes: paired };
}

/** The checked-out branch's commits, with what each changed. `git` is asked again only if `quietGit` fails. */
export async function readLog(git: Git, quietGit: Git): Promise<Log | undefined> {
  const args = (renames: string): string[] => [
    ...['log', '-z', '--raw', '--no-abbrev', '--format=@%H %cs %s', `--max-count=${MAX_COMMITS}`],
    ...[renames, ...INERT_DIFF, '--ignore-missing', 'HEAD', '--'],
  ];
  const whole = await quietGit(args('--find-renames'));
  if (whole !== undefined) return parseLog(whole);
  // Finding the renames that also edit needs every file's content, and one missing object ends it.
  const exact = await git(args('--find-renames=100%'));
  return exact === undefined ? undefined : { ...pairedByName(parseLog(exact)), lacksContents: true };
}
