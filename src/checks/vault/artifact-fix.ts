import { type Check, defineCheck } from '../check.ts';
import { ARTIFACT_CHECK, artifactFaults, IN_A_VAULT } from './artifact-faults.ts';
import { textOf } from './artifacts.ts';
import { clauseFix } from './cell-fixes.ts';

export const artifactFix: Check = defineCheck({
  ...ARTIFACT_CHECK,
  id: 'artifact-fix',
  title: 'Errors with no fix',
  finds: 'a vault error `[E]` with no "fix:"',
  why: 'The next session meets the same error, and not its cure.',
  fixes: 'Asks for the fix, and appends it.',
  needs: [],
  example: {
    given: IN_A_VAULT,
    flagged: '| 1 | [E] Pots crack | settled | 2026-03-10 |',
    spared: '| 1 | [E] Pots crack. Fix: dry longer | settled | 2026-03-10 |',
  },
  run: (store, context) =>
    artifactFaults(
      store,
      context,
      (artifact) =>
        artifact.tag === 'E' && !/\bfix:/i.test(textOf(artifact)) && 'The error does not say how it was fixed.',
      (artifact) => clauseFix(artifact, 'fix:', 'The fix'),
    ),
});
