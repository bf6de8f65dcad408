import { editsInstructions } from '../../actions/fixes.ts';
import type { Activity, Use } from '../../agents/activity.ts';
import type { History } from '../../agents/sessions.ts';
import { standingAt } from '../../claims/standing.ts';
import { addTo, groupBy, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Day, dayOfTime, formatDay } from '../../memory/text/dates.ts';
import { squash } from '../../memory/text/lines.ts';
import { escapeRegExp } from '../../memory/text/words.ts';
import { type Check, type Context, type Draft, defineCheck, placeOf } from '../check.ts';
import { bansOf, type WrittenBan } from './bans.ts';
import { programOf } from './command-words.ts';
import { isPlainProse } from './credentials.ts';
import { asCode, commandLinesOf } from './habits.ts';
import { addToInstructions, historiesFor, whenSeen } from './suggestion.ts';

const LEAST_SESSIONS = 2;
const DOES_NOTHING = /^--(?:dry-run|help|version)$/;

interface Run {
  readonly words: readonly string[];
  readonly use: Use;
}

interface Rule {
  readonly note: Document;
  readonly ban: WrittenBan;
}

const nameOf = ({ ban }: Rule): string => ban.words.join(' ');

/** The program and the arguments that are no options. */
const stemOf = ([program = '', ...rest]: readonly string[]): string[] => [
  programOf(program),
  ...rest.filter((word) => !word.startsWith('-')),
];

/** `-rf` and `-r -f` are the same options. */
const optionsOf = (words: readonly string[]): string[] =>
  words.flatMap((word) => (/^-[A-Za-z]{1,3}$/.test(word) ? [...word.slice(1)] : word.startsWith('-') ? word : []));

/** Each command, under every start of its stem. */
async function runsByStem(activity: Activity, depth: number): Promise<Map<string, Run[]>> {
  const runs = new Map<string, Run[]>();
  for (const { use, commands } of await commandLinesOf(activity, LEAST_SESSIONS)) {
    for (const { words } of commands) {
      const stem = words.some((word) => DOES_NOTHING.test(word)) ? [] : stemOf(words).slice(0, depth);
      for (const at of stem.keys()) addTo(runs, stem.slice(0, at + 1).join(' '), { words, use });
    }
  }
  return runs;
}

/** The day of each session after `since` that broke the ban, unless its user named the command there. */
function breaches(rule: Rule, since: Day, { tools, prompts }: Activity, runs: ReadonlyMap<string, Run[]>): Day[] {
  const options = optionsOf(rule.ban.words);
  const commands = (runs.get(stemOf(rule.ban.words).join(' ')) ?? []).filter(({ words }) =>
    options.every((option) => optionsOf(words).includes(option)),
  );
  const uses = [tools.get(nameOf(rule)) ?? [], commands.map(({ use }) => use)].flat();
  const sessions = new Map(uses.flatMap(({ worked }) => [...worked].filter(([, day]) => day > since)));
  if (sessions.size < LEAST_SESSIONS) return [];
  const asksForIt = new RegExp(`(?<![\\w-])${escapeRegExp(nameOf(rule))}(?![\\w-])`);
  for (const { session, text } of prompts)
    if (sessions.has(session) && asksForIt.test(text) && !/never|n['’]t|\bnot\b|stop|again/i.test(text))
      sessions.delete(session);
  return [...sessions.values()];
}

function report(rule: Rule, days: readonly Day[], since: Day, history: History, isInstructed: boolean): Draft {
  const { note, ban } = rule;
  const { activity, instructionFile: file, denyRule } = history;
  const name = nameOf(rule);
  const denial = denyRule?.(activity.tools.has(name) ? { tool: name } : { words: ban.words });
  const sentence = squash(note.slice(ban.sentence));
  const entry = isPlainProse(sentence) ? sentence : `Never use ${asCode(name)}.`;
  return {
    ...placeOf(note, ban.sentence),
    subject: name,
    message: `This bans ${asCode(name)}, and ${history.agent} used it in ${days.length} later sessions.`,
    evidence: [
      `${isInstructed ? 'in the instructions' : 'written'} by ${formatDay(since)}, and broken ${whenSeen(days)}`,
      ...(denial ? [`to enforce it, put ${denial.rule} in ${denial.file}`] : []),
    ],
    rank: days.length,
    fixes: () => [file && !isInstructed && editsInstructions(addToInstructions(file, 'Copy it', entry), file)],
  };
}

const rulesIn = (notes: readonly Document[]): Rule[] =>
  notes.flatMap((note) => bansOf(note).map((ban) => ({ note, ban })));

async function ignoredIn(history: History, store: Store, context: Context<'state' | 'instructions'>): Promise<Draft[]> {
  const { commands, tools } = history.activity;
  if (commands.size + tools.size === 0) return [];
  const rules = rulesIn(store.documents).filter(({ note, ban }) => standingAt(store, note, ban.start) === 'live');
  if (rules.length === 0) return [];
  const runs = await runsByStem(history.activity, Math.max(...unique(rules.map(({ ban }) => ban.words.length))));
  const instructed = groupBy(rulesIn(context.instructions().map(({ document }) => document)), nameOf);
  return [...groupBy(rules, nameOf)].flatMap(([name, copies]) => {
    const dated = copies.map((rule) => ({ rule, day: context.state.ages().modifiedDay(rule.note) }));
    const oldest = dated.reduce((a, b) => (b.day < a.day ? b : a));
    // Once the ban is in the instructions, the agent gets a new chance.
    const inForce = instructed.get(name)?.[0]?.note;
    const since = Math.max(oldest.day, inForce ? dayOfTime(inForce.modifiedAt) : oldest.day);
    const days = breaches(oldest.rule, since, history.activity, runs);
    return days.length >= LEAST_SESSIONS ? [report(oldest.rule, days, since, history, inForce !== undefined)] : [];
  });
}

export const ignoredRule: Check = defineCheck({
  id: 'ignored-rule',
  title: 'Ignored rules',
  severities: ['warning'],
  needs: ['sessions', 'instructions', 'state'],
  finds: 'a remembered ban on a command or tool, which the agent ran in two or more later sessions',
  why: 'A note is read only when the agent thinks of it, so a ban that stands there alone protects little.',
  spares:
    'Bans with a condition, logs and finished notes, sessions up to the day of the note’s last change, calls that failed or were refused, and commands that you asked for.',
  fixes: 'Copy it to the instruction file. The evidence shows the deny rule that would enforce it.',
  example: {
    given: 'The agent ran `git push --force` in two later sessions.',
    flagged: 'Never run `git push --force`.',
    spared: 'Never run `git push --force` on a shared branch.',
  },
  async run(store, context) {
    const histories = await historiesFor(context);
    return (await Promise.all(histories.map((history) => ignoredIn(history, store, context)))).flat();
  },
});
