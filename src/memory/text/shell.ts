import { type Command, parse, type SyntaxNode } from 'unbash';
import { wordSet } from './words.ts';

/** Words that come before the program and do not change what it does. */
const WRAPPERS = wordSet('time timeout nohup nice exec');

export interface SimpleCommand {
  /** As written, without redirections and wrappers. */
  readonly text: string;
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

function parsed(line: string): ReturnType<typeof leavesOf> {
  try {
    const script = parse(line);
    return script.errors?.length ? [] : leavesOf(script);
  } catch {
    return [];
  }
}

/** The commands of a shell line, seen through `cd`, `&&`, pipes and redirections. Loops and conditions are passed over. */
export function commandsOf(line: string): SimpleCommand[] {
  let folder: string | undefined;
  return parsed(line).flatMap(({ command, isFed }) => {
    const all = command.name ? [command.name, ...command.args] : [];
    const start = all.findIndex(
      ({ text }, at) => !WRAPPERS.has(text) && !(at > 0 && /^(?:\d+[smh]?|-\w+)$/.test(text)),
    );
    const own = start < 0 ? [] : all.slice(start);
    const words = own.map((word) => (word.type === 'Word' ? word.value : word.text));
    if (words[0] === 'cd') folder = words[1];
    const variables = command.prefix.filter((part) => part.type === 'Assignment');
    const text = [...variables, ...own].map((word) => word.text).join(' ');
    return words.length > 0
      ? [{ text, words, folder, isFed: isFed || command.redirects.some(({ type }) => type !== 'Redirect') }]
      : [];
  });
}
