import { wordSet } from '../../memory/text/words.ts';

/** A program's name, without its folder and its Windows ending. */
export const programOf = (word: string): string => word.replace(/^.*[\\/]|\.(?:exe|cmd|bat)$/gi, '');

/** Programs for looking around and moving files, which no one needs to be reminded of. */
export const EVERYDAY_PROGRAMS = wordSet(`
  ls ll cat head tail less more grep egrep rg ag find fd tree pwd cd pushd popd echo printf wc sort uniq cut tr sed awk jq yq xargs tee
  which whereis type command file stat du df ps top pgrep pkill kill lsof ss netstat date env printenv whoami id uname hostname diff cmp
  mkdir rmdir rm cp mv touch chmod chown ln sleep wait true false test [ [[ export set unset exit read basename dirname realpath readlink
  open code vim nano clear history man bat column nl od xxd strings seq tac mktemp
  dir del copy move cls findstr where gci gc sls
`);

/** The same in PowerShell. */
export const EVERYDAY_CMDLET =
  /^(?:(?:Get|Select|Write|Out|Format|Where|ForEach|Sort|Measure|Compare|Resolve|Split|Join|Convert\w*)-\w+|\w+-(?:Item|Content|Location|Path|Process|Sleep))$/i;

export const EVERYDAY_SUBCOMMANDS: Readonly<Record<string, ReadonlySet<string>>> = {
  git: wordSet(`
    status diff log show add commit push pull fetch branch checkout switch stash rev-parse ls-files blame remote restore reset merge rebase
    grep tag rm mv config describe reflog shortlog rev-list merge-base ls-tree cat-file worktree cherry-pick
  `),
  gh: wordSet('pr issue run api repo auth'),
  docker: wordSet('ps logs images inspect'),
  kubectl: wordSet('get describe logs'),
  npm: wordSet('ls list view install i'),
  pip: wordSet('list show freeze'),
};

/** Folders whose files are scratch, the system's own, or the agent's. */
export const UNREMARKABLE_PATH =
  /^\/(?:tmp|var\/(?:tmp|folders)|private|dev|proc|sys|bin|sbin|lib\w*|usr\/(?:s?bin|lib|include))(?:\/|$)|\/(?:node_modules|site-packages|\.cache|\.git|\.npm|registry)\/|^[A-Z]:\/Windows(?:\/|$)|\/AppData\/Local\/Temp\//;

/** Programs whose first argument names a task, or another such program. */
export const TASK_RUNNERS = wordSet(`
  make just task rake mix npm npx pnpm yarn bun bunx deno node uv uvx poetry pipenv pdm hatch tox nox python python3 bundle rails composer
  php artisan manage.py gradle gradlew mvn mvnw sbt dotnet swift zig flutter dart turbo nx docker compose docker-compose podman kubectl
  helm terraform git prisma alembic ssh
`);

/** Compilers, linters and test runners, which take no password: any plain word is a name to them. */
export const TOOLCHAINS = wordSet(`
  cargo go pytest vitest jest playwright rspec phpunit tsc eslint biome prettier ruff mypy black cmake ctest ninja bazel golangci-lint
`);

/** Options and variables whose name ends so are given a name or an amount. */
export const NAMING_OPTIONS = wordSet(`
  project package filter workspace target bin features profile config configuration env environment mode stage preset fixture suite
  format reporter platform arch region namespace context branch file dir level log port timeout jobs workers threads tags
`);

/** Words that are plainly no password, wherever they stand. */
export const COMMON_ARGUMENTS = wordSet(`
  run exec start stop restart serve watch build clean install test tests check lint format fmt typecheck bench cover coverage generate
  gen migrate seed reset sync deploy release debug publish preview apply plan init setup update upgrade down list status verbose race
  count head main master origin true false all none auto json text yaml html dev development local localhost staging prod production
  unit integration e2e smoke docs app api web server client worker backend frontend postgres redis latest bash
`);

/** Names with a digit in them. Any other word that mixes letters and digits could be a password. */
export const NAME_WITH_DIGITS =
  /^(?:[a-z]\d{1,2}[a-z]{0,2}|\d{1,4}[a-z]{1,2}|(?:python|py|pip|node|es|utf|base|sha|md|u?int|float|ipv|http|oauth|sqlite|flake|psycopg|boto|arm|amd|win|wasm|ec|mp|ps|html)\d{1,4})$/i;

/** Says that a credential is near, so that a plain word beside it could be one. */
export const CREDENTIAL_WORDS = wordSet(`
  password passwd passphrase passcode pass pw pwd pin secret token key apikey auth login credential credentials creds unlock
`);
