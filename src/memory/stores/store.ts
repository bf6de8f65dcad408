import path from 'node:path';
import { Document, type Unreadable } from '../document.ts';
import { relativeName } from '../paths.ts';
import { PLAIN_UTF8 } from '../text/encoding.ts';
import type { Budget, StoreRules } from './rules.ts';

/** Where a store is, known before any note is read. */
export interface StoreLocation {
  /** With symbolic links resolved. */
  readonly path: string;
  readonly project: string | undefined;
  /** The name of the agent that loads it, for people to read. */
  readonly agent?: string | undefined;
  readonly rules: StoreRules;
  /** Its agent keeps it for one project, apart from that project's files. */
  readonly isAutomatic?: true | undefined;
  /** Its agent's memory is turned off, so it is not loaded for now. */
  readonly isSwitchedOff?: boolean;
  /** For a store that is no longer loaded: the one that is, and a clause that says why. */
  readonly replacement?: (Pick<StoreLocation, 'path' | 'boundary'> & { readonly reason: string }) | undefined;
  /** Where the paths of several projects lead their agent to this store: those projects, and a sentence on what to do. */
  readonly sharing?: { readonly projects: readonly string[]; readonly wayOut: string } | undefined;
  /** Whether it belongs to the project that memtend was started in. */
  readonly isCurrent: boolean;
  /** For a store that a repository supplies: no write may lead out of these folders. */
  readonly boundary?: readonly string[] | undefined;
  /** It is no folder of notes, but the instruction files of the project at `path`. */
  readonly holdsInstructions?: true;
  /** When the user named files: report on these alone. */
  readonly focus?: readonly string[] | undefined;
}

export interface StoreContents {
  readonly documents: readonly Document[];
  readonly unreadable: readonly Unreadable[];
  /** Notes that the configuration ignores. They can be linked to, but are not judged. */
  readonly ignored: ReadonlySet<string>;
  /** Undefined where nothing is cut. */
  readonly budget: Budget | undefined;
}

export const isMarkdown = (name: string): boolean => /\.(?:md|markdown)$/i.test(name);

export const stemOfFile = (file: string): string => path.basename(file).replace(/\.(?:md|markdown)$/i, '');

/** A folder of notes as it was read. After an edit there is a new Store, which shares the untouched documents. */
export class Store implements StoreContents {
  readonly location: StoreLocation;
  readonly path: string;
  readonly documents: readonly Document[];
  readonly unreadable: readonly Unreadable[];
  readonly ignored: ReadonlySet<string>;
  readonly budget: Budget | undefined;
  /** Undefined where the agent knows no index. */
  readonly indexName: string | undefined;
  readonly index: Document | undefined;
  readonly #byName = new Map<string, Document>();

  constructor(location: StoreLocation, { documents, unreadable, ignored, budget }: StoreContents) {
    this.location = location;
    this.path = location.path;
    this.documents = documents;
    this.unreadable = unreadable;
    this.ignored = ignored;
    for (const document of documents) this.#byName.set(this.nameOf(document).normalize('NFC'), document);
    this.budget = budget;
    this.indexName = location.rules.indexName;
    this.index = this.indexName === undefined ? undefined : this.named(this.indexName);
  }

  /** The path inside the store, with forward slashes. */
  nameOf({ path: file }: { readonly path: string }): string {
    return relativeName(this.path, file);
  }

  named(name: string): Document | undefined {
    return this.#byName.get(name) ?? this.#byName.get(name.normalize('NFC'));
  }

  at(file: string): Document | undefined {
    return this.named(this.nameOf({ path: file }));
  }

  pathOf(name: string): string {
    return path.join(this.path, name);
  }

  /** Whether the agent keeps this note as a record of what was true once. */
  isLog(note: Document): boolean {
    return this.location.rules.logs?.test(this.nameOf(note)) ?? false;
  }

  /** For a file that must not be edited, a sentence on how to correct it. */
  readOnlyAdvice(file: string): string | undefined {
    return this.location.rules.readOnly?.find(({ names }) => names.test(this.nameOf({ path: file })))?.advice;
  }

  /** The store as it would be if these files had these texts. Nothing is written. */
  withTexts(texts: ReadonlyMap<string, string>): Store {
    const documents = this.documents.map((document) => {
      const text = texts.get(document.path);
      return text === undefined ? document : document.withText(text);
    });
    const created = [...texts].filter(([file]) => !this.at(file) && !this.nameOf({ path: file }).startsWith('..'));
    documents.push(...created.map(([file, text]) => new Document(file, { text, format: PLAIN_UTF8 }, 0)));
    return new Store(this.location, { ...this, documents });
  }
}
