/**
 * Rival tools, a family on each line: its job; words that show that job; the tools; and, where projects often use several,
 * "side by side". `ToolFamily` explains the marks.
 */
export const TOOL_ROWS = `
  JavaScript packages; package install dependenc lockfile workspace script; npm pnpm yarn? bun?
  running JavaScript packages; run; npx bunx pnpx; side by side
  JavaScript tests; test spec suite; jest vitest mocha? jasmine? ava?
  browser tests; test e2e browser spec; playwright cypress? puppeteer selenium webdriverio
  JavaScript formatting; format; prettier? biome? dprint oxfmt
  JavaScript linting; lint; eslint biome? oxlint tslint
  bundling; bundl build; vite webpack parcel? rspack turbopack
  JavaScript database access; orm database schema quer; prisma drizzle?|drizzle-kit typeorm sequelize|sequelize-cli knex kysely mongoose? mikro-orm|mikroorm
  JavaScript validation; valid schema; zod yup? joi valibot
  JavaScript dates; date time; moment?|moment.js dayjs|day.js date-fns luxon
  JavaScript HTTP calls; http request api; axios fetch? ky superagent; side by side
  client state; state store; redux zustand mobx jotai recoil? pinia vuex valtio xstate
  styling; styl css; tailwind styled-components emotion? sass?|scss bootstrap? css_modules bulma unocss vanilla-extract
  Node servers; server route api framework; express? fastify koa hono hapi elysia
  monorepo tasks; monorepo task; turborepo|turbo? nx lerna
  runtime versions; version; nvm fnm volta mise asdf
  Python packages; package install dependenc deps environment venv python; uv? pip?|pip3 poetry? pipenv pdm conda mamba|micromamba hatch? rye? pixi
  Python tests; test suite; pytest unittest nose?|nosetests
  Python formatting; format; ruff black? yapf autopep8
  Python linting; lint; ruff flake8 pylint
  sorting Python imports; import; ruff isort; side by side
  Python type checks; type; mypy pyright|basedpyright pyre? pytype ty??
  Python HTTP calls; http outbound library client; httpx requests?? aiohttp urllib|urllib3
  Python web servers; server route api framework endpoint; django flask? fastapi litestar sanic starlette bottle?
  data frames; data frame transform csv librar; pandas? polars
  Python command lines; cli argument; argparse click?? typer
  Python logging; log; structlog loguru
  Python background jobs; job task queue worker; celery? rq dramatiq huey arq
  Rust tests; test; nextest|cargo_nextest cargo_test
  Rust async code; async runtime; tokio async-std smol?
  Rust web servers; server route http; axum actix|actix-web rocket? warp?
  Rust database access; database orm quer; sqlx diesel? seaorm|sea-orm
  Rust errors; error; anyhow? eyre thiserror snafu?; side by side
  Go routing; rout handler http endpoint middleware; chi? gin? echo?? fiber? gorilla?
  Go logging; log; slog? logrus zap? zerolog
  Go formatting; format; gofmt|go_fmt gofumpt
  Go database access; database orm quer; gorm sqlc ent? sqlx
  Go mocks; mock; gomock|mockgen mockery?
  JVM builds; build; gradle|gradlew maven|mvn|mvnw sbt mill? ant? bazel leiningen|lein
  JVM tests; test; junit testng spock? kotest
  JVM mocks; mock; mockito mockk easymock
  JVM JSON; json serial; jackson? gson moshi
  JVM logging; log; logback log4j|log4j2 tinylog
  database migrations; migrat schema; flyway liquibase goose? golang-migrate dbmate sqitch atlas? alembic
  Ruby tests; test spec; rspec minitest
  Ruby linting; lint; rubocop standardrb
  Ruby background jobs; job queue; sidekiq resque delayed_job good_job|goodjob solid_queue
  Ruby versions; version; rbenv rvm chruby mise asdf
  Python versions; version; pyenv mise asdf
  JVM versions; version; sdkman jenv mise asdf
  Python test matrices; test matrix; tox nox
  Python validation; valid schema model; pydantic marshmallow? msgspec; side by side
  plotting; plot chart figure; matplotlib plotly altair? bokeh
  Python app servers; server; gunicorn uwsgi waitress?
  PHP database access; database orm quer model; doctrine? eloquent?
  PHP environments; local environment; sail? valet? herd? ddev lando
  Ruby authorisation; authori polic; pundit? cancancan
  Ruby uploads; upload attach; active_storage|activestorage carrierwave shrine? paperclip?
  Ruby pagination; pagina; pagy kaminari will_paginate
  JVM database access; database orm quer persist; jooq hibernate?|jpa mybatis jdbi
  JVM frameworks; service framework; spring_boot quarkus micronaut dropwizard
  Android images; image; coil? glide? picasso?
  Android storage; database persist; room?? realm? sqldelight
  annotation processing; annotation process; ksp kapt
  asynchronous Kotlin; async; coroutines rxjava
  Apple networking; http network; urlsession alamofire
  Apple storage; persist stor; swiftdata core_data|coredata realm? grdb
  Apple tests; test; swift_testing xctest
  Xcode projects; project generat; tuist xcodegen
  .NET assertions; assert test; shouldly fluentassertions
  .NET mapping; map; automapper mapster mapperly
  .NET background jobs; job schedul; hangfire quartz?
  Elixir HTTP calls; http api request; req? httpoison tesla? finch?
  Elixir background jobs; job; oban exq
  Haskell builds; build; cabal? stack??
  Rust command lines; cli argument; clap? structopt argh
  Rust dates; date time; chrono jiff?
  Rust HTTP calls; http client; reqwest ureq
  Go command lines; cli command; cobra? urfave kong?
  Go Postgres drivers; postgres driver; pgx lib/pq
  Go linting; lint; golangci-lint golint revive?
  compiling C and C++; compil; clang|clang++ gcc|g++ msvc; side by side
  debugging; debug; lldb gdb
  protocol buffers; proto generat; buf? protoc
  JavaScript forms; form; react-hook-form|react_hook_form formik vee-validate final-form
  fetching server state; fetch quer data; tanstack_query|react_query|react-query swr
  Node logging; log; pino winston? bunyan
  running TypeScript; run script; ts-node tsx??
  component libraries; component ui; shadcn mui|material_ui chakra mantine antd vuetify primevue quasar? element_plus
  building images; image build; docker kaniko buildah jib? ko? buildpacks; side by side
  secrets; secret; sops sealed_secrets|sealed-secrets|kubeseal git-crypt ansible-vault
  service meshes; mesh; istio linkerd
  error tracking; error crash; sentry? rollbar bugsnag crashlytics honeybadger appsignal raygun
  data warehouses; warehouse; snowflake? bigquery redshift clickhouse databricks; side by side
  table formats; table lake; iceberg? delta_lake hudi
  SQL formatting; sql format lint; sqlfluff sqlfmt
  large files; large binar asset data; lfs dvc git-annex
  multiplayer; multiplayer netcode network; mirror?? photon? fishnet
  load tests; load test; k6 locust? gatling jmeter
  Ruby servers; server; puma? unicorn? passenger? falcon?
  PHP tests; test; pest? phpunit codeception
  PHP static analysis; analy type; phpstan|larastan psalm?
  PHP formatting; format style; pint? php-cs-fixer phpcs|phpcbf
  .NET tests; test; xunit nunit mstest
  .NET mocks; mock; moq nsubstitute fakeiteasy
  .NET JSON; json; system.text.json newtonsoft|newtonsoft.json|json.net
  .NET database access; database orm quer data; entity_framework|ef_core dapper? nhibernate linq2db
  .NET logging; log; serilog nlog log4net
  .NET packages; package; nuget paket
  Apple packages; package dependenc; swiftpm|spm|swift_package_manager cocoapods|pod_install carthage?
  Flutter state; state; riverpod bloc? getx provider?? mobx
  Android injection; inject dependenc; hilt? dagger? koin
  Android screens; ui screen view layout; jetpack_compose xml_layouts
  Apple screens; ui screen view; swiftui uikit
  PHP templates; view template; twig? blade?
  Ruby templates; view template; erb haml slim?
  Ruby test data; test data; factorybot|factory_bot fabrication?
  orchestration; pipeline orchestrat dag schedul; airflow? dagster prefect? luigi? kestra
  machine learning; model train; pytorch|torch? tensorflow jax keras
  tracking experiments; experiment track run; mlflow wandb|weights_&_biases|w&b neptune? comet? clearml aim??
  messaging; queue message event broker; kafka rabbitmq nats sqs; side by side
  documentation; doc; sphinx?|sphinx-build mkdocs docusaurus vitepress mdbook docfx
  C and C++ packages; package dependenc librar; conan? vcpkg
  C++ tests; test; gtest|googletest catch2 cppunit
  JVM formatting; format lint; ktlint ktfmt google-java-format
  Go assertions; test assert; testify? gomega
  Ruby HTTP calls; http request client; faraday? httparty
  Rust logging; log; tracing?? env_logger
  Python database access; database orm quer; sqlalchemy peewee tortoise?
  Android networking; http network api; retrofit? ktor volley? okhttp
  JVM assertions; assert test; assertj hamcrest
  icons; icon; lucide heroicons font_awesome|fontawesome phosphor? feather? tabler material_icons
  the real-time system; rtos task firmware; zephyr? freertos threadx
  flashing firmware; flash debug; probe-rs openocd pyocd
  .NET builds; build compil; dotnet_build|dotnet_cli msbuild
  cloud storage; bucket; gsutil gcloud_storage
  dependency updates; dependenc update; renovate? dependabot
  C builds; build; cmake meson autotools scons premake xmake
  containers; container image; docker podman nerdctl
  Compose; container; docker-compose docker_compose; side by side
  infrastructure; infra provision; terraform opentofu|tofu? pulumi cloudformation cdk bicep? crossplane cdktf
  server configuration; config provision server playbook; ansible puppet? chef? saltstack
  Kubernetes manifests; chart manifest kubernetes k8s deploy; helm? kustomize jsonnet cdk8s
  local clusters; cluster; minikube kind?? k3d k3s microk8s
  deploying from git; deploy gitops sync; argocd|argo_cd flux? spinnaker
  CI; ci pipeline workflow; github_actions gitlab_ci circleci jenkins travis? buildkite teamcity bitrise drone? azure_pipelines
  the reverse proxy; proxy server; nginx caddy? traefik haproxy envoy? ingress-nginx
  the database; database db; postgres|postgresql mysql mariadb sqlite mongodb; side by side
  git hooks; hook; husky? lefthook overcommit? simple-git-hooks
  running tasks; task target recipe; make?? just?? task?? mage? rake?? invoke??; side by side
  searching; search; rg|ripgrep grep ag? ack?; side by side
  finding files; file; fd? find??; side by side
  Rust coverage; coverage; llvm-cov|cargo-llvm-cov tarpaulin|cargo-tarpaulin grcov
  cross-compiling Rust; cross compil target; zigbuild|cargo-zigbuild cross??
  TLS; tls ssl; rustls openssl native-tls boringssl; side by side
  Rust benchmarks; bench; criterion? divan?
  Rust serialisation; serial; serde rkyv borsh
  Go configuration; config; viper? koanf envconfig
  Go injection; inject; wire?? fx? dig??
  Go reloading; reload watch; air?? reflex? gow
  Python builds; build backend packag; setuptools hatchling flit? poetry-core maturin
  Python configuration; config setting; hydra? dynaconf pydantic-settings django-environ python-decouple
  Python test data; factor fixture test; factory_boy|factory-boy model_bakery|model-bakery polyfactory
  Python Postgres drivers; postgres driver; psycopg|psycopg2|psycopg3 asyncpg pg8000
  Python ASGI servers; server asgi; uvicorn hypercorn daphne? granian
  Django APIs; api endpoint; drf|rest_framework django_ninja|django-ninja|ninja?? tastypie
  Python dates; date time; pendulum? arrow?? pytz zoneinfo
  tuning; tun search sweep hyperparam; optuna hyperopt ray_tune
  launching training; launch gpu train; torchrun accelerate? deepspeed
  gradient boosting; boost model; xgboost lightgbm catboost
  vector search; vector embed; pgvector pinecone qdrant weaviate milvus faiss chroma?
  notebooks; notebook; jupyter marimo; side by side
  data transformations; transform model; dbt sqlmesh dataform
  data quality; quality check; soda? great_expectations deequ pandera
  stream processing; stream; flink kafka_streams spark_streaming
  data ingestion; ingest sync; airbyte fivetran meltano stitch?
  Snowflake clients; snowflake quer; snowsql snow?
  text search; search index; elasticsearch opensearch meilisearch typesense solr algolia
  caching; cach; redis memcached valkey; side by side
  Postgres pooling; pool; pgbouncer pgpool pgcat
  Postgres backups; backup; pgbackrest barman? wal-g
  metrics; metric monitor; prometheus datadog new_relic|newrelic statsd influxdb victoriametrics; side by side
  tracing; trac; jaeger zipkin tempo? honeycomb?
  storing logs; log; loki splunk graylog logstash
  shipping logs; log ship; fluentd fluent_bit|fluent-bit filebeat promtail vector?? alloy?
  paging; page alert on-call; pagerduty opsgenie
  feature flags; flag; launchdarkly unleash? flagsmith flipper? growthbook statsig
  product analytics; analytic event track; posthog mixpanel amplitude? plausible? google_analytics matomo
  sending email; mail; sendgrid mailgun postmark ses? resend?
  payments; pay bill; stripe? braintree adyen paddle?
  sign-in; auth login sign; auth0 keycloak clerk? cognito okta nextauth
  secret stores; secret credential; vault? secrets_manager doppler? 1password parameter_store key_vault; side by side
  hosting; host deploy; vercel netlify heroku fly.io cloudflare_pages railway?; side by side
  security scans; scan secur; trivy checkov tfsec grype snyk terrascan; side by side
  cluster policies; polic; kyverno gatekeeper? kubewarden
  cluster development; dev loop reload; tilt? skaffold devspace telepresence
  cluster networking; cni network; cilium calico? flannel?
  scaling nodes; scal node; karpenter cluster_autoscaler|cluster-autoscaler
  testing roles; test role; molecule? test_kitchen
  Ruby deploys; deploy; kamal capistrano|cap?? mina?
  PHP deploys; deploy; deployer? envoyer forge?
  running processes; process procfile; foreman? overmind hivemind honcho
  process managers; process; pm2 supervisord systemd forever??; side by side
  scheduling; schedul timer; cron|crontab systemd_timers|systemd_timer; side by side
  Ruby sign-in; auth login; devise? rodauth sorcery? clearance?
  Ruby serialisers; serial json; jbuilder blueprinter alba? active_model_serializers
  Ruby assets; asset; propshaft sprockets webpacker shakapacker
  Ruby components; component view; viewcomponent|view_component phlex
  PHP admin panels; admin; filament? nova? backpack? easyadmin
  PHP HTTP calls; http client; guzzle? symfony_httpclient
  PHP front ends; front component page; livewire inertia?
  PHP mocks; mock; mockery? prophecy?
  Elixir mail; mail; swoosh? bamboo?
  Elixir mocks; mock stub; mox mimic? meck
  Elixir servers; server; bandit? cowboy?
  Elixir JSON; json; jason? poison?
  Elixir releases; release; distillery? mix_release
  Scala effects; effect; zio cats_effect|cats-effect monix
  Scala JSON; json; circe play-json upickle jsoniter spray-json
  Scala tests; test; munit scalatest specs2 utest
  Haskell formatting; format; ormolu fourmolu brittany? stylish-haskell hindent
  Haskell tests; test; hspec tasty? hunit
  R packages; package; renv packrat
  R tests; test; testthat tinytest runit
  R data frames; data wrangl; dplyr data.table
  Julia plots; plot; makie|cairomakie plots.jl gadfly
  Nix formatting; format; nixfmt alejandra? nixpkgs-fmt
  static sites; site blog; hugo? jekyll eleventy gatsby? zola astro?
  API clients; client generat; kiota nswag openapi-generator autorest orval
  .NET validation; valid; fluentvalidation dataannotations|data_annotations
  .NET injection; inject container; autofac ninject simpleinjector castle_windsor
  .NET messaging; messag bus; masstransit nservicebus wolverine? rebus?
  .NET formatting; format; csharpier dotnet_format
  JVM mapping; map; mapstruct modelmapper dozer?
  JVM HTTP calls; http client; webclient resttemplate feign? restclient
  JVM pools; pool; hikari|hikaricp c3p0 dbcp
  signing APKs; sign; apksigner jarsigner
  Apple images; image; kingfisher? nuke? sdwebimage
  Swift formatting; format; swiftformat swift-format
  Flutter routing; rout navigat; go_router|gorouter auto_route beamer?
  Flutter storage; stor persist; drift? hive? isar sqflite
  Flutter mocks; mock; mocktail mockito
  mobile tests; test e2e; detox? maestro? appium
  mobile storage; stor; mmkv asyncstorage
  desktop shells; desktop shell; electron? tauri wails
  Electron packaging; packag build; electron-builder electron_forge|electron-forge
  charts; chart; recharts chart.js echarts highcharts nivo victory?
  animation; animat; framer_motion|framer-motion gsap react-spring
  front-end translations; translat i18n local; i18next|react-i18next react-intl|formatjs lingui next-intl paraglide
  front-end routing; rout; react_router|react-router tanstack_router wouter
  GraphQL clients; graphql; apollo? urql relay?
  component workshops; stor component; storybook ladle? histoire
  mocking HTTP; mock; msw nock? miragejs
  component tests; test; testing_library|testing-library enzyme?
  Node jobs; job queue; bullmq pg-boss agenda? bee-queue
  versioning packages; release version changelog; changesets? semantic-release release-please standard-version lerna
  formatting C; format; clang-format astyle uncrustify
  JSON in C++; json; nlohmann rapidjson jsoncpp simdjson cjson
  C++ logging; log; spdlog glog
  windows and input; window input; sdl|sdl2|sdl3 glfw sfml
  game audio; audio sound; fmod wwise
  game engines; engine game; unity? unreal? godot; side by side
  firmware builds; build firmware; platformio|pio arduino-cli idf.py
  serial consoles; serial console; picocom minicom tio screen??
  version control; version control; perforce|p4 jj|jujutsu mercurial|hg svn|subversion; side by side
  bundling libraries; bundl build; tsup rollup? esbuild tsdown unbuild webpack; side by side
  serverless deploys; deploy stack; sst serverless?? sam? cdk
  issuing certificates; cert acme; certbot lego? acme.sh dehydrated?
  backups; backup; restic borg? kopia duplicity?
  firewalls; firewall port; iptables nftables|nft ufw firewalld|firewall-cmd
  Linux distributions; server host os; debian ubuntu fedora rhel centos rocky? alpine?; side by side
  smart contracts; contract solidity compil; foundry?|forge? hardhat truffle? brownie?
  local chains; chain; anvil? ganache
  scientific workflows; workflow pipeline; snakemake nextflow cwl
  ROS builds; build workspace; colcon catkin|catkin_make
  R plots; plot chart; ggplot2 lattice?
  dotfiles; dotfile; chezmoi stow? yadm dotbot
  Neovim plugins; plugin; lazy.nvim packer? vim-plug
  shell prompts; prompt; starship? powerlevel10k oh-my-posh
  terminal multiplexers; terminal multiplex; tmux zellij
  Mac packages; install package; homebrew|brew? macports|port_install
  diagrams; diagram; mermaid? plantuml graphviz draw.io excalidraw; side by side
  issue tracking; issue ticket track; jira linear?? github_issues youtrack asana
`;
