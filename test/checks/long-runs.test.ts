import { expect, test } from 'vitest';
import { applyFix, checkTable, inNote } from '../support/check-table.ts';
import { Home, times } from '../support/home.ts';

// On the texts of these tables, a pattern that can split a run in many ways would not come to an end.

checkTable('stale-path', {
  'beside many marks that are blanked': inNote(`Run ${'§'.repeat(60)} x \`pack.sh\`${'§'.repeat(60)} daily.`, [1], {
    deleted: ['pack.sh'],
  }),
});

checkTable('conflict', {
  'after a path with many steps': inNote(`Run \`${'/./bin/.'.repeat(40)}/ npm\`.\n\nRun \`npm install\`.`, [3], {
    rules: 'Always use pnpm, never npm.\n',
  }),
});

checkTable('orphan', {
  'a row that opens with many arrows': {
    notes: { 'a.md': 'Wedge it twice.\n', 'b.md': 'Fire it slowly.\n' },
    index: `- ${'→ '.repeat(2000)}0 [Clay](a.md)\n`,
    finds: ['b.md'],
  },
});

test('a fence of any length is judged', async () => {
  const fence = '~'.repeat(60_000);
  const home = new Home({ notes: { 'a.md': `${fence}\nwedge\n${fence}\n\n~~~\nfire\n` } });
  expect((await home.findings('debris')).map(({ line }) => line)).toEqual([5]);
});

test('on a crowded line every finding is listed, and the last get their fixes in turn', async () => {
  const renamed = Object.fromEntries(times(32, (at) => [`old/p${at}.sh`, `new/p${at}.sh`]));
  const text = `${times(32, (at) => `Run \`old/p${at}.sh\`.`).join(' ')}\n`;
  const home = new Home({ renamed, notes: { 'a.md': text } });
  const findings = await home.findings('stale-path');
  expect(findings.map(({ fixes }) => fixes().length > 0)).toEqual(times(32, (at) => at < 30));
  expect(findings.at(-1).evidence.at(-1)).toMatch(/once fewer findings stand on this line/);
  applyFix(home, findings[0], findings[0].fixes()[1]);
  expect((await home.findings('stale-path')).map(({ fixes }) => fixes().length > 0)).toEqual([true, true]);
});
