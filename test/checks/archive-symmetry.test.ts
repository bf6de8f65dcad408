import { expect } from 'vitest';
import { checkExample, checkTable } from '../support/check-table.ts';
import { ARCHIVE, archive, ENTRY, POINTER, pointers, retired } from '../support/registry.ts';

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

checkExample('archive-symmetry', (text) => retired(pointers(...new Set([POINTER, text.trim()])), archive(ENTRY)));
