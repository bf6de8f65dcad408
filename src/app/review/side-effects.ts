import { textsAfter } from '../../actions/place.ts';
import type { Finding } from '../../checks/check.ts';
import { CHECKS } from '../../checks/list.ts';
import { checkStore } from '../../checks/pipeline.ts';
import { correctionOf, type Located, overlaps } from '../../checks/review/corrections.ts';
import { cached, isPresent, unique } from '../../memory/collections.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { headlineOf } from '../reports/report.ts';
import type { Material, Scope } from './scope.ts';

/** What a few new words can break. */
const GUARDS = `secret broken-link dangling-wikilink stale-path dead-symbol dead-command stale-value stale-status
  frontmatter debris merge-marker table-columns index-size`.split(/\s+/);

export interface Correction {
  readonly places: readonly (Located & { readonly material: Material })[];
}

/** A finding on a whole sentence changes its key with any word of it, and is still the same finding. */
const kindOf = ({ check, file, subject, key, severity }: Finding): string =>
  `${severity === 'error'} ${subject.includes(' ') ? `${check.id} ${file}` : key}`;

/** The findings of `after` that `before` lacks: errors anywhere, and others on the lines that are new. */
export function newFindings(before: readonly Finding[], after: readonly Finding[], old: Store, next: Store): Finding[] {
  const isOnOldLine = ({ file, line }: Finding): boolean =>
    line === null || (old.at(file)?.text.includes(next.at(file)?.lineText(line) ?? '') ?? false);
  const known = new Map<string, number>();
  for (const kind of before.map(kindOf)) known.set(kind, (known.get(kind) ?? 0) + 1);
  return [...after.filter(isOnOldLine), ...after.filter((finding) => !isOnOldLine(finding))].filter((finding) => {
    const left = known.get(kindOf(finding)) ?? 0;
    known.set(kindOf(finding), left - 1);
    return left <= 0 && (finding.severity === 'error' || !isOnOldLine(finding));
  });
}

/** For each correction that would bring a new finding, that finding in words. Nothing is written. */
export async function sideEffectsOf<T extends Correction>(
  { workspace }: Scope,
  corrections: readonly T[],
): Promise<Map<T, string>> {
  const checks = CHECKS.filter(({ id }) => GUARDS.includes(id));
  const findingsOf = async (store: Store): Promise<readonly Finding[]> =>
    (await checkStore(workspace, store, checks)).findings;
  const present = new Map<Store, Promise<readonly Finding[]>>();
  const faults = new Map<T, string>();

  async function faultOf(places: Correction['places']): Promise<string | undefined> {
    if (places.some((one, at) => places.slice(0, at).some((other) => overlaps(one, other))))
      return 'two of its places overlap';
    let texts: Map<string, string>;
    try {
      texts = textsAfter(places.map(correctionOf).filter(isPresent));
    } catch {
      return 'two of its places adjoin; quote them as one';
    }
    for (const store of unique(places.map(({ material }) => material.store))) {
      const next = store.withTexts(new Map([...texts].filter(([file]) => store.at(file))));
      const before = await cached(present, store, () => findingsOf(store));
      const [finding] = newFindings(before, await findingsOf(next), store, next);
      if (finding)
        return `its replacement brings a new finding (${finding.check.id}): ${excerpt(headlineOf(finding), 200)}`;
    }
    return undefined;
  }

  // Most answers are sound, so all are tried at once, and only a group with a fault is halved.
  async function sift(group: readonly T[]): Promise<void> {
    const [first] = group;
    const fault = first && (await faultOf(group.flatMap(({ places }) => places)));
    if (!first || !fault) return;
    if (group.length === 1) return void faults.set(first, fault);
    await sift(group.slice(0, group.length >> 1));
    await sift(group.slice(group.length >> 1));
  }

  await sift(corrections);
  return faults;
}
