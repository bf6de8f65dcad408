import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from '../../src/memory/text/words.ts';
import { applyFix, checkExample, checkTable } from '../support/check-table.ts';
import { Home, lines, snapshot, times, write } from '../support/home.ts';
import { registry, table } from '../support/registry.ts';

const facts = (count) => lines(count, (at) => `- fact ${at}`);

checkTable('index-size', {
  '150 lines': { index: facts(150), finds: [] },
  '151 lines': { index: facts(151), finds: ['MEMORY.md'], severity: 'warning' },
  '201 lines': { index: facts(201), finds: ['MEMORY.md:201'], severity: 'error', safe: false },
  'the cut counts UTF-16 units': {
    index: lines(130, (at) => `- ${String(at).padEnd(3, '0')}${'🔥'.repeat(97)}`),
    finds: ['MEMORY.md:126'],
  },
  'a section moves whole, and never into claude.md': {
    index: `## Rules\n${facts(110)}## Claude\n${facts(50)}`,
    finds: ['MEMORY.md'],
    fixed: { 'claude-2.md': expect.stringContaining(`## Claude\n${facts(50)}`) },
  },
  'a topic with a date is not called history': {
    index: `## Rules\n${facts(90)}${times(3, (at) => `## Glaze ${'ABC'[at]} (2026-03-0${at + 1})\n${facts(24)}`).join('')}`,
    finds: ['MEMORY.md'],
    fixed: { 'MEMORY.md': expect.not.stringMatching(/older entries|what happened earlier/) },
  },
  'an agent that counts only characters, and keeps its notes in a folder': {
    files: { '.openclaw/workspace/MEMORY.md': lines(260, (at) => `- ${at} ${'clay '.repeat(17)}`) },
    setUp: (home) => Object.assign(home, { store: `${home.path}/.openclaw/workspace` }),
    finds: ['MEMORY.md:165'],
    message: /^Lines 165 to \d+ are not loaded/,
    fixed: { 'memory/other-topics.md': expect.stringContaining('- 0 clay') },
  },
  'header and comments do not load': { index: `---\na: b\n---\n<!--\n${facts(99)}-->\n${facts(149)}`, finds: [] },
  'linked headings, definitions and globs keep working': {
    notes: { 'a.md': '[x](MEMORY.md#part-0)\n', 'b.md': 'b\n', 'run-1.md': 'r\n' },
    index: `- [A](a.md)\n\n${times(3, (at) => `## Part ${at}\n- [B][b] and \`run-*.md\` ${at}\n- [up](#part-1)\n${facts(90)}`).join('\n')}\n[b]: b.md\n`,
    finds: ['MEMORY.md:201'],
  },
  'an oversized registry is compacted in place': {
    ...registry(
      `---\nupdated_at: 2026-04-02 (three rows mended)\n---\n## All\n\nOne. Two. Three goes.\n\n${table(lines(4, (at) => `| DEC-1 | Firing number ${at} of the year. ${'Gas is dearer than wood and much easier to control. '.repeat(200)}|`).trim())}`,
    ),
    finds: ['index.md'],
    clearsOnlyWithFirstFix: true,
    fixed: {
      'index.md': expect.stringMatching(/^---\nupdated_at: 2026-04-02\n---\n## All\n\nOne\. Two\.\n/),
      'decisions/_log.md': expect.stringMatching(/three rows mended[\s\S]*Three goes/),
    },
  },
});

checkExample('index-size', (text) => ({ index: facts(149) + text }));

test('preferences stay in the loaded part', async () => {
  const notes = Object.fromEntries(
    times(240, (at) => [`n${at}.md`, `---\ntype: ${at % 40 === 39 ? 'feedback' : 'project'}\n---\nBody ${at}.\n`]),
  );
  const home = new Home({ notes });
  applyFix(home, (await home.findings('index-size'))[0]);
  for (const at of [39, 79, 119, 159, 199, 239]) expect(home.read('MEMORY.md')).toContain(`(n${at}.md)`);
  expect(await home.findings()).toEqual([]);
});

test('a row that opens with a ban stays in the loaded part', async () => {
  const notes = Object.fromEntries(times(240, (at) => [`n${at}.md`, `Body ${at}.\n`]));
  const index = lines(240, (at) => `- [N${at}](n${at}.md) — ${at % 40 === 0 ? 'never open' : 'about'} lid ${at}`);
  const home = new Home({ notes, index });
  applyFix(home, (await home.findings('index-size'))[0]);
  expect(home.read('MEMORY.md').match(/never open/g)).toHaveLength(6);
});

test('rows with a date are not called older entries, and those with an alarm stay', async () => {
  const notes = Object.fromEntries(times(170, (at) => [`n${at}.md`, `Body ${at}.\n`]));
  const row = (at) => `- [${at % 40 === 0 ? '⛔ ' : ''}2026-03-0${(at % 9) + 1} Lid ${at}](n${at}.md) — lids`;
  const home = new Home({ notes, index: lines(170, row) });
  applyFix(home, (await home.findings('index-size'))[0]);
  expect(home.read('MEMORY.md')).not.toMatch(/older entries/i);
  expect(home.read('MEMORY.md').match(/⛔/g)).toHaveLength(5);
});

test('in another language, a tick retires no row', async () => {
  const notes = Object.fromEntries(times(210, (at) => [`n${at}.md`, `${at < 20 ? '✅ ' : ''}Der Deckel ${at}.\n`]));
  const home = new Home({ notes, index: lines(210, (at) => `- [Nr. ${at}](n${at}.md) — der Rest ist nicht da`) });
  applyFix(home, (await home.findings('index-size'))[0]);
  expect(home.read('MEMORY.md')).not.toMatch(/finished work/i);
});

const section = (title, count) => `## ${title}\n${lines(count, (at) => `- ${title} fact ${at}`)}\n`;
const day = (at) => `2026-03-${String(at + 1).padStart(2, '0')}`;

async function planFor(index, notes = {}) {
  const home = new Home({ index, notes });
  const [finding] = await home.findings('index-size');
  const applied = (fix) => {
    applyFix(home, finding, fix);
    return home.read('MEMORY.md');
  };
  return { home, fix: finding.fixes()[0], applied };
}

async function fitted(index, notes = {}) {
  const { fix, applied } = await planFor(index, notes);
  return applied(fix);
}

test('finished work leaves before anything else', async () => {
  const index = await fitted(section('Wheels', 70) + section('Completed orders', 40) + section('In progress', 50));
  expect(index).toMatch(/Wheels fact 0\n[\s\S]*progress fact 49/);
  expect(index).not.toContain('orders fact');
});

test.each([
  ['oldest first', (all) => all],
  ['newest first', (all) => all.toReversed()],
])('old sessions leave together, and no more than must: %s', async (_, order) => {
  const { home, fix, applied } = await planFor(order(times(21, (at) => section(`Session of ${day(at)}`, 8))).join(''));
  expect(
    applied(fix)
      .match(/(?<=^## Session of ).*/gm)
      .sort(),
  ).toEqual(times(13, (at) => day(at + 8)));
  expect(Object.keys(snapshot(home.store))).toHaveLength(2);
});

test('the row for old sessions gives no date, which later ones would make false', async () => {
  const { fix, applied } = await planFor(times(21, (at) => section(`Session of ${day(at)}`, 8)).join(''));
  expect(applied(fix)).toMatch(/\.md\) — what happened earlier; open it to trace a past change$/m);
});

test('a rule stays loaded when its section leaves, with or without a date', async () => {
  const glazes = times(
    3,
    (at) => `## Glaze ${'ABC'[at]} (${day(at)})\n${facts(58)}- Mix it by hand, never in drum ${at}.\n`,
  );
  const { fix, applied } = await planFor(glazes.join(''));
  expect(applied(fix).match(/never in drum/g)).toHaveLength(3);
});

test('each dated topic that leaves is named in a row', async () => {
  const titles = times(30, (at) => `The glaze that is called ${'abcdef'[at % 6].repeat(2 + Math.floor(at / 6))}`);
  const { fix, applied } = await planFor(titles.map((title, at) => section(`${title} (${day(at % 28)})`, 6)).join(''));
  const index = applied(fix);
  expect(titles.filter((title) => !new RegExp(`${title}\\b`).test(index))).toEqual([]);
});

test('single tickets leave before reference text', async () => {
  const { fix, applied } = await planFor(section('Glazes', 60) + section('Story 4.2: lids', 30) + section('Slips', 62));
  expect(applied(fix).match(/^## .*/gm)).toEqual(['## Glazes', '## Slips', '## More notes']);
});

test('basics stay in an index that is within the cut', async () => {
  const home = new Home({
    index:
      section('Firing checklist', 50) +
      section('Recurring faults', 50) +
      section('Glazing process (Sprint 3+)', 30) +
      section('Changelog template', 30),
  });
  expect((await home.findings('index-size')).map((finding) => finding.fixes())).toEqual([[]]);
});

test('an index in another language keeps its rows while it is within the cut', async () => {
  const home = new Home({ index: `## 가마\n${lines(160, (at) => `- 가마 문을 닫는다 ${at}`)}` });
  expect((await home.findings('index-size')).map((finding) => finding.fixes())).toEqual([[]]);
});

test('a feature that is called history is no log', async () => {
  const { fix } = await planFor(section('Kiln history display (added in May)', 40) + section('Firing checklist', 112));
  expect(fix.plan.steps().map(({ title }) => title)).toEqual(['Move reference text to a note: Kiln history display']);
});

test('topics that carry a date leave under their names', async () => {
  const topics = ['Glaze stock', 'Wedging', 'Shelf wash', 'Cone packs', 'Slip', 'Handles', 'Lids'];
  const { fix, applied } = await planFor(topics.map((topic, at) => section(`${topic} (${day(at)})`, 24)).join(''));
  expect(applied(fix)).toMatch(/^- \[.*\]\(.*\) — covers Glaze stock; Wedging/m);
});

test('a log of dated lines loses its oldest, and a later fit adds to the same note', async () => {
  const log = (from) => lines(160, (at) => `- Session ${from + at}: fired a load`);
  const { home, fix, applied } = await planFor(`## Log\n${log(1)}`);
  write(home.store, { 'MEMORY.md': applied(fix).replace('\n## More', `${log(161)}\n## More`) });
  applyFix(home, (await home.findings('index-size'))[0]);
  expect(Object.keys(snapshot(home.store)).sort()).toEqual(['MEMORY.md', 'log-older-sessions.md']);
  expect(home.read('MEMORY.md')).toMatch(/^## Log\n- Session 19\d:[\s\S]*Session 320:/);
});

test('the newest entry stays, also when it is the only one that could leave', async () => {
  const index = await fitted(section('2026-03-09 firing', 55) + section('2026-03-08 rules', 50) + section('Clay', 50));
  expect(index).toContain('firing fact 54');
});

test('a pin holds a section or a row', async () => {
  const pinned = `<!-- memtend-keep -->\n${section('Completed orders', 60)}`;
  const index = await fitted(
    `${pinned}${section('Wheels', 55)}- Oil it <!-- memtend-keep -->\n${section('Clay', 55)}${section('Glaze', 55)}`,
  );
  expect(index).toContain(`${pinned}## Wheels\n\n- Oil it`);
});

test('rules and live work stay, unless the index would be cut', async () => {
  expect((await planFor(section('Rules', 80) + section('Active work', 80))).fix).toBeUndefined();
  const index = await fitted(section('Rules', 110) + section('Active work', 110));
  expect(index).toMatch(/Rules fact 109\n[\s\S]*Active work fact 0\n/);
  expect(index.split('\n').length).toBeLessThan(190);
});

test('a list leaves with the line that introduces it', async () => {
  const index = await fitted(
    `Things to avoid:\n${facts(30)}\nOther things.\n\n${facts(125).replaceAll('fact', 'item')}`,
  );
  expect(index).toMatch(/^Other things/);
});

test('a step can be left out, and another takes its place', async () => {
  const { fix, applied } = await planFor(
    section('Completed orders', 40) + section('Wheels', 45) + section('Rules', 70),
  );
  const [step, ...others] = fix.plan.steps();
  expect([step.title, step.saves.lines, others]).toEqual(['Move finished work to a note: Completed orders', 41, []]);
  const adapted = fix.plan.without(new Set([step.id]));
  expect(adapted.plan.steps().map(({ title, isLeftOut }) => [title, isLeftOut])).toEqual([
    [step.title, true],
    ['Move reference text to a note: Wheels', false],
  ]);
  expect(applied(adapted)).toMatch(/^## Completed orders\n/);
});

test('compaction loses no word and no way to a note', async () => {
  const glue = fc.constantFrom(' ', ' ', ' ', ' ', ', ', '. ', '; ', ' — ', ' (', ') ', ' `', '` ', ' **', '** ');
  const row = fc.record({
    glue: fc.array(glue, { maxLength: 60, size: 'max' }),
    kind: fc.constantFrom('pointer', 'pointer', 'content', 'heading'),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 160, maxLength: 260 }),
      fc.constantFrom('\n', '\r\n'),
      async (rows, end) => {
        const text = ({ glue: between }, at) =>
          between
            .map((one, n) => `w${at}x${n}${one}`)
            .join('')
            .trim();
        const index = rows
          .map(
            (one, at) =>
              ({
                pointer: `- [T${at}](n${at}.md) — ${text(one, at)}`,
                content: `- c${at} ${text(one, at)}`,
                heading: at % 5 ? `- d${at}` : `## H${at}`,
              })[one.kind] + end,
          )
          .join('');
        const home = new Home({
          index,
          notes: Object.fromEntries(
            rows.flatMap(({ kind }, at) => (kind === 'pointer' ? [[`n${at}.md`, `Body${at}\n`]] : [])),
          ),
        });
        const words = () =>
          new Set(
            wordsOf(
              Object.values(snapshot(home.store))
                .map((bytes) => Buffer.from(bytes, 'latin1').toString())
                .join(' '),
            ),
          );
        const before = words();
        applyFix(home, (await home.findings('index-size'))[0]);
        const after = words();
        expect([...before].filter((word) => !after.has(word))).toEqual([]);
        expect(
          (await home.findings()).filter(
            ({ check, severity }) => severity === 'error' || ['orphan', 'index-size'].includes(check.id),
          ),
        ).toEqual([]);
      },
    ),
    { numRuns: 12, endOnFailure: true },
  );
});
