import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { setDismissals } from '../../src/actions/write/review-state.ts';
import { undoChange } from '../../src/actions/write/undo.ts';
import { applyFix, checkExample } from '../support/check-table.ts';
import { snapshot, TODAY, write } from '../support/home.ts';
import { EVIDENCE, NOTE, offer, placeIn, propose, studio } from '../support/review.ts';

async function proposed(home, changes) {
  expect(await propose(home, [offer(home, changes)])).toMatchObject({ status: 0 });
  return (await home.findings('proposal'))[0];
}

checkExample('proposal', (text) => ({
  notes: { 'a.md': text },
  files: { 'dev/kiln/src/kiln.ts': `${EVIDENCE.quote};\n` },
  setUp(home) {
    const evidence = [{ ...EVIDENCE, file: path.join(home.project, EVIDENCE.file) }];
    const proposals = [{ ...offer(home), id: 'one', store: home.store, root: home.project, evidence }];
    write(home.env.stateDir, { 'proposals.json': JSON.stringify({ version: 1, reviewed: {}, proposals }) });
  },
}));

test('a proposal shows its reason and evidence, is never safe, and is left out under --repo', async () => {
  const home = studio({ repo: { '.claude/memory/MEMORY.md': 'Glazes are sieved.\n' } });
  const hash = home.git('rev-parse', 'HEAD').trim();
  const finding = await proposed(home, {
    at: { file: '.claude/memory/MEMORY.md', quote: 'are sieved', replacement: 'are bought' },
    evidence: [EVIDENCE, { absent: 'LOW_FIRE' }, { absent: 'src/oven.ts' }, { exists: 'src' }, { commit: hash }],
  });
  expect(finding).toMatchObject({ line: 1, subject: 'are sieved', message: 'It fires higher now.' });
  expect(finding.evidence).toEqual([
    'src/kiln.ts:2: cone = HIGH_FIRE',
    '"LOW_FIRE" is nowhere in the code',
    'src/oven.ts does not exist',
    'src exists',
    expect.stringMatching(new RegExp(`^commit ${hash.slice(0, 7)}, [\\d-]{10}: Change$`)),
  ]);
  expect(finding.fixes().map(({ kind, safe }) => [kind, safe])).toEqual([
    ['proposal', false],
    ['reword', false],
  ]);
  expect((await home.report('--repo')).findings).toEqual([]);
});

test.each([
  ['wrapped', NOTE, {}, 'Mugs are trimmed. The kiln fires\nto cone 10. Shelves are washed.\n'],
  ['CRLF and a BOM', '\uFEFFThe kiln fires\r\nto cone 6 only.\r\n', {}, '\uFEFFThe kiln fires\r\nto cone 10.\r\n'],
  ['quoted', '> The kiln fires\n> to cone 6 only.\n', {}, '> The kiln fires\n> to cone 10.\n'],
  ['wrapped with no space', '窑炉只烧\n低温。\n', { quote: '只烧低温', replacement: '烧高温' }, '窑炉烧高温。\n'],
  [
    'rewritten across lines',
    '- The kiln fires\r\n  to cone 6 only.\r\n',
    { replacement: `${'Gas '.repeat(17)}- \`cone 10\` or more.` },
    `- ${'Gas '.repeat(17)}-\r\n  \`cone 10\` or more.\r\n`,
  ],
  ['a dollar sign', 'Clay is cheap.\n', { quote: 'cheap', replacement: '$& $1' }, 'Clay is $& $1.\n'],
  ['words added', 'It is due.\n', { quote: 'It is due.', replacement: 'It is due. No more.' }, 'It is due. No more.\n'],
  ['a longer number', 'Cone 6, not cone 60.\n', { quote: 'one 60', replacement: 'x' }, undefined],
  ['a sentence removed', NOTE, { replacement: '' }, 'Mugs are trimmed. Shelves are washed.\n'],
  ['an item removed', '- Wedge.\n- Soak.\n- Dry.\n', { quote: '- Soak.', replacement: '' }, '- Wedge.\n- Dry.\n'],
])('the correction: %s', async (_, text, at, fixed) => {
  const home = studio({ notes: { 'a.md': text } });
  const { status } = await propose(home, [offer(home, { at })]);
  expect(status).toBe(fixed ? 0 : 1);
  for (const finding of await home.findings('proposal')) applyFix(home, finding);
  expect([home.read('a.md'), await home.findings('proposal')]).toEqual([fixed ?? text, []]);
});

test.each(['a note', 'the instructions'])('one fix corrects every place, starting from %s', async (start) => {
  const home = studio({ notes: { 'b.md': 'Stop at cone 6.\n' }, rules: 'Never pass cone 6.\n' });
  const places = [placeIn(home, 'a.md', 'cone 6 only', 'cone 10'), placeIn(home, 'b.md', 'cone 6', 'cone 10')];
  places[start === 'a note' ? 'push' : 'unshift']({ file: 'CLAUDE.md', quote: 'cone 6', replacement: 'cone 10' });
  const finding = await proposed(home, { places });
  const before = snapshot(home.path);
  expect(finding.related).toHaveLength(2);
  expect(finding.fixes()[0]).toMatchObject({ title: expect.stringContaining('all 3'), caution: expect.any(String) });
  applyFix(home, finding);
  expect(Object.values(snapshot(home.path)).filter((text) => text.includes('cone 10'))).toHaveLength(3);
  expect(await home.findings('proposal')).toEqual([]);
  undoChange(home.env);
  expect([snapshot(home.path), (await home.findings('proposal')).length]).toEqual([before, 1]);
});

test('a place with no wording stays, to be reworded', async () => {
  const home = studio({ notes: { 'b.md': 'Stop at cone 6.\n' } });
  applyFix(home, await proposed(home, { places: [...offer(home).places, placeIn(home, 'b.md', 'cone 6')] }));
  const [left] = await home.findings('proposal');
  expect([path.basename(left.file), left.fixes().map(({ kind }) => kind)]).toEqual(['b.md', ['reword']]);
});

test('no proposal empties a note', async () => {
  const home = studio({ notes: { 'a.md': 'The kiln fires to cone 6 only.\n' } });
  const finding = await proposed(home, { at: { replacement: '' } });
  expect(finding.fixes().map(({ kind }) => kind)).toEqual(['reword']);
});

test.each([
  ['its quote', EVIDENCE, (home) => write(home.store, { 'a.md': 'Mugs are trimmed.\n' })],
  ['its note', EVIDENCE, (home) => fs.rmSync(path.join(home.store, 'a.md'))],
  ['a quote of the code', EVIDENCE, (home) => write(home.project, { 'src/kiln.ts': 'export {};\n' })],
  ['an absence', { absent: 'coneSix' }, (home) => write(home.project, { 'new.ts': 'coneSix();\n' })],
  ['a file', { exists: 'src/kiln.ts' }, (home) => fs.rmSync(path.join(home.project, 'src/kiln.ts'))],
])('a proposal lapses with %s', async (_, evidence, change) => {
  const home = studio();
  expect(await proposed(home, { evidence: [evidence] })).toBeDefined();
  change(home);
  expect(await home.findings('proposal')).toEqual([]);
});

test('a second proposal on the same words replaces the first, unless that was dismissed', async () => {
  const home = studio();
  await proposed(home);
  const { key, file } = await proposed(home, { at: { quote: 'cone 6 only', replacement: 'cone 9' } });
  expect((await home.findings('proposal')).map(({ subject }) => subject)).toEqual(['cone 6 only']);
  setDismissals(home.env, { [key]: { check: 'proposal', file, date: TODAY } });
  expect(await proposed(home, { why: 'Said anew.' })).toBeUndefined();
  expect((await home.run('review')).stdout).toMatch(/Do not repeat them.\n\n- .*a\.md: cone 6 only \(2\)/);
});
