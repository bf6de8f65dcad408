import type * as Toml from 'smol-toml';
import { isRecord } from '../memory/collections.ts';
import { parseObject } from '../memory/files.ts';

export type Runnable = 'script' | 'target' | 'recipe' | 'feature';

/** What a manifest declares: a runnable thing with its body, or a dependency or toolchain with its version. */
export type Declared = Partial<Record<Runnable | 'version', ReadonlyMap<string, string>>>;

export interface ManifestFormat {
  readonly file: RegExp;
  readonly declares: readonly (keyof Declared)[];
  read(text: string): Declared;
}

type Entry = readonly [string, string];

/** The key under which a manifest's own version stands. */
export const OWN_VERSION = 'version';

/** People write "Next.js", "Tailwind CSS" and `serde_json` for next, tailwindcss and serde-json. */
export const packageKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\.js$|(?<=^node)js$|(?<=^go)lang$|(?<=^tailwind)css$/, '')
    .replaceAll('_', '-');

const at = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);

const entriesOf = (table: unknown): [string, unknown][] => (isRecord(table) ? Object.entries(table) : []);

const bodiesOf = (table: unknown): Map<string, string> =>
  new Map(entriesOf(table).map(([name, body]) => [name, String(body)]));

/** Tables give a version as text, or as the `version` of a table of their own. */
function versionsIn(...tables: unknown[]): Map<string, string> {
  const entries = tables.flatMap(entriesOf).map(([name, given]) => [packageKey(name), at(given, 'version') ?? given]);
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

const matchesIn = (text: string, pattern: RegExp): Entry[] =>
  [...text.matchAll(pattern)].map(([, name = '', rest = '']) => [name, rest.trim()]);

const tableOf = (text: string, pattern: RegExp): Record<string, string> => Object.fromEntries(matchesIn(text, pattern));

const REQUIREMENT = /^([\w.-]+)(?:\[[^\]\n]*\])? *([=~<>]=?[^;#\n]*)/gm;

function parseToml(text: string): unknown {
  // Required here, not imported: most projects have no TOML.
  const toml: typeof Toml = require('smol-toml');
  return toml.parse(text);
}

function readPackageJson(text: string): Declared {
  const json = parseObject(text);
  if (!json) return {};
  const tables = [
    'engines',
    'peerDependencies',
    'optionalDependencies',
    'devDependencies',
    'dependencies',
    'require-dev',
    'require',
  ];
  const manager = tableOf(String(json.packageManager), /^(\w+)@([\d.]+)/g);
  return {
    script: bodiesOf(json.scripts),
    version: versionsIn(...tables.map((key) => json[key]), manager, { [OWN_VERSION]: json.version }),
  };
}

function readCargo(text: string): Declared {
  const cargo = parseToml(text);
  const scopes = [cargo, at(cargo, 'workspace'), ...entriesOf(at(cargo, 'target')).map(([, scope]) => scope)];
  const tables = scopes.flatMap((scope) => ['build-', 'dev-', ''].map((kind) => at(scope, `${kind}dependencies`)));
  const own = scopes.map((scope) => ({
    [OWN_VERSION]: at(scope, 'package', 'version'),
    rust: at(scope, 'package', 'rust-version'),
  }));
  // An optional dependency is a feature too.
  const optional = tables.flatMap(entriesOf).filter(([, given]) => at(given, 'optional') === true);
  const feature = new Map([...optional.map(([name]): Entry => [name, name]), ...bodiesOf(at(cargo, 'features'))]);
  return { feature, version: versionsIn(...tables, ...own) };
}

function readPyproject(text: string): Declared {
  const toml = parseToml(text);
  const groups = [at(toml, 'project', 'optional-dependencies'), at(toml, 'dependency-groups')].flatMap(entriesOf);
  const listed = [at(toml, 'project', 'dependencies'), ...groups.map(([, group]) => group)].flat().join('\n');
  const own = { [OWN_VERSION]: at(toml, 'project', 'version'), python: at(toml, 'project', 'requires-python') };
  return { version: versionsIn(tableOf(listed, REQUIREMENT), at(toml, 'tool', 'poetry', 'dependencies'), own) };
}

function readGoMod(text: string): Declared {
  const modules = matchesIn(text, /^(?:require)?[ \t]+(\S+) v(\d\S*)/gm).flatMap(([name, version]): Entry[] => [
    [name, version],
    [/(?<![^/])([^/]+)(?:\/v\d+)?$/.exec(name)?.[1] ?? name, version],
  ]);
  return { version: versionsIn(Object.fromEntries(modules), tableOf(text, /^(go) (\d\S*)/gm)) };
}

/** A rule may name several targets. One with `%` or a variable stands for any. */
function readMakefile(text: string): Declared {
  const rules = matchesIn(text, /^([^\s#=:][^\n#=:]*)::?(?!:?=)(.*\r?\n?(?:\t.*\r?\n?)*)/gm);
  return { target: new Map(rules.flatMap(([names, body]) => names.split(/\s+/).map((name): Entry => [name, body]))) };
}

const versionFile = (file: RegExp, tool: string): ManifestFormat => ({
  file,
  declares: ['version'],
  read: (text) => ({ version: versionsIn({ [tool]: /^(?:channel *= *")?v?(\d[\d.]*)/m.exec(text)?.[1] }) }),
});

const versionLines = (file: RegExp, line: RegExp): ManifestFormat => ({
  file,
  declares: ['version'],
  read: (text) => ({ version: versionsIn(tableOf(text, line)) }),
});

export const MANIFEST_FORMATS: readonly ManifestFormat[] = [
  { file: /^(?:package|composer)\.json$/, declares: ['script', 'version'], read: readPackageJson },
  { file: /^Cargo\.toml$/, declares: ['feature', 'version'], read: readCargo },
  { file: /^pyproject\.toml$/, declares: ['version'], read: readPyproject },
  { file: /^go\.mod$/, declares: ['version'], read: readGoMod },
  { file: /^(?:GNUm|[Mm])akefile$|\.mk$/, declares: ['target'], read: readMakefile },
  {
    file: /^\.?justfile$|\.just$/i,
    declares: ['recipe'],
    read: (text) => ({ recipe: new Map(matchesIn(text, /^(?:@|alias |mod )?([\w-]+)(.*\r?\n?(?:[ \t].*\r?\n?)*)/gm)) }),
  },
  {
    file: /^\.?mise\.toml$/,
    declares: ['version'],
    read: (text) => ({ version: versionsIn(at(parseToml(text), 'tools')) }),
  },
  versionLines(/^requirements[\w.-]*\.txt$/, REQUIREMENT),
  versionLines(/^\.tool-versions$/, /^([\w-]+) +(\d\S*)/gm),
  versionLines(/^Gemfile\.lock$/, /^ {4}([\w-]+) \((\d[\d.]*)\)/gm),
  versionFile(/^\.(?:nvmrc|node-version)$/, 'node'),
  versionFile(/^\.python-version$/, 'python'),
  versionFile(/^\.ruby-version$/, 'ruby'),
  versionFile(/^rust-toolchain(?:\.toml)?$/, 'rust'),
];
