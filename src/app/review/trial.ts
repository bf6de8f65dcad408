import { textsAfter } from '../../actions/place.ts';
import { checkStore } from '../../checks/pipeline.ts';
import { correctionOf } from '../../checks/review/corrections.ts';
import { cached, isPresent, unique } from '../../memory/collections.ts';
import { Refusal } from '../../memory/errors.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { type Checked, CLAIM_CHECKS, FORM_CHECKS, newFindings } from '../new-findings.ts';
import { headlineOf } from '../reports/report.ts';
import type { Scope } from './scope.ts';
import type { Candidate, VerifiedPlace } from './verify.ts';

/** Undefined if two of the corrections overlap. */
function correctedTexts(places: readonly VerifiedPlace[]): Map<string, string> | undefined {
  try {
    return textsAfter(places.map(correctionOf).filter(isPresent));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Makes the corrections in memory, and says of each that does harm what it would break. */
export async function tryOut({ workspace }: Scope, candidates: readonly Candidate[]): Promise<Map<Candidate, string>> {
  const check = (store: Store): Promise<Checked> => checkStore(workspace, store, [...FORM_CHECKS, ...CLAIM_CHECKS]);
  const present = new Map<Store, Promise<Checked>>();
  const faults = new Map<Candidate, string>();

  async function faultOf(places: readonly VerifiedPlace[]): Promise<string | undefined> {
    const texts = correctedTexts(places);
    if (!texts) return 'two of its places overlap; quote them as one';
    for (const store of unique(places.map(({ material }) => material.store))) {
      const after = await check(store.withTexts(new Map([...texts].filter(([file]) => store.at(file)))));
      const [brought] = newFindings(await cached(present, store, () => check(store)), after);
      if (brought)
        return `its replacement brings a finding (${brought.check.id}): ${excerpt(headlineOf(brought), 200)}`;
    }
    return undefined;
  }

  // Most answers are sound, so all are tried at once, and only a group with a fault is halved.
  async function sift(group: readonly Candidate[]): Promise<void> {
    const [first] = group;
    const fault = first && (await faultOf(group.flatMap(({ places }) => places)));
    if (!first || !fault) return;
    if (group.length === 1) return void faults.set(first, fault);
    await sift(group.slice(0, group.length >> 1));
    await sift(group.slice(group.length >> 1));
  }

  await sift(candidates);
  return faults;
}
