import path from 'node:path';
import * as v from 'valibot';
import { isRecord } from '../collections.ts';
import { expandHome } from '../environment.ts';
import { causeOf, UserError } from '../errors.ts';
import { readNote } from '../files.ts';
import { presenceOf } from '../paths.ts';
import { didYouMean } from '../text/nearest.ts';
import { type Config, DEFAULT_AGES, DEFAULT_CONFIG, DEFAULT_LIMITS, INDEX_LIMITS, SEVERITIES } from './config.ts';

type Schema = v.GenericSchema<unknown, unknown>;

const WHOLE = 'must be a whole number above 0';
const SHARE = 'must be a number from 0.5 to 0.99';
const LEVELS = [...SEVERITIES, 'off'];

function section(entries: Record<string, Schema>): Schema {
  const optional = Object.fromEntries(Object.entries(entries).map(([key, schema]) => [key, v.optional(schema)]));
  const unknownKey = ({ input }: v.BaseIssue<unknown>): string =>
    `is not a known key. ${didYouMean(String(input), Object.keys(entries))}`;
  return v.pipe(v.custom(isRecord, 'must be an object'), v.strictObject(optional, unknownKey) as Schema);
}

const sectionOf = (keys: readonly string[], schema: Schema): Schema =>
  section(Object.fromEntries(keys.map((key) => [key, schema])));

function schemaFor(checkIds: readonly string[]): Schema {
  const whole = v.pipe(v.number(WHOLE), v.integer(WHOLE), v.minValue(1, WHOLE));
  const texts = v.array(
    v.pipe(v.string('must be a string'), v.nonEmpty('must not be empty')),
    'must be a list of strings',
  );
  const level = v.picklist(LEVELS, ({ input }) => `is not a severity. ${didYouMean(String(input), LEVELS)}`);
  return section({
    $schema: v.string('must be a string'),
    limits: sectionOf([...INDEX_LIMITS, ...Object.keys(DEFAULT_LIMITS)], whole),
    ages: sectionOf(Object.keys(DEFAULT_AGES), whole),
    overlap: v.pipe(v.number(SHARE), v.minValue(0.5, SHARE), v.maxValue(0.99, SHARE)),
    severity: sectionOf(checkIds, level),
    ignore: texts,
    stores: texts,
    rivals: v.array(v.pipe(texts, v.minLength(2, 'must name at least two tools')), 'must be a list of lists of tools'),
    strictActivation: v.boolean('must be true or false'),
  });
}

function readValid(file: string, checkIds: readonly string[]): Partial<Config> {
  let json: unknown;
  try {
    json = JSON.parse(readNote(file).text);
  } catch (error) {
    throw new UserError(`${file}: ${error instanceof SyntaxError ? 'not valid JSON: ' : ''}${causeOf(error)}`);
  }
  const [issue] = v.safeParse(schemaFor(checkIds), json).issues ?? [];
  if (!issue) return json as Partial<Config>;
  const key = v.getDotPath(issue);
  throw new UserError(`${file}: ${key ? `"${key}"` : 'the configuration'} ${issue.message}`.trim());
}

/** Lays a `memtend.json`, if there is one, over `base`. */
export function readConfig(file: string, home: string, checkIds: readonly string[], base = DEFAULT_CONFIG): Config {
  const own = presenceOf(file) === 'present' ? readValid(file, checkIds) : {};
  return {
    limits: { ...base.limits, ...own.limits },
    ages: { ...base.ages, ...own.ages },
    overlap: own.overlap ?? base.overlap,
    severity: { ...base.severity, ...own.severity },
    ignore: [...base.ignore, ...(own.ignore ?? [])],
    stores: (own.stores ?? []).map((store) => path.resolve(path.dirname(file), expandHome(store, home))),
    rivals: [...base.rivals, ...(own.rivals ?? [])],
    strictActivation: own.strictActivation ?? base.strictActivation,
  };
}
