export interface ToolFamily {
  readonly job: string;
  /** Words that show that a sentence is about this job. A name that is also an everyday word needs one. */
  readonly about: string;
  /** `a|b` are two names of one tool; `?` marks a name that is also an everyday word. */
  readonly tools: string;
  /** Projects often use several of these side by side, so only a ban or an "only" makes them rivals. */
  readonly mayCoexist?: true;
}

export const TOOL_FAMILIES: readonly ToolFamily[] = [
  {
    job: 'JavaScript packages',
    about: 'package install dependenc lockfile workspace script',
    tools: 'npm pnpm yarn? bun?',
  },
  { job: 'running JavaScript packages', about: 'run', tools: 'npx bunx pnpx', mayCoexist: true },
  { job: 'JavaScript tests', about: 'test spec suite', tools: 'jest vitest mocha? jasmine? ava?' },
  { job: 'browser tests', about: 'test e2e browser spec', tools: 'playwright cypress? puppeteer selenium webdriverio' },
  { job: 'JavaScript formatting', about: 'format', tools: 'prettier? biome? dprint oxfmt' },
  { job: 'JavaScript linting', about: 'lint', tools: 'eslint biome? oxlint tslint' },
  { job: 'bundling', about: 'bundl build', tools: 'vite webpack parcel? rspack turbopack' },
  {
    job: 'JavaScript database access',
    about: 'orm database schema quer',
    tools: 'prisma drizzle? typeorm sequelize knex kysely mongoose?',
  },
  { job: 'JavaScript validation', about: 'valid schema', tools: 'zod yup? joi valibot' },
  { job: 'JavaScript dates', about: 'date time', tools: 'moment?|moment.js dayjs|day.js date-fns luxon' },
  { job: 'JavaScript HTTP calls', about: 'http request api', tools: 'axios fetch? ky superagent', mayCoexist: true },
  { job: 'client state', about: 'state store', tools: 'redux zustand mobx jotai recoil? pinia vuex' },
  { job: 'styling', about: 'styl css', tools: 'tailwind styled-components emotion? sass?|scss bootstrap?' },
  { job: 'Node servers', about: 'server route api framework', tools: 'express? fastify koa hono' },
  { job: 'monorepo tasks', about: 'monorepo task', tools: 'turborepo|turbo? nx lerna' },
  { job: 'runtime versions', about: 'version', tools: 'nvm fnm volta mise asdf' },
  {
    job: 'Python packages',
    about: 'package install dependenc deps environment venv python',
    tools: 'uv? pip?|pip3 poetry? pipenv pdm conda|mamba hatch? rye?',
  },
  { job: 'Python tests', about: 'test suite', tools: 'pytest unittest nose?|nosetests' },
  { job: 'Python formatting', about: 'format', tools: 'ruff black? yapf autopep8' },
  { job: 'Python linting', about: 'lint', tools: 'ruff flake8 pylint' },
  { job: 'sorting Python imports', about: 'import', tools: 'ruff isort', mayCoexist: true },
  { job: 'Python type checks', about: 'type', tools: 'mypy pyright|basedpyright pyre? pytype' },
  { job: 'Python HTTP calls', about: 'http outbound library client', tools: 'httpx requests?? aiohttp urllib|urllib3' },
  { job: 'Python web servers', about: 'server route api framework endpoint', tools: 'django flask? fastapi litestar' },
  { job: 'data frames', about: 'data frame', tools: 'pandas polars' },
  { job: 'Python command lines', about: 'cli argument', tools: 'argparse click?? typer' },
  { job: 'Python logging', about: 'log', tools: 'structlog loguru' },
  { job: 'Python background jobs', about: 'job task queue worker', tools: 'celery? rq dramatiq huey' },
  { job: 'Rust tests', about: 'test', tools: 'nextest|cargo_nextest cargo_test' },
  { job: 'Rust async code', about: 'async runtime', tools: 'tokio async-std smol?' },
  { job: 'Rust web servers', about: 'server route http', tools: 'axum actix|actix-web rocket? warp?' },
  { job: 'Rust database access', about: 'database orm quer', tools: 'sqlx diesel? seaorm|sea-orm' },
  { job: 'Rust errors', about: 'error', tools: 'anyhow? eyre thiserror snafu?', mayCoexist: true },
  { job: 'Go routing', about: 'rout handler http endpoint middleware', tools: 'chi? gin? echo?? fiber? gorilla?' },
  { job: 'Go logging', about: 'log', tools: 'slog? logrus zap? zerolog' },
  { job: 'Go formatting', about: 'format', tools: 'gofmt|go_fmt gofumpt' },
  { job: 'Go database access', about: 'database orm quer', tools: 'gorm sqlc ent?' },
  { job: 'Go mocks', about: 'mock', tools: 'gomock|mockgen mockery?' },
  { job: 'JVM builds', about: 'build', tools: 'gradle|gradlew maven|mvn|mvnw sbt ant? bazel' },
  { job: 'JVM tests', about: 'test', tools: 'junit testng spock? kotest' },
  { job: 'JVM mocks', about: 'mock', tools: 'mockito mockk easymock' },
  { job: 'JVM JSON', about: 'json serial', tools: 'jackson? gson moshi' },
  { job: 'JVM logging', about: 'log', tools: 'logback log4j|log4j2' },
  { job: 'database migrations', about: 'migrat', tools: 'flyway liquibase' },
  { job: 'Ruby tests', about: 'test spec', tools: 'rspec minitest' },
  { job: 'Ruby linting', about: 'lint', tools: 'rubocop standardrb' },
  { job: 'Ruby background jobs', about: 'job queue', tools: 'sidekiq resque delayed_job good_job|goodjob solid_queue' },
  { job: 'Ruby versions', about: 'version', tools: 'rbenv rvm chruby' },
  { job: 'Ruby servers', about: 'server', tools: 'puma? unicorn? passenger?' },
  { job: 'PHP tests', about: 'test', tools: 'pest? phpunit codeception' },
  { job: 'PHP static analysis', about: 'analy type', tools: 'phpstan|larastan psalm?' },
  { job: 'PHP formatting', about: 'format style', tools: 'pint? php-cs-fixer phpcs|phpcbf' },
  { job: '.NET tests', about: 'test', tools: 'xunit nunit mstest' },
  { job: '.NET mocks', about: 'mock', tools: 'moq nsubstitute fakeiteasy' },
  { job: '.NET JSON', about: 'json', tools: 'system.text.json newtonsoft|newtonsoft.json|json.net' },
  {
    job: '.NET database access',
    about: 'database orm quer data',
    tools: 'entity_framework|ef_core dapper? nhibernate',
  },
  { job: '.NET logging', about: 'log', tools: 'serilog nlog log4net' },
  { job: '.NET packages', about: 'package', tools: 'nuget paket' },
  {
    job: 'Apple packages',
    about: 'package dependenc',
    tools: 'swiftpm|spm|swift_package_manager cocoapods|pod_install carthage?',
  },
  { job: 'C builds', about: 'build', tools: 'cmake meson autotools' },
  { job: 'containers', about: 'container image', tools: 'docker podman nerdctl' },
  { job: 'Compose', about: 'container', tools: 'docker-compose docker_compose', mayCoexist: true },
  {
    job: 'infrastructure',
    about: 'infra provision',
    tools: 'terraform opentofu|tofu? pulumi cloudformation cdk bicep?',
  },
  { job: 'server configuration', about: 'config provision server playbook', tools: 'ansible puppet? chef? saltstack' },
  { job: 'Kubernetes manifests', about: 'chart manifest kubernetes k8s deploy', tools: 'helm? kustomize' },
  { job: 'local clusters', about: 'cluster', tools: 'minikube kind?? k3d' },
  { job: 'deploying from git', about: 'deploy gitops sync', tools: 'argocd|argo_cd flux?' },
  { job: 'CI', about: 'ci pipeline workflow', tools: 'github_actions gitlab_ci circleci jenkins travis?' },
  { job: 'the reverse proxy', about: 'proxy server', tools: 'nginx caddy? traefik haproxy' },
  {
    job: 'the database',
    about: 'database db',
    tools: 'postgres|postgresql mysql mariadb sqlite mongodb',
    mayCoexist: true,
  },
  { job: 'git hooks', about: 'hook', tools: 'husky? lefthook' },
  { job: 'running tasks', about: 'task target recipe', tools: 'make?? just?? task??', mayCoexist: true },
  { job: 'searching', about: 'search', tools: 'rg|ripgrep grep ag? ack?', mayCoexist: true },
  { job: 'finding files', about: 'file', tools: 'fd? find??', mayCoexist: true },
];

/** Tools that take the same arguments, so that one name can stand in for the other. */
export const DROP_INS = ['docker podman nerdctl', 'terraform tofu', 'npx bunx', 'gofmt gofumpt'].map((names) =>
  names.split(' '),
);

/** How each JavaScript package manager says the same thing. */
export const PACKAGE_COMMANDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  npm: { install: 'install', add: 'install', remove: 'uninstall', frozen: 'ci' },
  pnpm: { install: 'install', add: 'add', remove: 'remove', frozen: 'install --frozen-lockfile' },
  yarn: { install: 'install', add: 'add', remove: 'remove', frozen: 'install --frozen-lockfile' },
  bun: { install: 'install', add: 'add', remove: 'remove', frozen: 'install --frozen-lockfile' },
};
