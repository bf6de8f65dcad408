import { withoutOverlaps } from '../actions/batch.ts';
import type { Fix } from '../actions/edit.ts';
import { type StorePatch, whyOutOfBounds } from '../actions/write/apply.ts';
import type { Finding } from '../checks/check.ts';
import { isPresent, unique } from '../memory/collections.ts';
import { displayLine } from '../memory/text/display.ts';
import { plural } from '../memory/text/words.ts';

export interface SafeBatch {
  readonly title: string;
  readonly taken: readonly (StorePatch & { readonly finding: Finding; readonly fix: Fix })[];
  readonly heldBack: number;
  /** Why other safe fixes may not be written. */
  readonly refusals: readonly string[];
}

export const titleOfChange = ({ check }: Finding, fix: Fix): string => displayLine(`${fix.title} (${check.id})`);

/** The first fix of each finding, where that is safe, as one change. */
export function safeBatchOf(findings: readonly Finding[]): SafeBatch {
  const safe = findings.flatMap((finding) => {
    const [fix] = finding.fixes();
    return fix?.safe ? [{ finding, fix, store: finding.store, patch: fix.build('') }] : [];
  });
  const refusals = safe.map(whyOutOfBounds);
  const { taken, heldBack } = withoutOverlaps(safe.filter((_, at) => refusals[at] === undefined));
  return {
    title: plural(taken.length, 'safe fix', 'safe fixes'),
    taken,
    heldBack: heldBack.length,
    refusals: unique(refusals.filter(isPresent)),
  };
}
