import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { slugOf } from '../../agents/claude-code/project-folders.ts';
import { createEnvironment, type Machine, type Variables } from '../../memory/environment.ts';
import { type Day, formatDay } from '../../memory/text/dates.ts';
import { receive } from '../review/receive.ts';
import { openScope } from '../review/scope.ts';
import { FIRST_COMMIT, HOME_FILES, NOTE_AGES, NOTES, proposalsIn, SECOND_COMMIT, SESSIONS } from './sample.ts';

/** What git and the terminal need. Any other variable might lead to the user's own files. */
const INHERITED = /^(?:PATH|PATHEXT|SYSTEMROOT|TERM|NO_COLOR|FORCE_COLOR|VISUAL|EDITOR|GIT_EXEC_PATH)$/i;

function writeFiles(folder: string, files: Readonly<Record<string, string>>): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

const noonOf = (day: Day): Date => new Date(`${formatDay(day)}T12:00:00`);

/** Where git is missing the commits fail, and the demo runs without history. */
function buildProject(project: string, variables: Variables, today: Day): void {
  function commit(message: string, daysAgo: number): void {
    const date = `${formatDay(today - daysAgo)}T12:00:00Z`;
    const env = { ...variables, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const identity = ['-c', 'user.name=Ana', '-c', 'user.email=ana@example.invalid', '-c', 'init.defaultBranch=main'];
    for (const args of [
      ['init', '-q'],
      ['add', '-A'],
      ['commit', '-q', '-m', message],
    ])
      spawnSync('git', [...identity, ...args], { cwd: project, env });
  }
  writeFiles(project, FIRST_COMMIT);
  commit('Open the shop', 200);
  fs.renameSync(path.join(project, SECOND_COMMIT.renamed[0]), path.join(project, SECOND_COMMIT.renamed[1]));
  writeFiles(project, SECOND_COMMIT.rewritten);
  commit('Tidy up sessions and coupons', 20);
}

function transcriptOf({ daysAgo, typed, commands }: (typeof SESSIONS)[number], cwd: string, today: Day): string {
  const calls = commands.flatMap((command, at) => [
    {
      type: 'assistant',
      message: {
        role: 'assistant',
        content: [{ type: 'tool_use', id: `call-${at}`, name: 'Bash', input: { command } }],
      },
    },
    {
      type: 'user',
      message: { role: 'user', content: [{ type: 'tool_result', tool_use_id: `call-${at}`, content: 'ok' }] },
    },
  ]);
  const records = [{ type: 'user', message: { role: 'user', content: typed } }, ...calls];
  return records
    .map(
      (record, at) =>
        `${JSON.stringify({ ...record, uuid: `${daysAgo}-${at}`, cwd, timestamp: noonOf(today - daysAgo).toISOString() })}\n`,
    )
    .join('');
}

/** Builds the sample in an empty folder, and gives a machine on which nothing else can be seen. */
export async function buildDemoHome(home: string, real: Machine, today: Day): Promise<Machine> {
  const project = path.join(home, 'dev', 'shop');
  const logs = path.join(home, '.claude', 'projects', slugOf(project));
  const inherited = Object.entries(real.variables).filter(([name]) => INHERITED.test(name));
  const variables = {
    ...Object.fromEntries(inherited),
    HOME: home,
    MEMTEND_MANAGED_DIR: path.join(home, 'managed'),
    GIT_CONFIG_NOSYSTEM: '1',
  };

  writeFiles(home, HOME_FILES);
  buildProject(project, variables, today);
  for (const [name, text] of Object.entries(NOTES)) {
    writeFiles(path.join(logs, 'memory'), {
      [name]: text.replace(/\{\{(\d+)\}\}/g, (_, days) => formatDay(today - Number(days))),
    });
    const time = noonOf(today - (NOTE_AGES[name] ?? 2));
    fs.utimesSync(path.join(logs, 'memory', name), time, time);
  }
  for (const session of SESSIONS) {
    const name = `session-${session.daysAgo}.jsonl`;
    writeFiles(logs, { [name]: transcriptOf(session, project, today) });
    fs.utimesSync(path.join(logs, name), noonOf(today - session.daysAgo), noonOf(today - session.daysAgo));
  }
  const machine = { ...real, home, cwd: project, variables };
  const scope = await openScope(createEnvironment(machine, today), []);
  await receive(scope, { reviewed: [], proposals: proposalsIn(path.join(logs, 'memory')) });
  return machine;
}
