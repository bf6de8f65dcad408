import { addTo } from './collections.ts';

export const baseNameOf = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** The path without the `./` and `../` that open it. */
export const withoutLeadingDots = (name: string): string => name.replace(/^(?:\.\.?\/)+/, '');

export const folderOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('/')));

/** Relative file paths with their folders, searchable by how they end. */
export class PathSet {
  readonly files: readonly string[];
  readonly #all = new Set<string>();
  readonly #byBaseName = new Map<string, string[]>();

  constructor(files: readonly string[]) {
    this.files = files;
    for (const file of files) {
      for (let name = file; name && !this.#all.has(name); name = folderOf(name)) {
        this.#all.add(name);
        addTo(this.#byBaseName, baseNameOf(name), name);
      }
    }
  }

  has(name: string): boolean {
    return this.#all.has(name);
  }

  /** The files and folders whose last segments are `tail`. */
  endingIn(tail: string): string[] {
    return (this.#byBaseName.get(baseNameOf(tail)) ?? []).filter((name) => name === tail || name.endsWith(`/${tail}`));
  }
}

export const hasExtension = (name: string): boolean => /[^/.]\.[a-zA-Z]\w{0,7}$/.test(name);
