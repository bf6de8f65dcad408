import type { Fix } from '../../actions/edit.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Context, type Draft, placeOf } from '../check.ts';
import { type Artifact, artifactsOf, textOf, untaggedContextsOf } from './artifacts.ts';

/** What the checks of artifacts all say of themselves. */
export const ARTIFACT_CHECK = {
  severities: ['error'],
  spares:
    'Untagged and malformed rows, and rows outside the first "Active Reasoning Artifacts" section of a `_context.md`.',
} as const;

export const IN_A_VAULT = 'The row stands under "Active Reasoning Artifacts" in a `_context.md`.';

/** A finding for each well-formed artifact for which `fault` has a message. */
export function artifactFaults(
  store: Store,
  { caveat }: Context,
  fault: (artifact: Artifact) => string | false,
  fix: (artifact: Artifact) => Fix | undefined,
): Draft[] {
  for (const note of untaggedContextsOf(store))
    caveat(`${store.nameOf(note)} has rows but no [D], [I], [E] or [S] artifacts`);
  return artifactsOf(store).flatMap((artifact) => {
    const message = !artifact.malformation && fault(artifact);
    const subject = textOf(artifact).replace(/^`([^`]*)`$/, '$1');
    return message ? { ...placeOf(artifact.note, artifact.row), subject, message, fixes: () => [fix(artifact)] } : [];
  });
}
