import { checkTable, inNote } from '../support/check-table.ts';
import { write } from '../support/home.ts';

const clash = (rule, memory, reworded) =>
  inNote(`First.\n\n${memory}`, [3], {
    rules: `${rule}\n`,
    safe: false,
    ...(reworded && { fixed: { 'a.md': `First.\n\n${reworded}\n` } }),
  });
const spared = (rule, memory) => inNote(memory, [], { rules: `${rule}\n` });
const YARN = inNote('Install with `yarn install`.', [1]);
/** Rules and notes enough to make thousands of pairs of sentences. */
const crowded = (rule, memory, finds) => {
  const lines = (line) => Array.from({ length: 60 }, (_, at) => `- ${line} ${'k'.repeat(at + 2)}.\n`).join('');
  return {
    rules: `${rule}\n\n${lines('Weigh the glaze')}`,
    notes: { 'a.md': `${memory}\n`, 'b.md': lines('Weigh the glaze') },
    finds,
  };
};
const PNPM = 'Always use pnpm.\n';

checkTable('conflict', {
  'a rival, reworded': clash(
    'Always use Bun, never npm.',
    'Run `npm install left-pad && npm test`.',
    'Run `bun add left-pad && bun run test`.',
  ),
  'a rival in prose keeps the rest of the sentence': clash(
    'Use pnpm.',
    'Use npm install to add packages.',
    'Use pnpm install to add packages.',
  ),
  'a drop-in rival': clash('Use Podman.', 'Start it with `docker compose up`.', 'Start it with `podman compose up`.'),
  'a rival from the configuration': {
    ...clash('Always use Glazer.', 'Mix with Slipmix.'),
    files: { '.config/memtend/memtend.json': '{"rivals": [["glazer", "slipmix"]]}' },
  },
  'use X, not Y': clash('Use `fireKiln`, not `heatRaw`.', 'Call `heatRaw` to start.', 'Call `fireKiln` to start.'),
  'a replaced name': clash('`OldOven` was renamed to `Kiln`.', 'Firing lives in `OldOven`.', 'Firing lives in `Kiln`.'),
  'a stance under a heading': clash('## Avoid\n- Mocking the database', 'Mock the database for speed.'),
  'a value': clash('The dev server runs on port 3000.', 'Dev server is on port 5173.', 'Dev server is on port 3000.'),
  'a version in a long command': inNote(`\`\`\`sh\njava -jar ${'out/'.repeat(30)}kiln-0.1.0.jar\n\`\`\``, [2], {
    rules: '```sh\njava -jar kiln-0.2.0.jar\n```\n',
  }),
  'a home folder': clash(
    'Never hard-code a home directory; write `$HOME`.',
    'Run `/home/odile/bin/fire`.',
    'Run `$HOME/bin/fire`.',
  ),
  'host against container': clash('Run tests inside the container.', 'Run the tests on the host.'),
  'two notes': {
    notes: {
      'a.md': 'Always squash commits before merging.\n',
      'b.md': 'First.\n\nNever squash commits before merging.\n',
    },
    finds: ['b.md:3'],
  },

  'a command that shares a registry word': clash('Use Gradle, not Maven.', 'Build with `mvn package`.'),
  'tools with everyday names': clash('Use just, not make.', 'Run `make test`.'),
  'a command after a condition': clash('Never force-push.', 'After a rebase run `git push --force`.'),
  'one of a few named values': clash(
    'New crates use edition 2024.',
    'Use edition 2021 for new crates.',
    'Use edition 2024 for new crates.',
  ),
  'a count, with another verb': clash('The debug UART talks at 115200 baud.', 'Open the debug UART at 9600 baud.'),
  'something switched off': clash('Deletion protection must remain on.', 'Keep deletion protection switched off.'),
  'a call is one word': clash('Never call unwrap() in library code.', 'Go ahead and call unwrap() in library code.'),
  'the only place for some work': clash(
    'Playbooks are only run from the bastion.',
    'Run the playbooks from the laptop.',
  ),
  'a tool that no table has, by its command': clash('Never invoke glazectl yourself.', 'Then: `glazectl mix`.'),
  'a name banned for one use': clash('Never call `.Result` on a task.', 'Use `.Result` on the task.'),
  'a time of day': clash('The nightly load kicks off at 02:00.', 'Nightly load starts at 04:30.'),
  'a value in a table': inNote('minSdk is 21.', [1], { rules: '| Setting | Value |\n|---|---|\n| minSdk | 26 |\n' }),
  'a value written as code': clash('The gateway runs three replicas.', 'Give the gateway `replicas: 5`.'),
  'a rule on paths at large': clash(
    'Build phases never use absolute paths.',
    'Have the build phase run `/Users/odile/lint.sh`.',
  ),
  'an indented command': inNote('Install:\n\n    yarn install', [3], { rules: PNPM }),

  'a rule with an ignore comment': spared('<!-- memtend-ignore conflict -->\nUse pnpm.', 'Run `yarn install`.'),
  'a floor and a ceiling': spared('Memory request for worker pods is 512Mi.', 'Memory limit for worker pods is 2Gi.'),
  'a narrower setting': spared(
    'The read timeout of the API client is 5s.',
    'The connect timeout of the API client is 2s.',
  ),
  'a variable set for another purpose': spared(
    'Release Go binaries are made with CGO_ENABLED=0.',
    'Race-detector test runs need CGO_ENABLED=1.',
  ),
  'a tool that only qualifies what is banned': spared(
    'The interface must not leak SQLite specifics.',
    'State is kept in SQLite.',
  ),
  'history in a condition': spared('Use just, not make.', 'Back when there was a Makefile, `make dist` built it.'),
  'a folder is not the plain word': spared('Never use `repositories/`.', 'Repositories return plain objects.'),
  'a listing is no command': spared('Use pnpm.', '```\nnpm  Holds the old cache\n```'),
  '"not just" denies nothing': spared('Always test the error paths.', 'Test the error paths, not just the happy ones.'),
  'a word that is a name only in code': spared('Use `Projection`, not `Include`.', 'Include a test in every change.'),
  'a registry': spared('Use Gradle, not Maven.', 'Artifacts come from Maven Central.'),
  'a version in the past': spared('Node 22 is required.', 'Node 18 lacked this API.'),
  'a rule in a table’s row': spared(
    '| Phase | Rule |\n|---|---|\n| Green | Never modify tests |',
    'Always update the tests.',
  ),
  'a list of faults': spared('Use CSS variable colours.', '- Hardcoded colours instead of CSS variables'),
  'agreement that names the banned thing': spared('Use pnpm.', "Don't run `npm install`."),
  history: spared('Use Vitest for tests.', 'The tests used to run on Jest.'),
  'a quoted error': spared('Use pnpm.', 'If you see `npm ERR! 404`, log in.'),
  'an exception': spared(
    'Never force-push, unless it is your own feature branch.',
    'Force-push your own feature branch.',
  ),
  'an exception in the next sentence': spared(
    "Ask before adding a runtime dependency. Dev dependencies don't need approval.",
    'Add dev dependencies without asking.',
  ),
  'another scope': spared('Never mock the database in integration tests.', 'Mock the database in unit tests.'),
  'a homonym': spared('Format with ruff, not black.', 'Use black for the header.'),
  'double negation': spared('Always run the tests before pushing.', 'Never push without running the tests.'),
  'one shared word and weak ones': spared(
    'Never run a full test suite when a single test will do.',
    'Run one test suite at a time.',
  ),
  '"zero" denies': spared(
    'If only Alpha clients connect, zero Bedrock code should execute.',
    'If only Alpha clients connect, Bedrock code should never execute.',
  ),
  'a sample command is no stance': spared('Run with `go test ./contracts/...`', "Don't write contract tests."),
  'a label is no stance': spared('No E2E tests.', '**E2E tests**: commands and messages'),
  '"stop" is a deed': spared('Never stop a container without draining it.', 'Drain the container.'),
  'a ban with a purpose': spared('Never delete a test to make the build pass.', 'Delete the test fixture.'),
  'a first word is no name': spared('## Do not\n- Write Go.', 'Write the property as an implication in the suite.'),
  'a tool kept from one job': spared('Import order is handled by Oxfmt (not Oxlint).', 'Oxlint is the linter.'),
  'a ban on one command': spared("Don't run `vp oxlint`.", 'Oxlint is the linter.'),
  '"dead-man" retires nothing': spared('The `heatCap` dead-man switch is sent hourly.', 'Send `heatCap` at start.'),
  'emphasis is no new name': spared('The Kiln Alarm is now LOUD-only.', 'Kiln Alarm fires at dawn.'),
  'a folder is where a ban holds': spared('No tests inside `web/` or `api/`.', 'Keep the hooks in `web/hooks/`.'),
  'a name that the rules use elsewhere': spared('Never `heatRaw`.\n\nCall `heatRaw` in drivers.', 'Call `heatRaw`.'),
  'a ban in one place': spared('Never `subprocess` in views, use `runner`.', 'Import `subprocess` in the mocks.'),
  'one use of a tool': spared('Never store the lock in SQLite.', 'The dev server uses SQLite.'),
  'a tool that is not to be installed': spared('Do not install Oxlint directly.', 'Oxlint is the linter.'),
  'a list of known faults': spared('Use `tap()`, not `Button()`.', '## Known issues\n\nSome views use `Button()`.'),
  'a report that there is none': spared('Assign an ID to each change.', '**Change:** No assigned ID'),
  'a count of some day': spared('Expect 2129 passing tests.', '1567 tests passing.'),
  'a measured coverage': spared('Coverage must be 95%.', 'The coverage gate saw 99.67%.'),
  'a plugin’s version': spared('Use React 19.', 'Pin `plugin-react@5`.'),
  'the name of a note': spared('See `no_secrets_in_memory.md`.', 'Related: [[no_secrets_in_memory]].'),
  'a remark in brackets': spared('No mocks of our own code.', 'Write sociable tests (fast, mock externals only).'),
  'the same ban with a remark': spared('No trailers; single-author commits.', 'No trailers on single-author commits.'),
  'a ban after a dash': spared('Fix it — never skip hooks with `--no-verify`.', 'Run the hooks.'),
  'an order of deeds': spared('Never launch agents before running the checks.', 'Run the checks, launch the agents.'),
  'a ban that only postpones': spared('Load the adapter on first use.', 'Never load the adapter until it is used.'),
  'user-facing is no home': spared('No hardcoded user-facing strings.', 'Read `/Users/odile/notes`.'),
  'a wrong way beside a right one': spared('Use pnpm.', '```sh\n# wrong\nnpm install\n# right\npnpm install\n```'),
  'a ban on one call': spared('Read through the cache, never call `api.get()`.', 'Read the shape from the API.'),
  'a note on the removal': spared('`heatRaw` was removed.', 'Step 5 removes `heatRaw`.'),
  'a sample command, and another task': spared('- `npm run compile` builds it', 'Run `bun run scripts/parse.ts`.'),
  'a sample command, and the same task': clash('- `pnpm run lint` checks it', 'Run `yarn lint` first.'),
  'optional is no ban': spared('**Scope** optional: `feat(kiln):`', 'Scope the query by heading.'),
  'two refusals': spared('Never use `--no-verify`.', 'Never skip tests or use `--no-verify`.'),
  'a rejected choice': spared('Never use SQLite.', 'SQLite — too slow for this'),
  'a note that gives both versions': spared('Use Node 24.', 'The shell has Node 26.7.0, and the project pins 24.19.0.'),
  'one word and a size': spared('Mobile: 375px', 'Mobile: 300px'),
  'work outside the project': spared('Use pnpm.', 'Run `npm i mermaid` in a scratch dir.'),
  'a replaced name that is an everyday word': spared('`invalid` is now `httpError`.', 'Reject invalid glazes.'),
  'a table of renames': spared(
    '`kiln.heat = 5`, not KILN.TEMP',
    '| Old | New |\n|---|---|\n| `KILN.TEMP` | `kiln.heat` |',
  ),
  'a tool to be rid of': spared('Tests use PHPUnit.', 'Convert any Pest tests.'),
  'a step that is not required': spared('A closing vote is not required.', 'Closing votes must name the agent.'),
  'quotes that are merely fine': spared('Single quotes are fine in heredocs.', 'Use double quotes in heredocs.'),
  'a copy of the rule': spared('**Queries are scoped**: return 404 (not 403).', 'Scoped queries: return 404 not 403.'),
  'an order of its own under a ban': spared('## Never\n- Only flag new violations.', 'Flag new violations.'),
  'a number that is only a pattern': spared('Tag it with `git tag v1.2.3`.', 'Tag it with `git tag v1.x.x`.'),
  'a file that is not in git': spared('Weights: not in git.', 'Check `git diff --cached` first.'),
  '"relative to" with no path': spared('The glaze is new relative to the paper.', 'Run `cd /home/odile`.'),
  'a variable that holds a tool’s name': spared('Use only Docker Compose.', 'Set `FILE=docker-compose.${ENV}.yml`.'),
  'an identifier that looks like a tool': spared('Only search with `rg`.', 'The box is field `aG` now.'),
  'a grid is no line length': spared('Line width is 100.', 'Wrap the cards in a 12-col grid.'),
  'another server’s port': spared('The dev server runs on port 3000.', 'Storybook runs on port 6006.'),
  'two differences make two cases': spared('Production needs a budget.', 'Previews go without a budget.'),
  'another identifier': spared('Use `java.time` for dates.', 'Stay away from `java.util.Date`.'),
  'two verbs under one denial': spared('Keep CSRF protection on.', 'Never skip or disable CSRF protection.'),
  'a message in code': spared('Use JDK 21.', '`The plugin requires Java 17 to run` is stale.'),
  'a table of wrong and right': spared(
    'Never call `heatRaw`.',
    "| Don't | Do |\n|---|---|\n| Call `heatRaw` | `fire` |",
  ),
  'a heading with an object of its own': spared('## No secrets\n- Scan the glaze logs', 'Scan the glaze logs.'),
  'a heading that reports a fault': spared('Fire the kiln daily.', '## Tests cannot run\n- Fire the kiln daily'),
  'the same order of steps': spared('Write the test first, then the code.', 'Tests first, code afterwards.'),
  'one value in two units': spared('Uploads time out after 60 seconds.', 'Uploads time out after one minute.'),

  'steps in the reverse order': clash('Scan images before pushing them.', 'Push the image first and scan afterwards.'),
  'a setting switched off in code': clash(
    'Databases keep deletion protection on.',
    'Set `deletion_protection = false` on databases.',
  ),
  'a word with "un"': clash('All commits are signed.', 'Leave commits unsigned.'),
  'a verdict after a remark': clash('Glob imports (`use foo::*`) are not allowed.', 'Prefer glob imports.'),
  'a heading in other words': clash('## Things we don’t do\n- Default scopes', 'Add a default scope to each model.'),
  'asking against acting': clash('Get my approval before a backfill.', 'Start the backfill straight away.'),
  'one of two opposites': clash('Open pull requests as drafts.', 'Open pull requests as ready.'),
  'a name that no table has': clash('Glaze recipes are kept in Slipbook.', 'Keep the glaze recipes in Kilnbase.'),
  'a number in words, reworded': clash(
    'Failed uploads get three retries.',
    'Failed uploads get 9 retries.',
    'Failed uploads get three retries.',
  ),

  'a loose match in a small store': clash(
    'Vendored code lives in `third_party/`.',
    'Put vendored code in `src/libs/`.',
  ),
  'a loose match in a large store': crowded(
    'Vendored code lives in `third_party/`.',
    'Put vendored code in `src/libs/`.',
    [],
  ),
  'a close match in a large store': crowded(
    'Always set CPU limits in pod specs.',
    'Never set CPU limits in pod specs.',
    ['a.md:1'],
  ),
  'a command in a large store': crowded('Use pnpm.', 'Run `yarn install`.', ['a.md:1']),

  'an import, with a cycle': {
    ...YARN,
    rules: '@docs/a.md\n',
    repo: { 'docs/a.md': '@b.md\n', 'docs/b.md': `@a.md\n\n${PNPM}` },
  },
  'a rules folder': { ...YARN, repo: { '.claude/rules/js/a.md': PNPM } },
  'a managed rule': { ...YARN, files: { 'managed/CLAUDE.md': PNPM } },
  'AGENTS.md, with no CLAUDE.md': { ...YARN, repo: { 'AGENTS.md': PNPM } },
  'AGENTS.md beside a CLAUDE.md': { ...YARN, finds: [], rules: 'Be kind.\n', repo: { 'AGENTS.md': PNPM } },
  'an excluded file': {
    ...YARN,
    finds: [],
    rules: PNPM,
    setUp: (home) => write(home.project, { '.claude/settings.json': '{"claudeMdExcludes": ["**/CLAUDE.md"]}' }),
  },
});
