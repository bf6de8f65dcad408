// Draws docs/screen.svg from the real screen, running the demo in a pseudo-terminal.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startInTerminal } from './terminal.mjs';

const [COLUMNS, ROWS] = [118, 27];
const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [8.4, 18, 12];
const [BACKGROUND, FOREGROUND] = ['#14161c', '#d5d9e0'];
const COLOURS = { 1: '#f2777a', 2: '#8fd18a', 3: '#f0c674', 6: '#6cc7d6' };

/** Fonts leave gaps between box-drawing characters, so borders are drawn as lines, from a cell's centre. */
const STROKES = {
  '─': 'M-1 0H1',
  '│': 'M0 -1V1',
  '╭': 'M0 1V0H1',
  '╮': 'M0 1V0H-1',
  '╰': 'M0 -1V0H1',
  '╯': 'M0 -1V0H-1',
};

const round = (number) => Number(number.toFixed(1));
const xOf = (column) => round(MARGIN + column * CELL_WIDTH);

function strokeAt(shape, column, top) {
  const [x, y] = [(unit) => xOf(column + 0.5 + unit / 2), (unit) => top + ((unit * 1 + 1) * CELL_HEIGHT) / 2];
  return shape.replace(/M(-?\d) (-?\d)|H(-?\d)|V(-?\d)/g, (_, mx, my, h, v) =>
    mx ? `M${x(mx)} ${y(my)}` : h ? `H${x(h)}` : `V${y(v)}`,
  );
}

/** A row as runs of cells that look alike. */
function runsOf(line) {
  const runs = [];
  for (let column = 0; column < COLUMNS; column++) {
    const cell = line.getCell(column);
    const text = cell.getChars() || ' ';
    const look = {
      colour: (cell.isFgPalette() && COLOURS[cell.getFgColor()]) || FOREGROUND,
      bold: !!cell.isBold(),
      dim: !!cell.isDim(),
      inverse: !!cell.isInverse(),
    };
    const key = STROKES[text] ? `border ${column}` : JSON.stringify(look);
    if (runs.at(-1)?.key === key) runs.at(-1).text += text;
    else runs.push({ ...look, key, column, text });
  }
  return runs;
}

function draw({ text, column, colour, bold, dim, inverse }, top) {
  const box = inverse
    ? `<rect x="${xOf(column)}" y="${top}" width="${round(text.length * CELL_WIDTH)}" height="${CELL_HEIGHT}" fill="${colour}"/>`
    : '';
  const words = [...text.matchAll(/\S+/g)].map(
    ({ 0: word, index }) =>
      `<tspan x="${xOf(column + index)}">${word.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</tspan>`,
  );
  const style = `fill="${inverse ? BACKGROUND : colour}"${bold ? ' font-weight="bold"' : ''}${dim ? ' opacity=".6"' : ''}`;
  return words.length > 0 ? `${box}<text y="${top + 13}" ${style}>${words.join('')}</text>` : box;
}

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'memtend-screenshot-'));
const folders = ['HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'XDG_STATE_HOME', 'MEMTEND_MANAGED_DIR', 'TMPDIR'];
const env = { PATH: process.env.PATH, ...Object.fromEntries(folders.map((name) => [name, home])) };
const screen = startInTerminal(['demo'], { cwd: home, env, columns: COLUMNS, rows: ROWS + 1 });
await screen.sees(/Findings 1 of[\s\S]*Stale paths[\s\S]*not yet reviewed/);
for (const [key, outcome] of [
  ['y', /✓ Fit/],
  ['y', /✓ Point/],
  ['n', /· orphan ·/],
  [']]]', /· stale-path ·/],
]) {
  await sleep(1000);
  screen.press(key);
  await screen.sees(outcome);
}
await sleep(200);

const rows = Array.from({ length: ROWS }, (_, row) => ({
  top: MARGIN + row * CELL_HEIGHT,
  runs: runsOf(screen.terminal.buffer.active.getLine(row)),
}));
const borders = rows.flatMap(({ top, runs }) =>
  runs.filter(({ text }) => STROKES[text]).map(({ text, column }) => strokeAt(STROKES[text], column, top)),
);
const texts = rows.map(({ top, runs }) =>
  runs
    .filter(({ text }) => !STROKES[text])
    .map((run) => draw(run, top))
    .join(''),
);
fs.writeFileSync(
  path.resolve(import.meta.dirname, '../docs/screen.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${xOf(COLUMNS) + MARGIN} ${ROWS * CELL_HEIGHT + MARGIN * 2}" font-family="Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="14">
<title>The memtend screen</title>
<rect width="100%" height="100%" rx="8" fill="${BACKGROUND}"/>
<path d="${borders.join('')}" fill="none" stroke="#596070"/>
${texts.join('\n')}
</svg>
`,
);
screen.kill('SIGKILL');
await screen.exited;
fs.rmSync(home, { recursive: true, force: true });
