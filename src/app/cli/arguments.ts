import { parseArgs } from 'node:util';
import { UserError } from '../../memory/errors.ts';
import { type Day, parseIsoDay } from '../../memory/text/dates.ts';
import { didYouMean } from '../../memory/text/nearest.ts';
import { COMMANDS, COMMON_FLAGS, type CommandName, FLAGS, type FlagName, usageOf } from './usage.ts';

type ValueOf<F> = F extends { multiple: true } ? string[] : F extends { type: 'string' } ? string : boolean;

export type Flags = { readonly [Name in FlagName]?: ValueOf<(typeof FLAGS)[Name]> };

export interface Arguments {
  readonly command: CommandName;
  readonly operands: readonly string[];
  readonly flags: Flags;
}

/** The parser's own errors are several lines long and name no near miss, so it runs loosely and the tokens are judged here. */
export function parseArguments(args: readonly string[]): Arguments {
  const { values, positionals, tokens } = parseArgs({
    args: [...args],
    options: FLAGS,
    allowPositionals: true,
    strict: false,
    tokens: true,
  });
  const [first = ''] = positionals;
  const isAfterDashes = tokens.find(({ kind }) => kind !== 'option')?.kind === 'option-terminator';
  const command = !isAfterDashes && Object.hasOwn(COMMANDS, first) ? (first as CommandName) : '';
  const operands = positionals.slice(command === '' ? 0 : 1);
  const allowed: readonly string[] = [...COMMANDS[command].flags, ...COMMON_FLAGS];
  const called = `memtend ${command}`.trim();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!allowed.includes(token.name)) {
      const near = didYouMean(
        token.rawName,
        allowed.map((name) => `--${name}`),
      );
      throw new UserError(
        `"${called}" has no option ${token.rawName}. ${near.startsWith('Did') ? near : `See "${called} --help".`}`,
      );
    }
    const wantsValue = FLAGS[token.name as FlagName].type === 'string';
    const tookNextFlag = !token.inlineValue && token.value?.startsWith('--');
    if (wantsValue && (token.value === undefined || tookNextFlag))
      throw new UserError(`${token.rawName} needs a value.`);
    if (!wantsValue && token.value !== undefined) throw new UserError(`${token.rawName} takes no value.`);
  }
  const most = { '': 0, '[ID]': 1, '[check]': 1, '[path…]': operands.length }[COMMANDS[command].operands];
  if (operands.length > most) throw new UserError(`Too many arguments. Usage: ${usageOf(command)}`);
  if (operands.includes('')) throw new UserError('An argument is empty.');
  return { command, operands, flags: values as Flags };
}

export function dayFlag(name: string, written: string): Day {
  const day = parseIsoDay(written);
  if (day === undefined) throw new UserError(`${name} needs a date as YYYY-MM-DD, not "${written}".`);
  return day;
}

export function sinceDays(written: string | undefined, today: Day): number | undefined {
  if (written === undefined) return undefined;
  const [, count, unit] = /^(\d{1,5}) ?(d|days?|w|weeks?)?$/.exec(written) ?? [];
  const days = count ? Number(count) * (unit?.startsWith('w') ? 7 : 1) : today - (parseIsoDay(written) ?? Number.NaN);
  if (!(days >= 0))
    throw new UserError(`--since needs a number of days, such as 14 or 2w, or a past date, not "${written}".`);
  return days;
}

export function countFlag(name: string, written: string): number {
  if (!/^[1-9]\d{0,14}$/.test(written)) throw new UserError(`${name} must be a whole number from 1, not "${written}".`);
  return Number(written);
}

export function oneOf<T extends string>(name: string, written: string, valid: readonly T[]): T {
  if (!valid.includes(written as T))
    throw new UserError(`${name} cannot be "${written}". ${didYouMean(written, valid)}`);
  return written as T;
}
