import { isPresent, once, unique } from '../memory/collections.ts';
import { baseNameOf } from '../memory/path-set.ts';
import { excerpt } from '../memory/text/display.ts';
import { escapeRegExp, formatCount } from '../memory/text/words.ts';
import { type Answer, HOLDS, UNKNOWN } from './answer.ts';
import { batched } from './batched.ts';
import { declaredBy, definedBy, isLocal, numberGivenBy } from './definitions.ts';
import { DEFINING_PATHS, isShelving, TEST_FILE } from './file-kinds.ts';
import { cite } from './history.ts';
import { lastDefinitionOf } from './last-definition.ts';
import { MAX_PATCHES, readPatches } from './patches.ts';
import type { Project } from './project.ts';
import { findRemovals, type Removal } from './removals.ts';
import type { SourceLine } from './sources.ts';

/** A name on more lines than this is too common to have one definition. */
const MAX_LINES = 200;
/** Among more names than this, one is nearly sure to need the history. */
const FEW_NAMES = 20;

/** What the project's source says today, and what it said before. */
export class Code {
  readonly project: Project;

  constructor(project: Project) {
    this.project = project;
  }

  readonly #patches = once(async () => {
    const history = await this.project.history();
    return history && readPatches(this.project.rawGit, history.log);
  });

  readonly #removals = batched(async (names) => {
    const patches = await this.#patches();
    return patches && findRemovals(patches, names);
  });

  /** Settles once git is at work on the patches, where they are sure to be needed. */
  #gitIsBusy: Promise<unknown> = Promise.resolve();

  /** The search waits for that, so that git works meanwhile, and the names of every check are sought together. */
  async #linesWith(names: readonly string[], most?: number): Promise<Map<string, SourceLine[]>> {
    await this.#gitIsBusy;
    return this.project.linesWith(names, most);
  }

  /** A module or a component may be named by its file alone. */
  readonly #fileStems = once(async () => {
    const { files } = await this.project.files();
    return new Set(
      files
        .filter((file) => !/\.md$/i.test(file))
        .flatMap((file) => file.split('/').map((part) => baseNameOf(part).split('.')[0])),
    );
  });

  /** The files of a revision that define each name. */
  async #definedAt(revision: string | undefined, names: readonly string[]): Promise<Map<string, string>> {
    if (revision === undefined || names.length === 0) return new Map();
    const flags = ['-z', '-w', '-E', '-I', '--no-textconv', '--no-color', '--no-line-number', '--no-column'];
    // As one pattern, which git searches some twenty times faster than a pattern for each name.
    const pattern = names.map(escapeRegExp).join('|');
    const output = await this.project.git(['grep', ...flags, '-f', '-', revision, '--', ...DEFINING_PATHS], pattern);
    const lines = (output ?? '').split('\n').map((line) => line.slice(revision.length + 1).split('\0'));
    return new Map(lines.map(([file = '', text = '']) => [definedBy(text) ?? '', file]));
  }

  /** A file that left git because git was told to ignore it may live on, where it is not searched. */
  async #ignoredSince(removals: readonly Removal[]): Promise<Set<string>> {
    const history = await this.project.history();
    const suspects = removals.filter(({ hash }) => history?.changesIgnoreRules(hash));
    return this.project.ignoredAmong(suspects.map(({ file }) => file));
  }

  async #whyNotSearched(): Promise<string | undefined> {
    if (!(await this.#patches())?.isCutShort) return this.project.whyHistoryIsShort();
    return `names and values that left the code before its last ${formatCount(MAX_PATCHES)} changes are not judged`;
  }

  /** Whether the code still has each name. `acrossBranches` also asks the default branch. */
  async answerSymbols(names: readonly string[], acrossBranches: boolean): Promise<Map<string, Answer>> {
    const { project } = this;
    if (names.length > FEW_NAMES) {
      void this.#patches();
      this.#gitIsBusy = project.history();
    }
    const [used, stems] = await Promise.all([this.#linesWith(names), this.#fileStems()]);
    const missing = names.filter((name) => !used.has(name) && !stems.has(name));
    if (missing.length === 0) return new Map();
    const [removals, history] = await Promise.all([this.#removals(missing), project.history()]);
    const lasts = new Map([...(removals ?? [])].map(([name, all]) => [name, lastDefinitionOf(name, all)]));
    const gone = [...lasts.keys()];
    const elsewhere = await this.#definedAt(
      acrossBranches && gone.length > 0 ? await project.otherDefaultBranch() : undefined,
      gone,
    );
    const uncommitted = await this.#definedAt(project.judgesChange ? 'HEAD' : undefined, missing);
    const living = await project.linesWith([...lasts.values()].flatMap((last) => last?.successor ?? []));
    const ignored = await this.#ignoredSince([...lasts.values()].filter(isPresent));
    const unknown = { ...UNKNOWN, reason: await this.#whyNotSearched() };

    function answerTo(name: string): Answer {
      if (uncommitted.has(name))
        return {
          verdict: 'contradicted',
          message: `Removed from ${uncommitted.get(name)}, which is not committed yet.`,
          evidence: [],
        };
      const removal = lasts.get(name);
      const commit = removal && history?.commitOf(removal.hash);
      if (!removal || !commit || history?.changesSubmodules(commit)) return unknown;
      if (elsewhere.has(name)) return HOLDS;
      if (ignored.has(removal.file)) return UNKNOWN;
      const { successor } = removal;
      const correction = successor !== undefined && living.has(successor) ? successor : undefined;
      return {
        verdict: 'contradicted',
        message: correction
          ? `Renamed to ${correction} in ${commit.hash}${removal.isRewritten ? ', which also changed it' : ''}.`
          : `Removed from ${removal.file} in ${commit.hash}, and no longer anywhere in the code.`,
        evidence: [cite(commit, `took out: ${excerpt(removal.text.trim())}`)],
        correction,
        commit,
        mayBeForeign: removal.mayBeForeign,
        mayBeOther: removal.isRewritten || isShelving(name, correction ?? name),
      };
    }
    return new Map(missing.map((name) => [name, answerTo(name)]));
  }

  /** The line that declares each name, tests aside. */
  async declarationsOf(names: readonly string[]): Promise<Map<string, SourceLine | undefined>> {
    const lines = await this.#linesWith(names, MAX_LINES);
    const isOwn = (name: string, { file, text }: SourceLine): boolean =>
      !TEST_FILE.test(file) && declaredBy(text) === name && !isLocal(text);
    return new Map(names.map((name) => [name, lines.get(name)?.find((line) => isOwn(name, line))]));
  }

  /** Whether a constant or setting with one definition still has the value that it once had. */
  async answerValue(name: string, value: string): Promise<Answer> {
    const lines = (await this.#linesWith([name], MAX_LINES)).get(name) ?? [];
    const definitions = lines.filter(({ file, text }) => !TEST_FILE.test(file) && definedBy(text) === name);
    const numbers = definitions.map(({ text }) => numberGivenBy(text, name));
    const isClaimed = (number: string | undefined): boolean => Number(number) === Number(value);
    if (numbers.some(isClaimed)) return HOLDS;
    const [today, another] = unique(numbers.filter(isPresent));
    const definition = definitions[numbers.indexOf(today)];
    if (!definition || today === undefined || another !== undefined || lines.length >= MAX_LINES) return UNKNOWN;
    const [removals, history] = await Promise.all([this.#removals([name]), this.project.history()]);
    const removal = removals?.get(name)?.find(({ text }) => isClaimed(numberGivenBy(text, name)));
    const commit = removal && history?.commitOf(removal.hash);
    if (!commit) return { ...UNKNOWN, reason: await this.#whyNotSearched() };
    return {
      verdict: 'contradicted',
      message: `${name} was ${value} until ${commit.hash}, and is ${today} now.`,
      evidence: [
        `${definition.file}:${definition.line()}: ${excerpt(definition.text.trim())}`,
        cite(commit, `changed it from ${value}`),
      ],
      correction: today,
      commit,
    };
  }
}
