import matter from 'gray-matter';
import { expect, test } from 'vitest';
import { applyFix, checkExample, checkTable, inNote } from '../support/check-table.ts';
import { Home } from '../support/home.ts';

checkTable('frontmatter', {
  'in the archive it is advice': {
    notes: { '_archive/a.md': '---\nname: Lids, PR #12\n---\nText.\n' },
    finds: ['_archive/a.md:2'],
    severity: 'info',
  },
  'a colon that YAML rejects': inNote('---\ndescription: Cones: which to use\n---\nx', [2], {
    fixed: { 'a.md': '---\ndescription: "Cones: which to use"\n---\nx\n' },
  }),
  'an apostrophe within single quotes': inNote("---\ndescription: 'The kiln's cones'\n---\nx", [2], {
    fixed: { 'a.md': '---\ndescription: "The kiln\'s cones"\n---\nx\n' },
  }),
  'the first entry of a log': { notes: { 'logs/a.md': '---\nLearnings:\n- Cones: 6: or 7\n---\nx\n' }, finds: [] },
  'text lost at a hash': inNote('---\ndescription: Fixes #12 for good\n---\nx', [2], { severity: 'warning' }),
  'a closing number lost at a hash': inNote('---\nname: New lids (PR #12)\n---\nx', [2], { severity: 'info' }),
  'no header among headers': {
    notes: { 'a.md': '---\nname: a\n---\nx\n', 'b.md': '---\nname: b\n---\ny\n', 'c.md': 'z\n' },
    finds: ['c.md'],
    severity: 'info',
  },
  'a key twice': inNote('---\nname: a\nname: b\n---\nx', [3], { message: /twice/ }),
  'the same key at two levels': inNote('---\ntype: a\nmetadata:\n  type: b\n---\nx'),
  'unquoted globs': inNote('---\nglobs: *.ts,*.tsx\npaths:\n  - **/*.js\n---\nx'),
  'a header that is never closed': inNote('---\nname: a\n\nx', [1]),
  'a real comment': inNote('---\ntype: project # or user\n---\nx'),
});

checkExample('frontmatter');

test.each(['Cones: 6 # or 7', 'Fixes #12', '#1 rule', '*never* glaze', '"Cones" first', '[Done] on 2026-03-02'])(
  'once quoted, another parser reads %s whole, and the dates are as they were',
  async (text) => {
    const home = new Home({ notes: { 'a.md': `---\ndescription: ${text}\nmodified: "2026-03-02"\n---\nx\n` } });
    applyFix(home, (await home.findings('frontmatter'))[0]);
    expect(matter(home.read('a.md'), {}).data).toEqual({ description: text, modified: '2026-03-02' });
  },
);

test('in a memory bank’s subfolder it is advice', async () => {
  const home = new Home({ repo: { 'memory-bank/steps/fire.md': '---\ndescription: Cones: which to use\n---\nx\n' } });
  expect((await home.findings('frontmatter')).map(({ severity }) => severity)).toEqual(['info']);
});
