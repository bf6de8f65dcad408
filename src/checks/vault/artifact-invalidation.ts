import { type Check, defineCheck } from '../check.ts';
import { ARTIFACT_CHECK, artifactFaults, IN_A_VAULT } from './artifact-faults.ts';
import { textOf } from './artifacts.ts';
import { clauseFix } from './cell-fixes.ts';

export const artifactInvalidation: Check = defineCheck({
  ...ARTIFACT_CHECK,
  id: 'artifact-invalidation',
  title: 'Artifacts that cannot expire',
  finds: 'a vault decision `[D]` or insight `[I]` with no "invalidates if", "invalidates when" or "dies if"',
  why: 'Nobody can tell when it has stopped being true.',
  fixes: 'Asks for the condition, and appends it.',
  needs: [],
  example: {
    given: IN_A_VAULT,
    flagged: '| 1 | [D] Fire on Fridays | settled | 2026-03-10 |',
    spared: '| 1 | [D] Fire on Fridays — invalidates if the market moves | settled | 2026-03-10 |',
  },
  run: (store, context) =>
    artifactFaults(
      store,
      context,
      (artifact) =>
        'DI'.includes(artifact.tag) &&
        !/\b(?:invalidates (?:if|when)|dies if)/i.test(textOf(artifact)) &&
        'It does not say what would invalidate it.',
      (artifact) => clauseFix(artifact, 'invalidates if', 'It invalidates if'),
    ),
});
