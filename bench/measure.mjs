import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, startInTerminal } from '../scripts/terminal.mjs';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timeNode({ cwd, env }, args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return performance.now() - start;
}

/** The medians of two measurements that take turns, so that both meet the same noise. */
export async function inTurn(runs, ours, floor) {
  const pairs = [];
  for (let run = 0; run < runs; run++) pairs.push([await ours(), await floor()]);
  return { ours: median(pairs.map(([time]) => time)), floor: median(pairs.map(([, time]) => time)) };
}

export function peakMegabytes(place, args) {
  const [probe, result] = ['probe.cjs', 'peak'].map((name) => path.join(place.env.HOME, name));
  fs.writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS)));`,
  );
  timeNode(place, ['--require', probe, CLI, ...args]);
  return Number(fs.readFileSync(result, 'utf8')) / 1024;
}

async function onScreen(place, use) {
  const start = performance.now();
  const screen = startInTerminal([], place);
  try {
    return await use(screen, start);
  } finally {
    screen.kill('SIGKILL');
    await screen.exited;
  }
}

export const timeFirstFrame = (place) =>
  onScreen(place, async (screen, start) => {
    await screen.sees(/q quit/);
    return performance.now() - start;
  });

/** The median time from a key to the frame in which the next finding is selected. */
export const timeKey = (place, key, presses) =>
  onScreen(place, async (screen) => {
    await screen.sees(/Findings 1 of/);
    await screen.sees(/^(?![\s\S]*Checking)/);
    const times = [];
    for (let position = 2; position < presses + 2; position++) {
      await sleep(400);
      const start = performance.now();
      screen.press(key);
      await screen.sees(new RegExp(`Findings ${position} of`));
      times.push(performance.now() - start);
    }
    return median(times);
  });
