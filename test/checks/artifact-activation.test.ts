import { checkExample, checkTable } from '../support/check-table.ts';
import { becomes, inVault, row, vault } from '../support/vault.ts';

checkTable('artifact-activation', {
  none: vault(row('[S] Teach'), true),
  'the older form': vault(row('[S] Teach — activates when asked'), false),
  'the older form, strictly': vault(row('[S] Teach — activates when asked'), true, {
    config: { strictActivation: true },
    ...becomes(row('[S] Teach — Activation: when asked')),
  }),
  'the setting alone': vault(row('[S] Teach — activates when asked'), true, {
    files: { '.config/memtend/memtend.json': '{"strictActivation": true}' },
  }),
});

checkExample('artifact-activation', inVault);
