import { type Fix, needsValue } from '../actions/edit.ts';
import { groupBy, isPresent, once } from '../memory/collections.ts';
import type { Finding } from './check.ts';

/** The first fix that needs no words from the user and removes nothing. */
const readyFixOf = (finding: Finding): Fix | undefined =>
  finding.fixes().find((fix) => !needsValue(fix) && fix.kind !== 'remove');

function fixForAll(own: Fix, group: readonly Finding[], cause: string): Fix | undefined {
  const fixes = group
    .map(readyFixOf)
    .filter(isPresent)
    .filter(({ kind }) => kind === own.kind);
  if (fixes.length < 2) return undefined;
  return {
    kind: `${own.kind}-all`,
    title: `Correct all ${fixes.length} mentions: ${cause}`,
    safe: false,
    caution: own.caution,
    build: () => {
      const patches = fixes.map((fix) => fix.build(fix.input?.initial ?? ''));
      return {
        edits: patches.flatMap(({ edits }) => edits),
        requires: patches.flatMap(({ requires }) => requires ?? []),
        reaches: patches.flatMap(({ reaches }) => reaches ?? []),
      };
    },
  };
}

/** Only the first finding of a cause offers the fix for all of them, so that a report stays linear in size. */
export function withFixesForAll(findings: readonly Finding[]): Finding[] {
  const open = findings.filter(({ cause, isDismissed }) => cause !== undefined && !isDismissed);
  const groups = groupBy(open, ({ check, cause }) => `${check.id} ${cause}`).values();
  const ledBy = new Map([...groups].filter(({ length }) => length > 1).map((group) => [group[0], group]));
  return findings.map((finding) => {
    const group = ledBy.get(finding);
    if (!group) return finding;
    const fixes = once((): Fix[] => {
      const own = readyFixOf(finding);
      const all = own && fixForAll(own, group, finding.cause ?? '');
      return finding.fixes().flatMap((fix) => (fix === own && all ? [fix, all] : [fix]));
    });
    return { ...finding, fixes };
  });
}
