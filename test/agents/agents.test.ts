import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { instructionsOf } from '../../src/agents/instructions.ts';
import { Home, lines, write } from '../support/home.ts';

const BROKEN = '- [Gone](gone.md)\n';
const LONG = lines(300, (at) => `- Fact ${at}`);

async function storeIn(home, folder) {
  const workspace = await home.workspace();
  return workspace.store(workspace.locations.find((one) => one.path === path.join(home.path, folder)));
}

test.each([
  ['dev/kiln/.claude/memory', 'Claude Code', 200],
  ['.codex/memories', 'Codex', undefined],
  ['.gemini/tmp/kiln/memory', 'Gemini CLI', undefined],
  ['.openclaw/workspace', 'OpenClaw', Number.POSITIVE_INFINITY],
  ['.serena/memories', 'Serena', undefined],
  ['dev/kiln/.serena/memories', 'Serena', undefined],
  ['dev/kiln/memory-bank', 'Cline', undefined],
  ['shared-memory/core', undefined, undefined],
])('%s is a store of %s', async (folder, agent, cut) => {
  const store = await storeIn(new Home({ repo: {}, files: { [`${folder}/MEMORY.md`]: LONG } }), folder);
  expect([store.location.agent, store.budget?.cut.lines, store.documents.length]).toEqual([agent, cut, 1]);
});

test('a folder with a MEMORY.md is taken for Claude Code’s only when it is named', async () => {
  const home = new Home({ files: { 'shared-memory/core/MEMORY.md': LONG } });
  const sizes = async (...paths) => (await home.report('--only', 'index-size', ...paths)).findings.length;
  expect([await sizes(), await sizes('~/shared-memory/core')]).toEqual([0, 1]);
});

test('the configuration moves the limits that an agent has, and adds none', async () => {
  const files = { '.config/memtend/memtend.json': '{"limits": {"indexLines": 9, "indexCharacters": 900}}' };
  const home = new Home({ index: '', files: { ...files, '.openclaw/workspace/MEMORY.md': '' } });
  const workspace = await home.workspace();
  expect(workspace.locations.map((location) => workspace.store(location).budget.cut)).toEqual([
    { lines: 9, characters: 900 },
    { lines: Number.POSITIVE_INFINITY, characters: 900 },
  ]);
});

describe('instruction files', () => {
  const RULE = 'Be brief.\n';
  const headed = (header) => `---\n${header}\n---\n${RULE}`;

  test.each([
    ['AGENTS.md', RULE, ['Claude Code', 'Codex'], []],
    [
      '.claude/rules/a.md',
      headed('paths:\n  - "src/**/*.{ts,js}"\n  - lib/**'),
      ['Claude Code'],
      ['src/**/*.{ts,js}', 'lib/**'],
    ],
    ['GEMINI.md', RULE, ['Gemini CLI'], []],
    ['.clinerules', RULE, ['Cline'], []],
    ['.clinerules/a.txt', RULE, ['Cline'], []],
    ['.roorules', RULE, ['Roo Code'], []],
    ['.roo/rules-code/a.md', RULE, ['Roo Code'], ['code mode']],
    ['.cursorrules', RULE, ['Cursor'], []],
    ['.cursor/rules/a.mdc', headed('globs: *.ts,*.tsx\r\nalwaysApply: false'), ['Cursor'], ['*.ts', '*.tsx']],
    ['.cursor/rules/web/a.mdc', headed('globs: *.ts\nalwaysApply: true'), ['Cursor'], []],
    ['.github/copilot-instructions.md', RULE, ['Copilot'], []],
    ['.github/instructions/a.instructions.md', headed('applyTo: "**/*.py"'), ['Copilot'], ['**/*.py']],
  ])('%s is checked with no store, with its agents and its scope', async (name, text, agents, paths) => {
    const home = new Home({ repo: { [name]: text } });
    const { survey } = await home.workspace();
    expect(instructionsOf(survey, home.project).files).toMatchObject([{ agents, paths }]);
    const store = await storeIn(home, 'dev/kiln');
    expect(store.documents.map((one) => store.nameOf(one))).toEqual([name]);
  });

  const namesIn = async (home) => {
    const store = await storeIn(home, 'dev/kiln');
    return [...store.documents, ...store.unreadable].map((one) => store.nameOf(one));
  };

  test('they are the project’s own prose: not the user’s files, imported code or a store’s notes', async () => {
    const repo = { 'CLAUDE.md': '@docs/a.md @package.json @.claude/memory/MEMORY.md\n', 'docs/a.md': RULE };
    const files = {
      '.claude/CLAUDE.md': RULE,
      'dev/kiln/package.json': '{}',
      'dev/kiln/.claude/memory/MEMORY.md': RULE,
    };
    expect(await namesIn(new Home({ repo, files }))).toEqual(['CLAUDE.md', 'docs/a.md']);
  });

  test('the user’s own are not the project’s where a repository of dotfiles holds them', async () => {
    const home = new Home({ repo: { 'GEMINI.md': RULE, 'claude/rules.md': RULE }, files: { '.claude/keep': '' } });
    fs.symlinkSync(path.join(home.project, 'claude/rules.md'), path.join(home.path, '.claude/CLAUDE.md'));
    expect(await namesIn(home)).toEqual(['GEMINI.md']);
  });

  test('settings rename them, but lead nowhere else', async () => {
    const repo = {
      '.gemini/settings.json': '// Ours.\n{"context": {"fileName": ["TEAM.md", "../../diary.md"]}}',
      '.codex/config.toml': 'project_doc_fallback_filenames = ["GUIDE.md"]',
      'TEAM.md': RULE,
      'GUIDE.md': RULE,
      'GEMINI.md': RULE,
    };
    const home = new Home({ repo, files: { 'diary.md': RULE } });
    const { files } = instructionsOf((await home.workspace()).survey, home.project);
    expect(files.map(({ document }) => path.basename(document.path))).toEqual(['GUIDE.md', 'TEAM.md']);
  });

  test('they are checked beside a named store, and alone when one is named', async () => {
    const home = new Home({ repo: { 'CLAUDE.md': BROKEN, 'GEMINI.md': BROKEN, '.claude/memory/MEMORY.md': BROKEN } });
    const flagged = async (named) =>
      (await home.report('--only', 'broken-link', named)).findings.map(({ file }) => path.basename(file));
    expect(await flagged('.claude/memory')).toEqual(['MEMORY.md', 'CLAUDE.md', 'GEMINI.md']);
    expect(await flagged('GEMINI.md')).toEqual(['GEMINI.md']);
  });

  test('a named folder is one of rules only if it has no other notes', async () => {
    const repo = { 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': RULE, 'docs/b.md': BROKEN, '.cursor/rules/a.mdc': BROKEN };
    const home = new Home({ repo });
    const flagged = async (named) =>
      (await home.report('--only', 'broken-link', named)).findings.map(({ file }) => path.basename(file));
    expect([await flagged('docs'), await flagged('.cursor')]).toEqual([['b.md', 'a.mdc'], ['a.mdc']]);
  });

  test('one that cannot be read is listed', async () => {
    const store = await storeIn(new Home({ repo: { 'CLAUDE.md': 'x'.repeat(5 * 2 ** 20) } }), 'dev/kiln');
    expect(store.unreadable).toMatchObject([{ cause: expect.stringContaining('over the limit') }]);
  });
});

test.each(['.claude/settings.json', '.codex/config.toml', '.gemini/settings.json', '.openclaw/openclaw.json'])(
  'a damaged %s is named, not quoted, and the rest is checked',
  async (name) => {
    const home = new Home({ repo: {}, index: BROKEN, files: { [name]: '{ key = "swordfish' } });
    const { stdout } = await home.run('check');
    expect(stdout).toContain(`~/${name} was not read`);
    expect(stdout).toContain('gone.md');
    expect(stdout).not.toContain('swordfish');
  },
);

test('what Codex generates is read-only, and the notes that correct it are not', async () => {
  const store = await storeIn(new Home({ files: { '.codex/memories/MEMORY.md': BROKEN } }), '.codex/memories');
  expect(store.readOnlyAdvice(store.index.path)).toMatch(/extensions\/ad_hoc\/notes/);
  expect(store.readOnlyAdvice(store.pathOf('extensions/ad_hoc/notes/a.md'))).toBeUndefined();
});

test('Serena’s patterns hide and protect whole names', async () => {
  const notes = ['old/a', 'older', 'style', 'styles'].map((name) => [`.serena/memories/${name}.md`, BROKEN]);
  const home = new Home({
    repo: { ...Object.fromEntries(notes), '.serena/project.yml': 'ignored_memory_patterns: ["old/.*"]\n' },
    files: { '.serena/serena_config.yml': 'read_only_memory_patterns:\n  - style\n' },
  });
  const store = await storeIn(home, 'dev/kiln/.serena/memories');
  const namesWhere = (test) => store.documents.filter((note) => test(note.path)).map((note) => store.nameOf(note));
  expect(namesWhere((file) => store.ignored.has(file))).toEqual(['old/a.md']);
  expect(namesWhere((file) => store.readOnlyAdvice(file))).toEqual(['style.md']);
});

describe('OpenClaw', () => {
  test('its workspace holds more than its memory, and its settings move it and its limit', async () => {
    const home = new Home({
      files: {
        '.openclaw/openclaw.json': '{ agents: { defaults: { workspace: "~/claw", bootstrapMaxChars: 900, } } }',
      },
    });
    const notes = ['DREAMS.md', 'MEMORY.md', 'memory/2026-06-01.md', 'memory/clay.md'];
    write(
      path.join(home.path, 'claw'),
      Object.fromEntries([...notes, 'README.md', 'skills/a.md'].map((name) => [name, 'x\n'])),
    );
    const store = await storeIn(home, 'claw');
    expect(store.documents.map((note) => store.nameOf(note))).toEqual(notes);
    expect(store.documents.map((note) => store.isLog(note))).toEqual([true, false, true, false]);
    expect(store.budget.cut.characters).toBe(900);
  });

  test('MEMORY.md gets the room that the other files leave', async () => {
    const full = ['AGENTS', 'SOUL', 'IDENTITY'].map((name) => [`${name}.md`, 'x'.repeat(19_000)]);
    const store = await storeIn(new Home({ repo: { ...Object.fromEntries(full), 'MEMORY.md': LONG } }), 'dev/kiln');
    expect([store.location.agent, store.budget.cut.characters]).toEqual(['OpenClaw', 3000]);
  });
});

test('the shared store is no memory bank, whatever its notes are called', async () => {
  const home = new Home({ files: { 'shared-memory/core/activeContext.md': 'Glaze on Fridays.\n' } });
  expect((await storeIn(home, 'shared-memory/core')).location.rules.core).toBeUndefined();
});
