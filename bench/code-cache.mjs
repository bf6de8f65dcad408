// node bench/code-cache.mjs PROJECT…: what the launcher's code cache saves of a `check` in each project. Build first.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const RUNS = 11;
const dist = path.resolve(import.meta.dirname, '../dist');
// Inside the clone, where the Markdown parser's binary is found.
const uncached = path.resolve(dist, '../node_modules/.cache/uncached');
const home = fs.mkdtempSync(path.join(os.tmpdir(), 'memtend-bench-'));
const folders = ['HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'XDG_STATE_HOME', 'MEMTEND_MANAGED_DIR'];
const env = { PATH: process.env.PATH, ...Object.fromEntries(folders.map((name) => [name, home])) };

function millisecondsOf(build, cwd) {
  const start = performance.now();
  spawnSync(process.execPath, [path.join(build, 'cli.js'), 'check'], { cwd, env, stdio: 'ignore' });
  return performance.now() - start;
}

fs.cpSync(dist, uncached, { recursive: true, filter: (file) => !file.endsWith('.cache') });
for (const project of process.argv.slice(2)) {
  const pairs = Array.from({ length: RUNS }, () => [millisecondsOf(dist, project), millisecondsOf(uncached, project)]);
  const [cached, plain] = [0, 1].map((side) => Math.min(...pairs.map((pair) => pair[side])));
  const saved = Math.round(100 * (1 - cached / plain));
  console.log(
    `${path.basename(project)}: ${cached.toFixed(0)} ms with, ${plain.toFixed(0)} ms without, ${saved}% saved`,
  );
}
for (const folder of [uncached, home]) fs.rmSync(folder, { recursive: true });
