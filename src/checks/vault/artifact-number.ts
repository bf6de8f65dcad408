import { type Check, defineCheck } from '../check.ts';
import { ARTIFACT_CHECK, artifactFaults, IN_A_VAULT } from './artifact-faults.ts';
import { type Artifact, artifactsOf } from './artifacts.ts';
import { cellFix } from './cell-fixes.ts';

const nextNumber = ({ note }: Artifact, all: readonly Artifact[]): number =>
  all.reduce(
    (most, other) =>
      other.note === note ? Math.max(most, Number.parseInt(other.cells.number?.text ?? '', 10) || 0) : most,
    0,
  ) + 1;

export const artifactNumber: Check = defineCheck({
  ...ARTIFACT_CHECK,
  id: 'artifact-number',
  title: 'Artifacts with no number',
  finds: 'a vault artifact with an empty `#` cell',
  why: 'Other notes cannot refer to it.',
  fixes: 'The next free number.',
  needs: [],
  example: {
    given: IN_A_VAULT,
    flagged: '| | [E] Pots crack. Fix: dry longer | settled | 2026-03-10 |',
    spared: '| 1 | [E] Pots crack. Fix: dry longer | settled | 2026-03-10 |',
  },
  run: (store, context) =>
    artifactFaults(
      store,
      context,
      ({ cells }) => !cells.number?.text && 'It has no number.',
      (artifact) => cellFix(artifact, 'number', String(nextNumber(artifact, artifactsOf(store)))),
    ),
});
