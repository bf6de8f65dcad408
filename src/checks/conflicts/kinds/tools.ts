import { perObject, unique } from '../../../memory/collections.ts';
import type { Config } from '../../../memory/config/config.ts';
import type { Document } from '../../../memory/document.ts';

import { escapeRegExp, wordsOrCharactersOf } from '../../../memory/text/words.ts';
import { frameOf, isBanned, type Mention, mentionsIn, namesToo, withCodeSpan } from '../mentions.ts';
import type { Kind, Position } from '../position.ts';
import { ENDS_NAME, FIRM, USE_BEFORE } from '../wording.ts';
import {
  ADD_COMMANDS,
  DROP_INS,
  EVERYDAY_WORDS,
  FAMILIES,
  type Family,
  NOT_PROJECT_WORK,
  PROGRAMS,
  SUBCOMMANDS,
} from './tool-families.ts';

const FOLDER = /(?:\.\/|[\w./]*bin\/)?/.source;
const RUNNER = /sudo|npx|bunx|python3? -m|\w+ (?:run|exec)/.source;
/** Ends the code before a program's name. Each repeated part ends in a space, so a path can be split in one way only. */
const COMMAND_START = new RegExp(`(?:^|[\`;|&$] ?)(?:\\w+=\\S+ |${FOLDER}(?:${RUNNER}) )*${FOLDER}$`);
const CHOICE_AFTER = /^ (?:only|is (?:the|our)|handles)\b/i;

const OTHER_CHOICES_AFTER = /^(?:,[^,.;:]{1,30}){1,3},? or /;

const STEM_LENGTH = 6;

const toolNamed = ({ text }: Mention): string => PROGRAMS.get(text.toLowerCase()) ?? text.toLowerCase();

const isCommand = ({ isCode, before, after }: Mention): boolean =>
  isCode ? COMMAND_START.test(before) && /^ [a-z./"'-]/.test(after) : SUBCOMMANDS.test(after);

function namesJob(mention: Mention, { job }: Family): boolean {
  const words = wordsOrCharactersOf(`${frameOf(mention)} ${mention.before} ${mention.after}`);
  return job.some((name) => words.some((word) => word.startsWith(name.slice(0, STEM_LENGTH))));
}

/** "The worker is started by cron, not npm" sets no tool against a rival. */
const onlyDescribes = ({ before }: Mention, { tools }: Family): boolean =>
  /[,(—] ?not $/.test(before) &&
  !wordsOrCharactersOf(before).some((word) => tools.includes(PROGRAMS.get(word) ?? word));

function roleOf(mention: Mention, family: Family): Position['role'] | undefined {
  const whole = withCodeSpan(mention);
  const isRun = isCommand(mention);
  const isBare = whole.text.replaceAll('`', '') === mention.text && mention.statement.block.kind !== 'code';
  if (isRun ? NOT_PROJECT_WORK.test(mention.after) : !isBare) return undefined;
  if (!mention.isCode && EVERYDAY_WORDS.includes(mention.text) && !namesJob(mention, family)) return undefined;
  // What comes from npm comes from its registry.
  if (!isRun && / from $/.test(mention.before)) return undefined;
  // In `npm`/`pnpm`/`uv` none is chosen.
  if (/`\/$/.test(whole.before) || /^\/`/.test(whole.after)) return isBanned(whole) ? 'bans' : undefined;
  const isNamed = isBare && ENDS_NAME.test(whole.after);
  // A ban on one of its commands is no ban on the tool.
  if (isBanned(whole)) return isNamed && !onlyDescribes(whole, family) ? 'bans' : undefined;
  if (OTHER_CHOICES_AFTER.test(whole.after)) return undefined;
  const isChosen = USE_BEFORE.test(whole.before) || namesJob(mention, family);
  if (isRun) return /^ (?:install|ci|add|sync|format|check)\b/.test(mention.after) ? 'demands' : 'uses';
  return (isNamed && isChosen) || CHOICE_AFTER.test(whole.after) ? 'demands' : undefined;
}

const readerFor = perObject((rivals: Config['rivals']) => {
  const families = [
    ...FAMILIES,
    ...rivals.map((tools) => ({ job: [], tools: tools.map((tool) => tool.toLowerCase()) })),
  ];
  const names = unique([...families.flatMap(({ tools }) => tools), ...PROGRAMS.keys()]);
  // With `\b` the names would also be tried at the end of each word.
  const pattern = new RegExp(`(?:^|\\W)(${names.map(escapeRegExp).join('|')})(?![\\w/:@-]|\\.\\w)`, 'gi');

  return perObject((document: Document): Position[] => {
    const mentions = mentionsIn(document, pattern).filter(({ before }) => !/[@._-]$/.test(before));
    return mentions.length > 0 ? families.flatMap((family) => positionsOn(family, mentions)) : [];
  });
});

/** A statement that also speaks well of the tool that is wanted, as in "where it says a, type b". */
const weighsBoth = ({ mention }: Position, wanted: string): boolean =>
  [wanted, ...[...PROGRAMS].flatMap(([program, tool]) => (tool === wanted ? program : []))].some((name) =>
    namesToo(mention, name),
  ) && !/\b(?:not|never|instead of|rather than)\b/i.test(mention.after);

function positionsOn(family: Family, all: readonly Mention[]): Position[] {
  const mentions = all.filter((mention) => family.tools.includes(toolNamed(mention)));
  // A file that also speaks of a rival without banning it has a use for both.
  const accepted = new Set(mentions.filter((mention) => !isBanned(withCodeSpan(mention))).map(toolNamed));
  return mentions.flatMap((mention): Position[] => {
    const [side, role] = [toolNamed(mention), roleOf(mention, family)];
    if (!role) return [];
    const isFirm = FIRM.test(withCodeSpan(mention).before);
    const isGeneral = isFirm && !isCommand(mention);

    const instead = role === 'bans' && accepted.size === 1 ? [...accepted][0] : undefined;
    const allows = (other: Position): boolean =>
      role === 'bans'
        ? instead !== undefined && weighsBoth(other, instead)
        : (!isGeneral && accepted.has(other.side)) || weighsBoth(other, side);
    const about = [...family.job, ...family.tools];
    return [{ mention, topic: family.tools.join(), side, role, about, allows, instead, isGeneral }];
  });
}

/** A package manager's command for another. Each has flags of its own, so one with flags is left to the user. */
function translate(command: string, to: string): string | undefined {
  const [, verb, ...args] = command.trim().split(/ +/);
  if (args.some((arg) => arg.startsWith('-') && arg !== '-D')) return undefined;
  if (verb === 'install' && args.length === 0) return `${to} install`;
  if (verb === 'run' && args.length === 1 && !/[./]/.test(args[0] ?? '')) return `${to} run ${args[0]}`;
  const adds = ['install', 'i', 'add'].includes(verb ?? '') && args.length > 0;
  return adds ? [to, ADD_COMMANDS.get(to), ...args].join(' ') : undefined;
}

/** One statement names a tool, or runs it, and the other bans it or chooses a rival. */
export const rivalTools: Kind = {
  rulingsIn: (document, { rivals }) => readerFor(rivals)(document).filter(({ role }) => role !== 'uses'),
  usesIn: (document, _, { rivals }) => readerFor(rivals)(document).filter(({ role }) => role === 'uses'),
  describe: ({ role, side }) => `${role === 'bans' ? 'bans' : 'uses'} ${side}`,
  correct(text, { side, mention, role }, other) {
    const to = other.role === 'bans' ? other.instead : other.side;
    if (!to || to === side || role === 'bans' || !mention.isCode) return undefined;
    const isDropIn = DROP_INS.includes(side) && DROP_INS.includes(to);
    if (!isDropIn && !(ADD_COMMANDS.has(side) && ADD_COMMANDS.has(to))) return undefined;
    const start = mention.statement.block.kind === 'code' ? '^|' : '';
    const commands = new RegExp(`(?<=${start}\`|&& |; )${side} [^\`&;|#\\r\\n]*[^\`&;|#\\s]`, 'g');
    const swap = (command: string): string | undefined =>
      isDropIn ? to + command.slice(side.length) : translate(command, to);
    return text.match(commands)?.every(swap)
      ? text.replace(commands, (command) => swap(command) ?? command)
      : undefined;
  },
};
