import { anyPhrase, wordSet } from '../../../memory/text/words.ts';

/** Two statements that name different values of one of these are about different things. `a|b` are one value. */
export const SCOPE_DIMENSIONS: Readonly<Record<string, string>> = {
  tests: 'unit integration e2e|end-to-end smoke acceptance',
  environment: 'local|locally|laptop|laptops|development staging production|prod ci|runners|pipeline preview',
  side: 'frontend|front-end backend|back-end|server-side mobile ios android desktop firmware docs|documentation',
  system: 'linux macos|mac windows|wsl',
  language:
    'python|py typescript|ts|tsx|javascript|js|jsx yaml|yml golang rust java kotlin ruby php css|scss html json markdown|prose makefile|makefiles sql proto',
  dependency: 'runtime dev',
  access: 'writes read-only|reads|reporting',
  audience: 'public|exported private|internal',
  work: 'feature|features hotfix|hotfixes release|releases',
};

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

/** A number that is set for one of these is not the project's general setting. */
export const SPECIAL_TEXT =
  /\b(?:commit|markdown|prose|docstrings?|comments?|makefiles?|yaml|json|changelog|emails?|subject)\b/i;

export const VERSIONED_PRODUCTS = wordSet(`
  node node.js nodejs python ruby php go golang rust java jdk kotlin scala swift elixir erlang deno bun .net dotnet typescript react vue angular
  svelte next.js nuxt django rails laravel symfony spring boot postgres postgresql mysql mariadb redis mongodb elasticsearch kubernetes
  terraform gradle maven pnpm yarn npm tailwind vite webpack eslint ubuntu debian xcode msrv minsdk targetsdk compilesdk sdk api cuda spark gcc clang zig flutter dart pydantic
  ios watchos android helm ansible otp phoenix airflow dbt kafka unity godot pytorch expo ndk agp cmake
`);

/** Words around a number that say that it is a setting, but not which. */
export const SETTING_WORDS = wordSet(`
  max maximum min minimum limit limited limits length threshold set default most least above below under up capped cap value listen listens
  listening serve served serves port localhost http https url available local locally psql wrap times time expire expires take takes
  long bound binds exposed reachable open hit size binds longer exceed exceeds more less fewer keep stay stays
  count number px seconds sit sits hold holds give run runs full standard configured
`);
