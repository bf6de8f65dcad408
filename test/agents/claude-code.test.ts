import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { isSlugOf, slugOf } from '../../src/agents/claude-code/project-folders.ts';
import { Workspace } from '../../src/checks/workspace.ts';
import { Home, lines, write } from '../support/home.ts';

const rows = (count, width = 20, end = '') => lines(count, (at) => `- ${at} `.padEnd(width, 'x') + end);

// Each line was read off the real client's first request.
test.each([
  ['lines', rows(205), 201],
  ['characters', rows(180, 147), 169],
  ['25,000 characters, and a last line end', rows(99, 249) + rows(1, 250), undefined],
  ['carriage returns', rows(180, 147, '\r'), 168],
  ['carriage returns, after a comment', `# Index\r\n<!-- old -->\r\n\r\n${rows(180, 147, '\r')}`, 172],
  ['a header', `---\nname: index\n---\n${rows(203)}`, 204],
  ['a comment and the empty lines after it', `# Index\n\n<!-- old -->\n\n\n\n${rows(203)}`, 205],
  ['a comment with text after it', `# Index\n\n<!-- old --> kept\n\n\n${rows(203)}`, 201],
  ['a comment under a row', `# Index\n\n- a\n  <!-- old -->\n${rows(203)}`, 201],
  ['a comment in a fence', `\`\`\`\n<!-- old -->\n\`\`\`\n${rows(203)}`, 201],
  ['a comment that is never closed', `# Index\n\n<!-- old\n${rows(203)}`, 201],
  ['blank lines at both ends', `\n\n\n${rows(200)}\n\n\n`, undefined],
])('the load cut: %s', async (_, index, line) => {
  const workspace = await new Home({ index }).workspace();
  const store = workspace.store(workspace.locations[0]);
  expect(store.budget.measure(store.index).cutLine).toBe(line);
});

describe('autoMemoryDirectory', () => {
  const LAYERS = [
    'managed/managed-settings.d/20-late.json',
    'managed/managed-settings.d/10-early.json',
    'managed/managed-settings.json',
    'dev/kiln/.claude/settings.local.json',
    'dev/kiln/.claude/settings.json',
    '.claude/settings.json',
  ];
  const currentStores = async (home) =>
    (await home.workspace()).locations.filter(({ isCurrent }) => isCurrent).map((one) => [one.path, one.project]);

  test.each(LAYERS)('in %s is in force over the layers below it', async (winner) => {
    const files = LAYERS.slice(LAYERS.indexOf(winner)).flatMap((file, at) => [
      [file, JSON.stringify({ autoMemoryDirectory: `~/store-${at}` })],
      [`store-${at}/MEMORY.md`, 'Be brief.\n'],
    ]);
    const home = new Home({ repo: {}, index: 'Be kind.\n', files: Object.fromEntries(files) });
    expect(await currentStores(home)).toEqual([[path.join(home.path, 'store-0'), home.project]]);
  });

  test('a relative one is ignored', async () => {
    const home = new Home({
      repo: {},
      index: '',
      files: { '.claude/settings.json': '{"autoMemoryDirectory":"brain"}' },
    });
    expect(await currentStores(home)).toEqual([[home.store, home.project]]);
  });
});

describe('worktrees', () => {
  test.each([
    ['app.git', 'app.git'],
    ['app/.bare', 'app/.bare'],
    ['app/.git', 'app'],
  ])('of the bare repository %s share the store of %s', async (bare, key) => {
    const home = new Home({ deleted: ['lib/ramp.ts'] });
    const tree = path.join(home.path, 'app/main');
    home.git('clone', '-q', '--bare', '.', path.join(home.path, bare));
    home.git('-C', path.join(home.path, bare), 'worktree', 'add', '-q', tree, 'main');
    const store = path.join(home.path, '.claude/projects', slugOf(path.join(home.path, key)), 'memory');
    write(store, { 'MEMORY.md': 'Ramps are set in `lib/ramp.ts`.\n' });
    home.cwd = tree;
    const findings = await home.findings();
    expect(findings.map(({ check, store }) => [check.id, store.project, store.isCurrent])).toEqual([
      ['stale-path', tree, true],
    ]);
  });

  test('the rules are those of the one in use', async () => {
    const home = new Home({ repo: {}, notes: { 'a.md': 'Install with `yarn install`.\n' } });
    home.git('worktree', 'add', '-q', '../topic');
    write(home.path, { 'dev/topic/CLAUDE.md': 'Always use pnpm.\n' });
    expect(await home.findings('conflict')).toEqual([]);
    home.cwd = path.join(home.path, 'dev/topic');
    expect(await home.findings('conflict')).toHaveLength(1);
  });
});

test('on Windows a drive letter may have been typed in either case', () => {
  const matches = (platform) => ['D--work-api', 'd--work-api'].map((name) => isSlugOf(name, 'D:\\work\\api', platform));
  expect([matches('win32'), matches('linux')]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('a store that came from Windows has an unknown project here, and is not stranded', async () => {
  const logs = '.claude/projects/D--work-api';
  const session = JSON.stringify({ type: 'user', cwd: 'D:\\work\\api' });
  const home = new Home({ files: { [`${logs}/a.jsonl`]: session, [`${logs}/memory/MEMORY.md`]: 'Be brief.\n' } });
  expect(await home.report()).toMatchObject({ stores: [{ project: null }], findings: [] });
});

test.each([
  ['{}', undefined, false],
  ['{"autoMemoryEnabled": false}', undefined, true],
  ['{"autoMemoryEnabled": false}', '0', false],
  ['{}', '1', true],
])('with the settings %s and the variable at %s, memory is off: %s', async (settings, variable, isOff) => {
  const home = new Home({ repo: {}, index: '', files: { '.claude/settings.json': settings } });
  home.variables.CLAUDE_CODE_DISABLE_AUTO_MEMORY = variable;
  expect((await home.workspace()).locations[0].isSwitchedOff).toBe(isOff);
});

test('other projects’ stores can be left out of the search', async () => {
  const home = new Home({ index: '' });
  home.enter('dev/oven');
  home.remember();
  const workspace = await Workspace.open(home.env, { paths: [], repoOnly: false, checkIds: [], currentOnly: true });
  expect(workspace.locations.map((one) => one.path)).toEqual([home.store]);
  expect(workspace.allLocations()).toHaveLength(2);
});
