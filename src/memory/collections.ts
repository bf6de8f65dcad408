/** The value kept under `key`, made on first use. */
export function cached<K, V>(cache: Map<K, V>, key: K, make: () => V): V {
  const kept = cache.get(key);
  if (kept !== undefined || cache.has(key)) return kept as V;
  const value = make();
  cache.set(key, value);
  return value;
}

export function once<V>(make: () => V): () => V {
  let kept: { value: V } | undefined;
  return () => {
    kept ??= { value: make() };
    return kept.value;
  };
}

/** Keeps a result for as long as its object lives. Documents and stores are immutable, so it never goes stale. */
export function perObject<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const cache = new WeakMap<K, V>();
  return (key) => {
    const kept = cache.get(key);
    if (kept !== undefined || cache.has(key)) return kept as V;
    const value = make(key);
    cache.set(key, value);
    return value;
  };
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const value of values) addTo(groups, keyOf(value), value);
  return groups;
}

export const unique = <V>(values: Iterable<V>): V[] => [...new Set(values)];

export const isPresent = <V>(value: V | undefined | null | false): value is V =>
  value !== undefined && value !== null && value !== false;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function countShared<V>(some: Iterable<V>, others: ReadonlySet<V>): number {
  let shared = 0;
  for (const value of some) if (others.has(value)) shared++;
  return shared;
}

/** Orders by code unit, so that results are the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As `flat` does, which is several times slower on long lists. */
export function flatten<V>(lists: readonly (readonly V[])[]): V[] {
  const all: V[] = [];
  for (const list of lists) list.forEach((value) => void all.push(value));
  return all;
}
