import type { Activity, Use } from '../../agents/activity.ts';
import { perObject } from '../../memory/collections.ts';
import type { Day } from '../../memory/text/dates.ts';
import type { SimpleCommand } from '../../memory/text/shell.ts';
import { LEAST_SESSIONS } from './suggestion.ts';

/** How often one thing was used, over all the command lines that held it. */
export interface Habit {
  readonly sessions: Map<string, Day>;
  failures: number;
}

export function tally<H extends Habit>(habit: H, { worked, failures }: Use): void {
  for (const [session, day] of worked) habit.sessions.set(session, Math.max(day, habit.sessions.get(session) ?? day));
  habit.failures += failures;
}

/** Each command line of the transcripts, parsed once. The parser is loaded only if there are enough sessions to matter. */
export const commandLinesOf = perObject(
  async ({ commands, files }: Activity): Promise<{ line: string; use: Use; commands: SimpleCommand[] }[]> => {
    const sessions = new Set([...commands.values(), ...files.values()].flatMap(({ worked }) => [...worked.keys()]));
    if (sessions.size < LEAST_SESSIONS) return [];
    const { commandsOf } = await import('../../memory/text/shell.ts');
    return [...commands].map(([line, use]) => ({ line, use, commands: commandsOf(line) }));
  },
);

export const asCode = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
