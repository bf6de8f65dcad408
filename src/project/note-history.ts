import { type Git, INERT_DIFF } from './git.ts';

/** How many changes to an index are read, and how many deleted notes. */
const MOST = 200;

export interface RemovedLines {
  readonly commit: string;
  readonly date: string;
  readonly text: string;
}

/** The lines that each of the last commits took out of a file, newest first. Deleting the whole file does not count. */
export async function linesRemovedFrom(git: Git, name: string): Promise<RemovedLines[]> {
  const options = ['-p', '-U0', '--no-renames', '--diff-filter=M', `-n${MOST}`, '--format=%x00%h %cs', ...INERT_DIFF];
  const output = await git(['log', ...options, 'HEAD', '--', `:(literal)${name}`]);
  return (output ?? '')
    .split('\0')
    .slice(1)
    .map((entry) => {
      const [commit = '', date = ''] = entry.split(/\s/, 2);
      return { commit, date, text: (entry.slice(entry.indexOf('\n@@')).match(/^-.*/gm) ?? []).join('\n') };
    });
}

/** The texts of files as they were, by `revision:path`. A file that is not UTF-8 text is left out. */
export async function textsInHistory(git: Git, wanted: readonly string[]): Promise<Map<string, string>> {
  const asked = wanted.filter((one) => !/[\0-\x1f]/.test(one)).slice(0, MOST);
  const texts = new Map<string, string>();
  const output = asked.length > 0 ? await git(['cat-file', '--batch'], `${asked.join('\n')}\n`) : undefined;
  const bytes = Buffer.from(output ?? '');
  let at = 0;
  for (const one of asked) {
    const start = bytes.indexOf('\n', at) + 1;
    if (start === 0) break;
    const [, kind, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(bytes.toString('utf8', at, start)) ?? [];
    const text = bytes.toString('utf8', start, start + Number(size ?? 0));
    // Bytes that did not decode have changed their length, so the sizes of the rest no longer hold.
    if (text.includes('\uFFFD')) break;
    if (kind === 'blob' && !text.includes('\0')) texts.set(one, text);
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return texts;
}
