import { expect, test } from 'vitest';
import { applyFix, changed, checkExample, checkTable, inNote } from '../support/check-table.ts';
import { Home } from '../support/home.ts';

const GONE = changed(
  { 'a.ts': 'export function heatUp() {}\nexport function coolDown() {}\n' },
  { 'a.ts': 'export function heatUp() {}\n' },
);
const RENAMED = changed(
  { 'a.ts': 'export function snapFare() {}\n' },
  { 'a.ts': '// was snapFare\nexport function roundFare() {}\n' },
);

checkTable('dead-symbol', {
  'one that was removed': inNote('Call `heatUp()`.\n\nThen call `coolDown()`.\n\nUse `queueMicrotask()`.', [3], GONE),
  'as a component, an argument, or in prose': inNote(
    'Render `<coolDown />`.\n\nCall `run(coolDown, 2)`.\n\nPots wait for coolDown at night.',
    [1, 3, 5],
    GONE,
  ),
  'one that the note knows is gone, bans or plans': inNote(
    '`coolDown()` was removed.\n\nAvoid `coolDown()`.\n\nWe will add `coolDown()`.',
    [],
    GONE,
  ),
  'one that something else is preferred over': inNote('The timer is preferred over `coolDown()`.', [], GONE),
  'a note on its removal': inNote(
    '---\ndescription: Why coolDown was deleted\n---\nTwo timers call `coolDown()`.',
    [],
    GONE,
  ),
  'in a sentence with its day': inNote('The timer passes a trial through `coolDown()` (2026-03-02).', [1], {
    ...GONE,
    severity: 'info',
  }),
  'as of a day': inNote('The timer calls `coolDown()` as of 2026-03-02.', [1], { ...GONE, severity: 'warning' }),
  'a paragraph that goes on to the new name': inNote(
    '`snapFare()` rounds down. Fix: call it `roundFare()`.',
    [],
    RENAMED,
  ),
  'a sentence that opens in the past': inNote('Was bound to one kiln (by `coolDown()`).', [], GONE),
  'gone, in Japanese': inNote('`coolDown()` はもう存在しない。', [], GONE),
  'a build that was once committed': inNote(
    'Call `coolDown()`.',
    [],
    changed({ '.next/a.js': 'function coolDown() {}\n' }, { '.next/a.js': '' }),
  ),
  'the story behind a rule': inNote('**Why:** a jug cracked. The timer calls `coolDown()`.', [1], {
    ...GONE,
    severity: 'info',
  }),
  'in a plan': {
    ...GONE,
    notes: { 'lid-plan.md': 'The timer calls `coolDown()`.\n' },
    finds: ['lid-plan.md:1'],
    severity: 'info',
  },
  'in a plan whose name is in camel case': {
    ...GONE,
    notes: { 'lidPlan.md': 'The timer calls `coolDown()`.\n' },
    finds: ['lidPlan.md:1'],
    severity: 'info',
  },
  'in a note named for a month': {
    ...GONE,
    notes: { 'lids-2025-03.md': 'The timer calls `coolDown()`.\n' },
    finds: ['lids-2025-03.md:1'],
    severity: 'info',
  },
  'what was not meant to stay': inNote('A temporary hook, `coolDown()`, empties the kiln.', [1], {
    ...GONE,
    severity: 'info',
  }),
  'far into a ban': inNote('Do **not** queue the pots behind the door and then start `coolDown()`.', [1], {
    ...GONE,
    severity: 'info',
  }),
  'in passing in a lesson': {
    ...GONE,
    notes: { 'feedback_a.md': 'Slow steps, `coolDown()` among them, need a log line.\n' },
    finds: ['feedback_a.md:1'],
    severity: 'info',
  },
  'in passing in a folder of lessons': {
    ...GONE,
    notes: { 'feedback/a.md': 'Slow steps, `coolDown()` among them, need a log line.\n' },
    finds: ['feedback/a.md:1'],
    severity: 'info',
  },
  'ordered by a lesson': {
    ...GONE,
    notes: { 'feedback_a.md': 'Always call `coolDown()`.\n' },
    finds: ['feedback_a.md:1'],
    severity: 'warning',
  },
  'above the note’s resolution': inNote('The timer calls `coolDown()`.\n\n## Resolution\n\nA new timer.', [1], {
    ...GONE,
    severity: 'info',
  }),
  'deep under what was removed': inNote('## What was removed\n\n### Timers\n\n#### Slow\n\n- `coolDown()`', [], GONE),
  'an attempt': inNote('Attempted to mend `coolDown()` with a longer wait.', [1], { ...GONE, severity: 'info' }),
  'the story of a fix': inNote('**Root cause:** `coolDown()` skips the night.', [1], { ...GONE, severity: 'info' }),
  'a verb of the past after it': inNote('There `coolDown()` returned nothing.', [1], { ...GONE, severity: 'info' }),
  'one that was split in two': inNote('Round with `snapFare()`.', [1], {
    ...changed(
      { 'a.ts': 'function snapFare() {}\n' },
      { 'a.ts': 'function roundFare() {}\nfunction capFare(most) {}\n' },
    ),
    message: /^Removed from/,
  }),
  'gone, in Korean': inNote('`coolDown()` 는 현재 코드에 없음', [], GONE),
  'an order is reworded, not removed': inNote('- Reset all kiln timers in `coolDown()`', [1], {
    ...GONE,
    value: 'Reset all kiln timers',
    fixed: { 'a.md': '- Reset all kiln timers\n' },
  }),
  'a much narrower name is no successor': inNote('Sign with `KILN_KEY`.', [1], {
    ...changed({ 'a.py': 'KILN_KEY = 1\n' }, { 'a.py': 'KILN_MASTER_DOOR_KEY = 1\n' }),
    message: /^Removed from/,
  }),
  'a pair of verbs': inNote('`coolDown()` (renamed/split into two timers)', [], GONE),
  'denied in Chinese': inNote('这里没有 `coolDown()`。', [], GONE),
  'gone, says the end of a long sentence': inNote(
    `The helpers (\`coolDown\`,\nand others)${', their tests'.repeat(9)} and all callers are gone.`,
    [],
    GONE,
  ),
  'another clause of a long sentence is in the past': inNote(
    `The gauge was replaced in spring${' and it works well'.repeat(6)}; pots wait for \`coolDown()\`.`,
    [1],
    GONE,
  ),
  'a successor, and the old name in a comment': inNote('Round with `snapFare()`.', [1], {
    ...RENAMED,
    safe: false,
    fixed: { 'a.md': 'Round with `roundFare()`.\n' },
  }),
  'an unrelated name in its place is no successor': inNote('Round with `snapFare()`.', [1], {
    ...changed({ 'a.ts': 'function snapFare() {}\n' }, { 'a.ts': 'function openGate() {}\n' }),
    message: /^Removed/,
  }),
  'a constant, a field, a case and a setting': inNote(
    'Stop at `CONEMAX = 3`.\n\nRead `peak_heat`.\n\nMatch `SaltFired`.\n\nSet `keep_log`.',
    [1, 3, 5, 7],
    changed(
      { 'a.rs': 'const CONEMAX: u8 = 3;\n    pub peak_heat: u8,\n    SaltFired,\n', 'a.toml': 'keep_log = true\n' },
      { 'a.rs': '\n', 'a.toml': '\n' },
    ),
  ),
  'twice in a sentence, within other code': inNote('Return `{ coolDown, coolDown, hot }`.', [1], {
    ...GONE,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  ...Object.fromEntries(
    [
      ['a field of a type', 'a.ts', 'interface Kiln {\n  onCooled: Hook,\n}\n', 'warning'],
      ['an option that was only passed', 'a.ts', 'useTimer({\n  onCooled: ring,\n});\n', 'info'],
      ['a name that was only imported', 'a.ts', 'import {\n  OnCooled,\n  onCooled: ring,\n} from "x";\n', 'info'],
      ['a constant of a scratch file', 'tmp_plot.py', 'onCooled = 3\n', 'info'],
    ].map(([title, file, code, severity]) => [
      title,
      inNote('Ring in `onCooled`.', [1], {
        ...changed({ [file]: code }, { [file]: code.replace(/.*onCooled.*\n/, '\n') }),
        severity,
      }),
    ]),
  ),
  'a successor in the story of a fix': inNote('**Root cause:** `snapFare()` rounds down.', [1], {
    ...RENAMED,
    severity: 'info',
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'a note that goes on to say that it is gone': inNote('Pots wait for `coolDown()`.\n\n`coolDown()` is gone.', [1], {
    ...GONE,
    severity: 'info',
  }),
  'called legacy': inNote('The legacy `coolDown()` skips the night.', [1], { ...GONE, severity: 'info' }),
  'in one round of a review': inNote('## Round 4: timers\n\nPots wait for `coolDown()`.', [], GONE),
  'no commit is blamed that kept the name': inNote('Read `peakHeat`.', [], {
    repo: { 'a.ts': 'interface Kiln {\n  peakHeat: number;\n}\n' },
    setUp: (home) => [home.commit({ 'a.ts': 'fire((peakHeat) => 1);\n' }), home.commit({ 'a.ts': '\n' })],
  }),
  'under a step of some work': inNote('## Step 3: timers\n\nPots wait for `coolDown()`.', [3], {
    ...GONE,
    severity: 'info',
  }),
  'a note that is named as completed': { ...GONE, notes: { 'docs_completed.md': 'Call `coolDown()`.\n' }, finds: [] },
  'a note that opens with another repository': inNote(
    'Source: oven-core repo.\n\n## Calls\n\n`heatUp`, `fanSpeed`, `doorLatch` and `coolDown`.',
    [5],
    { ...GONE, severity: 'info' },
  ),
  'a method of one plain word': inNote('Call `chart.start()`.', [1], {
    ...changed({ 'a.js': 'function start() {}\n' }, { 'a.js': '\n' }),
    severity: 'info',
  }),
  'a successor beside a name that has none': inNote('`snapFare()` calls `coolDown()`.', [1, 1], {
    ...changed(
      { ...RENAMED.repo, 'b.ts': 'function coolDown() {}\n' },
      { 'a.ts': 'export function roundFare() {}\n', 'b.ts': '\n' },
    ),
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'in a file that git was told to ignore': inNote('Call `coolDown()`.', [], {
    repo: { 'lib/a.ts': 'function coolDown() {}\n' },
    setUp: (home) => [home.git('rm', '-q', '--cached', 'lib/a.ts'), home.commit({ '.gitignore': 'lib/\n' })],
  }),
  'in a folder of earlier work': {
    ...GONE,
    notes: { '_archive/a.md': 'Call `coolDown()`.\n', 'previous-work/b.md': 'Call `coolDown()`.\n' },
    finds: [],
  },
  'what another file used to carry': inNote('`a.ts` used to carry `coolDown()`.', [], GONE),
  'in a folder of tasks': {
    ...GONE,
    notes: { 'tasks/a.md': 'Call `coolDown()`.\n' },
    finds: ['tasks/a.md:1'],
    severity: 'info',
  },
  'in a folder of completed tasks': { ...GONE, notes: { 'tasks-completed/a.md': 'Call `coolDown()`.\n' }, finds: [] },
  'a link that is called x is no tick': inNote('- [x](https://example.com) calls `coolDown()`.', [1], {
    ...GONE,
    severity: 'warning',
  }),
  'a local variable': inNote(
    'Read `peakHeat`.',
    [],
    changed({ 'a.ts': 'function f() {\n  const peakHeat = 3;\n}\n' }, { 'a.ts': '\n' }),
  ),
  'one that moved into a submodule': inNote(
    'Call `coolDown()`.',
    [],
    changed(GONE.repo, { 'a.ts': '\n', '.gitmodules': '# kiln\n' }),
  ),
  'a note on other code': inNote('Their tool has `fanSpeed`, `doorLatch` and `coolDown`.', [1], {
    ...GONE,
    severity: 'info',
  }),
  'a language whose tense is not read': inNote('Der Ofen ist nicht kalt, und `coolDown()` half.', [1], {
    ...GONE,
    severity: 'info',
  }),
  'beside a name that is marked as removed': inNote('Call `oldFan` (removed in 1234abc) and `coolDown()`.', [1], GONE),
  'a note named after a day': { ...GONE, notes: { 'firing_2026_02_03.md': 'Call `coolDown()`.\n' }, finds: [] },
  'one that a file is named after': inNote('See `coolDown`.', [], {
    ...GONE,
    repo: { ...GONE.repo, 'coolDown/index.ts': '' },
  }),
  'a library that was once committed': inNote(
    'Use `deepMerge()`.',
    [],
    changed({ 'vendor/a.js': 'function deepMerge() {}\n' }, { 'vendor/a.js': '\n' }),
  ),
  'still on the default branch': inNote('Call `coolDown()`.', [], {
    repo: GONE.repo,
    setUp: (home) => [home.git('checkout', '-q', '-b', 'topic'), GONE.setUp(home)],
  }),
  'written after the removal, to speak of it or to use it': {
    repo: { ...GONE.repo, '.claude/memory/MEMORY.md': 'Pots wait.\n' },
    setUp(home) {
      GONE.setUp(home);
      home.commit({
        '.claude/memory/MEMORY.md': 'Pots wait.\n\nNiemand vermisst `coolDown()` hier.\n\nCall `coolDown()`.\n',
      });
      home.store = `${home.project}/.claude/memory`;
    },
    finds: ['MEMORY.md:5'],
  },
});

test('a second mention on one line is only advice', async () => {
  const home = new Home({ repo: GONE.repo, notes: { 'a.md': 'Call `coolDown()`. Pots wait for `coolDown()`.\n' } });
  GONE.setUp(home);
  expect((await home.findings('dead-symbol')).map(({ severity }) => severity)).toEqual(['warning', 'info']);
});

test.each([
  ['Call `coolDown()` at night.', 'Call `coolDown()` (removed in HASH) at night.'],
  ['Call `heatUp(coolDown)` at night.', 'Call `heatUp(coolDown)` (coolDown removed in HASH) at night.'],
  ['Pots wait for coolDown/heatUp at night.', 'Pots wait for coolDown/heatUp (coolDown removed in HASH) at night.'],
  [
    `\`coolDown\` runs at night${', and pots rest'.repeat(8)}; so wait for \`coolDown()\`.`,
    `\`coolDown\` (removed in HASH) runs at night${', and pots rest'.repeat(8)}; so wait for \`coolDown()\`.`,
  ],
])('a mark says which name is gone, and settles its sentence: %s', async (text, marked) => {
  const home = new Home({ repo: GONE.repo, notes: { 'a.md': `${text}\n` } });
  GONE.setUp(home);
  const [finding] = await home.findings('dead-symbol');
  applyFix(
    home,
    finding,
    finding.fixes().find(({ kind }) => kind === 'mark'),
  );
  expect(home.read('a.md').replace(/[\da-f]{7}/, 'HASH')).toBe(`${marked}\n`);
  expect(await home.findings('dead-symbol')).toEqual([]);
});

checkExample('dead-symbol', (text) => ({ ...RENAMED, notes: { 'a.md': text } }));

test('the new name of a case is not offered for the type that had the same name', async () => {
  const kinds = (name) => `pub enum Pane {\n    ${name} {\n        id: u8,\n    },\n}\n`;
  const home = new Home({
    repo: { 'a.rs': kinds('FiringLog'), 'b.rs': 'pub struct FiringLog {\n}\n' },
    notes: { 'a.md': 'Peaks are in `FiringLog`.\n' },
  });
  home.commit({ 'a.rs': kinds('PaneLog'), 'b.rs': '\n' });
  expect((await home.findings('dead-symbol'))[0].message).toMatch(/^Removed from b\.rs/);
});

test('a name that is also part of a class name is reworded first', async () => {
  const home = new Home({
    repo: { 'a.ts': 'export const clayNormal = 1;\n' },
    notes: { 'a.md': 'Use `clayNormal` by `font-clayNormal`.\n' },
  });
  home.commit({ 'a.ts': 'export const slipNormal = 1;\n' });
  expect(
    (await home.findings('dead-symbol'))[0]
      .fixes()
      .map(({ kind }) => kind)
      .slice(0, 2),
  ).toEqual(['reword', 'correct']);
});

test('what one line lost in one commit gets one warning', async () => {
  const code = changed({ 'a.ts': 'function heatUp() {}\nfunction coolDown() {}\n' }, { 'a.ts': '' });
  const home = new Home(inNote('The timer calls `heatUp()` and `coolDown()`.', [], code));
  expect((await home.findings('dead-symbol')).map(({ severity }) => severity)).toEqual(['warning', 'info']);
});

test('a name that only tests defined is spared, and one that lingered in them is traced to the source', async () => {
  const tests = Object.fromEntries(
    ['tests/a.ts', 'b.test.ts', 'c.test.ts', 'd.test.ts', 'e.test.ts'].map((name) => [
      name,
      'function fakeKiln() {}\nfunction coolDown() {}\n',
    ]),
  );
  const home = new Home({
    repo: { ...tests, 'latest.ts': 'export function coolDown() {}\n' },
    notes: { 'a.md': 'Call `fakeKiln()`.\n\nCall `coolDown()`.\n' },
  });
  home.commit({ 'latest.ts': '\n' });
  home.commit({ ...Object.fromEntries(Object.keys(tests).map((name) => [name, '\n'])), 'latest.ts': 'let x;\n' });
  expect((await home.findings('dead-symbol')).map(({ line, message }) => [line, message.split(' in ')[0]])).toEqual([
    [3, 'Removed from latest.ts'],
  ]);
});

test.each([
  ['only renamed', 'roundFare(fare) {\n  log();\n  return up(fare);', 'correct'],
  ['changed in the next line', 'roundFare(fare) {\n  tell();\n  return up(fare);', 'reword'],
  ['changed further down', 'roundFare(fare) {\n  log();\n  return down(fare);', 'reword'],
])('the first fix for a function that was %s', async (_, after, kind) => {
  const home = new Home({
    ...changed(
      { 'a.ts': 'function snapFare(fare) {\n  log();\n  return up(fare);\n}\n' },
      { 'a.ts': `function ${after}\n}\n` },
    ),
    notes: { 'a.md': '`snapFare()` rounds up.\n' },
  });
  expect((await home.findings('dead-symbol'))[0].fixes()[0].kind).toBe(kind);
});

checkTable('dead-symbol', {
  'a name that was only declared for another’s library is advice': inNote('Call `coolDown()`.', [1], {
    ...changed({ 'sdk.d.ts': 'export function coolDown(): void;\n' }, { 'sdk.d.ts': '\n' }),
    severity: 'info',
  }),
  'a name with its value is not removed first': inNote('- LID_FEE = 5\n- Cups are free.', [1], {
    ...changed({ 'a.ts': 'export const LID_FEE = 5;\n' }, { 'a.ts': '\n' }),
    fixed: { 'a.md': '- the kiln is sold\n- Cups are free.\n' },
  }),
  'a rename that takes it out of use is reworded first': inNote('Call `snapFare()`.', [1], {
    ...changed(RENAMED.repo, { 'a.ts': 'export function snapFareLegacy() {}\n' }),
    message: /^Renamed/,
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
});
