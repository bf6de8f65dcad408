import { wordList } from '../../../memory/text/words.ts';

export interface Family {
  /** Words for the job that its tools do. */
  readonly job: readonly string[];
  readonly tools: readonly string[];
}

/** A project has one tool of each family. */
export const FAMILIES: readonly Family[] = `
  package install dependencies deps script manager: npm pnpm yarn bun
  package install dependencies deps python manager: uv pip poetry pipenv pdm
  test unit suite runner: vitest jest mocha
  test e2e end browser: playwright cypress puppeteer selenium
  test unit suite python: pytest unittest
  test spec suite: rspec minitest
  test unit suite: pest phpunit
  test unit suite: xunit nunit mstest
  format formatter: biome prettier dprint
  lint linter: biome eslint oxlint
  format formatter python: ruff black yapf
  lint linter python: ruff flake8 pylint
  type checker python: mypy pyright
  http call client outbound library: httpx requests aiohttp
  bundle bundler build: vite webpack parcel
  database orm query: prisma drizzle typeorm sequelize
  style css: tailwind styled-components
  state store: redux zustand mobx jotai
  build: gradle maven
  container image: docker podman
  infrastructure: terraform opentofu pulumi
  hook: husky lefthook
  migration schema: flyway liquibase
  version: nvm fnm volta mise asdf
  date: moment dayjs date-fns luxon
  validation schema: zod yup joi valibot
  dataframe: pandas polars
  model train: pytorch tensorflow
  job queue background: sidekiq resque
  log: slog logrus zap zerolog
  async runtime: tokio async-std
`
  .trim()
  .split('\n')
  .map((row) => {
    const [job = '', tools = ''] = row.split(':');
    return { job: wordList(job), tools: wordList(tools) };
  });

/** Programs that go by another name than their tool. */
export const PROGRAMS: ReadonlyMap<string, string> = new Map([
  ['pip3', 'pip'],
  ['gradlew', 'gradle'],
  ['mvn', 'maven'],
  ['tofu', 'opentofu'],
]);

/** In prose these name a tool only beside a word for its job, or with a capital. */
export const EVERYDAY_WORDS = wordList('black requests poetry parcel pest drizzle moment zap pandas');

/** These make a command of a name in prose. */
export const SUBCOMMANDS = /^ (?:install|i|ci|add|run|test|build|exec|compose|plan|apply)\b/;

/** Commands that are about a registry or the machine, and say nothing of the project's own tool. */
export const NOT_PROJECT_WORK =
  /^ (?:(?:un)?publish|pack|view|info|login|whoami|trust|token|owner|dist-tag|deprecate|config|audit|version|-v\b|--version|[^`&;]* (?:-g|--global)\b)/;

/** Tools that take the same arguments. */
export const DROP_INS = wordList('docker podman');

/** How the JavaScript package managers add a dependency. They share `install` and `run`. */
export const ADD_COMMANDS: ReadonlyMap<string, string> = new Map([
  ['npm', 'install'],
  ['pnpm', 'add'],
  ['yarn', 'add'],
  ['bun', 'add'],
]);
