import path from 'node:path';
import { isRecord } from '../../memory/collections.ts';
import type { Environment } from '../../memory/environment.ts';
import { readObjectIfAny } from '../../memory/files.ts';
import { readStateFile } from '../../memory/state/state-file.ts';
import { digest } from '../../memory/text/hash.ts';
import { attempt, writeStateFile } from './durable.ts';
import { withLock } from './lock.ts';

const VERSION = 1;
const KEPT_CONVERSATIONS = 50;
const KEPT_MS = 3_600_000;

/** The ids of the findings that each conversation has heard of, the latest conversation last. */
type Told = Readonly<Record<string, readonly string[]>>;

/** Up to `most` of the ids that a conversation has not heard of, which now count as told. If no record can be kept, they are told again. */
export function tellOnce(env: Environment, conversation: string, ids: readonly string[], most: number): string[] {
  const file = path.join(env.stateDir, 'hook', 'told.json');
  const name = `c${digest(conversation).slice(0, 16)}`;
  let fresh = ids.slice(0, most);
  attempt(() =>
    withLock(env, () => {
      const stored = readStateFile<{ told: Told }>(file, VERSION, ({ told }) => isRecord(told));
      const { [name]: heard = [], ...others } = stored?.told ?? {};
      fresh = ids.filter((id) => !heard.includes(id)).slice(0, most);
      const kept = [...Object.entries(others), [name, [...heard, ...fresh]]].slice(-KEPT_CONVERSATIONS);
      if (fresh.length > 0) writeStateFile(file, { version: VERSION, told: Object.fromEntries(kept) });
    }),
  );
  return fresh;
}

/** What `work` gives for a store, worked out again only when `stamp` has changed or an hour has passed. */
export async function remembered<T>(
  env: Environment,
  { store, stamp }: { store: string; stamp: string },
  work: () => Promise<T[]>,
): Promise<T[]> {
  const file = path.join(env.stateDir, 'hook', `${digest(store).slice(0, 24)}.json`);
  const kept = readObjectIfAny(file);
  const isFresh = kept?.version === VERSION && kept.stamp === stamp && env.now() - Number(kept.time) < KEPT_MS;
  if (isFresh && Array.isArray(kept.result)) return kept.result;
  const result = await work();
  attempt(() => withLock(env, () => writeStateFile(file, { version: VERSION, stamp, time: env.now(), result })));
  return result;
}
