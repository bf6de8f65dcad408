import { expect, test } from 'vitest';
import { checkExample, checkTable } from '../support/check-table.ts';
import { Home } from '../support/home.ts';
import { context, inVault, row, vault } from '../support/vault.ts';

checkTable('artifact-fix', {
  '"prefix:" is no fix': vault(row('[E] Wrong prefix: am'), true),
  'a fix': vault(row('[E] Crack — Fix: slower'), false),
});

checkExample('artifact-fix', inVault);

test('the report counts artifacts, and says when a table has none', async () => {
  const home = new Home({
    files: { 'vault/a/_context.md': context(row('[E] a fix: b')), 'vault/b/_context.md': context(row('D Fire')) },
  });
  home.variables.MEMENTO_VAULT_ROOT = `${home.path}/vault`;
  const { read, stores } = await home.report();
  expect(read.artifacts).toBe(1);
  expect(stores[0].notChecked).toEqual(['b/_context.md has rows but no [D], [I], [E] or [S] artifacts']);
});
