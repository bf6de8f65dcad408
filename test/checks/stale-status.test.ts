import { checkExample, checkTable, inNote, withHeader } from '../support/check-table.ts';

const MERGED = {
  repo: { 'a.ts': '' },
  setUp: (home) => home.git('commit', '-q', '--allow-empty', '-m', 'Add lockers (#41)'),
};

checkTable('stale-status', {
  'a row over a finished note': {
    notes: { 'a.md': withHeader('description: Gas kiln, all steps DONE') },
    index: '- [Gas kiln](a.md) — sketched, not built\n',
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- [Gas kiln](a.md) — Gas kiln, all steps DONE\n' },
  },
  'another part is done, or the word is an adjective': {
    notes: { 'a.md': 'Shelves DONE. The door waits.\n', 'b.md': 'Script DONE.\n' },
    index: '- [Kiln](a.md) — shelves in; door pending\n- [Orders](b.md) — how to list pending orders\n',
    finds: [],
  },
  'a state that a board does not have': {
    notes: { 'a.md': 'Cards have a ✅ badge, with no lamps.\n' },
    index: '- [Board](a.md) — three columns (no In Progress)\n',
    finds: [],
  },
  'a description behind its note': inNote(
    '---\ndescription: Kiln; chimney next\n---\nWalls stand.\n\nStep 3 DONE (chimney): it draws.',
    [2],
  ),
  'a name that is there, in a comment, or a stub': inNote(
    'There is no `coolDown` yet.\n\n`heatUp` is not implemented yet.\n\nNo `ventOut` yet.',
    [1],
    {
      repo: { 'a.ts': '// heatUp\nfunction coolDown() {}\n', 'b.rs': 'fn ventOut() { todo!() }\n' },
    },
  ),
  'a state at run time': inNote('A pot with no `coolDown` yet stays hot.', [], {
    repo: { 'a.ts': 'function coolDown() {}\n' },
  }),
  'a file that is committed': inNote('`a.ts` is not committed.\n\n`b.ts` is not committed.', [1], {
    repo: { 'a.ts': '' },
  }),
  'a pull request': inNote('Open PR: #41.\n\nLast week PR #41 is open, we wrote.', [1], MERGED),
});

checkExample('stale-status', (text) => ({ ...MERGED, notes: { 'a.md': text } }));
