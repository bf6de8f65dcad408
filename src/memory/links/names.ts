import { addTo, once, perObject, unique } from '../collections.ts';
import type { Document } from '../document.ts';
import { withoutTypePrefix } from '../stores/notes.ts';
import { type Store, stemOfFile } from '../stores/store.ts';
import { NearestNames } from '../text/nearest.ts';

const LEAST_LIKENESS = 0.55;

/** Two names have the same key when they are equal but for case or separators. */
export const spellingKey = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/\.(?:md|markdown)$/, '')
    .replace(/[-_\s]+/g, '-');

/** The same, but for a type prefix too. */
export const nameKey = (name: string): string =>
  /^[a-z0-9]+$/.test(name) ? name : spellingKey(name).replace(/(?<![^/])[^/]*$/, withoutTypePrefix);

/** Finds a store's notes by the names that people and agents call them. */
class NoteNames {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  #index(namesOf: (note: Document) => readonly (string | undefined)[]): Map<string, Document[]> {
    const byKey = new Map<string, Document[]>();
    for (const note of this.#store.documents) {
      for (const name of namesOf(note)) {
        const key = name && nameKey(name);
        if (key && byKey.get(key)?.at(-1) !== note) addTo(byKey, key, note);
      }
    }
    return byKey;
  }

  readonly #byPath = once(() => this.#index((note) => [this.#store.nameOf(note)]));

  readonly #byStem = once(() => this.#index((note) => [stemOfFile(note.path)]));

  readonly #byTitle = once(() =>
    this.#index(({ header, outline }) => [
      header?.text('name'),
      header?.text('title'),
      header?.text('id'),
      header?.text('key'),
      ...(header?.list('aliases') ?? []),
      outline.headings[0]?.text,
    ]),
  );

  readonly #nearest = once(() => new NearestNames(this.#byStem().keys()));

  /** The notes whose path in the store is `name`, but for case, separators or a type prefix. */
  atPathLike(name: string): Document[] {
    return this.#byPath().get(nameKey(name)) ?? [];
  }

  /** The same by file name alone, in any folder. */
  withStemLike(name: string): Document[] {
    return this.#byStem().get(nameKey(stemOfFile(name))) ?? [];
  }

  /** What `[[name]]` means: a path, a file name, or the name that a note gives itself. */
  calledBy(name: string): Document[] {
    return (
      [this.atPathLike(name), this.withStemLike(name)].find((notes) => notes.length > 0) ??
      this.#byTitle().get(nameKey(name)) ??
      []
    );
  }

  /** Candidates for a name that leads nowhere, best first. */
  similarTo(name: string): Document[] {
    const near = this.#nearest().to(nameKey(stemOfFile(name)), LEAST_LIKENESS);
    return unique([...this.calledBy(name), ...near.flatMap((key) => this.#byStem().get(key) ?? [])]);
  }
}

export const noteNames = perObject((store: Store) => new NoteNames(store));
