import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { slugOf } from '../../src/agents/claude-code/project-folders.ts';
import { run } from '../../src/app/cli/run.ts';
import { CHECKS } from '../../src/checks/list.ts';
import { checkStores, openFindings } from '../../src/checks/pipeline.ts';
import { CHECK_IDS } from '../../src/checks/selection.ts';
import { Workspace } from '../../src/checks/workspace.ts';
import { createEnvironment } from '../../src/memory/environment.ts';
import { parseIsoDay } from '../../src/memory/text/dates.ts';

export const TODAY = '2026-06-15';
/** Put together here, so that no scanner takes this file for a leak. */
export const TOKEN = ['ghp', 'q7Lm2Xv9Rt4Wb8Nc3Kd6Hs1Zy5Fj0PgUaEi4'].join('_');

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
export const lines = (count, make) => `${times(count, make).join('\n')}\n`;

export function write(folder, files = {}) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** Every file under a folder, byte for byte, but for git's and memtend's own. */
export const snapshot = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => !/(?:^|\/)\.git\/|^state\//.test(name) && fs.lstatSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]),
  );

export const typed = (content, more = {}) => ({ type: 'user', message: { role: 'user', content }, ...more });

let serial = 0;

export function called(name, input, isError = false) {
  const id = `call-${serial++}`;
  return [
    { type: 'assistant', message: { content: [{ type: 'tool_use', id, name, input }] } },
    typed([{ type: 'tool_result', tool_use_id: id, is_error: isError }]),
  ];
}

export const ran = (command, isError = false) => called('Bash', { command }, isError);

/** A throwaway home folder with one project and its store. */
export class Home {
  constructor({ project = 'kiln', notes, index, files, repo, renamed, deleted, rules, sessions = [], setUp } = {}) {
    this.path = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'home-')));
    this.variables = {
      PATH: process.env.PATH,
      HOME: this.path,
      CLAUDE_CONFIG_DIR: path.join(this.path, '.claude'),
      CODEX_HOME: path.join(this.path, '.codex'),
      XDG_STATE_HOME: path.join(this.path, 'state'),
      MEMTEND_MANAGED_DIR: path.join(this.path, 'managed'),
      GIT_CONFIG_NOSYSTEM: '1',
    };
    this.enter(`dev/${project}`);
    write(this.path, files);
    if (rules) write(this.project, { 'CLAUDE.md': rules });
    if (repo || renamed || deleted) this.buildHistory(repo, renamed, deleted);
    if (notes || index !== undefined || sessions.length > 0) this.remember(notes, index);
    for (const records of sessions) this.session(records);
    setUp?.(this);
  }

  /** Makes a project the current one. */
  enter(name) {
    this.project = path.join(this.path, name);
    this.cwd = this.project;
    this.logs = path.join(this.path, '.claude/projects', slugOf(this.project));
    this.store = path.join(this.logs, 'memory');
    fs.mkdirSync(this.project, { recursive: true });
  }

  git(...args) {
    return execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: this.project,
      env: this.variables,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  commit(files = {}) {
    if (!fs.existsSync(path.join(this.project, '.git'))) this.git('init', '-q', '-b', 'main');
    write(this.project, files);
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', 'Change');
  }

  buildHistory(repo = {}, renamed = {}, deleted = []) {
    const former = [...Object.keys(renamed), ...deleted];
    this.commit({ ...repo, ...Object.fromEntries(former.map((name) => [name, `content of ${name}\n`])) });
    if (former.length === 0) return;
    this.git('rm', '-q', ...former);
    this.commit(Object.fromEntries(Object.entries(renamed).map(([from, to]) => [to, `content of ${from}\n`])));
  }

  /** Without `index`, every note gets a row. */
  remember(
    notes = {},
    index = lines(Object.keys(notes).length, (at) => `- [Note ${at}](${encodeURI(Object.keys(notes)[at])})`),
  ) {
    write(this.store, { ...(index !== null && { 'MEMORY.md': index }), ...notes });
    this.session([typed('hello')]);
  }

  session(records) {
    const common = () => ({ uuid: `record-${serial++}`, cwd: this.project, timestamp: '2026-06-13T12:00:00Z' });
    const text = records
      .flat()
      .map((record) => (typeof record === 'string' ? record : JSON.stringify({ ...common(), ...record })));
    const name = `session-${serial++}.jsonl`;
    write(this.logs, { [name]: `${text.join('\n')}\n` });
    const time = new Date('2026-06-14T12:00:00Z');
    fs.utimesSync(path.join(this.logs, name), time, time);
  }

  age(name, days) {
    const time = new Date(new Date(`${TODAY}T12:00:00`).getTime() - days * 86_400_000);
    fs.utimesSync(path.join(this.store, name), time, time);
  }

  read(name) {
    return fs.readFileSync(path.join(this.store, name), 'utf8');
  }

  get machine() {
    return { variables: this.variables, platform: process.platform, cwd: this.cwd, home: this.path, now: Date.now };
  }

  get env() {
    return createEnvironment(this.machine, parseIsoDay(TODAY));
  }

  workspace(config = {}) {
    const override = (read) => ({ ...read, ...config });
    return Workspace.open(this.env, { paths: [], repoOnly: false, checkIds: CHECK_IDS, override });
  }

  async findings(id, config) {
    const workspace = await this.workspace(config);
    const results = await checkStores(workspace, workspace.locations, CHECKS);
    const failure = results.flatMap(({ caveats }) => caveats).find((caveat) => caveat.includes(' failed ('));
    if (failure) throw new Error(failure);
    return openFindings(results).filter(({ check }) => id === undefined || check.id === id);
  }

  /** Runs a command line in this process. */
  run(...args) {
    return this.pipe('', ...args);
  }

  /** The same, with this text on standard input. */
  async pipe(input, ...args) {
    const output = { stdout: '', stderr: '' };
    const into = (stream) => (text) => {
      output[stream] += text;
    };
    const host = {
      machine: this.machine,
      writesToTerminal: false,
      readsFromTerminal: () => false,
      readInput: async () => Buffer.from(input),
      print: into('stdout'),
      warn: into('stderr'),
    };
    const status = await run([...args, '--today', TODAY], host);
    return { status, ...output };
  }

  async report(...args) {
    return JSON.parse((await this.run('check', '--format', 'json', ...args)).stdout);
  }
}
