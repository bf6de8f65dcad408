import { expect, test } from 'vitest';
import { checkExample, checkTable } from '../support/check-table.ts';
import { Home, lines, times } from '../support/home.ts';

const inStore = (notes) =>
  Object.fromEntries(Object.entries(notes).map(([name, text]) => [`.claude/memory/${name}`, text]));
const useRepositoryStore = (home) => Object.assign(home, { store: `${home.project}/.claude/memory` });

checkTable('orphan', {
  'a note that nothing names': {
    notes: { 'a.md': 'a\n', 'lost.md': '---\nname: Clay\ndescription: Where clay is bought\n---\nx\n' },
    index: '* [A](a.md): first\n',
    finds: ['lost.md'],
    safe: false,
    fixed: { 'MEMORY.md': '* [A](a.md): first\n* [Clay](lost.md): Where clay is bought\n' },
  },
  'a row tells the topic, not the date': {
    notes: { 'a.md': 'a\n', 'lost.md': '# Clay\n\n**Date:** 2026-05-02\n\nWhere clay is bought.\n' },
    index: '- [A](a.md) — first\n',
    finds: ['lost.md'],
    fixed: { 'MEMORY.md': '- [A](a.md) — first\n- [Clay](lost.md) — Where clay is bought.\n' },
  },
  'named by a command or a skill of the project': {
    repo: {
      ...inStore({ 'MEMORY.md': 'Nothing.\n', 'cones.md': 'c\n', 'slips.md': 's\n', 'clay.md': 'c\n' }),
      '.claude/commands/fire.md': 'First read `.claude/memory/cones.md`.\n',
      '.claude/skills/mix/SKILL.md': 'Ratios are in .claude/memory/slips.md.\n',
    },
    setUp: useRepositoryStore,
    finds: ['clay.md'],
  },
  'named by a document of the project that the index points to': {
    repo: {
      ...inStore({ 'MEMORY.md': 'All notes are listed in `docs/map.md`.\n', 'cones.md': 'c\n', 'clay.md': 'c\n' }),
      'docs/map.md': '## Notes\n\n- `cones.md`\n',
      'docs/other.md': '## memory/\n\n- `clay.md`\n',
    },
    setUp: useRepositoryStore,
    finds: ['clay.md'],
  },
  'a guide for people': {
    notes: { 'RESTORE.md': 'Copy this folder back.\n', 'setup.md': 'r\n' },
    index: 'Nothing.\n',
    finds: ['setup.md'],
  },
  'named bare, by stem, by glob or through a sub-index': {
    notes: { 'a.md': '[d](d/e.md)\n', 'b_c.md': 'b\n', 'run-1.md': 'r\n', 'd/e.md': 'e\n' },
    index: '- a.md\n- `b_c`\n- `run-*.md`\n',
    finds: [],
  },
  'a row in a comment names nothing': {
    notes: { 'old_b.md': 'b\n' },
    index: 'Nothing.\n\n<!-- - [B](old_b.md) -->\n',
    finds: ['old_b.md'],
  },
  'READMEs, archives and logs': {
    notes: { 'README.md': 'r\n', 'archive/a.md': 'a\n', 'drafts/b.md': 'b\n', '2026-01-02.md': 'd\n' },
    index: 'Nothing.\n',
    finds: [],
  },
  'a store with no index': { notes: { 'a.md': 'a\n' }, index: null, finds: [] },
  'a range of globs': {
    notes: { 'w4-mugs.md': 'm\n', 'w12-jugs.md': 'j\n' },
    index: 'Old weeks: `w1-*`…`w9-*`\n',
    finds: ['w12-jugs.md'],
  },
  'named by an instruction file, and what that note names': {
    rules: 'Read `.claude/memory/traps.md` first, then docs/clay.md.\n',
    repo: inStore({ 'MEMORY.md': 'Nothing.\n', 'traps.md': '[[more]]\n', 'more.md': 'm\n', 'clay.md': 'c\n' }),
    setUp: useRepositoryStore,
    finds: ['clay.md'],
  },
  'named bare by a rule about memory': {
    rules: 'Read `brain.md` from the memory first.\n\nKeep clay.md short.\n',
    notes: { 'brain.md': 'b\n', 'clay.md': 'c\n' },
    index: 'Nothing.\n',
    finds: ['clay.md'],
  },
  'taken off the index by a commit': {
    repo: inStore({ 'MEMORY.md': '- [A](a.md)\n- [B](b.md)\n', 'a.md': 'a\n', 'b.md': 'b\n' }),
    setUp: (home) => useRepositoryStore(home).commit(inStore({ 'MEMORY.md': '- [A](a.md)\n' })),
    finds: ['b.md'],
    severity: 'info',
  },
  'taken off an index that git is told not to compare': {
    repo: {
      '.gitattributes': '*.md -diff\n',
      ...inStore({ 'MEMORY.md': '- [A](a.md)\n- [B](b.md)\n', 'a.md': 'a\n', 'b.md': 'b\n' }),
    },
    setUp: (home) => useRepositoryStore(home).commit(inStore({ 'MEMORY.md': '- [A](a.md)\n' })),
    finds: ['b.md'],
    severity: 'info',
  },
  'taken off an index that has changed hundreds of times since': {
    repo: inStore({ 'MEMORY.md': '- [A](a.md)\n- [B](b.md)\n', 'a.md': 'a\n', 'b.md': 'b\n' }),
    setUp(home) {
      useRepositoryStore(home);
      times(205, (at) => home.commit(inStore({ 'MEMORY.md': `- [A](a.md) — take ${at}\n` })));
    },
    finds: ['b.md'],
    severity: 'info',
  },
  'a finished note goes on the list of finished work': {
    notes: { 'move.md': '---\ndescription: Move to the new studio (DONE)\n---\nx\n' },
    index: '- The wheel needs oil.\n',
    finds: ['move.md'],
    severity: 'info',
    fixed: { 'finished-work.md': expect.stringContaining('- [Move](move.md)') },
  },
  'a subfolder that the index never lists is one finding': {
    notes: Object.fromEntries(times(6, (at) => [`wiki/clay/n${at}.md`, `Clay ${at}.\n`])),
    index: '- The wheel needs oil.\n',
    finds: ['wiki/clay/n0.md'],
    severity: 'info',
    fixed: { 'MEMORY.md': expect.stringContaining('- [Wiki](wiki/) — ') },
  },
  'a note that was merged': {
    notes: { 'a.md': 'a\n', 'b.md': '# B\n\nMerged into [A](a.md).\n' },
    index: '- [A](a.md)\n',
    finds: [],
  },
  'a first row does not join a list of bans': {
    notes: { 'a.md': 'Clay is wet.\n' },
    index: '# Studio\n\n## Never\n- Open a hot kiln\n',
    finds: ['a.md'],
    fixed: { 'MEMORY.md': '# Studio\n- [A](a.md) — Clay is wet.\n\n## Never\n- Open a hot kiln\n' },
  },
  'nor does a row join the retired ones': {
    notes: { 'a.md': 'Clay is wet.\n', 'b.md': 'b\n', 'c.md': 'c\n' },
    index: '- [B](b.md)\n\n## Deprecated\n- [C](c.md)\n',
    finds: ['a.md'],
    fixed: { 'MEMORY.md': '- [B](b.md)\n- [A](a.md) — Clay is wet.\n\n## Deprecated\n- [C](c.md)\n' },
  },
});

checkExample('orphan', (index) => ({ index, notes: { 'firing-4.md': 'Cone six.\n' } }));

test('rows are offered only as far as they fit before the load cut', async () => {
  const home = new Home({ index: lines(199, (at) => `- fact ${at}`), notes: { 'a.md': 'a\n', 'b.md': 'b\n' } });
  const [first, second] = await home.findings('orphan');
  expect([first.fixes().length, second.fixes().length]).toEqual([1, 0]);
  expect(second.message).toMatch(/no room/);
});
