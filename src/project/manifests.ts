import path from 'node:path';
import { cached, once, unique } from '../memory/collections.ts';
import { readTextIfAny } from '../memory/files.ts';
import { baseNameOf } from '../memory/path-set.ts';
import { isInside, realPath } from '../memory/paths.ts';
import { wholeLines } from '../memory/text/lines.ts';
import { BUILD_FOLDERS } from './file-kinds.ts';
import type { Commit } from './log.ts';
import { type Declared, MANIFEST_FORMATS, type ManifestFormat } from './manifest-formats.ts';
import type { Project } from './project.ts';

type Kind = keyof Declared;
type Entries = ReadonlyMap<string, string>;

/** One kind of declaration in one manifest. Undefined entries mean that it could not be read. */
export interface Manifest {
  readonly file: string;
  readonly entries: Entries | undefined;
}

/** One commit's change to a manifest. */
export interface Revision {
  readonly file: string;
  /** Undefined for a change that is not committed. */
  readonly commit: Commit | undefined;
  readonly before: Entries;
  readonly after: Entries;
}

const ANY_MANIFEST = new RegExp(MANIFEST_FORMATS.map(({ file }) => file.source).join('|'), 'i');

const TABLE_OF_KEYS = /(?:Cargo|pyproject)\.toml$/;

interface Source {
  readonly file: string;
  /** Only of a file that is slow to parse. */
  readonly words: ReadonlySet<string> | undefined;
  readonly entries: () => Entries | undefined;
}

const wordsIn = (text: string): string[] => text.match(/[a-z\d]+/g) ?? [];

const spellsOut = ({ words }: Source, key: string): boolean => !words || wordsIn(key).every((word) => words.has(word));

function formatOf(file: string, kind: Kind): ManifestFormat | undefined {
  const name = baseNameOf(file);
  if (BUILD_FOLDERS.test(file.replace(/^(?:bin|build)\//, ''))) return undefined;
  return MANIFEST_FORMATS.find((format) => format.declares.includes(kind) && format.file.test(name));
}

/** A number counts only from its start: 0.4 and 14 are no 4. */
function linesWith(word: string, text: string): string {
  let lines = '';
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (/[\d.]/.test(text[at - 1] ?? '')) continue;
    const line = wholeLines(text, { start: at, end: at + 1 });
    lines += text.slice(line.start, line.end);
    at = line.end - 1;
  }
  return lines;
}

const losesLineWith = (word: string, before: string, after: string): boolean =>
  ![linesWith(word, after), ''].includes(linesWith(word, before));

/** The project's manifests, today and through its history. */
export class Manifests {
  readonly #project: Project;
  readonly #sources = new Map<Kind, Promise<Source[]>>();
  readonly #texts = new Map<string, string | undefined>();
  readonly #parsed = new Map<string, Declared | undefined>();

  constructor(project: Project) {
    this.#project = project;
  }

  #read(format: ManifestFormat, text: string, kind: Kind): Entries | undefined {
    return cached(this.#parsed, text, () => {
      try {
        return format.read(text);
      } catch {
        return undefined;
      }
    })?.[kind];
  }

  readonly #names = once(async () =>
    (await this.#project.files()).files.filter((file) => ANY_MANIFEST.test(baseNameOf(file))),
  );

  #textOf(file: string): string | undefined {
    const { root } = this.#project;
    return cached(this.#texts, file, () => {
      const real = realPath(path.join(root, file));
      return isInside(root, real) ? readTextIfAny(real) : undefined;
    });
  }

  #sourcesOf(kind: Kind): Promise<Source[]> {
    return cached(this.#sources, kind, async () =>
      (await this.#names()).flatMap((file) => {
        const format = formatOf(file, kind);
        const text = format && this.#textOf(file);
        if (!format || text === undefined) return [];
        const words = TABLE_OF_KEYS.test(file)
          ? new Set(wordsIn(text.replace(/^[ \t]*#.*/gm, '').toLowerCase()))
          : undefined;
        return { file, words, entries: once(() => this.#read(format, text, kind)) };
      }),
    );
  }

  /** With a `key`, a TOML file that does not spell it out is left unparsed. */
  async today(kind: Kind, key = ''): Promise<Manifest[]> {
    const sources = (await this.#sourcesOf(kind)).filter((source) => spellsOut(source, key));
    return sources.map(({ file, entries }) => ({ file, entries: entries() }));
  }

  /** False for most words of a note, and told without parsing any TOML. */
  async mayDeclare(kind: Kind, key: string): Promise<boolean> {
    return (await this.#sourcesOf(kind)).some((one) => (one.words ? spellsOut(one, key) : one.entries()?.has(key)));
  }

  readonly #changes = once(async () =>
    ((await this.#project.history())?.log.changes ?? []).filter(({ from, to }) =>
      ANY_MANIFEST.test(baseNameOf(to ?? from ?? '')),
    ),
  );

  /** The changes to those manifests that `isWanted`, newest first, that touch a line with `word`. Each is parsed only when reached. */
  async revisions(
    kind: Kind,
    word: string,
    isWanted: (file: string) => boolean = () => true,
  ): Promise<Iterable<Revision>> {
    const changes = (await this.#changes()).flatMap((change) => {
      const file = change.to ?? change.from ?? '';
      const format = formatOf(file, kind);
      return format && isWanted(file) ? [{ ...change, file, format }] : [];
    });
    const { judgesChange } = this.#project;
    const [texts, today] = await Promise.all([
      this.#project.contentsOf(unique(changes.flatMap(({ before, after }) => [before, after]))),
      judgesChange ? this.today(kind) : [],
    ]);
    const entriesOf = (format: ManifestFormat, id: string): Entries =>
      this.#read(format, texts?.get(id) ?? '', kind) ?? new Map();
    return (function* (): Generator<Revision> {
      for (const { file, entries } of today) {
        const last = changes.find((change) => change.file === file);
        if (last && entries)
          yield { file, commit: undefined, before: entriesOf(last.format, last.after), after: entries };
      }
      for (const { file, format, commit, before, after } of changes) {
        if (losesLineWith(word, texts?.get(before) ?? '', texts?.get(after) ?? ''))
          yield { file, commit, before: entriesOf(format, before), after: entriesOf(format, after) };
      }
    })();
  }
}
