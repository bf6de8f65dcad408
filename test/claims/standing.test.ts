import { expect, test } from 'vitest';
import { standingAt } from '../../src/claims/standing.ts';
import { Home } from '../support/home.ts';

test.each([
  ['kiln.md', '# Kiln\n\nIt is HERE.', 'live'],
  ['audit-log.md', '# Audit log\n\nIt is HERE.', 'live'],
  ['review-rules.md', '# How to review a PR\n\nIt is HERE.', 'live'],
  ['kiln.md', '## Known fixes\n\nIt is HERE.', 'live'],
  ['feedback_approved.md', 'It is HERE.', 'live'],
  ['kiln-review-log.md', 'It is HERE.', 'log'],
  ['done.md', '# Potter’s Work Log (moved here)\n\nIt is HERE.', 'log'],
  ['status.md', '# Session status, 2026-01-10\n\nIt is HERE.', 'log'],
  ['feedback_lids.md', '---\ndescription: SUPERSEDED, see the rules\n---\nIt is HERE.', 'finished'],
  ['lid-verdict.md', 'It is HERE.', 'log'],
  ['kiln.md', '## Causes (the May investigation)\n\nIt is HERE.', 'log'],
  ['pr-41-review.md', 'It is HERE.', 'log'],
  ['lid_change_approved.md', 'It is HERE.', 'log'],
  ['kiln.md', '## Timer fixes (2026-03-03)\n\n### Cause\n\nIt is HERE.', 'log'],
  ['kiln.md', '## PR #41 review\n\nIt is HERE.', 'log'],
  ['kiln.md', 'Kilns.\n\n> Commit 4f9a2c1: it is HERE.', 'log'],
  ['kiln.md', 'Kilns.\n\nLids: PR #41 reviewed. It is HERE.', 'log'],
  ['kiln.md', '**Status: fixed.** The door shuts.\n\nIt is HERE.', 'finished'],
])('%s with %j is %s', async (name, text, standing) => {
  const workspace = await new Home({ notes: { [name]: `${text}\n` } }).workspace();
  const store = workspace.store(workspace.memoryLocations[0]);
  expect(standingAt(store, store.named(name), text.indexOf('HERE'))).toBe(standing);
});
