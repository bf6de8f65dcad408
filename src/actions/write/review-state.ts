import type { Environment } from '../../memory/environment.ts';
import { BASELINE_VERSION, type Baseline, baselineFile } from '../../memory/state/baseline.ts';
import { DISMISSALS_VERSION, type Dismissal, dismissalsFile, readDismissals } from '../../memory/state/dismissals.ts';
import { writeStateFile } from './durable.ts';
import { withLock } from './lock.ts';

/** Dismisses the findings with these keys, and restores those that are given no dismissal. */
export function setDismissals(env: Environment, changes: Readonly<Record<string, Dismissal | undefined>>): void {
  withLock(env, () => {
    const dismissed = { ...readDismissals(env), ...changes };
    writeStateFile(dismissalsFile(env), { version: DISMISSALS_VERSION, dismissed });
  });
}

export function saveBaselines(env: Environment, baselines: readonly Baseline[]): void {
  withLock(env, () => {
    for (const baseline of baselines)
      writeStateFile(baselineFile(env, baseline.store), { version: BASELINE_VERSION, ...baseline });
  });
}
