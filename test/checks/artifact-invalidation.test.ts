import { checkExample, checkTable } from '../support/check-table.ts';
import { becomes, inVault, row, vault } from '../support/vault.ts';

checkTable('artifact-invalidation', {
  'appended inside the code span': vault(
    row('`[D] Fire on Fridays`'),
    true,
    becomes(row('`[D] Fire on Fridays — invalidates if the kiln is sold`')),
  ),
  'a typed pipe does not split the row': vault(row('[I] Studies if any agree'), true, {
    value: 'invalidates if a | b',
    ...becomes(row('[I] Studies if any agree — invalidates if a \\| b')),
  }),
  'any of the three forms': vault(row('[D] Fire — DIES IF wet'), false),
});

checkExample('artifact-invalidation', inVault);
