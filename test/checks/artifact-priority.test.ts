import { checkExample, checkTable } from '../support/check-table.ts';
import { inVault, vault } from '../support/vault.ts';

checkTable('artifact-priority', { empty: vault('| 1 | [E] a fix: b || 2026-03-10 |', true) });

checkExample('artifact-priority', inVault);
