import { expect, test } from 'vitest';
import { applyFix, checkExample, checkTable, inNote } from '../support/check-table.ts';
import { Home, lines, times } from '../support/home.ts';

const DONE = '---\ndescription: Move to the new studio (DONE)\n---\nThe keys went back in May.\n';
const LIST_ROW = /^- \[Finished work\]\(finished-work\.md\) — .*\n/m;

checkTable('finished-note', {
  'the row is retired and the note stays': {
    notes: { 'a.md': DONE, 'b.md': 'b\n' },
    index: '- [Move](a.md) — the new studio\n- [B](b.md)\n',
    finds: ['MEMORY.md:1'],
    severity: 'info',
    safe: false,
    fixed: {
      'MEMORY.md': expect.stringMatching(/^- \[B\]\(b\.md\)\n- \[Finished work\]\(finished-work\.md\) — .*\n$/),
      'finished-work.md': expect.stringMatching(/---\n\n- \[Move\]\(a\.md\) — the new studio\n$/),
      'a.md': DONE,
    },
  },
  'the only row, with no line end': { notes: { 'a.md': DONE }, index: '- [Move](a.md)', finds: ['MEMORY.md:1'] },
  'a row of a table': {
    notes: { 'a.md': DONE, 'b.md': 'b\n' },
    index: '| Note | About |\n|---|---|\n| [Move](a.md) | the studio |\n| [B](b.md) | b |\n',
    finds: ['MEMORY.md:3'],
    fixed: { 'finished-work.md': expect.stringContaining('- [Move](a.md) — the studio\n') },
  },
  'a rule that mentions it': {
    notes: { 'a.md': '---\ndescription: Sweep up, then say DONE\ntype: feedback\n---\nx\n' },
    finds: [],
  },
  'a row that tells of open work': {
    notes: { 'a.md': DONE },
    index: '- [Move](a.md) — shelves still pending\n',
    finds: [],
  },
  'a row that keeps the rule which the work taught': {
    notes: { 'a.md': DONE },
    index: '- [Move](a.md) — never stack the shelves wet\n',
    finds: [],
  },
  'a door that fails closed': inNote('---\ndescription: The kiln door must fail CLOSED\n---\nIt has a spring.'),
  'a design that is approved': inNote('The shed plan is ✅ APPROVED.'),
  'a pinned row': { notes: { 'a.md': DONE }, index: '<!-- memtend-keep -->\n- [Move](a.md)\n', finds: [] },
});

checkExample('finished-note');

test.each([
  ['one by one', 3, ({ title }) => title === 'Retire the row'],
  ['all at once', 1, ({ title }) => /\ball\b/.test(title)],
])('rows retire to one list: %s', async (_, rounds, isWanted) => {
  const home = new Home({ notes: Object.fromEntries(times(3, (at) => [`n${at}.md`, DONE])) });
  for (let round = 0; round < rounds; round++) {
    const [finding] = await home.findings('finished-note');
    applyFix(home, finding, finding.fixes().find(isWanted));
  }
  expect(home.read('MEMORY.md').replace(LIST_ROW, '')).toBe('');
  expect(home.read('finished-work.md')).toContain(lines(3, (at) => `- [Note ${at}](n${at}.md)`));
  expect(await home.findings('orphan')).toEqual([]);
});
