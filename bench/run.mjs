// Prints how long memtend takes beside a floor: on generated stores, or with --checkouts FOLDER on each repository in it.
// With --growth, prints how its time grows with ten times the input.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { CLI } from '../scripts/terminal.mjs';
import { fillHistory, fillNotes, fillTranscript, project, times, wordSource, write } from './generate.mjs';
import { inTurn, median, peakMegabytes, timeFirstFrame, timeKey, timeNode } from './measure.mjs';

const SPLIT_NOTES = `const words = new Set();
for (const name of fs.readdirSync(process.argv[1])) for (const word of fs.readFileSync(process.argv[1] + '/' + name, 'utf8').split(/\\s+/)) words.add(word);`;
const FIND_LINE_ENDS = `const file = fs.openSync(process.argv[1]), buffer = Buffer.alloc(2 ** 20);
for (let size; (size = fs.readSync(file, buffer)) > 0; ) for (let at = buffer.indexOf(10); at >= 0 && at < size; ) at = buffer.indexOf(10, at + 1);`;

const ms = (time) => `${Math.round(time).toLocaleString('en')} ms`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const heading = (...cells) => console.log(`| ${cells.join(' | ')} |\n|${'---|'.repeat(cells.length)}`);
const ratioRow = (work, { ours, floor }, limit) =>
  row(work, ms(ours), ms(floor), (ours / floor).toFixed(limit < 1 ? 2 : 1), limit);

async function inHome(use) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memtend-bench-')));
  try {
    return await use(project(home));
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}

const withNotes = (count, use) =>
  inHome((place) => {
    fillNotes(place, count);
    return use(place);
  });

async function printRatios() {
  heading('Work', 'memtend', 'Floor', 'Ratio', 'At most');
  const onStore = (place, command, runs) =>
    inTurn(
      runs,
      () => timeNode(place, [CLI, command]),
      () => timeNode(place, ['-e', SPLIT_NOTES, place.store]),
    );
  await withNotes(100, async (place) => {
    ratioRow('`health`, 100 notes', await onStore(place, 'health', 15), 4);
    ratioRow('`check`, 100 notes', await onStore(place, 'check', 15), 5);
    ratioRow(
      'First frame of the screen',
      await inTurn(
        9,
        () => timeFirstFrame(place),
        () => timeNode(place, ['-e', '0']),
      ),
      8,
    );
  });
  await withNotes(1000, async (place) => ratioRow('`check`, 1,000 notes', await onStore(place, 'check', 9), 5));
  await withNotes(10_000, async (place) => {
    ratioRow('`check`, 10,000 notes', await onStore(place, 'check', 3), 6);
    row('Peak memory, 10,000 notes', `${Math.round(peakMegabytes(place, ['check']))} MB`, '', '', '600 MB');
  });
  await inHome(async (place) => {
    fillNotes(place, 1);
    const file = fillTranscript(place, 600);
    const check = () => timeNode(place, ['--max-old-space-size=200', CLI, 'check']);
    ratioRow(
      '`check`, 600 MB transcript, 200 MB heap',
      await inTurn(5, check, () => timeNode(place, ['-e', FIND_LINE_ENDS, file])),
      6,
    );
  });
  await withNotes(500, async (place) => {
    const floor = median(times(7, () => timeNode(place, [CLI, 'check'])));
    ratioRow('From `y` to the next finding, 500 notes', { ours: await timeKey(place, 'y', 5), floor }, 0.33);
  });
  await inHome(async (place) => {
    write(
      place.store,
      Object.fromEntries(
        times(100, (note) => [`n${note}.md`, times(100, (at) => `- [x](gone-${note}-${at}.md)\n`).join('')]),
      ),
    );
    row('A key that writes nothing, 10,000 findings', ms(await timeKey(place, 'j', 15)), '', '', '50 ms');
  });
}

const ASK_GIT = `const words = new Set();
for (const store of process.argv.slice(1)) for (const name of fs.readdirSync(store, { recursive: true }))
  if (name.endsWith('.md')) for (const word of fs.readFileSync(store + '/' + name, 'utf8').split(/\\s+/)) words.add(word);
for (const args of ['ls-files', 'grep -cIwF no_such_name', 'log -M --diff-filter=DR --name-status'])
  child_process.spawnSync('git', args.split(' '), { maxBuffer: 2 ** 30 });`;

async function printCheckouts(folder) {
  heading('Repository', '`check`', 'Floor', 'Ratio', 'At most');
  for (const name of fs.readdirSync(folder).sort()) {
    await inHome(async ({ env }) => {
      const place = { env, cwd: path.resolve(folder, name) };
      const report = spawnSync(process.execPath, [CLI, 'health', '--format', 'json'], { ...place, maxBuffer: 2 ** 30 });
      const stores = JSON.parse(report.stdout).stores.map((store) => store.path);
      const floor = () => timeNode(place, ['-e', ASK_GIT, ...stores]);
      ratioRow(name, await inTurn(5, () => timeNode(place, [CLI, 'check']), floor), 8);
    });
  }
}

const words = wordSource();

const MARKS = ['.', '`', '[', 'f', '|', '→ ', ': '];

function noteWithRun(at, mark, length) {
  const run = mark.repeat(length / mark.length);
  return [`${at}.md`, `## ${run}!\n\nNever run \`npm install\` ${run}! See [more](#more) and \`src/gone.ts\`.\n`];
}

/** Each fills a home at some scale. */
const GROWTH = [
  ['Notes', 1000, fillNotes],
  [
    'Stores of 10 notes',
    20,
    (place, count) => times(count, (at) => fillNotes(project(place.env.HOME, `p${at}`), 10, words)),
  ],
  [
    'Sentences in one note',
    3000,
    ({ store }, count) => write(store, { 'a.md': times(count, () => `${words(11, 16)}.`).join(' ') }),
  ],
  ['Identical sentences', 1000, ({ store }, count) => write(store, { 'a.md': `- ${words(14, 14)}.\n`.repeat(count) })],
  [
    'Characters in each long run of one mark',
    20_000,
    ({ store }, count) => write(store, Object.fromEntries(MARKS.map((mark, at) => noteWithRun(at, mark, count)))),
  ],
  ['Commits, with twice as many files', 5000, (place, count) => fillHistory(place, count, count * 2)],
];

async function printGrowth() {
  heading('Input', 'Size', '`check`', 'Ten times the size', 'Growth');
  for (const [name, size, fill] of GROWTH) {
    const timeAt = (count) =>
      inHome((place) => {
        fill(place, count);
        return median(times(3, () => timeNode(place, [CLI, 'check'])));
      });
    const [usual, large] = [await timeAt(size), await timeAt(size * 10)];
    row(name, size.toLocaleString('en'), ms(usual), ms(large), (large / usual).toFixed(1));
  }
}

console.log(
  `Node ${process.versions.node}, ${os.type()} ${os.arch()}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}\n`,
);
const { values } = parseArgs({ options: { growth: { type: 'boolean' }, checkouts: { type: 'string' } } });
await (values.checkouts ? printCheckouts(values.checkouts) : values.growth ? printGrowth() : printRatios());
