import { type Git, splitNul } from './git.ts';

/** What git ignores. All that is asked in one turn of the event loop goes into one call. */
export class Ignores {
  readonly #git: Git;
  readonly #isIgnored = new Map<string, boolean>();
  #batch: { readonly names: Set<string>; readonly done: Promise<void> } | undefined;

  constructor(git: Git) {
    this.#git = git;
  }

  async #ask(names: ReadonlySet<string>): Promise<void> {
    await new Promise(setImmediate);
    this.#batch = undefined;
    const input = [...names].map((name) => `./${name}\0./${name}/\0`).join('');
    const ignored = new Set(splitNul(await this.#git(['check-ignore', '-z', '--stdin', '--no-index'], input)));
    for (const name of names) this.#isIgnored.set(name, ignored.has(`./${name}`) || ignored.has(`./${name}/`));
  }

  async among(names: readonly string[]): Promise<Set<string>> {
    const fresh = names.filter((name) => !this.#isIgnored.has(name));
    if (fresh.length > 0) {
      const asked = this.#batch?.names ?? new Set<string>();
      this.#batch ??= { names: asked, done: this.#ask(asked) };
      for (const name of fresh) asked.add(name);
      await this.#batch.done;
    }
    return new Set(names.filter((name) => this.#isIgnored.get(name)));
  }
}
