import path from 'node:path';
import { cached, once, perObject, unique } from '../../memory/collections.ts';
import { readNote } from '../../memory/files.ts';
import { hasExtension } from '../../memory/path-set.ts';
import { isInside, relativeName, withTilde } from '../../memory/paths.ts';
import type { Evidence, Quote } from '../../memory/state/proposals.ts';
import { excerpt } from '../../memory/text/display.ts';
import { lineStartsOf } from '../../memory/text/lines.ts';
import { Quotable, splitsWord } from '../../memory/text/quotes.ts';
import { findSecrets } from '../../memory/text/secrets.ts';
import type { Span } from '../../memory/text/spans.ts';
import { type CodeLine, codeLinesWith } from '../../project/code-lines.ts';
import type { Project } from '../../project/project.ts';

const SHOWN_LENGTH = 200;

/** What a piece of evidence shows, or else why it does not hold and how to mend it. */
export interface Testimony {
  readonly holds: boolean;
  readonly text: string;
}

const shows = (text: string): Testimony => ({ holds: true, text });
const fails = (text: string): Testimony => ({ holds: false, text });

const secretsIn = perObject(({ text }: Quotable) => findSecrets(text));

/** A quote that touches a secret counts as not found, so that no answer stores one, or guesses at one. */
export function placesOfQuote(quotable: Quotable, quote: string): Span[] {
  return quotable
    .find(quote)
    .filter(({ start, end }) => !secretsIn(quotable).some((one) => one.start < end && start < one.end));
}

function hasAsWords({ text }: CodeLine, sought: string): boolean {
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1))
    if (!splitsWord(text, at) && !splitsWord(text, at + sought.length)) return true;
  return false;
}

/** Checks evidence against one project. It is told of all the evidence first, so that git is asked once for each kind. */
export class Witness {
  readonly #project: Project | undefined;
  readonly #home: string;
  readonly #all: readonly Evidence[];
  readonly #texts = new Map<string, Quotable | undefined>();

  constructor(project: Project | undefined, home: string, all: readonly Evidence[]) {
    this.#project = project;
    this.#home = home;
    this.#all = all;
  }

  async examine(evidence: Evidence): Promise<Testimony> {
    if ('file' in evidence) return this.#quoted(evidence);
    const project = this.#project;
    if (!project) return fails('this memory has no project, so only a quote can be evidence');
    if ('commit' in evidence) return this.#committed(evidence.commit.toLowerCase());
    if ('absent' in evidence) return this.#absent(project, evidence.absent);
    return project.has(evidence.exists)
      ? shows(`${evidence.exists} exists`)
      : fails(`${evidence.exists} does not exist; give a path from the project's root`);
  }

  #read(file: string): Quotable | undefined {
    try {
      return new Quotable(readNote(file).text);
    } catch {
      return undefined;
    }
  }

  #quoted({ file, quote }: Quote): Testimony {
    const root = this.#project?.root;
    const name = root && isInside(root, file) ? relativeName(root, file) : withTilde(file, this.#home);
    const quotable = cached(this.#texts, file, () => this.#read(file));
    if (!quotable) return fails(`${name} is no text file of up to 4 MiB; for a folder, give "exists"`);
    const [span] = placesOfQuote(quotable, quote);
    if (!span) return fails(`${name} does not say "${excerpt(quote)}"; copy a short piece exactly, with no secret`);
    const line = lineStartsOf(quotable.text.slice(0, span.start + 1)).length;
    return shows(`${name}:${line}: ${excerpt(quote, SHOWN_LENGTH)}`);
  }

  readonly #commits = once(async (): Promise<string[]> => {
    const hashes = unique(this.#all.flatMap((one) => ('commit' in one ? `${one.commit}\n` : [])));
    const args = ['log', '--no-walk', '--ignore-missing', '--format=%H %cs: %s', '--stdin', '--'];
    return (await this.#project?.git(args, hashes.join('')))?.split('\n') ?? [];
  });

  async #committed(hash: string): Promise<Testimony> {
    const found = (await this.#commits()).find((line) => line.startsWith(hash));
    return found
      ? shows(`commit ${hash.slice(0, 7)}, ${excerpt(found.slice(found.indexOf(' ')), SHOWN_LENGTH)}`)
      : fails(`the project has no commit ${hash}`);
  }

  readonly #lines = once(async (): Promise<CodeLine[] | undefined> => {
    const sought = unique(this.#all.flatMap((one) => ('absent' in one ? one.absent : [])));
    return this.#project && codeLinesWith(this.#project, sought);
  });

  async #absent(project: Project, sought: string): Promise<Testimony> {
    const name = path.posix.normalize(sought).replace(/\/$/, '');
    const isPath = /^[^\s/]+\/\S*$/.test(sought) && (hasExtension(name) || sought.endsWith('/'));
    if (isPath || hasExtension(name)) {
      const [file] = isPath && project.has(name) ? [name] : (await project.files()).endingIn(name);
      if (file && project.has(file)) return fails(`${sought} is not absent: the project has ${file}`);
      if (isPath) return shows(`${sought} does not exist`);
    }
    const lines = await this.#lines();
    if (!lines) return fails('git could not search the code; give a quote instead');
    const hit = lines.find((line) => hasAsWords(line, sought));
    return hit
      ? fails(`"${sought}" is not absent: see ${hit.file}:${hit.line}`)
      : shows(`"${sought}" is nowhere in the code`);
  }
}
