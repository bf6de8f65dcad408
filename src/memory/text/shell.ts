import type { Command, SyntaxNode } from 'unbash';
import { wordSet } from './words.ts';

/** Words that come before the program and do not change what it does. */
const WRAPPERS = wordSet('time timeout nohup nice exec');

export interface SimpleCommand {
  /** As written, without redirections and wrappers. */
  readonly text: string;
  /** Those set for this command alone, each as `NAME=value`. */
  readonly variables: readonly string[];
  /** With quotes removed. */
  readonly words: readonly string[];
  /** Where an earlier `cd` of the same line led. */
  readonly folder: string | undefined;
  /** It only filters another command's output, or reads its script from the line itself. */
  readonly isFed: boolean;
}

function leavesOf(node: SyntaxNode, isFed = false): { command: Command; isFed: boolean }[] {
  if (node.type === 'Command') return [{ command: node, isFed }];
  if (node.type === 'Statement' || node.type === 'Redirected') return leavesOf(node.command, isFed);
  if (node.type === 'Subshell' || node.type === 'BraceGroup') return leavesOf(node.body, isFed);
  if (node.type === 'Pipeline') return node.commands.flatMap((part, at) => leavesOf(part, isFed || at > 0));
  // What stands before `||` may have failed, and what stands after it may not have run.
  if (node.type === 'AndOr')
    return node.commands.flatMap((part, at) => (node.operators[at - 1] === '||' ? [] : leavesOf(part, isFed)));
  return node.type === 'Script' || node.type === 'CompoundList'
    ? node.commands.flatMap((part) => leavesOf(part, isFed))
    : [];
}

const CHANGES_FOLDER = /^(?:cd|chdir|Set-Location|Push-Location)$/i;
/** Stands in for a backslash while a line is parsed. */
const SEPARATOR = '\uE000';

/**
 * A simple PowerShell line differs from a POSIX one in its paths, its call operator and its way to continue a line. None of
 * those is good POSIX, so both kinds are read alike.
 */
const asPosix = (line: string): string =>
  line
    .replace(/\\(?=[\w.*])|(?<=\w\\[\w.-]{1,100})\\(?=["\s]|$)/g, SEPARATOR)
    .replace(/(?<=^|[;|] ?)& /g, '')
    .replace(/ `\r?\n/g, ' ');

const asWritten = (text: string): string => text.replaceAll(SEPARATOR, '\\');

function parsed(line: string): ReturnType<typeof leavesOf> {
  const { parse }: typeof import('unbash') = require('unbash');
  try {
    const script = parse(asPosix(line));
    return script.errors?.length ? [] : leavesOf(script);
  } catch {
    return [];
  }
}

/** The commands of a POSIX or PowerShell line, seen through `cd`, `&&`, pipes and redirections. Loops and conditions are passed over. */
export function commandsOf(line: string): SimpleCommand[] {
  let folder: string | undefined;
  return parsed(line).flatMap(({ command, isFed }) => {
    const all = command.name ? [command.name, ...command.args] : [];
    const start = all.findIndex(
      ({ text }, at) => !WRAPPERS.has(text) && !(at > 0 && /^(?:\d+[smh]?|-\w+)$/.test(text)),
    );
    const own = start < 0 ? [] : all.slice(start);
    const words = own.map((word) => asWritten(word.type === 'Word' ? word.value : word.text));
    if (CHANGES_FOLDER.test(words[0] ?? '')) folder = words.slice(1).at(-1);
    const variables = command.prefix.flatMap((part) => (part.type === 'Assignment' ? asWritten(part.text) : []));
    const call = /^["']/.test(own[0]?.text ?? '') && words[0]?.includes('\\') ? ['&'] : [];
    const text = [...variables, ...call, ...own.map((word) => asWritten(word.text))].join(' ');
    return words.length > 0
      ? [{ text, variables, words, folder, isFed: isFed || command.redirects.some(({ type }) => type !== 'Redirect') }]
      : [];
  });
}
