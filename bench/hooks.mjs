// node bench/hooks.mjs PROJECT…: what a call of the hook costs in each project, as a multiple of a bare Node start. Build first.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CLI } from '../scripts/terminal.mjs';
import { inTurn, median } from './measure.mjs';

const RUNS = 9;
const home = fs.mkdtempSync(path.join(os.tmpdir(), 'memtend-bench-'));
const folders = ['HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'XDG_STATE_HOME', 'MEMTEND_MANAGED_DIR'];
const env = { PATH: process.env.PATH, ...Object.fromEntries(folders.map((name) => [name, home])) };

function millisecondsOf(cwd, args, input) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, input });
  if (status !== 0 || stderr.length > 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return performance.now() - start;
}

/** Each run takes another of the files, spread evenly over them. */
async function ratioOf(cwd, tool, files, { isFirst = false } = {}) {
  let run = 0;
  function callHook() {
    if (isFirst) fs.rmSync(path.join(home, 'memtend'), { recursive: true, force: true });
    const file = files[Math.floor((run++ * files.length) / RUNS)];
    const originalFile = tool === 'Edit' ? fs.readFileSync(file, 'utf8').replace(/.+\s*$/, '') : undefined;
    const event = { hook_event_name: 'PostToolUse', session_id: `${tool} ${run}`, cwd, tool_name: tool };
    const input = JSON.stringify({ ...event, tool_input: { file_path: file }, tool_response: { originalFile } });
    return millisecondsOf(cwd, [CLI, 'hook'], input);
  }
  const { ours, floor } = await inTurn(RUNS, callHook, () => millisecondsOf(cwd, ['-e', '0'], ''));
  return ours / floor;
}

const row = (name, ratios) => console.log(`| ${name} | ${ratios.map((ratio) => ratio.toFixed(1)).join(' | ')} |`);

console.log(
  '| Project | Read, code | Read, README.md | Read, a note | The first such | Edit, a note |\n|---|---|---|---|---|---|',
);
const rows = [];
for (const project of process.argv.slice(2).map((folder) => path.resolve(folder))) {
  const notes = fs
    .readdirSync(path.join(project, '.claude'), { recursive: true })
    .filter((name) => /^(?:agent-)?memory\/.*\.md$/.test(name))
    .map((name) => path.join(project, '.claude', name))
    .sort();
  rows.push([
    await ratioOf(project, 'Read', [path.join(project, 'src/main.ts')]),
    await ratioOf(project, 'Read', [path.join(project, 'README.md')]),
    await ratioOf(project, 'Read', notes),
    await ratioOf(project, 'Read', notes, { isFirst: true }),
    await ratioOf(project, 'Edit', notes),
  ]);
  row(path.basename(project), rows.at(-1));
}
row(
  'Median',
  rows[0].map((_, column) => median(rows.map((ratios) => ratios[column]))),
);
fs.rmSync(home, { recursive: true });
