import { expect } from 'vitest';
import { checkExample, checkTable } from '../support/check-table.ts';
import { inVault, vault } from '../support/vault.ts';

checkTable('artifact-number', {
  'the next free one': vault(
    '| | [E] a fix: b | settled | 2026-03-10 |\n| 7 | [E] a fix: c | settled | 2026-03-10 |',
    true,
    { fixed: { '_context.md': expect.stringContaining('| 8 | [E] a fix: b') } },
  ),
});

checkExample('artifact-number', inVault);
