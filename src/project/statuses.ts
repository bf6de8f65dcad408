import { perObject } from '../memory/collections.ts';
import { hasExtension } from '../memory/path-set.ts';
import { excerpt } from '../memory/text/display.ts';
import { type Answer, UNKNOWN } from './answer.ts';
import { cite, type History } from './history.ts';
import type { Project } from './project.ts';

const mergesOf = perObject(
  ({ log }: History) =>
    new Map(
      log.commits.map((commit) => [
        /^Merge pull request #(\d+)|\(#(\d+)\)$/.exec(commit.subject)?.slice(1).find(Boolean),
        commit,
      ]),
    ),
);

/** To the claim that a pull request is open. */
export async function answerOpen(project: Project, number: string): Promise<Answer> {
  const history = await project.history();
  const commit = history && mergesOf(history).get(number);
  if (!commit) return UNKNOWN;
  return {
    verdict: 'contradicted',
    message: `It was merged in ${commit.hash}.`,
    evidence: [cite(commit, excerpt(commit.subject))],
    commit,
  };
}

/** To the claim that a file is not committed, or not there yet. */
export async function answerUncommitted(project: Project, name: string): Promise<Answer> {
  const changes = (await project.history())?.changesOf(name) ?? [];
  const commit = changes.at(-1)?.commit;
  if (!commit || changes[0]?.to !== name || !project.has(name)) return UNKNOWN;
  return {
    verdict: 'contradicted',
    message: `It was committed in ${commit.hash}.`,
    evidence: [cite(commit, `added ${name}`)],
    commit,
  };
}

/** To the claim that a file or a name of the code is not there yet. A stub that only declares it does not count. */
export async function answerAbsent(project: Project, name: string): Promise<Answer> {
  if (name.includes('/') || hasExtension(name)) return answerUncommitted(project, name);
  const declaration = /^[\w$]{4,}$/.test(name) ? (await project.code.declarationsOf([name])).get(name) : undefined;
  if (!declaration || /todo|unimplemented|not ?implemented/i.test(declaration.following)) return UNKNOWN;
  const place = `${declaration.file}:${declaration.line()}`;
  return {
    verdict: 'contradicted',
    message: `It is defined at ${place}.`,
    evidence: [`${place}: ${excerpt(declaration.text.trim())}`],
  };
}
