import { expect } from 'vitest';
import { checkExample, checkTable } from '../support/check-table.ts';
import { ARCHIVE, archive, ENTRY, POINTER, pointers, RETIRED, registry, retired } from '../support/registry.ts';

checkTable('decision-frontmatter', {
  whole: { ...retired(pointers(POINTER), archive(ENTRY)), finds: [] },
  'a wrong key and missing ones': {
    ...retired(pointers(POINTER), archive(ENTRY), ['status: active # old']),
    finds: ['decisions/DEC-1.md', 'decisions/DEC-1.md', 'decisions/DEC-1.md', 'decisions/DEC-1.md:2'],
  },
  'a date in another form is not overwritten': {
    ...retired(pointers(POINTER), archive(ENTRY), [...RETIRED.slice(0, 3), 'archived_at: 5 April 2026']),
    finds: ['decisions/DEC-1.md:5'],
    fixed: { 'decisions/DEC-1.md': expect.stringContaining('archived_at: 2026-04-02 # was: 5 April 2026\n') },
  },
});

checkExample('decision-frontmatter', (text) =>
  registry(pointers(POINTER), { [ARCHIVE]: archive(ENTRY), 'decisions/DEC-1.md': text }),
);
