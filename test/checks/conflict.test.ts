import { expect, test } from 'vitest';
import { checkExample, checkTable, inNote } from '../support/check-table.ts';
import { Home, times } from '../support/home.ts';

const PNPM = 'Always use pnpm.';
const HOME = 'Never hard-code a home directory; write `$HOME`.';

const against = (rule, memory, more = {}) => inNote(memory, [1], { rules: `${rule}\n`, ...more });
const findingsOf = (rule, memory) => new Home(against(rule, memory)).findings('conflict');
const twoNotes = (a, b, finds) => ({ notes: { 'a.md': `${a}\n`, 'b.md': `${b}\n` }, finds });

checkExample('conflict', (text) => ({ rules: `${PNPM}\n`, notes: { 'a.md': text } }));

checkTable('conflict', {
  'pip inside a conda environment': against('Install with `pip install kilnkit`.', 'Run `conda activate kiln`.', {
    finds: [],
  }),
  'a command for the registry': against(PNPM, 'Then run `npm trust github kilnkit`.', { finds: [] }),
  'a rule on a related repository': against(
    '## Related repository\n\nIts root uses `npm` (not pnpm).',
    'Run `pnpm install` first.',
    { finds: [] },
  ),
  'one of several choices': against('Use Jest, Mocha, or Ava.', 'Always use Vitest.', { finds: [] }),
  'the ports of two schemes': inNote('- HTTP: port 8000\n- HTTPS: port 8443'),
  'in a report it is advice': {
    rules: `${PNPM}\n`,
    notes: { 'plotter-research.md': 'Get it with `npm i plotter`.\n' },
    finds: ['plotter-research.md:1'],
    severity: 'info',
  },
  'in a long paragraph it is advice': against(PNPM, `Run \`npm install\`.${' The glaze runs.'.repeat(20)}`, {
    severity: 'info',
  }),
  'a rival command is corrected': against(PNPM, 'Get the charts with `npm i -D plotter`.', {
    message: 'This uses npm, but CLAUDE.md:1 uses pnpm.',
    safe: false,
    fixed: { 'a.md': 'Get the charts with `pnpm add -D plotter`.\n' },
  }),
  'in a shell block with CRLF': against(
    'Use Podman, not Docker.',
    '```sh\r\ndocker build . && docker run kiln\r\n```',
    {
      finds: ['a.md:2'],
      fixed: { 'a.md': '```sh\r\npodman build . && podman run kiln\r\n```\n' },
    },
  ),
  'a banned name': against('Use `fireKiln`, not `heatRaw`.', 'Call `heatRaw` to start.', {
    fixed: { 'a.md': 'Call `fireKiln` to start.\n' },
  }),
  'a replaced name': against('`KilnClient` was replaced by `KilnApi`.', 'Use `KilnClient` for requests.', {
    fixed: { 'a.md': 'Use `KilnApi` for requests.\n' },
  }),
  'a home folder': against(HOME, 'Copy `/home/josé/bin` to the stick.', {
    fixed: { 'a.md': 'Copy `$HOME/bin` to the stick.\n' },
  }),
  'a value is left to the user': against('The kiln monitor runs on port 3000.', 'Kiln monitor port: 8080', {
    message: 'This gives 8080, but CLAUDE.md:1 gives 3000.',
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'rivals from the configuration': against('Always use glazer.', 'Mix with `slipmix run`.', {
    config: { rivals: [['glazer', 'slipmix']] },
  }),
  'two notes': twoNotes('Always wax the feet before dipping.', 'Never wax the feet before dipping.', ['b.md:1']),
  'two notes on their own subjects': twoNotes('The read timeout is 5 s.', 'The read timeout is 9 s.', []),
  'two index rows': {
    notes: { 'a.md': 'a\n', 'b.md': 'b\n' },
    index: '- [A](a.md) — never stack lids in a glaze firing\n- [B](b.md) — always stack lids in a glaze firing\n',
    finds: ['MEMORY.md:2'],
  },
  'a title that only names the order': {
    notes: { 'a.md': 'a\n', 'b.md': 'b\n' },
    index: '- [Vendored](a.md) — never vendor glaze tables\n- [B](b.md) — always vendor glaze tables\n',
    finds: ['MEMORY.md:2'],
  },
  'a space that does not break': {
    rules: 'Never\u00a0stack lids in a firing.\n',
    ...inNote('Always stack lids in a firing.', [1]),
  },
  'a log': { rules: `${PNPM}\n`, ...inNote('## Session log\n\n- Run `npm install`.') },
  'an ignored rule': { rules: `<!-- memtend-ignore conflict -->\n${PNPM}\n`, ...inNote('Run `npm install`.') },
  'what cannot be done with a banned name': {
    ...against('Never use `pad()`.', 'A short id cannot be made a long one via `pad()`.'),
    finds: [],
  },
  'code that differs after a comma': twoNotes(
    'Never type it as `Map[str, object]`.',
    'Type it as `Map[str, Any]`.',
    [],
  ),
  'two lists with opposite lead-ins': inNote(
    '**Always describe pots as:**\n\n- sturdy\n\n**Never describe pots as:**\n\n- cheap',
  ),
  'under a heading of bans': {
    ...against('Never run `kiln purge`.', '## What helpers MUST NOT do\n\n- Run `kiln purge`'),
    finds: [],
  },
  'a ban for worktrees': {
    ...against('## Worktree limits\n\nNever run `kiln purge`.', 'Run `kiln purge`.'),
    finds: [],
  },
  'a rule for one kind of file': {
    files: { 'dev/kiln/.claude/rules/web.md': `---\npaths: ["**/*.vue"]\n---\n${PNPM}\n` },
    ...inNote('Run `npm install`.'),
  },
  'a rule for one folder': {
    files: { 'dev/kiln/.claude/rules/web.md': `---\npaths: ["web/**"]\n---\n${PNPM}\n` },
    ...inNote('Run `npm install`.'),
  },
});

test.each([
  ['Python dependencies are managed with uv.', 'To add a library: `poetry add <name>`'],
  ['Vitest runs the unit tests.\n\nWe use Vitest.', 'Unit tests are written with Jest.'],
  ['Never use npm.', 'Add the charts with `npm install plotter`.'],
  ['Local clusters are k3d. No minikube.', 'For a cluster, run `minikube start`.'],
  ['Never run `kiln purge`.', '```\nkiln purge --all\n```'],
  ['Prefer `fireKiln` over `heatRaw`.', 'Use `heatRaw` for test tiles.'],
  ['`FIRE_URL` replaces `KILN_HOST`.', 'Set `KILN_HOST` before starting.'],
  ['The project uses Python 3.12.', 'We are on Python 3.10.'],
  ['The default branch is `trunk`.', 'Default branch: master'],
  ['Line length: 100', 'Wrap lines at 120 characters.'],
  ['Indent with tabs.', 'Indent with 4 spaces.'],
  ['Set `SOAK_MINUTES=20`.', '`SOAK_MINUTES` should be 45.'],
  ['The photo size limit is 10 MB.', 'Photo size limit: 25 MB'],
  ['Start it with `java -jar out/kiln-1.3.0.jar`.', 'Run `java -jar out/kiln-1.2.0.jar`.'],
  ['Write `~` for the home folder.', '```python\nopen("/Users/odile/cones.csv")\n```'],
  ['Run all commands inside the dev container.', 'Run the tests on the host.'],
  ['Never install compilers on the host.', 'Install compilers on the host.'],
  ['Never push directly to trunk.', 'Push to trunk for typos.'],
])('"%s" conflicts with "%s"', async (rule, memory) => {
  expect(await findingsOf(rule, memory)).toHaveLength(1);
});

test.each([
  [PNPM, 'We used to run `npm install`.'],
  [PNPM, 'Never run `npm install`.'],
  [PNPM, '`npm install` does not work here.'],
  [PNPM, '## Avoid\n- `npm install`'],
  [PNPM, 'Where a guide says `npm install`, type `pnpm install`.'],
  [PNPM, 'Look it up with the npm website.'],
  [PNPM, 'Release with `npm publish`.'],
  [PNPM, 'The error says "run `npm install` first".'],
  [PNPM, '~~Run `npm install`.~~'],
  ['Use pnpm, except in `old/`.', 'Run `npm install`.'],
  ['Use pnpm in `web/`.', 'Run `npm install`.'],
  ['## Frontend\nUse pnpm.', '## Backend\nRun `npm install`.'],
  ['The worker is started by cron, not npm.', 'Run `npm test`.'],
  ['Format with Ruff.', 'Use black for the rims.'],
  ['Never make a cone by hand.', 'Run `make cones`.'],
  ['Never use `heatRaw` in tests.', 'Call `heatRaw` to start.'],
  ['It returns `Cone`, not `Heat`.', 'Use `Heat` for readings.'],
  ['The kiln monitor runs on port 3000.', 'The shop runs on port 8080.'],
  ['Requires Python 3.10.', 'The project uses Python 3.12.'],
  ['We use Node 22.', 'We are on Node 22.4.'],
  ['Indent Go with tabs.', 'Indent YAML with 2 spaces.'],
  ['The firing timeout is 60 seconds.', 'The firing timeout is 1 minute.'],
  ['The photo size limit is 10 MB.', 'The video size limit is 25 MB.'],
  ['Write absolute paths, never `~`.', 'Cones are in `/home/ann/cones`.'],
  [HOME, 'The build writes to `/home/runner/work`.'],
  ['Run unit tests on the host.', 'Run browser tests in the container.'],
  ['Never push to trunk.', 'Push to trunk only after a review.'],
  ['Always use pip.', 'The bar shows whether the package manager `npm`/`uv` is there.'],
  ['Never push to main.', 'Push to the main queue.'],
  ["Don't open files, and don't guess.", 'Open the file before editing.'],
])('"%s" agrees with "%s"', async (rule, memory) => {
  expect(await findingsOf(rule, memory)).toEqual([]);
});

test.each([
  [PNPM, 'Run `npm install --force`.'],
  [PNPM, 'Run npm install lodash now.'],
  [PNPM, 'Run `bun run scripts/seed.ts`.'],
  [HOME, 'Run `C:\\Users\\Ann\\fire.exe`.'],
  [HOME, '```python\nopen("/home/odile/cones.csv")\n```'],
])('against "%s", no correction is guessed for "%s"', async (rule, memory) => {
  const [finding] = await findingsOf(rule, memory);
  expect(finding.fixes()[0].kind).toBe('reword');
});

test("two agents' instruction files conflict, with no store", async () => {
  const repo = {
    'CLAUDE.md': `${PNPM}\n`,
    'GEMINI.md': 'Set up with `yarn install`.\n',
    'AGENTS.md': `${PNPM}\n`,
  };
  const findings = await new Home({ repo }).findings();
  expect(findings.map(({ check }) => check.id)).toEqual(['conflict']);
  expect(findings[0].fixes().map(({ caution }) => caution)).not.toContain(undefined);
});

test('notes that all disagree give one finding each, with one other side', async () => {
  const notes = Object.fromEntries(
    times(60, (at) => [`n${at}.md`, `The kiln monitor listens on port ${3000 + at}.\n`]),
  );
  const findings = await new Home({ notes }).findings('conflict');
  expect(findings.map(({ related }) => related.length)).toEqual(times(59, () => 1));
});

test('a note that goes against one rule many times gets one warning, with a fix for all', async () => {
  const findings = await findingsOf(PNPM, '```sh\nnpm run glaze\nnpm run fire\nnpm run cool\n```');
  expect(findings.map(({ severity }) => severity)).toEqual(['warning', 'info', 'info']);
  expect(findings[0].fixes()[1].title).toMatch('all 3');
});

checkTable('conflict', {
  'a package that comes from the registry': {
    rules: 'Use pnpm to install packages.\n',
    notes: { 'a.md': 'The builder takes each package from npm.\n' },
    finds: [],
  },
  'a command in a paragraph that explains is advice, and is reworded first': {
    rules: 'Always use pnpm, never npm.\n',
    notes: { 'a.md': `${'The kiln heats slowly on a cold day. '.repeat(5)}Start the timer with \`npm run fire\`.\n` },
    finds: ['a.md:1'],
    severity: 'info',
    fixed: { 'a.md': expect.stringContaining('the kiln is sold') },
  },
});
