import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { capitalise } from '../../../memory/text/words.ts';
import { swapWord } from '../claim.ts';
import { maskCode } from '../reading/clauses.ts';
import { DROP_INS, PACKAGE_COMMANDS } from '../tables/tools.ts';

const PACKAGE_COMMAND =
  /\b(npm|pnpm|yarn|bun) (install|i|ci|add|uninstall|remove|run|test|build|start|dev|lint)\b( (?:-D|--save-dev))?( (?=[@\w<]))?/g;

function packageCommand(to: string, verb: string, hasOperand: boolean): string | undefined {
  const words = PACKAGE_COMMANDS[to];
  if (verb === 'run') return 'run';
  if (verb === 'ci') return words?.frozen;
  if (verb === 'uninstall' || verb === 'remove') return words?.remove;
  if (['install', 'i', 'add'].includes(verb)) return hasOperand || verb === 'add' ? words?.add : words?.install;
  // A script is named with `run`, since `bun test` and `bun build` are not the project's scripts.
  return `run ${verb}`;
}

/** What each package manager's command in a text does: "install", or the name of a script. */
export const packageTasksIn = (text: string): string[] =>
  [...text.matchAll(/(?<=`|&& )(?:npm|pnpm|yarn|bun) (?:run )?([\w:-]+)/g)].map(([, task = '']) =>
    /^(?:i|ci|add)$/.test(task) ? 'install' : task,
  );

/** A text with one tool's commands written for another, or undefined where that is not certain. */
export function translateCommands(text: string, from: string, to: string, rule: string): string | undefined {
  const names = DROP_INS.find((group) => group.includes(from));
  const dropIn = to === 'opentofu' ? 'tofu' : to;
  if (names?.includes(dropIn))
    return swapWord(
      capitalise(from),
      capitalise(to),
    )(text.replace(new RegExp(`(?<![\\w./-])${from}(?= [a-z.-])`, 'g'), dropIn));
  if (from === 'pip' && to === 'uv')
    return text.replace(/\bpip3? install (?=[\w<])/g, rule.includes('uv add') ? 'uv add ' : 'uv pip install ');
  if (!PACKAGE_COMMANDS[from] || !PACKAGE_COMMANDS[to]) return undefined;
  return text.replace(
    PACKAGE_COMMAND,
    (command, tool: string, verb: string, dev: string | undefined, gap: string | undefined, at: number) => {
      // In prose, the word after "npm install" is the rest of the sentence.
      const isInCode = maskCode(text)[at] === '§' || at === 0;
      const hasOperand =
        gap !== undefined && (isInCode || !STOP_WORDS.has(/^\w+/.exec(text.slice(at + command.length))?.[0] ?? ''));
      return tool === from ? `${to} ${packageCommand(to, verb, hasOperand)}${dev ? ' -D' : ''}${gap ?? ''}` : command;
    },
  );
}
