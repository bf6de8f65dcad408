import type { Environment } from '../../memory/environment.ts';
import { BASELINE_VERSION, type Baseline, baselineFile } from '../../memory/state/baseline.ts';
import { DISMISSALS_VERSION, type Dismissal, dismissalsFile, readDismissals } from '../../memory/state/dismissals.ts';
import { writeStateFile } from './durable.ts';
import { withLock } from './lock.ts';

/** Dismisses the finding with this key or, given no dismissal, restores it. */
export function setDismissal(env: Environment, key: string, dismissal: Dismissal | undefined): void {
  withLock(env, () => {
    const dismissed = { ...readDismissals(env), [key]: dismissal };
    writeStateFile(dismissalsFile(env), { version: DISMISSALS_VERSION, dismissed });
  });
}

export function saveBaselines(env: Environment, baselines: readonly Baseline[]): void {
  withLock(env, () => {
    for (const baseline of baselines)
      writeStateFile(baselineFile(env, baseline.store), { version: BASELINE_VERSION, ...baseline });
  });
}
