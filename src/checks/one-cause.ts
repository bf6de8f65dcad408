import { withoutOverlaps } from '../actions/batch.ts';
import { type Fix, needsValue } from '../actions/edit.ts';
import { groupBy, isPresent, once } from '../memory/collections.ts';
import type { Finding } from './check.ts';

/** Files that kept their names have one cause: the folders in which their paths differ. */
export function causeOfMove(from: string, to: string): string {
  const [old, now] = [from.split('/'), to.split('/')];
  const isRenamed = old.at(-1) !== now.at(-1);
  while (old.length > 1 && now.length > 1 && old.at(-1) === now.at(-1)) [old, now].forEach((parts) => void parts.pop());
  return `${old.join('/')} ${isRenamed ? 'is now' : 'moved to'} ${now.join('/')}`;
}

const TITLES: Readonly<Record<string, (count: number) => string>> = {
  retire: (count) => `Retire all ${count} rows`,
  unlink: (count) => `Drop all ${count} links, keeping their text`,
  restore: (count) => `Restore all ${count} notes`,
  mark: (count) => `Mark all ${count} mentions`,
};

/** The fix that can be made for many at once. One behind a rewording may be a guess, which a mark is not. */
const readyFixOf = (finding: Finding): Fix | undefined =>
  finding.fixes().find((fix, at) => !needsValue(fix) && fix.kind !== 'remove' && (at === 0 || fix.kind === 'mark'));

function fixForAll(own: Fix, group: readonly Finding[], cause: string): Fix | undefined {
  const fixes = group
    .map(readyFixOf)
    .filter(isPresent)
    .filter(({ kind }) => kind === own.kind);
  if (fixes.length < 2) return undefined;
  return {
    kind: `${own.kind}-all`,
    title: `${TITLES[own.kind]?.(fixes.length) ?? `Correct all ${fixes.length} mentions`}: ${cause}`,
    safe: false,
    caution: own.caution,
    build: () => {
      const { taken } = withoutOverlaps(fixes.map((fix) => ({ patch: fix.build(fix.input?.initial ?? '') })));
      return {
        edits: taken.flatMap(({ patch }) => patch.edits),
        requires: taken.flatMap(({ patch }) => patch.requires ?? []),
        reaches: taken.flatMap(({ patch }) => patch.reaches ?? []),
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
