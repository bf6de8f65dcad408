import type { Environment } from '../../memory/environment.ts';
import { BASELINE_VERSION, outdatedBaselineFiles, readBaselineFile } from '../../memory/state/baseline.ts';
import { attempt, writeStateFile } from './durable.ts';
import { withLock } from './lock.ts';

function rewrite(file: string): void {
  const baseline = readBaselineFile(file);
  // The version goes first, where `outdatedBaselineFiles` looks for it.
  if (baseline) writeStateFile(file, Object.assign({ version: 0 }, baseline, { version: BASELINE_VERSION }));
}

/**
 * Rewrites the baselines that still hold secrets, those of stores that are never opened again included. One that cannot
 * be rewritten now is masked as it is read, and tried again on the next run.
 */
export function maskStoredBaselines(env: Environment): void {
  if (outdatedBaselineFiles(env).length === 0) return;
  attempt(() =>
    withLock(env, () => {
      for (const file of outdatedBaselineFiles(env)) attempt(() => rewrite(file));
    }),
  );
}
