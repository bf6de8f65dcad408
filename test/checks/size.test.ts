import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shorten } from '../../src/actions/compact/shorten.ts';
import { wordsOf } from '../../src/memory/text/words.ts';
import { applyFix, checkTable } from '../support/check-table.ts';
import { Home, lines, snapshot, times } from '../support/home.ts';

const DETAIL =
  'The big kiln takes a whole day to cool and must stay shut meanwhile, however urgent an order is. Shelves crack when it is opened hot, and the supplier needs a month to send new ones.';
const facts = (count) => lines(count, (at) => `- fact ${at}`);

checkTable('long-row', {
  'cut text goes to the note': {
    notes: { 'a.md': 'Kilns.\n' },
    index: `- [A](a.md) — Cooling the big kiln is slow. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    safe: false,
    fixed: { 'a.md': expect.stringContaining('Shelves crack when it is opened hot') },
  },
  'text that the note has is a safe cut': {
    notes: { 'a.md': `${DETAIL.replace('and must', 'and\nmust')}\n` },
    index: `- [A](a.md) — Cooling the big kiln is slow, so plan the week for it. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    safe: true,
    fixed: { 'MEMORY.md': '- [A](a.md) — Cooling the big kiln is slow, so plan the week for it.\n' },
  },
  'a moved link still leads to its note': {
    notes: { 'sub/a.md': 'Kilns.\n', 'p.png': 'x' },
    index: `- [A](sub/a.md) — Cooling the big kiln is slow. ${DETAIL} See ![it](p.png).\n`,
    finds: ['MEMORY.md:1'],
    fixed: { 'sub/a.md': expect.stringContaining('(../p.png)') },
  },
  'a note that says the opposite does not hold it': {
    notes: { 'a.md': `Never ${DETAIL}\n` },
    index: `- [A](a.md) — Cooling the big kiln is slow, so plan the week for it. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    safe: false,
  },
  'a cut condition leaves a mark': {
    notes: { 'a.md': 'Kilns.\n' },
    index: `- [A](a.md) — Never fire on Fridays (${DETAIL.replaceAll('.', ',')} as we know) unless Odile agrees.\n`,
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- [A](a.md) — Never fire on Fridays…\n' },
  },
  'an open code fence is closed first': {
    notes: { 'a.md': '```\ncode\n' },
    index: `- [A](a.md) — Cooling the big kiln is slow. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    fixed: { 'a.md': expect.stringMatching(/^```\ncode\n```\n\n- /) },
  },
  'Japanese sentences': {
    notes: { 'a.md': '窯。\n' },
    index: `- [A](a.md) — ${'大きな窯は冷えるまでに丸一日かかる。'.repeat(12)}\n`,
    finds: ['MEMORY.md:1'],
    safe: false,
  },
  'a table row': {
    notes: { 'a.md': 'Kilns.\n' },
    index: `| Note | About |\n|---|---|\n| [A](a.md) | Cooling the big kiln is slow, so plan for it. ${DETAIL} |\n`,
    finds: ['MEMORY.md:3'],
  },
  'a script with no spaces': {
    notes: { 'a.md': '窑。\n' },
    index: `- [A](a.md) — ${'大窑冷却需要整整一天'.repeat(22)}\n`,
    finds: ['MEMORY.md:1'],
  },
  'content, and a long title': {
    notes: { 'a.md': 'a\n' },
    index: `- ${DETAIL} ${DETAIL}\n- [${DETAIL}](a.md) — the hook is short enough\n`,
    finds: [],
  },
});

checkTable('index-size', {
  '150 lines': { index: facts(150), finds: [] },
  '151 lines': { index: facts(151), finds: ['MEMORY.md'], severity: 'warning' },
  '201 lines': { index: facts(201), finds: ['MEMORY.md:201'], severity: 'error', safe: false },
  'the cut counts UTF-16 units': {
    index: lines(130, (at) => `- ${String(at).padEnd(3, '0')}${'🔥'.repeat(97)}`),
    finds: ['MEMORY.md:126'],
  },
  'a section moves whole, and never into claude.md': {
    index: `## Small\n${facts(80)}## Claude\n${facts(130)}`,
    finds: ['MEMORY.md:201'],
    fixed: { 'claude-2.md': expect.stringContaining(`## Claude\n${facts(130)}`) },
  },
  'header and comments do not load': { index: `---\na: b\n---\n<!--\n${facts(99)}-->\n${facts(149)}`, finds: [] },
  'linked headings, definitions and globs keep working': {
    notes: { 'a.md': '[x](MEMORY.md#part-0)\n', 'b.md': 'b\n', 'run-1.md': 'r\n' },
    index: `- [A](a.md)\n\n${times(3, (at) => `## Part ${at}\n- [B][b] and \`run-*.md\` ${at}\n- [up](#part-1)\n${facts(90)}`).join('\n')}\n[b]: b.md\n`,
    finds: ['MEMORY.md:201'],
  },
});

checkTable('topic-size', {
  'over 500 lines': {
    notes: { 'a.md': `## Small\n${facts(9)}## Large\n${facts(490)}`, 'b.md': facts(500) },
    finds: ['a.md'],
    message: /Largest: "Large" \(491 lines from line 11\), "Small"/,
  },
});

test('preferences stay in the loaded part', async () => {
  const notes = Object.fromEntries(
    times(240, (at) => [`n${at}.md`, `---\ntype: ${at % 40 === 39 ? 'feedback' : 'project'}\n---\nBody ${at}.\n`]),
  );
  const home = new Home({ notes });
  applyFix(home, (await home.findings('index-size'))[0]);
  for (const at of [39, 79, 119, 159, 199, 239]) expect(home.read('MEMORY.md')).toContain(`(n${at}.md)`);
  expect(await home.findings()).toEqual([]);
});

test.each([
  [
    'Fire on Fridays only. The rest of this goes on for far too long to be kept in any row. Amends DEC-1, DEC-2.',
    'Fire on Fridays only. Amends DEC-1, DEC-2.',
  ],
  [
    'Read the flags of the root, since a call to cmd.Flags() leaves them out without a word',
    'Read the flags of the root, since a call to cmd.Flags()…',
  ],
  [
    'Use `a; b` for the small kiln; everything after the semicolon is detail that cannot stay',
    'Use `a; b` for the small kiln',
  ],
])('a topic ends at a natural break: %s', (text, kept) => {
  expect(shorten(text, { characters: 60, words: 30 }).kept).toBe(kept);
});

test('no review history stays, even if it is short', () => {
  expect(shorten('Invoice every month (review round 2, 2C+7H)', { characters: 150, words: 30 }).kept).toBe(
    'Invoice every month',
  );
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
