import { escapeRegExp, wordList } from '../memory/text/words.ts';

const SOURCE_EXTENSIONS = wordList(`
  ts tsx mts cts js jsx mjs cjs vue svelte py rb php go rs java kt kts scala groovy cs fs swift m mm c h cc cpp hpp cxx
  ex exs erl hrl clj hs ml lua dart zig sh bash zsh pl r jl nim gd
`);

const SETTINGS_EXTENSIONS = wordList('toml yaml yml ini properties');

/** The files in which names are defined. */
const DEFINING_EXTENSIONS = [...SOURCE_EXTENSIONS, ...SETTINGS_EXTENSIONS];

export const DEFINING_FILE = new RegExp(`\\.(?:${DEFINING_EXTENSIONS.join('|')})$`);

export const SETTINGS_FILE = new RegExp(`\\.(?:${SETTINGS_EXTENSIONS.join('|')})$`);

/** What a file is called once it is ported. */
export const portedNamesOf = (name: string): string[] =>
  /\.jsx?$/.test(name) ? ['.ts', '.tsx'].map((extension) => name.replace(/\.jsx?$/, extension)) : [];

export const SCRATCH_FILE = /(?:^|\/)_?(?:te?mp|scratch)[/_-]/i;

export const PROSE_FILE =
  /\.(?:md|mdx|mdc|markdown|rst|adoc)$|(?<!CMakeLists|requirements[^/]*)\.txt$|(?:^|\/)CHANGELOG[^/]*$/i;

/** What people also write by hand, unlike data. */
export const OTHER_AUTHORED_FILE = /\.(?:astro|s?css|html|erb|sql|proto|graphql|prisma|tf)$/;

/** What a note says of such a file is about its rows. */
export const TABLE_FILE = /\.(?:csv|tsv|jsonl|parquet|xlsx?|sqlite3?|db)$/i;

/** Files that hold no names: media, archives and recordings. */
export const OPAQUE_FILE =
  /\.(?:png|jpe?g|gif|webp|ico|icns|svg|pdf|woff2?|[ot]tf|mp[34]|wav|ogg|zip|gz|jar|wasm|bin|map|log|jsonl|patch|diff)$/i;

export const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|specs?|fixtures?|examples?|e2e|benches)\/|(?:^|[/._-])(?:tests?|spec)[._](?=[^/]*$)/i;

export const ARCHIVED_FILE =
  /(?:^|\/)(?:[._]?(?:archives?|attic|parked|deprecated|backups?(?:[-_][^/]*)?)|(?:[^/]*[._-])?archived(?:[_-][^/]*)?)\//i;

const RETIRED = /(?:^|[^a-z])(?:deprecated|legacy|old|obsolete|unused|disabled|retired|bak|backup|orig)(?![a-z])/;

const saysRetired = (name: string): boolean =>
  ARCHIVED_FILE.test(name) || RETIRED.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase());

/** Whether a new path or name takes a thing out of use. What a note says of its use is then false of either. */
export const isShelving = (from: string, to: string): boolean => saysRetired(to) && !saysRetired(from);

/** Folders of other people's code, and of what a build made. */
const FOREIGN_FOLDERS = wordList(
  'node_modules vendor third_party dist .next .nuxt .svelte-kit .venv venv site-packages',
);

/** Files whose definitions are not the project's own: as a test, and as git's patterns. */
export const FOREIGN_FILE = new RegExp(
  `(?:^|/)(?:${FOREIGN_FOLDERS.map(escapeRegExp).join('|')})/|^\\.github/|\\.min\\.js$|-lock\\.yaml$`,
);

const FOREIGN_PATHS = [
  ...FOREIGN_FOLDERS.map((folder) => `:(exclude,glob)**/${folder}/**`),
  ...['.github', '*.min.js', '*-lock.yaml'].map((pattern) => `:(exclude)${pattern}`),
];

export const DEFINING_PATHS = [...DEFINING_EXTENSIONS.map((extension) => `*.${extension}`), ...FOREIGN_PATHS];

/** Where builds and package managers put things, in a project that has no git to ask. */
export const BUILD_FOLDERS =
  /(?:^|\/)(?:dist|build|out|target|bin|obj|coverage|node_modules|vendor|tmp|logs?|\.venv|venv|__pycache__|\.next|\.cache)(?:\/|$)/;
