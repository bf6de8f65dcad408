import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { LoadedIndex } from '../../memory/stores/rules.ts';
import type { Store } from '../../memory/stores/store.ts';

/** An agent with no limit loads all of its index. */
export const measureIn = ({ budget }: Store, index: Document): LoadedIndex =>
  budget?.measure(index) ?? { lines: index.lineCount, characters: index.text.trim().length, cutLine: undefined };

export const indexSizeOf = perObject(
  (store: Store): LoadedIndex | undefined => store.index && measureIn(store, store.index),
);
