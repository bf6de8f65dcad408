import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS, COMMON_FLAGS, FLAGS, spellingOf, usageOf } from '../src/app/cli/usage.ts';
import { exampleLines, explanationOf } from '../src/app/reports/explanation.ts';
import { LIST_KEYS } from '../src/app/screen/keys.ts';
import { CHECKS } from '../src/checks/list.ts';
import { HEALTH_CHECKS, isReproducible } from '../src/checks/selection.ts';
import { DEFAULT_CONFIG } from '../src/memory/config/config.ts';
import { Home, write } from './support/home.ts';

const ROOT = path.resolve(import.meta.dirname, '..');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...fs.readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const read = (name) => fs.readFileSync(path.join(ROOT, name), 'utf8');

const table = (heading, rows) =>
  [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function commandsTaking(flag) {
  if (COMMON_FLAGS.includes(flag)) return 'all';
  return Object.entries(COMMANDS)
    .filter(([name, { flags }]) => name !== '' && flags.includes(flag))
    .map(([name]) => `\`${name}\``)
    .join(', ');
}

function sectionOf(check) {
  const modes = [HEALTH_CHECKS.includes(check) && '`health`', isReproducible(check) && '`--repo`'].filter(Boolean);
  return [
    `## ${check.id}`,
    '',
    `${check.title} (${check.severities.join(', ')}).${modes.length > 0 ? ` Also in ${modes.join(' and ')}.` : ''}`,
    '',
    ...explanationOf(check).map(([title, text]) => `- **${title}:** ${text}`),
    ...exampleLines(check),
  ].join('\n');
}

/** What stands between `<!-- generated: name -->` and `<!-- end -->`. `npm run docs` writes it. */
const GENERATED = {
  checks: CHECKS.map(sectionOf).join('\n\n'),
  commands: table(
    ['Command', 'Does'],
    Object.entries(COMMANDS).map(([name, { does }]) => [`\`${usageOf(name)}\``, does]),
  ),
  flags: table(
    ['Flag', 'Does', 'Commands'],
    Object.entries(FLAGS).map(([name, { help }]) => [`\`${spellingOf(name)}\``, help, commandsTaking(name)]),
  ),
  keys: table(
    ['Key', 'Does'],
    LIST_KEYS.map(({ label, help }) => [label.replace(/\S+/g, '`$&`'), help]),
  ),
  defaults: ['```json', JSON.stringify(DEFAULT_CONFIG, null, 2), '```'].join('\n'),
};

test.each(PAGES.filter((page) => read(page).includes('<!-- generated')))('%s says what the code says', (page) =>
  expect(
    read(page).replace(
      /(<!-- generated: (\w+) -->\n)[\s\S]*?(<!-- end -->)/g,
      (_, start, name, end) => `${start}${GENERATED[name]}\n${end}`,
    ),
  ).toMatchFileSnapshot(path.join(ROOT, page)),
);

test('the README names every check', () => {
  const readme = read('README.md');
  expect(CHECKS.map(({ id }) => id).filter((id) => !readme.includes(`\`${id}\``))).toEqual([]);
});

test('no link between the pages is broken', async () => {
  const home = new Home();
  write(home.project, Object.fromEntries([...PAGES, 'LICENSE', 'docs/screen.svg'].map((name) => [name, read(name)])));
  const { read: amount, findings } = await home.report(home.project, '--only', 'broken-link');
  expect(amount.notes).toBe(PAGES.length);
  expect(findings.map(({ subject }) => subject)).toEqual([]);
});

test('the configuration that the docs show is valid', async () => {
  const samples = [...read('docs/configuration.md').matchAll(/```json\n([^`]*)```/g)].map(([, json]) => json);
  expect(samples).toHaveLength(2);
  for (const json of samples) {
    const home = new Home({ notes: { 'a.md': 'Fine.\n' } });
    write(home.project, { 'memtend.json': json, 'docs/agent-notes/a.md': 'Fine.\n' });
    expect(await home.run('check')).toMatchObject({ status: 0, stderr: '' });
  }
});
