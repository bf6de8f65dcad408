import { type Check, defineCheck } from '../check.ts';
import { ARTIFACT_CHECK, artifactFaults, IN_A_VAULT } from './artifact-faults.ts';
import type { Tag } from './artifacts.ts';
import { cellFix } from './cell-fixes.ts';

const PRIORITIES: Readonly<Record<Tag, string>> = { D: 'settled', I: 'volatile', E: 'settled', S: 'volatile' };

export const artifactPriority: Check = defineCheck({
  ...ARTIFACT_CHECK,
  id: 'artifact-priority',
  title: 'Artifacts with no priority',
  finds: 'a vault artifact with an empty Priority cell',
  why: 'The priority decides what is dropped first when the table is full.',
  fixes: 'Proposes one by the kind of artifact.',
  needs: [],
  example: {
    given: IN_A_VAULT,
    flagged: '| 1 | [E] Pots crack. Fix: dry longer | | 2026-03-10 |',
    spared: '| 1 | [E] Pots crack. Fix: dry longer | settled | 2026-03-10 |',
  },
  run: (store, context) =>
    artifactFaults(
      store,
      context,
      ({ cells }) => !cells.priority?.text && 'It has no priority (critical, volatile, settled or noise).',
      (artifact) => cellFix(artifact, 'priority', PRIORITIES[artifact.tag]),
    ),
});
