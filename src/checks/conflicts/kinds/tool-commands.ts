import { standsInCode } from '../../../memory/text/mask-code.ts';
import { applySplices, type Splice, spanOfMatch } from '../../../memory/text/spans.ts';
import { capitalise } from '../../../memory/text/words.ts';
import { isLight } from '../reading/lexicon.ts';
import { DROP_INS, PACKAGE_COMMANDS, SUBCOMMANDS } from '../tables/tools.ts';

/** What each package manager's command in a text does: "install", or the name of a script. */
export const packageTasksIn = (text: string): string[] =>
  [...text.matchAll(/(?<=`|&& )(?:npm|pnpm|yarn|bun) (?:run )?([\w:-]+)/g)].map(([, task = '']) =>
    /^(?:i|ci|add)$/.test(task) ? 'install' : task,
  );

/** A text with no prose is a line of a command block. */
const isCommandAt = (text: string, at: number): boolean =>
  standsInCode(text, at) || (!/`|[.!]$/.test(text) && /(?:^|&& |; )$/.test(text.slice(0, at)));

/** The arguments after a place in a command. In prose, they cannot be told from the rest of the sentence. */
function argumentsAt(text: string, start: number, end: number): string[] | undefined {
  const words = (/^[^`&|;]*/.exec(text.slice(end))?.[0] ?? '').trim().split(/\s+/).filter(Boolean);
  if (isCommandAt(text, start)) return words;
  const [next = ''] = words;
  return !/^[\w@-]/.test(next) || isLight(next) || /^(?:first|before|after|instead)\b/.test(next) ? [] : undefined;
}

/** Rewrites each match of a pattern, or none if one of them is in doubt. */
function rewriteAll(
  text: string,
  pattern: RegExp,
  rewrite: (match: RegExpExecArray, args: string[]) => string | undefined,
): string | undefined {
  const splices: Splice[] = [];
  for (const match of text.matchAll(pattern)) {
    const span = spanOfMatch(match);
    const args = argumentsAt(text, span.start, span.end);
    const rewritten = args && rewrite(match, args);
    if (rewritten === undefined) return undefined;
    splices.push({ ...span, text: rewritten });
  }
  return applySplices(text, splices);
}

function packageCommand(to: string, verb: string, args: readonly string[]): string | undefined {
  const words = PACKAGE_COMMANDS.get(to);
  // Each has flags of its own, and only Bun runs a file.
  if (args.some((arg) => arg.startsWith('-') && arg !== '-D')) return undefined;
  if (verb === 'run') return /[./]/.test(args[0] ?? '') ? undefined : 'run';
  if (verb === 'ci') return words?.frozen;
  if (verb === 'uninstall' || verb === 'remove') return words?.remove;
  if (['install', 'i', 'add'].includes(verb)) return args.length > 0 || verb === 'add' ? words?.add : words?.install;
  // A script is named with `run`, since `bun test` and `bun build` are not the project's scripts.
  return /^(?:test|build|start|dev|lint)$/.test(verb) && args.length === 0 ? `run ${verb}` : undefined;
}

const swapDropIn = (text: string, from: string, to: string, name: string): string =>
  text
    .replace(new RegExp(`(?<![\\w./-])${from}(?= ([a-z.-]+))`, 'g'), (word, next: string, at: number) =>
      isCommandAt(text, at) || SUBCOMMANDS.has(next) ? to : word,
    )
    .replace(new RegExp(`(?<![\\w-])${capitalise(from)}(?![\\w-]| [A-Z])`, 'g'), capitalise(name));

/** A text with one tool's commands written for another, or undefined where that is not certain. */
export function translateCommands(text: string, from: string, to: string, rule: string): string | undefined {
  const program = to === 'opentofu' ? 'tofu' : to;
  if (DROP_INS.some((names) => names.includes(from) && names.includes(program)))
    return swapDropIn(text, from, program, to);
  if (from === 'pip' && to === 'uv')
    return rewriteAll(text, /(-m )?\bpip3? install\b/g, ([, module], args) => {
      const namesPackages = !module && args.length > 0 && args.every((arg) => /^[\w<]/.test(arg));
      return namesPackages ? (rule.includes('uv add') ? 'uv add' : 'uv pip install') : undefined;
    });
  if (!PACKAGE_COMMANDS.has(from) || !PACKAGE_COMMANDS.has(to)) return undefined;
  return rewriteAll(text, new RegExp(`\\b${from} ([a-z]+)(?![\\w:-])`, 'g'), ([, verb = ''], args) => {
    const command = packageCommand(to, verb, args);
    return command && `${to} ${command}`;
  });
}
