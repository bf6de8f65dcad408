import type { Activity } from '../../agents/activity.ts';
import { cached, once } from '../../memory/collections.ts';
import type { Store } from '../../memory/stores/store.ts';
import type { SimpleCommand } from '../../memory/text/shell.ts';
import { wording } from '../../memory/text/words.ts';
import { type Check, type Context, defineCheck } from '../check.ts';
import { EVERYDAY_CMDLET, EVERYDAY_PROGRAMS, EVERYDAY_SUBCOMMANDS, programOf } from './command-words.ts';
import { isPlainCommand, isWordy } from './credentials.ts';
import { asCode, commandLinesOf, commonest, type Habit, tally } from './habits.ts';
import { knownDocuments, type Shelf, type Suggestion, suggest, whenSeen } from './suggestion.ts';

const MAX_LENGTH = 200;

const COMMANDS: Shelf = {
  title: 'Commands',
  description: 'Commands that are used often in this project',
  type: 'reference',
  names: /^(?:\w+[-_])?commands?$/i,
};

function isWorthKeeping({ text, variables, words }: SimpleCommand): boolean {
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
  return !isEveryday && !isEnquiry && !isThrowaway && isPlainCommand([...variables, ...words]);
}

/** Dismissals are stored under this text, with its two spaces after the variables. */
const identityOf = ({ variables, words }: SimpleCommand): string =>
  [variables.join(' '), words.join(' ')].filter(Boolean).join('  ');

async function commandsIn(activity: Activity, store: Store, context: Context<'instructions'>): Promise<Suggestion[]> {
  const habits = new Map<string, Habit & { command: SimpleCommand }>();
  for (const { use, commands } of await commandLinesOf(activity)) {
    for (const command of commands.filter(({ isFed }) => !isFed))
      tally(
        cached(habits, identityOf(command), () => ({ command, sessions: new Map(), failures: 0 })),
        use,
      );
  }
  const known = once(() =>
    knownDocuments(store, context)
      .map(({ text }) => wording(text))
      .join(''),
  );
  return commonest(
    habits,
    ({ sessions, failures, command }) => failures <= sessions.size * 2 && isWorthKeeping(command),
  )
    .filter(([, { command }]) => !known().includes(wording(command.words.join(' '))))
    .map(
      ([
        identity,
        {
          command: { text, folder = '' },
          sessions,
        },
      ]) => ({
        subject: text,
        identity,
        message: `It worked in ${sessions.size} sessions, and no memory or rule has it.`,
        evidence: [`run ${whenSeen([...sessions.values()])}`],
        sessions: sessions.size,
        entry: `Often run${/^\w(?!:)/.test(folder) && isWordy(folder) ? ` in ${asCode(folder)}` : ''}: ${asCode(text)}`,
      }),
    );
}

export const repeatedCommand: Check = defineCheck({
  id: 'repeated-command',
  title: 'Repeated commands',
  severities: ['info'],
  needs: ['sessions', 'instructions'],
  readsInstructions: true,
  finds: 'a command that worked in 3 or more recent sessions, and that no memory or rule holds',
  why: 'The agent works it out again in every session.',
  spares:
    'Everyday looking around (`ls`, `grep`, `git status`), commands that mostly fail, inline scripts, and any command with an argument that is not plainly a name, a path, an option or a small number, since it could be a password. A forked session counts once.',
  fixes:
    'Add it to the note that fits best, or to a new one. For an agent with no such memory, add it to its instruction file.',
  example: {
    given: 'The agent ran this in three sessions.',
    flagged: 'make seed FIXTURE=stoneware',
    spared: 'redis-cli -a stoneware flushdb',
  },
  run: (store, context) => suggest(store, context, COMMANDS, (activity) => commandsIn(activity, store, context)),
});
