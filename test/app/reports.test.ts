import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home, lines, snapshot, TOKEN } from '../support/home.ts';

const inRepository = (files) =>
  new Home({ repo: Object.fromEntries(Object.entries(files).map(([name, text]) => [`.claude/memory/${name}`, text])) });
const AWKWARD = { 'a, b%.md': 'x\n\n[y](<[x]_1_%0A.md>)\n' };

test('text', async () => {
  const { stdout } = await inRepository({ 'MEMORY.md': '- [A](a-b.md)\n', 'a_b.md': 'x\n' }).run('check', '--repo');
  expect(stdout.replace(/--id \w+/, '--id ID')).toBe(`Read 1 index, 1 note and 2 lines in 1 store.
Claude Code: .claude/memory

Broken links (1)  error  broken-link
  .claude/memory/MEMORY.md:1  a-b.md
    a-b.md does not exist.

Proposed actions
  1. .claude/memory/MEMORY.md:1  Point at a_b.md (safe, --id ID)

VIOLATIONS_FOUND: 1 error, 0 warnings, 0 info
`);
});

test('a clean store is one line, and so is a summary', async () => {
  expect((await inRepository({ 'a.md': 'x\n' }).run('check', '--repo')).stdout).toBe(
    'CLEAN: nothing found in 1 note\n',
  );
  expect((await inRepository(AWKWARD).run('check', '--format', 'summary')).stdout).toBe(
    'VIOLATIONS_FOUND: 1 error, 0 warnings, 0 info\n',
  );
});

test('colour follows FORCE_COLOR and NO_COLOR', async () => {
  const home = inRepository(AWKWARD);
  home.variables.FORCE_COLOR = '1';
  expect((await home.run('check')).stdout).toContain('\x1b[31m');
  home.variables.NO_COLOR = '1';
  expect((await home.run('check')).stdout).not.toContain('\x1b');
});

test('GitHub annotations escape their properties and data', async () => {
  expect((await inRepository(AWKWARD).run('check', '--format', 'github')).stdout).toMatch(
    /^::error file=\.claude\/memory\/a%2C b%25\.md,line=3,endLine=3,title=memtend broken-link::\[x\]_1_%250A/,
  );
});

test('SARIF has relative, encoded paths', async () => {
  const [run] = JSON.parse((await inRepository(AWKWARD).run('check', '--format', 'sarif')).stdout).runs;
  const [{ ruleIndex, locations }] = run.results;
  expect(run.tool.driver.rules[ruleIndex].id).toBe('broken-link');
  expect(locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: '.claude/memory/a%2C%20b%25.md', uriBaseId: 'SRCROOT' },
    region: { startLine: 3, endLine: 3 },
  });
});

test('Markdown is saved under a dated title, with the user’s text escaped', async () => {
  const home = inRepository(AWKWARD);
  await home.run('check', '--format', 'markdown', '--output', 'out/report.md');
  expect(fs.readFileSync(path.join(home.project, 'out/report.md'), 'utf8')).toMatch(
    /^# memtend report, 2026-06-15\n[\s\S]*\\\[x\\\]\\_1\\_/,
  );
});

test.each([
  ['no final newline', '# T\n- [A](a-b.md)'],
  ['CRLF', '- [A](a-b.md)\r\nend\r\n'],
  ['a BOM on the changed line', '\uFEFF- [A](a-b.md)\nend\n'],
  ['a BOM in the context', '\uFEFF# T\n- [A](a-b.md)\n'],
  [
    'hunks that are near and far',
    `[A](a-b.md)\n${'x\n'.repeat(6)}[B](a-b.md)\n${'y\n'.repeat(7)}[C](a-b.md)\n${'z\n'.repeat(9)}[D](a-b.md)\n`,
  ],
])('git apply does what fix would, with %s', async (_, text) => {
  const home = inRepository({ 'a note.md': text, 'a_b.md': 'x\n' });
  execFileSync('git', ['apply', '--whitespace=nowarn'], {
    cwd: home.project,
    env: home.variables,
    input: (await home.run('fix')).stdout,
  });
  expect(snapshot(home.project)['.claude/memory/a note.md']).toBe(
    Buffer.from(text.replaceAll('a-b', 'a_b')).toString('latin1'),
  );
});

test('each store’s agent is named, and instruction files are no store', async () => {
  const home = new Home({ notes: { 'a.md': 'x\n' }, rules: '[G](gone.md)\n' });
  expect(await home.report()).toMatchObject({
    read: { stores: 1, indexes: 1, notes: 1, lines: 2, instructionFiles: 1 },
    stores: [{ path: home.store, agent: 'Claude Code' }],
    instructions: [{ project: home.project, files: [path.join(home.project, 'CLAUDE.md')] }],
  });
  expect((await home.run('health')).stdout).toMatch(/\/memory {2}Claude Code\n[\s\S]*Files: 2 OK, 0 WARN/);
  expect((await home.run('check', '--format', 'markdown')).stdout).toMatch(/and 1 instruction file\.\n\nClaude Code: /);
});

test.each([`Tag with ${TOKEN}.\n`, '<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n'])(
  'health is not HEALTHY over one warning of a secret or a broken merge',
  async (text) => {
    const files = { '.config/memtend/memtend.json': '{"severity": {"secret": "warning", "merge-marker": "warning"}}' };
    const { stdout } = await new Home({ notes: { 'a.md': text }, files }).run('health');
    expect(stdout).toContain('NEEDS ATTENTION: 0 errors, 1 warning');
  },
);

test('SARIF fingerprints are unique, and the same in another clone whose lines have moved', async () => {
  const fingerprintsOf = async (text) => {
    const [run] = JSON.parse((await inRepository({ 'a.md': text }).run('check', '--format', 'sarif')).stdout).runs;
    return run.results.map(({ partialFingerprints }) => partialFingerprints['memtend/v1']);
  };
  const text = '[x](gone.md)\n\n[y](gone.md)\n\n[z](lost.md)\n';
  const first = await fingerprintsOf(text);
  expect(new Set(first).size).toBe(3);
  expect(await fingerprintsOf(`# New\n\n${text}`)).toEqual(first);
});

test('in GitHub Actions the report is added to the job summary, within its limit', async () => {
  const home = inRepository({ 'a.md': lines(4000, (at) => `[x](${'gone-'.repeat(30)}${at}.png)\n`) });
  home.variables.GITHUB_STEP_SUMMARY = path.join(home.path, 'summary.md');
  fs.writeFileSync(home.variables.GITHUB_STEP_SUMMARY, 'Earlier.\n');
  await home.run('check', '--repo', '--format', 'github', '--only', 'broken-link');
  const summary = fs.readFileSync(home.variables.GITHUB_STEP_SUMMARY);
  expect(summary.length).toBeLessThan(2 ** 20);
  expect(String(summary)).toMatch(/^Earlier\.\n# memtend report[\s\S]*4,000 errors.*\n\n[\d,]+ of these did not fit/);
});

test('explain shows the example', async () => {
  expect((await new Home().run('explain', 'merge-marker')).stdout).toMatch(
    /flagged:\n\n {4}<{7} HEAD\n[\s\S]*spared:\n\n {4}Firings/,
  );
});

test.each([
  [250, true],
  [900, false],
])('JSON gives the steps of a plan for %i rows, and its diff only if that is short', async (rows, hasDiff) => {
  const { findings } = await new Home({
    index: `## One\n${lines(rows, (at) => `- Fact ${at}.`)}## Two\n- Last.\n`,
  }).report('--only', 'index-size');
  const { steps, diff } = findings[0].fixes[0];
  expect([steps[0].saves.lines > 0, diff !== '']).toEqual([true, hasDiff]);
});
