import { checkExample, checkTable } from '../support/check-table.ts';
import { becomes, context, inVault, vault } from '../support/vault.ts';

checkTable('artifact-date', {
  'what the cell said is kept': vault(
    '| 1 | [E] a fix: b | settled | soon |',
    true,
    becomes('| 1 | [E] a fix: b | settled | 2026-06-15 (soon) |'),
  ),
  'a date in another form': vault(
    '| 1 | [E] a fix: b | settled | 22/03/2026 |',
    true,
    becomes('| 1 | [E] a fix: b | settled | 2026-03-22 (22/03/2026) |'),
  ),
  'an ambiguous one is not guessed': vault(
    '| 1 | [E] a fix: b | settled | 10/03/2026 |',
    true,
    becomes('| 1 | [E] a fix: b | settled | 2026-06-15 (10/03/2026) |'),
  ),
  'columns in another order': {
    index: null,
    notes: {
      '_context.md': context('| 2026-03-10 | 1 | settled | [E] a fix: b |', '| Date | # | Priority | Artifact |'),
    },
    finds: [],
  },
});

checkExample('artifact-date', inVault);
