import { expect, test } from 'vitest';
import { shorten } from '../../src/actions/compact/shorten.ts';
import { checkExample, checkTable } from '../support/check-table.ts';
import { Home } from '../support/home.ts';
import { registry, table } from '../support/registry.ts';

const TOPIC = 'Cooling the big kiln is slow, so plan the week for it.';
const DETAIL =
  'The big kiln takes a whole day to cool and must stay shut meanwhile, however urgent an order is. Shelves crack when it is opened hot, and the supplier needs a month to send new ones.';

const LONGER = `${DETAIL} Keep the door shut all night, whatever anyone says to you.`;

const withNote = (text, detail = DETAIL) => ({
  notes: { 'a.md': `${text}\n` },
  index: `- [A](a.md) — ${TOPIC} ${detail}\n`,
  finds: ['MEMORY.md:1'],
});

checkTable('long-row', {
  'cut text goes to the note': {
    notes: { 'a.md': 'Kilns.\n' },
    index: `- [A](a.md) — Cooling the big kiln is slow. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    safe: false,
    fixed: { 'a.md': expect.stringContaining('Shelves crack when it is opened hot') },
  },
  'cut text does not join the note’s last section': {
    ...withNote('Kilns.\n\n## Open questions\n\n- Who pays?'),
    fixed: { 'a.md': expect.stringMatching(/- Who pays\?\n\n## From the index\n\n- .*Shelves crack/) },
  },
  'a rule that only the row has is not cut first': {
    ...withNote('Kilns.', `${DETAIL} Never lend the van.`),
    fixed: { 'MEMORY.md': '- [A](a.md) — the kiln is sold\n' },
  },
  'a live line that names its log along the way': {
    notes: { 'kiln-fix-log.md': 'Kilns.\n' },
    index: `- **Kilns to watch**, history in [the log](kiln-fix-log.md). ${TOPIC} ${DETAIL}\n`,
    finds: [],
  },
  'text that the note has is a safe cut': {
    notes: { 'a.md': `${DETAIL.replace('and must', 'and\nmust')}\n` },
    index: `- [A](a.md) — Cooling the big kiln is slow, so plan the week for it. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    safe: true,
    fixed: { 'MEMORY.md': '- [A](a.md) — Cooling the big kiln is slow, so plan the week for it.\n' },
  },
  'a moved link still leads to its note': {
    notes: { 'sub/a.md': 'Kilns.\n', 'p.png': 'x' },
    index: `- [A](sub/a.md) — Cooling the big kiln is slow. ${DETAIL} See ![it](p.png).\n`,
    finds: ['MEMORY.md:1'],
    fixed: { 'sub/a.md': expect.stringContaining('(../p.png)') },
  },
  'a note that says the opposite does not hold it': {
    notes: { 'a.md': `Never ${DETAIL}\n` },
    index: `- [A](a.md) — Cooling the big kiln is slow, so plan the week for it. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    safe: false,
  },
  'a cut condition leaves a mark': {
    notes: { 'a.md': 'Kilns.\n' },
    index: `- [A](a.md) — Never fire on Fridays; ${DETAIL.replaceAll('.', ',')} as we know, unless Odile agrees.\n`,
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- [A](a.md) — Never fire on Fridays…\n' },
  },
  'an open code fence is closed first': {
    notes: { 'a.md': '```\ncode\n' },
    index: `- [A](a.md) — Cooling the big kiln is slow. ${DETAIL}\n`,
    finds: ['MEMORY.md:1'],
    fixed: { 'a.md': expect.stringMatching(/^```\ncode\n```\n\n- /) },
  },
  'Japanese sentences': {
    notes: { 'a.md': '窯。\n' },
    index: `- [A](a.md) — ${'大きな窯は冷えるまでに丸一日かかる。'.repeat(12)}\n`,
    finds: ['MEMORY.md:1'],
    safe: false,
  },
  'a table row': {
    notes: { 'a.md': 'Kilns.\n' },
    index: `| Note | About |\n|---|---|\n| [A](a.md) | Cooling the big kiln is slow, so plan for it. ${DETAIL} |\n`,
    finds: ['MEMORY.md:3'],
  },
  'a script with no spaces': {
    notes: { 'a.md': '窑。\n' },
    index: `- [A](a.md) — ${'大窑冷却需要整整一天'.repeat(22)}\n`,
    finds: ['MEMORY.md:1'],
  },
  'content, and a long title': {
    notes: { 'a.md': 'a\n' },
    index: `- ${DETAIL} ${DETAIL}\n- [${DETAIL}](a.md) — the hook is short enough\n`,
    finds: [],
  },
  'under 300 characters it is advice': { ...withNote('Kilns.'), severity: 'info' },
  'over 300 it is advice in an index with room': { ...withNote('Kilns.', LONGER), severity: 'info' },
  'over 300 it is a warning in a tight index': {
    ...withNote('Kilns.', `${LONGER}\n\n${'Clay waits in the shed. It is wet. '.repeat(600)}`),
    severity: 'warning',
  },
  'over 450 it is a warning': {
    ...withNote('Kilns.', `${LONGER} ${'Then wait an hour more. '.repeat(7)}`),
    severity: 'warning',
  },
  'the note’s description is preferred': {
    ...withNote('---\ndescription: How long the big kiln cools, and why it stays shut\n---\nKilns.'),
    safe: false,
    fixed: {
      'MEMORY.md': '- [A](a.md) — How long the big kiln cools, and why it stays shut\n',
      'a.md': expect.stringContaining(`- ${TOPIC} ${DETAIL}`),
    },
  },
  'a description on another topic comes second': {
    ...withNote(
      '---\ndescription: Which suppliers deliver feldspar and whiting, with prices by sack and pallet\n---\nKilns.',
    ),
    fixed: { 'MEMORY.md': `- [A](a.md) — ${TOPIC}\n` },
  },
  'a description that breaks off is not used': {
    ...withNote('---\ndescription: "How long the big kiln cools, and why it stays shut (see item"\n---\nKilns.'),
    fixed: { 'MEMORY.md': `- [A](a.md) — ${TOPIC}\n` },
  },
  'another operator is another text': {
    ...withNote(`${DETAIL} Fire at \`cone < 6\`.`, `${DETAIL} Fire at \`cone >= 6\`.`),
    safe: false,
  },
  'another case is another text': { ...withNote(`${DETAIL} Use \`-D\`.`, `${DETAIL} Use \`-d\`.`), safe: false },
  'struck out': { ...withNote(`~~${DETAIL}~~`), safe: false },
  'in a comment': { ...withNote(`<!-- ${DETAIL} -->\n\nKilns.`), safe: false },
  'taken back': { ...withNote(`${DETAIL} That turned out to be wrong.`), safe: false },
  'under a heading that disowns it': { ...withNote(`## Myths\n\n${DETAIL}`), safe: false },
  'after a line that introduces it': { ...withNote(`The old manual said:\n\n- ${DETAIL}`), safe: false },
  'with a condition added': { ...withNote(`${DETAIL.slice(0, -1)}, in winter only.`), safe: false },
  'no whole phrase fits, so the owner words it': {
    ...withNote('Kilns.'),
    index: `- [A](a.md) — ${'the big kiln and '.repeat(14)}the small one\n`,
    value: 'which kiln to use',
    fixed: { 'MEMORY.md': '- [A](a.md) — which kiln to use\n', 'a.md': expect.stringContaining('the small one') },
  },
  'a pinned row': { ...withNote('Kilns.', `${DETAIL} <!-- memtend-keep -->`), finds: [] },
  'what stands nowhere goes to the log': {
    ...registry(
      table(
        `| DEC-1 | Fire with gas from now on, in both kilns, and order it a full week ahead. ${DETAIL} Amends DEC-2. |`,
      ),
    ),
    finds: ['index.md:3'],
    safe: false,
    fixed: {
      'index.md': table(
        '| DEC-1 | Fire with gas from now on, in both kilns, and order it a full week ahead. Amends DEC-2. |',
      ),
      'decisions/_log.md': `# Decision log\n\n- DEC-1: ${DETAIL}\n`,
      'decisions/DEC-1.md': 'One.\n',
    },
  },
  'relations do not count': {
    ...registry(table(`| DEC-1 | ${DETAIL} Amends ${'DEC-2, '.repeat(9)}DEC-2. |`)),
    finds: [],
  },
});

checkExample('long-row', (index) => ({ index, notes: { 'a.md': 'Kilns.\n' } }));

test.each([
  [
    'Fire on Fridays only. The rest of this goes on for far too long to be kept in any row. Amends DEC-1, DEC-2.',
    'Fire on Fridays only. Amends DEC-1, DEC-2.',
  ],
  [
    'Read the flags of the root, since a call to cmd.Flags() leaves them out without a word',
    'Read the flags of the root, since a call to cmd.Flags()…',
  ],
  [
    'Use `a; b` for the small kiln; everything after the semicolon is detail that cannot stay',
    'Use `a; b` for the small kiln',
  ],
])('a topic ends at a natural break: %s', (text, kept) => {
  expect(shorten(text, { characters: 60, words: 30 }).kept).toBe(kept);
});

test.each([
  'Everything that heats (the kilns, the dryer and the small oven) runs on the one circuit',
  'What we learned so far: that each of the kilns in the old shed needs its own separate circuit',
  'Faults of glazes: crawling on the rims of all the large bowls, pinholes and blisters after fast firings, crazing',
  'When the door is opened too early (below the red mark), the shelves crack and must be replaced',
])('no phrase ends in the middle: %s', (text) => {
  expect(shorten(text, { characters: 60, words: 30 }).isWhole).toBe(false);
});

test('no review history stays, even if it is short', () => {
  expect(shorten('Invoice every month (review round 2, 2C+7H)', { characters: 150, words: 30 }).kept).toBe(
    'Invoice every month',
  );
});

test('an index with room warns of its long rows once', async () => {
  const row = (name) => `- [${name}](${name}.md) — ${`The ${name} cools for a whole day. `.repeat(18)}\n`;
  const home = new Home({ notes: { 'kiln.md': 'a\n', 'oven.md': 'b\n' }, index: row('kiln') + row('oven') });
  expect((await home.findings('long-row')).map(({ severity }) => severity)).toEqual(['warning', 'info']);
});

test('a cut does not end on the label of a later clause', () => {
  const text = 'The kiln trips the fuse when the wheel runs too; fix: move the wheel to the socket by the back door';
  expect(shorten(text, { characters: 70, words: 30 }).kept).toBe('The kiln trips the fuse when the wheel runs too');
});

test('a row that is all that is left of its note is advice', async () => {
  const home = new Home({ notes: {}, index: `- [Kiln](kiln.md) — ${'The kiln cools for a whole day. '.repeat(18)}\n` });
  expect((await home.findings('long-row')).map(({ severity }) => severity)).toEqual(['info']);
});
