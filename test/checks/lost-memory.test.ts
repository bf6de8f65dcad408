import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { maskStoredBaselines } from '../../src/actions/write/mask-baselines.ts';
import { saveBaselines } from '../../src/actions/write/review-state.ts';
import { baselineFile } from '../../src/memory/state/baseline.ts';
import { PLAIN_UTF8 } from '../../src/memory/text/encoding.ts';
import { MASK } from '../../src/memory/text/secrets.ts';
import { applyFix, checkExample, checkTable } from '../support/check-table.ts';
import { Home, lines, TOKEN, write } from '../support/home.ts';

const baselineOf = (home, texts) => ({
  store: home.store,
  date: '2026-06-01',
  notes: Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, { text, format: PLAIN_UTF8 }])),
  lost: [],
});
const wasReviewedAs = (texts) => (home) => saveBaselines(home.env, [baselineOf(home, texts)]);

checkExample('lost-memory', (text) => ({
  notes: { 'a.md': text },
  setUp: wasReviewedAs({ 'a.md': 'Refunds need approval. Labels print in grey. Parcels leave at four.\n' }),
}));

const [CLAY, GLAZE, KILN, SHELF] = [
  'Clay arrives on Mondays.',
  'Glaze buckets need stirring.',
  'The kiln cools overnight.',
  'Shelves get fresh wash yearly.',
];
const list = (...facts) => lines(facts.length, (at) => `- ${facts[at]}`);
const cutDown = (was, is, fixed, more) => ({
  notes: { 'a.md': is },
  setUp: wasReviewedAs({ 'a.md': was }),
  finds: fixed ? ['a.md'] : [],
  fixed: fixed && { 'a.md': fixed },
  ...more,
});
const ROW = '- [A](a.md) — about the studio\n';
const rebuilt = (was, index, more) => ({
  notes: { 'a.md': 'x\n' },
  index,
  setUp: wasReviewedAs({ 'MEMORY.md': was, 'a.md': 'x\n' }),
  finds: ['MEMORY.md'],
  ...more,
});

checkTable('lost-memory', {
  'over half of a list': cutDown(list(CLAY, GLAZE, KILN), list(GLAZE), list(GLAZE, CLAY, KILN), {
    message: /2 of its 3 statements/,
  }),
  'just half': cutDown(list(CLAY, GLAZE, KILN, SHELF), list(CLAY, GLAZE)),
  'sentences of a paragraph': cutDown(`${CLAY} ${GLAZE} ${KILN}\n`, `${GLAZE}\n`, `${GLAZE}\n\n${CLAY} ${KILN}\n`),
  'under a heading as it was written': cutDown(
    `${CLAY}\n\n## The \`fire\` [script](https://example.com)\n\n${list(GLAZE, KILN, SHELF)}`,
    `${CLAY}\n`,
    `${CLAY}\n\n## The \`fire\` [script](https://example.com)\n\n${list(GLAZE, KILN, SHELF)}`,
  ),
  'under their headings, with the file’s line ends': cutDown(
    `## In\n${list(CLAY, GLAZE)}## Out\n${list('Boxes go by van.')}## Heat\n${list(KILN, SHELF)}`,
    `## In\r\n- ${CLAY}\r\n\r\n## Out\r\n- Boxes go by van.\r\n`,
    `## In\n${list(CLAY, GLAZE)}\n## Out\n- Boxes go by van.\n\n## Heat\n\n${list(KILN, SHELF)}`.replaceAll(
      '\n',
      '\r\n',
    ),
  ),
  'rows come back with their table’s head': cutDown(
    `| Rule |\n|---|\n| ${CLAY} |\n| ${GLAZE} |\n| ${KILN} |\n`,
    `${GLAZE}\n`,
    `${GLAZE}\n\n| Rule |\n|---|\n| ${CLAY} |\n| ${KILN} |\n`,
  ),
  'children come back with their parent': cutDown(
    `- Summer only:\n  - ${CLAY}\n  - ${GLAZE}\n  - ${KILN}\n  - ${SHELF}\n`,
    `- Summer only:\n  - ${GLAZE}\n`,
    `- Summer only:\n  - ${GLAZE}\n- Summer only:\n  - ${CLAY}\n  - ${KILN}\n  - ${SHELF}\n`,
  ),
  'words that the surviving lines happen to share': cutDown(
    list('Clay comes on Monday and glaze on Friday.', 'Glaze comes wet.', 'Clay comes dry.'),
    list('Clay comes on Monday and glaze on Friday.'),
    expect.stringContaining('Clay comes dry.'),
  ),
  'an index without its facts': rebuilt(ROW + list(CLAY, GLAZE), ROW, {
    fixed: { 'MEMORY.md': ROW + list(CLAY, GLAZE) },
  }),
  'an index with other rows': rebuilt(`${ROW}- \`a.md\` tells of glaze\n`, '- [Studio](a.md)\n', { finds: [] }),
  'facts that moved from the index to a note': rebuilt(ROW + list(CLAY), ROW, {
    notes: { 'a.md': `x\n\n${CLAY}\n` },
    finds: [],
  }),
  'facts that no longer fit in the index': rebuilt(ROW + list(CLAY, GLAZE, KILN), ROW + lines(198, (at) => `- ${at}`), {
    fixed: { 'restored-facts.md': expect.stringContaining(list(CLAY, GLAZE, KILN)) },
  }),
});

const NOTES = {
  'a.md': 'Refunds above fifty euros need the owner to approve them.\n',
  'b.md': 'Labels print in grey on the small printer.\n',
};

async function deletedAfterReview(change, notes = NOTES) {
  const home = new Home({ notes });
  await home.run('changes', '--accept');
  fs.rmSync(path.join(home.store, 'a.md'));
  write(home.store, change);
  return home;
}

test('a deleted note outlives later reviews, and comes back with its row', async () => {
  const home = await deletedAfterReview({ 'MEMORY.md': '- [Note 1](b.md)\n' });
  expect((await home.run('changes', '--accept')).stdout).toMatch(
    /0 added, 1 rewritten, 1 deleted[\s\S]*-Refunds above[\s\S]*1 lost note/,
  );
  applyFix(home, (await home.findings('lost-memory'))[0]);
  expect([home.read('a.md'), home.read('MEMORY.md')]).toEqual([NOTES['a.md'], '- [Note 1](b.md)\n- [Note 0](a.md)\n']);
  expect(await home.findings()).toEqual([]);
});

test.each([
  ['renamed', { 'c.md': NOTES['a.md'] }],
  ['merged', { 'b.md': NOTES['b.md'] + NOTES['a.md'] }],
  ['reworded', { 'c.md': 'The owner approves any refund above fifty euros.\n' }],
])('a %s note is not lost', async (_, change) => {
  expect(await (await deletedAfterReview(change)).findings('lost-memory')).toEqual([]);
});

test('an overwritten note comes back beside its name', async () => {
  const home = await deletedAfterReview({ 'a.md': 'Something else entirely.\n' });
  applyFix(home, (await home.findings('lost-memory'))[0]);
  expect([home.read('a.md'), home.read('a-restored.md')]).toEqual(['Something else entirely.\n', NOTES['a.md']]);
});

test('our own edits are no change, and leave no secret in the baseline', async () => {
  const home = new Home({ notes: { 'a_b.md': 'x\n' }, index: `- [A](a-b.md) ${TOKEN}\n` });
  await home.run('changes', '--accept');
  await home.run('fix', '--yes');
  expect(home.read('MEMORY.md')).toContain('a_b.md');
  expect((await home.run('changes')).stdout).toContain('no changes');
  expect(fs.readFileSync(baselineFile(home.env, home.store), 'utf8')).not.toContain(TOKEN);
});

test('a secret is kept as a mask, and the restore says so', async () => {
  const home = await deletedAfterReview({}, { 'a.md': `Tag with ${TOKEN}.\n`, 'b.md': `Push using ${TOKEN} daily.\n` });
  expect(fs.readFileSync(baselineFile(home.env, home.store), 'utf8')).not.toContain(TOKEN);
  expect((await home.run('changes')).stdout).toContain('0 rewritten, 1 deleted');
  const findings = await home.findings('lost-memory');
  expect(findings.map((finding) => finding.fixes()[0].title)).toEqual([expect.stringContaining('mask')]);
  applyFix(home, findings[0]);
  expect(home.read('a.md')).toBe(`Tag with ${MASK}.\n`);
});

test('baselines of version 1 lose their secrets and nothing else, also those of other stores', () => {
  const home = new Home();
  const baselineWith = (secret) => ({
    store: '/gone',
    date: '2026-06-01',
    notes: { 'a.md': { text: `Tag with ${secret}.\n`, format: PLAIN_UTF8, row: `- [A](a.md) ${secret}` } },
    lost: [{ name: 'b.md', text: `${CLAY}\n${secret}\n`, format: PLAIN_UTF8 }],
  });
  const others = { 'baselines/damaged.json': '{', 'baselines/newer.json': '{"version":3}' };
  write(home.env.stateDir, { ...others, 'baselines/old.json': JSON.stringify({ version: 1, ...baselineWith(TOKEN) }) });
  maskStoredBaselines(home.env);
  const read = (name) => fs.readFileSync(path.join(home.env.stateDir, name), 'utf8');
  expect(JSON.parse(read('baselines/old.json'))).toEqual({ version: 2, ...baselineWith(MASK) });
  expect(Object.keys(others).map(read)).toEqual(Object.values(others));
});

test('a restored row does not land past the load cut', async () => {
  const home = await deletedAfterReview({ 'MEMORY.md': `- [Note 1](b.md)\n${lines(199, (at) => `- ${at}`)}` });
  applyFix(home, (await home.findings('lost-memory'))[0]);
  expect(home.read('a.md')).toBe(NOTES['a.md']);
  expect((await home.findings()).filter(({ severity }) => severity === 'error')).toEqual([]);
});
