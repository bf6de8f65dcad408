// Seeded homes to measure on. Words follow a Zipf law, as real ones do, and one note in a hundred has each of three faults.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const VOCABULARY = 20_000;
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

export function wordSource() {
  let state = 7;
  const random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const upTo = (count) => Math.floor(random() * count);
  const words = times(VOCABULARY, () => times(2 + upTo(3), () => SYLLABLES[upTo(SYLLABLES.length)]).join(''));
  return (least, most) =>
    times(least + upTo(most - least + 1), () => words[Math.floor(VOCABULARY ** random()) - 1]).join(' ');
}

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** A project and its empty store, in `home`. */
export function project(home, name = 'shop') {
  const cwd = path.join(home, 'dev', name);
  const logs = path.join(home, '.claude/projects', cwd.replace(/[^A-Za-z0-9]/g, '-'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    CLAUDE_CONFIG_DIR: path.join(home, '.claude'),
    CODEX_HOME: path.join(home, '.codex'),
    XDG_STATE_HOME: path.join(home, 'state'),
    MEMTEND_MANAGED_DIR: path.join(home, 'managed'),
  };
  write(cwd, { 'CLAUDE.md': '- Use pnpm, never npm.\n', 'src/main.ts': '' });
  write(logs, { 'first.jsonl': `${JSON.stringify({ type: 'user', cwd, message: { content: 'hello' } })}\n` });
  const git = (args, input) =>
    execFileSync('git', ['-c', 'user.name=b', '-c', 'user.email=b@example.invalid', ...args], {
      cwd,
      env,
      input,
      stdio: 'pipe',
    });
  for (const args of [
    ['init', '-q', '-b', 'main'],
    ['add', '-A'],
    ['commit', '-q', '-m', 'Start'],
  ])
    git(args);
  return { cwd, logs, env, git, store: path.join(logs, 'memory') };
}

/** Notes of 30 lines, each with two paths and a link. */
export function fillNotes({ store }, count, words = wordSource()) {
  const files = {};
  const rows = [];
  let copied;
  for (let at = 0; at < count; at++) {
    const items = times(17, () => `- ${words(8, 18)}.`);
    if (at % 100 === 60) items.push(copied);
    copied = `- ${words(16, 18)}.`;
    const mentions = [
      '`src/main.ts`',
      at % 100 === 40 ? '`~/gone/run.sh`' : '`~/dev/shop/CLAUDE.md`',
      `[more](n${(at * 7) % count}.md)`,
    ];
    const body = [
      ...items,
      copied,
      ...mentions.map((mention) => `- ${words(4, 8)} ${mention}.`),
      '',
      `${words(15, 30)}.`,
    ];
    files[`n${at}.md`] =
      `---\nname: n${at}\ndescription: ${words(5, 9)}\ntype: project\n---\n\n## ${words(2, 4)}\n\n${body.join('\n')}\n`;
    rows.push(`- [${words(2, 3)}](n${at}.md) — ${words(5, 9)}\n`);
    if (at % 100 === 20) rows.push(`- [${words(2, 3)}](N${at}.md#L1) — ${words(5, 9)}\n`);
  }
  write(store, { ...files, 'MEMORY.md': rows.join('') });
}

/** One session that is mostly tool output. No record repeats, so each call has to be parsed. */
export function fillTranscript({ logs, cwd }, megabytes) {
  const file = path.join(logs, 'long.jsonl');
  const output = 'const never = "always";\n'.repeat(900);
  let serial = 0;
  const record = (type, block) =>
    `${JSON.stringify({ type, uuid: `u${serial++}`, cwd, timestamp: new Date().toISOString(), message: { content: [block] } })}\n`;
  function exchange() {
    const id = `call${serial}`;
    return (
      record('assistant', { type: 'tool_use', id, name: 'Bash', input: { command: `cat file${serial % 500}.ts` } }) +
      record('user', { type: 'tool_result', tool_use_id: id, content: output })
    );
  }
  for (let size = 0; size < megabytes * 1e6; size = fs.statSync(file).size)
    fs.appendFileSync(file, times(200, exchange).join(''));
  return file;
}

/** A history in which every tenth commit renames a file, and a note that names the oldest and the newest of those. */
export function fillHistory({ git, store }, commits, files) {
  const nameOf = (at) => `src/m${at % 50}/p${at % 997}/file${at}.ts`;
  const put = (at, text) => `M 100644 inline ${nameOf(at)}\ndata ${text.length}\n${text}\n`;
  const commit = (at, changes) =>
    `commit refs/heads/main\ncommitter b <b@example.invalid> ${1_700_000_000 + at} +0000\ndata 1\nx\n${changes}\n`;
  const first = commit(
    0,
    `from refs/heads/main^0\n${times(files, (at) => put(at, `export function name${at}() {}`)).join('')}`,
  );
  const later = times(commits, (at) =>
    commit(
      at + 1,
      at % 10 === 0 ? `R ${nameOf(at)} moved/${nameOf(at)}\n` : put(at, `export function other${at}() {}`),
    ),
  );
  git(['fast-import', '--quiet'], first + later.join(''));
  git(['reset', '-q', '--hard']);
  write(store, {
    'MEMORY.md': `- See \`${nameOf(0)}\` and \`${nameOf(commits - 10)}\`.\n- Call \`name${commits - 1}()\`.\n`,
  });
}
