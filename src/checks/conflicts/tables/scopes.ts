import { groupBy } from '../../../memory/collections.ts';
import { anyPhrase, wordList, wordSet } from '../../../memory/text/words.ts';

/** Two statements that name different values of one of these are about different things. `a|b` are one value. */
const SCOPE_DIMENSIONS: Readonly<Record<string, string>> = {
  tests: 'unit integration e2e|end-to-end smoke acceptance',
  environment:
    'local|locally|laptop|laptops|development|dev sandbox|lab staging production|prod ci|runners|pipeline preview',
  side: 'frontend|front-end backend|back-end|server-side mobile ios android desktop firmware docs|documentation',
  system: 'linux macos|mac windows|wsl',
  language:
    'python|py typescript|ts|tsx|javascript|js|jsx yaml|yml golang rust java kotlin ruby php css|scss html json markdown|prose makefile|makefiles sql proto',
  dependency: 'runtime dev',
  build: 'release|packaged debug|dev profiling',
  device: 'hardware|physical simulator|simulation|emulator',
  browser: 'chrome firefox safari',
  age: 'new existing|legacy',
  caller: 'anonymous signed-in|authenticated',
  product: 'application|applications library|libraries|sdk',
  code: 'library|libraries|production test|tests|binary|cli|demo|example|examples',
  access: 'writes read-only|reads|reporting',
  audience: 'public|exported private|internal',
  work: 'feature|features hotfix|hotfixes release|releases',
};

export const SCOPE_WORDS: ReadonlyMap<string, readonly { dimension: string; value: string }[]> = groupBy(
  Object.entries(SCOPE_DIMENSIONS).flatMap(([dimension, values]) =>
    wordList(values).flatMap((value) => value.split('|').map((word) => ({ word, dimension, value }))),
  ),
  ({ word }) => word,
);

/** A rule that is headed by one of these says nothing of a memory that names none. */
export const CONFINING = ['side', 'system', 'folder'];

/** Sides whose tools and settings are theirs alone, so that a memory about one of those need not name the side. */
export const OWN_VOCABULARY = wordSet('ios android');

/** Things that a project has several of, told apart by the word before. */
export const PARTS =
  'service app module crate package worker job site cluster component team connector plugin library sdk tool daemon pipeline file source';

export const IS_EXCEPTION =
  /^\W*(?:exceptions?|except|however|but)\b|\b(?:is|are) (?:just|only) for\b|\b(?:(?:the|an|one|only|sole) exception|special case|exempt|carve-out|does not apply|doesn't apply)\b/i;

export const ALLOWS = anyPhrase(
  'may, can, need, needs, fine, ok, okay, allowed, exempt, stay, stays, keeps, still, one thing, exception, aside, excepted',
);

/** A clause of a rule with one of these gives leave for some case. */
export const GIVES_LEAVE = [
  anyPhrase(`
    may, can, fine, ok, okay, allowed, exempt, excepted, exception, exemption, whatever, as they like, what you like, only for, only in, alone
    keep theirs, keeps theirs, stay on, stays on, remain, remains, special case, free to, fair game, yours, aside, carve-out, just run, has to be
    needn't, don't need, doesn't need, do not need, need no
  `),
  /\b(?:for|in) \S+ only\b|\bdon't\W*$/i,
];

/** A number that is set for one of these is not the project's general setting. */
export const SPECIAL_TEXT =
  /\b(?:commit|markdown|prose|docstrings?|comments?|makefiles?|yaml|json|changelog|emails?|subject)\b/i;

export const VERSIONED_PRODUCTS = wordSet(`
  node node.js nodejs python ruby php go golang rust java jdk kotlin scala swift elixir erlang deno bun .net dotnet typescript react vue angular
  svelte next.js nuxt django rails laravel symfony spring boot postgres postgresql mysql mariadb redis mongodb elasticsearch kubernetes
  terraform gradle maven pnpm yarn npm tailwind vite webpack eslint ubuntu debian xcode msrv minsdk targetsdk compilesdk sdk api cuda spark gcc clang zig flutter dart pydantic
  ios watchos android helm ansible otp phoenix airflow dbt kafka unity godot pytorch expo ndk agp cmake
`);
