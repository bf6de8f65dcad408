import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkExample } from '../support/check-table.ts';
import { Home, lines } from '../support/home.ts';

const rows = (count, width = 128) => lines(count, (at) => `- ${at} `.padEnd(width - 1, 'x'));
const cap = (bytes) => ({ '.codex/config.toml': `project_doc_max_bytes = ${bytes}\n` });
const IN_USE = { '.codex/config.toml': '' };

async function cutsIn(home) {
  const findings = await home.findings('instruction-size');
  return findings.map(({ file, line }) => `${path.relative(home.project, file)}:${line}`);
}

checkExample('instruction-size', (text) => ({ repo: { 'AGENTS.md': text }, files: cap(32) }));

test.each([
  ['past 32 KiB', { 'AGENTS.md': rows(257) }, IN_USE, ['AGENTS.md:257']],
  ['at 32 KiB', { 'AGENTS.md': rows(256) }, IN_USE, []],
  ['with only blank lines past it', { 'AGENTS.md': `${rows(256)}\n\n` }, IN_USE, []],
  ['where Codex is not in use', { 'AGENTS.md': rows(300) }, {}, []],
  [
    'where the repository shows that it is',
    { 'AGENTS.md': rows(300), '.codex/config.toml': '' },
    {},
    ['AGENTS.md:257'],
  ],
  ['under a raised limit', { 'AGENTS.md': rows(300) }, cap(65_536), []],
  ['in bytes', { 'AGENTS.md': 'ééé\nééé\n' }, cap(12), ['AGENTS.md:2']],
  ['behind an override', { 'AGENTS.md': rows(300), 'AGENTS.override.md': 'Be brief.\n' }, IN_USE, []],
  ['beside a long file of the user’s', { 'AGENTS.md': rows(200) }, { '.codex/AGENTS.md': rows(300) }, []],
])('AGENTS.md %s', async (_, repo, files, wanted) => {
  expect(await cutsIn(new Home({ repo, files }))).toEqual(wanted);
});

test('the files from the root to the working folder share the limit', async () => {
  const home = new Home({ repo: { 'AGENTS.md': rows(250), 'oven/AGENTS.md': rows(10) }, files: IN_USE });
  expect(await cutsIn(home)).toEqual([]);
  home.cwd = path.join(home.project, 'oven');
  expect(await cutsIn(home)).toEqual(['oven/AGENTS.md:7']);
});

test('OpenClaw leaves out the middle of a long file', async () => {
  const home = new Home({ files: { '.openclaw/workspace/USER.md': rows(50, 100) } });
  const [{ line, message }] = await home.findings('instruction-size');
  expect([line, message]).toEqual([31, expect.stringMatching(/^OpenClaw .* until line 41\./)]);
  fs.writeFileSync(path.join(home.path, '.openclaw/workspace/USER.md'), rows(40, 100));
  expect(await home.findings('instruction-size')).toEqual([]);
});
