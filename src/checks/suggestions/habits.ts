import type { Activity, Use } from '../../agents/activity.ts';
import { perObject } from '../../memory/collections.ts';
import type { Day } from '../../memory/text/dates.ts';
import type { SimpleCommand } from '../../memory/text/shell.ts';

const LEAST_SESSIONS = 3;
/** Nobody reads more suggestions than this, and each costs a search of the whole store. */
const MAX_HABITS = 200;

/** How often one thing was used, over all the command lines that held it. */
export interface Habit {
  readonly sessions: Map<string, Day>;
  failures: number;
}

export function tally<H extends Habit>(habit: H, { worked, failures }: Use): void {
  for (const [session, day] of worked) habit.sessions.set(session, Math.max(day, habit.sessions.get(session) ?? day));
  habit.failures += failures;
}

/** The habits that were seen in enough sessions and pass a test, those of the most sessions first. */
export function commonest<H extends Habit>(
  habits: ReadonlyMap<string, H>,
  test: (habit: H, key: string) => boolean,
): [string, H][] {
  return [...habits]
    .filter(([key, habit]) => habit.sessions.size >= LEAST_SESSIONS && test(habit, key))
    .sort(([, a], [, b]) => b.sessions.size - a.sessions.size)
    .slice(0, MAX_HABITS);
}

export interface CommandLine {
  readonly use: Use;
  readonly commands: readonly SimpleCommand[];
}

const parsedLinesOf = perObject(async ({ commands }: Activity): Promise<CommandLine[]> => {
  const { commandsOf } = await import('../../memory/text/shell.ts');
  return [...commands].map(([line, use]) => ({ use, commands: commandsOf(line) }));
});

/** Each command line of the transcripts, parsed once. The parser is loaded only if there are enough sessions to matter. */
export async function commandLinesOf(activity: Activity, leastSessions = LEAST_SESSIONS): Promise<CommandLine[]> {
  const uses = [...activity.commands.values(), ...activity.files.values()];
  const sessions = new Set(uses.flatMap(({ worked }) => [...worked.keys()]));
  return sessions.size < leastSessions ? [] : parsedLinesOf(activity);
}

export const asCode = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
