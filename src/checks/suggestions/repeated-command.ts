import { cached, once } from '../../memory/collections.ts';
import type { SimpleCommand } from '../../memory/text/shell.ts';
import { wording } from '../../memory/text/words.ts';
import { type Check, defineCheck } from '../check.ts';
import { EVERYDAY_CMDLET, EVERYDAY_PROGRAMS, EVERYDAY_SUBCOMMANDS, programOf } from './command-words.ts';
import { isPlainCommand, isWordy } from './credentials.ts';
import { asCode, commandLinesOf, type Habit, tally } from './habits.ts';
import { activityFor, knownDocuments, LEAST_SESSIONS, type Shelf, suggest, whenSeen } from './suggestion.ts';

const MAX_LENGTH = 200;

const COMMANDS: Shelf = {
  title: 'Commands',
  description: 'Commands that are used often in this project',
  type: 'reference',
  names: /^(?:\w+[-_])?commands?$/i,
};

function isWorthKeeping({ text, variables, words, isFed }: SimpleCommand): boolean {
  const program = programOf(words[0] ?? '');
  const subcommand = words.slice(1).find((word, at) => !word.startsWith('-') && words[at] !== '-C') ?? '';
  const isEveryday =
    EVERYDAY_PROGRAMS.has(program) ||
    EVERYDAY_CMDLET.test(program) ||
    /^\$(?:env:)?\w+(?:=|$)/.test(words[0] ?? '') ||
    (Object.hasOwn(EVERYDAY_SUBCOMMANDS, program) && EVERYDAY_SUBCOMMANDS[program]?.has(subcommand));
  const isEnquiry =
    words.some((word) => /^--(?:help|version)$/.test(word)) || (words.length === 2 && /^-[hvV]$/.test(words[1] ?? ''));
  const isThrowaway =
    text.length > MAX_LENGTH ||
    /\n|\/tmp\/|\\Temp\\|\$env:TEMP/.test(text) ||
    (/^(?:python|node|ruby|perl|bash|sh)/.test(program) && /^-[ce]$/.test(words[1] ?? ''));
  return !isFed && !isEveryday && !isEnquiry && !isThrowaway && isPlainCommand([...variables, ...words]);
}

export const repeatedCommand: Check = defineCheck({
  id: 'repeated-command',
  title: 'Repeated commands',
  severities: ['info'],
  needs: ['sessions', 'instructions'],
  finds: 'a command that worked in 3 or more recent sessions, and that no memory or rule holds',
  why: 'The agent works it out again in every session.',
  spares:
    'Everyday looking around (`ls`, `grep`, `git status`), commands that mostly fail, inline scripts, and any command with an argument that is not plainly a name, a path, an option or a small number, since it could be a password. A forked session counts once.',
  fixes: 'Add it to the note that fits best, or to a new one.',
  example: {
    given: 'The agent ran this in three sessions.',
    flagged: 'make seed FIXTURE=stoneware',
    spared: 'redis-cli -a stoneware flushdb',
  },
  async run(store, context) {
    const activity = await activityFor(context);
    const habits = new Map<string, Habit & { command: SimpleCommand }>();
    for (const { use, commands } of activity ? await commandLinesOf(activity) : []) {
      for (const command of commands.filter(isWorthKeeping)) {
        // Dismissals are stored under this key, double spaces and all.
        const key = [
          ...(command.variables.length > 0 ? [`${command.variables.join(' ')} `] : []),
          ...command.words,
        ].join(' ');
        tally(
          cached(habits, key, () => ({ command, sessions: new Map(), failures: 0 })),
          use,
        );
      }
    }
    const known = once(() =>
      knownDocuments(store, context)
        .map(({ text }) => wording(text))
        .join(''),
    );
    return [...habits]
      .filter(
        ([, { sessions, failures, command }]) =>
          sessions.size >= LEAST_SESSIONS &&
          failures <= sessions.size * 2 &&
          !known().includes(wording(command.words.join(' '))),
      )
      .map(([identity, { command, sessions }]) => {
        const { folder: entered = '' } = command;
        const folder = /^\w(?!:)/.test(entered) && isWordy(entered) ? ` in ${asCode(entered)}` : '';
        const message = `It worked in ${sessions.size} sessions, and no memory or rule has it.`;
        const evidence = [`run ${whenSeen([...sessions.values()])}`];
        return suggest(
          store,
          {
            subject: command.text,
            identity,
            message,
            evidence,
            sessions: sessions.size,
            entry: `Often run${folder}: ${asCode(command.text)}`,
          },
          COMMANDS,
        );
      });
  },
});
