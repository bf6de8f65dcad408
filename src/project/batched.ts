/** Answers for many keys at once; undefined if they could not be had. A key with no answer is left out. */
export type Lookup<V> = (keys: Iterable<string>) => Promise<ReadonlyMap<string, V> | undefined>;

/** Puts all that is asked in one turn of the event loop into one question, and asks for no key twice. */
export function batched<V>(ask: (keys: string[]) => ReturnType<Lookup<V>>): Lookup<V> {
  const asked = new Map<string, ReturnType<Lookup<V>>>();
  let open: { readonly keys: string[]; readonly answers: ReturnType<Lookup<V>> } | undefined;

  async function askSoon(keys: string[]): ReturnType<Lookup<V>> {
    await new Promise(setImmediate);
    open = undefined;
    return ask(keys);
  }

  return async (keys) => {
    const wanted = [...keys];
    for (const key of wanted) {
      if (asked.has(key)) continue;
      const fresh: string[] = open?.keys ?? [];
      open ??= { keys: fresh, answers: askSoon(fresh) };
      fresh.push(key);
      asked.set(key, open.answers);
    }
    const found = new Map<string, V>();
    for (const key of wanted) {
      const answers = await asked.get(key);
      if (!answers) return undefined;
      if (answers.has(key)) found.set(key, answers.get(key) as V);
    }
    return found;
  };
}
