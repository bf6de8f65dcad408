import type { Environment } from '../../memory/environment.ts';
import {
  markOf,
  PROPOSALS_VERSION,
  type Proposals,
  proposalsFile,
  readProposals,
} from '../../memory/state/proposals.ts';
import { decode } from '../../memory/text/encoding.ts';
import { writeStateFile } from './durable.ts';
import { withLock } from './lock.ts';
import type { Swap } from './swap.ts';

const write = (env: Environment, { reviewed, proposals }: Proposals): void =>
  writeStateFile(proposalsFile(env), { version: PROPOSALS_VERSION, reviewed, proposals });

export function updateProposals(env: Environment, update: (stored: Proposals) => Proposals): void {
  withLock(env, () => write(env, update(readProposals(env))));
}

/** An edit that the user confirmed, or its undo, calls for no new review. The caller holds the lock. */
export function keepReviewed(env: Environment, swaps: readonly Swap[]): void {
  const stored = readProposals(env);
  const marks = swaps.flatMap(({ path: file, from, to }) =>
    from && to && stored.reviewed[file] === markOf(decode(from).text) ? [[file, markOf(decode(to).text)]] : [],
  );
  if (marks.length > 0) write(env, { ...stored, reviewed: { ...stored.reviewed, ...Object.fromEntries(marks) } });
}
