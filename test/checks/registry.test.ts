import { expect } from 'vitest';
import { checkTable } from '../support/check-table.ts';
import { lines } from '../support/home.ts';

const ARCHIVE = 'archive/superseded-decisions.archive.md';
const GUIDE =
  '> **How agents read this.** Files keep their path; read both ends; follow the chain; use the archive skill.\n';
const table = (...rows) => `| ID | Topic |\n|---|---|\n${rows.join('\n')}\n`;
const decision = (...keys) => `---\n${keys.join('\n')}\n---\nText.\n`;
const registry = (index, notes = {}) => ({
  index: null,
  notes: { 'index.md': index, 'decisions/DEC-1.md': 'One.\n', 'decisions/DEC-2.md': 'Two.\n', ...notes },
});

const RETIRED = ['status: superseded', 'superseded_by: [DEC-2]', `archived_to: ${ARCHIVE}`, 'archived_at: 2026-04-02'];
const pointers = (...rows) =>
  `## Superseded (archived)\n\n${GUIDE}\n| Old | New | Chain | Date | Summary |\n|---|---|---|---|---|\n${rows.join('\n')}\n`;
const archive = (...rows) =>
  `## Superseded DEC entries\n\n| Old | New | Chain | Date | Why | Change | Notes |\n|---|---|---|---|---|---|---|\n${rows.join('\n')}\n`;
const [POINTER, ENTRY] = [
  '| DEC-1 | DEC-2 | — | 2026-04-02 | Gas |',
  '| DEC-1 | DEC-2 | — | 2026-04-02 | Wood | Gas | — |',
];
const retired = (index, entries, keys = RETIRED) =>
  registry(index, {
    [ARCHIVE]: entries,
    'decisions/DEC-1.md': decision(...keys),
    'decisions/DEC-2.md': decision('supersedes: [DEC-1]'),
  });

checkTable('table-columns', {
  'two rows glued together': {
    ...registry(table('| DEC-1 | a || DEC-2 | b |')),
    finds: ['index.md:3'],
    safe: false,
    fixed: { 'index.md': table('| DEC-1 | a |', '| DEC-2 | b |') },
  },
  'glued on one pipe': {
    ...registry(table('| DEC-1 | a | DEC-2 | b |')),
    finds: ['index.md:3'],
    fixed: { 'index.md': table('| DEC-1 | a |', '| DEC-2 | b |') },
  },
  'escaped pipes and code': { ...registry(table('| DEC-1 | a \\| b |', '| DEC-2 | `a | b` |')), finds: [] },
  'a short row in MEMORY.md': { index: table('| a |'), finds: ['MEMORY.md:3'] },
});

checkTable('archive-symmetry', {
  paired: { ...retired(pointers(POINTER), archive(ENTRY)), finds: [] },
  'no pointer': {
    ...retired(pointers(), archive(ENTRY)),
    finds: [`${ARCHIVE}:5`],
    fixed: { 'index.md': expect.stringContaining(POINTER) },
  },
  'no entry': { ...retired(pointers(POINTER), archive()), finds: ['index.md:7'] },
  'a repeat': { ...retired(pointers(POINTER), archive(ENTRY, ENTRY)), finds: [`${ARCHIVE}:6`] },
});

checkTable('decision-frontmatter', {
  whole: { ...retired(pointers(POINTER), archive(ENTRY)), finds: [] },
  'a wrong key and missing ones': {
    ...retired(pointers(POINTER), archive(ENTRY), ['status: active # old']),
    finds: ['decisions/DEC-1.md', 'decisions/DEC-1.md', 'decisions/DEC-1.md', 'decisions/DEC-1.md:2'],
  },
});

checkTable('decision-file', {
  'once for each id, matched whole': {
    ...registry(table('| DEC-10 | a |', '| DEC-1 | Amends DEC-10 |')),
    finds: ['index.md:3'],
  },
  'prose, reserved and logged ids': {
    ...registry(
      `${table('| DEC-3 | reserved (no file) |', '| DEC-4 | a |', '| DEC-2026-04-18-01 | b |')}\nNext is DEC-9. DEC-4 is reserved-no-file.\n`,
      { 'decisions/_log.md': '### DEC-2026-04-18-01 — b\n' },
    ),
    finds: [],
  },
  'reserved seating declares nothing': { ...registry(table('| DEC-3 | Reserved seating |')), finds: ['index.md:3'] },
});

checkTable('supersedes-backlink', {
  'one side only': {
    ...registry('x\n', {
      'decisions/DEC-1.md': decision('superseded_by: DEC-2'),
      'decisions/DEC-2.md': decision('supersedes: null'),
    }),
    finds: ['decisions/DEC-2.md:2'],
    fixed: { 'decisions/DEC-2.md': decision('supersedes: [DEC-1]') },
  },
});

checkTable('reading-guide', {
  none: { ...registry(`## Superseded\n${table('| DEC-1 | a |')}`), finds: ['index.md:1'] },
  'a point short': {
    ...registry(`## Superseded\n\n${GUIDE.replace('chain', 'trail')}`),
    finds: ['index.md:1'],
    message: /chain/,
  },
  'lower case': { ...registry('Nothing is superseded.\n'), finds: [] },
});

const STORY =
  'Wood was cheap when we began, but the neighbours complained of the smoke all through the second winter and the council agreed. Gas is dearer and much easier to control.';

checkTable('long-row', {
  'what stands nowhere goes to the log': {
    ...registry(table(`| DEC-1 | Fire with gas from now on, in both kilns. ${STORY} Amends DEC-2. |`)),
    finds: ['index.md:3'],
    safe: false,
    fixed: {
      'index.md': table('| DEC-1 | Fire with gas from now on, in both kilns. Amends DEC-2. |'),
      'decisions/_log.md': `# Decision log\n\n- DEC-1: ${STORY}\n`,
      'decisions/DEC-1.md': 'One.\n',
    },
  },
  'relations do not count': {
    ...registry(table(`| DEC-1 | ${STORY} Amends ${'DEC-2, '.repeat(9)}DEC-2. |`)),
    finds: [],
  },
});

checkTable('index-size', {
  'an oversized registry is compacted in place': {
    ...registry(
      `---\nupdated_at: 2026-04-02 (three rows mended)\n---\n## All\n\nOne. Two. Three goes.\n\n${table(lines(4, (at) => `| DEC-1 | Firing number ${at} of the year. ${`${STORY} `.repeat(60)}|`).trim())}`,
    ),
    finds: ['index.md'],
    clearsOnlyWithFirstFix: true,
    fixed: {
      'index.md': expect.stringMatching(/^---\nupdated_at: 2026-04-02\n---\n## All\n\nOne\. Two\.\n/),
      'decisions/_log.md': expect.stringMatching(/three rows mended[\s\S]*Three goes/),
    },
  },
});
