import { replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { spanOfMatch } from '../../memory/text/spans.ts';
import { type Check, defineCheck } from '../check.ts';
import { ARTIFACT_CHECK, artifactFaults, IN_A_VAULT } from './artifact-faults.ts';
import { type Artifact, textOf } from './artifacts.ts';
import { clauseFix } from './cell-fixes.ts';

function activationFault(artifact: Artifact, isStrict: boolean): string | false {
  if (artifact.tag !== 'S' || /\bactivation:/i.test(textOf(artifact))) return false;
  if (!/\bactivates when/i.test(textOf(artifact))) return 'The seed does not say what would activate it.';
  return (
    isStrict && 'Strict mode wants the literal "Activation:". Older vaults use "activates when", as this row does.'
  );
}

function activationFix(artifact: Artifact): Fix | undefined {
  const { note, cells } = artifact;
  const older = /\bactivates when/i.exec(textOf(artifact));
  if (!older) return clauseFix(artifact, 'Activation:', 'What would activate it');
  return editFix('reword', 'Write "Activation:"', () => [
    replace(note, spanOfMatch(older, cells.artifact?.start), 'Activation: when'),
  ]);
}

export const artifactActivation: Check = defineCheck({
  ...ARTIFACT_CHECK,
  id: 'artifact-activation',
  title: 'Seeds with no activation',
  finds:
    'a vault seed `[S]` with no "Activation:" or "activates when"; with `--strict` or `strictActivation`, only the first counts',
  why: 'A parked idea with no trigger is never picked up.',
  fixes: 'Asks for the activation, and appends it; in strict mode, rewords the older form.',
  needs: [],
  example: {
    given: IN_A_VAULT,
    flagged: '| 1 | [S] Teach a class | settled | 2026-03-10 |',
    spared: '| 1 | [S] Teach a class — Activation: five people ask | settled | 2026-03-10 |',
  },
  run: (store, context) =>
    artifactFaults(
      store,
      context,
      (artifact) => activationFault(artifact, context.config.strictActivation),
      activationFix,
    ),
});
