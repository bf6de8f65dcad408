import path from 'node:path';
import { perObject } from '../memory/collections.ts';
import type { Document } from '../memory/document.ts';
import { commandsOf } from '../memory/text/shell.ts';
import type { Span } from '../memory/text/spans.ts';
import { escapeRegExp } from '../memory/text/words.ts';
import { FLAGS_WITH_FOLDER, FLAGS_WITH_VALUE, OWN_SUBCOMMANDS } from './command-words.ts';
import { shellLinesOf } from './statements.ts';

/** The name of a script, target, recipe or feature, in a command. */
export interface CommandClaim extends Span {
  readonly kind: 'script' | 'target' | 'recipe' | 'feature';
  readonly name: string;
  /** The command, as written. */
  readonly text: string;
  readonly folder: string | undefined;
  readonly mayBeProgram: boolean;
}

type Named = Pick<CommandClaim, 'kind' | 'name'> & Partial<Pick<CommandClaim, 'folder' | 'mayBeProgram'>>;

const RUNNER = /(?<![\w-])(?:npm|pnpm|yarn|bun|make|just|cargo) |--features/;
const PLAIN_NAME = /^[A-Za-z][\w:.-]*$/;
const MAX_COMMAND = 500;

/** The operands of a command, and the folder that one of its flags names. */
function operandsOf(words: readonly string[]): { operands: string[]; folder: string | undefined } {
  const operands: string[] = [];
  let folder: string | undefined;
  for (let at = 0; at < words.length && words[at] !== '--'; at++) {
    const [flag = '', value] = (words[at] ?? '').split('=');
    if (FLAGS_WITH_FOLDER.has(flag)) folder = value ?? words[++at];
    else if (FLAGS_WITH_VALUE.has(flag) && value === undefined) at++;
    else if (!flag.startsWith('-') && value === undefined) operands.push(flag);
  }
  return { operands, folder };
}

function scriptIn(runner: string, words: readonly string[]): Named[] {
  const { operands, folder } = operandsOf(words);
  const [first = '', second = ''] = operands;
  const isRun = first === 'run' || first === 'run-script';
  const isOwn =
    runner === 'npm'
      ? first !== 'test' && first !== 'start'
      : OWN_SUBCOMMANDS.has(first) || (runner === 'bun' && /^(?:test|build)$/.test(first));
  return !isRun && isOwn
    ? []
    : [{ kind: 'script', name: isRun ? second : first, folder, mayBeProgram: runner !== 'npm' }];
}

function namedBy([program = '', ...words]: readonly string[]): Named[] {
  if (/^(?:npm|pnpm|yarn|bun)$/.test(program)) return scriptIn(program, words);
  if (program === 'make') return operandsOf(words).operands.map((name) => ({ kind: 'target', name }));
  if (program === 'just')
    return operandsOf(words)
      .operands.slice(0, 1)
      .map((name) => ({ kind: 'recipe', name }));
  // The features of `cargo add` and `cargo install` are another crate's.
  const isOwnCrate = program === '--features' || (program === 'cargo' && !/^(?:add|install)$/.test(words[0] ?? ''));
  const features = /(?:^|\0)(?:--features|-F)[=\0]([^\0]+)/.exec([program, ...words].join('\0'))?.[1];
  return isOwnCrate && features ? features.split(/[, ]/).map((name) => ({ kind: 'feature', name })) : [];
}

function claimsIn(document: Document, span: Span): CommandClaim[] {
  const line = document.slice(span);
  if (line.length > MAX_COMMAND || !RUNNER.test(line)) return [];
  return commandsOf(line.replace(/^\$ /, '').replace(/\s+/g, ' ')).flatMap(({ text, words, folder: entered }) =>
    namedBy(words).flatMap(({ kind, name, folder = entered, mayBeProgram = false }) => {
      const from = Math.max(0, line.indexOf(text)) + (words[0]?.length ?? 0);
      const at = PLAIN_NAME.test(name)
        ? line.slice(from).search(new RegExp(`(?<![\\w:/-])${escapeRegExp(name)}(?![\\w:-])`))
        : -1;
      if (at < 0 || /^(?:[/~$]|\.\.)/.test(folder ?? '')) return [];
      const start = span.start + from + at;
      const inProject = folder && path.posix.normalize(folder).replace(/\/$/, '');
      return { start, end: start + name.length, kind, name, text, folder: inProject, mayBeProgram };
    }),
  );
}

export const commandClaimsOf = perObject((document: Document): CommandClaim[] => {
  const inline = document.outline.codeSpans.map(({ start, end }) => ({ start: start + 1, end: end - 1 }));
  // After a `cd` out of the project, the rest of a block is about another one.
  const lines = shellLinesOf(document).filter(
    ({ block, start }) =>
      !/^[^\w\r\n]*(?:cd +(?:[/~$]|\.\.)|git clone)/m.test(
        document.text.slice(Math.max(block.start, start - MAX_COMMAND), start),
      ),
  );
  return [...inline, ...lines].flatMap((span) => claimsIn(document, span));
});
