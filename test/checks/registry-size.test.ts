import { expect } from 'vitest';
import { checkTable } from '../support/check-table.ts';
import { lines } from '../support/home.ts';
import { registry, table } from '../support/registry.ts';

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
