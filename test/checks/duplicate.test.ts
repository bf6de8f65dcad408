import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstMatches } from '../../src/checks/duplicates/join.ts';
import { hashWords } from '../../src/checks/duplicates/word-hashes.ts';
import { MAX_SETS_PER_WORD } from '../../src/checks/duplicates/word-index.ts';
import { visibleText } from '../../src/memory/markdown/visible-text.ts';
import { wordsOf } from '../../src/memory/text/words.ts';
import { applyFix, checkExample, checkTable, inNote } from '../support/check-table.ts';
import { Home, times } from '../support/home.ts';

const LONG_STEP =
  'Whenever a batch leaves the drying room we wipe each foot ring with a damp sponge, stamp its studio mark beside the rim, count the pieces twice and stack them upside down on the';
const FACT = 'Glazed pots must dry on the open rack until they stop feeling cold against a cheek.';
const OTHER = 'Wipe the foot of every pot with a damp sponge so that no glaze can reach the shelf.';
const MORE =
  'Stack the tall jugs at the back, where the heat rises most slowly during the first hours. Leave two fingers of room between any piece and the nearest wall.';
const ROW = '- [A](a.md) — x';
const rows = (index, finds, more = {}) => ({ notes: { 'a.md': 'a\n', 'b.md': 'b\n' }, index, finds, ...more });
const pair = (a, b, finds, more = {}) => ({ notes: { 'a.md': `${a}\n`, 'b.md': `${b}\n` }, finds, ...more });

checkTable('duplicate', {
  'a copied sentence leaves its neighbours': pair(`One. ${FACT}`, `Two. ${FACT} Three.`, ['b.md:1'], {
    safe: false,
    fixed: { 'b.md': 'Two. Three.\n' },
  }),
  'a second row with facts of its own is reworded': rows(
    `${ROW}\n- [Glaze](a.md) — tenmoku runs above cone ten\n`,
    ['MEMORY.md:2'],
    {
      fixed: { 'MEMORY.md': `${ROW}\n- the kiln is sold\n` },
    },
  ),
  'a row that leads to another note stays': {
    notes: { 'a.md': 'a\n', 'b.md': `${OTHER}\n` },
    index: `- [Feet](a.md) — ${OTHER}\n- [B](b.md) — x\n`,
    finds: [],
  },
  'a brief summary in the index is advice': {
    notes: { 'a.md': `One. ${FACT}\n` },
    index: `${ROW}\n- ${FACT}\n`,
    finds: ['MEMORY.md:2'],
    severity: 'info',
  },
  'an item among others is advice': pair(`One. ${FACT}`, `Two.\n\n- Trim first.\n- ${FACT}`, ['b.md:4'], {
    severity: 'info',
  }),
  'long items among others leave a pointer': pair(
    `One. ${FACT} ${OTHER} ${MORE}\n\n${'Mugs wait. '.repeat(80)}`,
    `${'Bowls rest. '.repeat(80)}\n\n- Trim first.\n- ${FACT} ${OTHER} ${MORE}`,
    ['b.md:4'],
    { fixed: { 'b.md': expect.stringContaining('- Trim first.\n- See [A](a.md).') } },
  ),
  'an item that the list of another section needs is reworded first': inNote(
    `## Mugs\n\n- ${FACT} ${OTHER}\n\n## Bowls\n\n- Trim first.\n- ${FACT} ${OTHER}`,
    [8],
    { fixed: { 'a.md': expect.stringContaining('- Trim first.\n- the kiln is sold') } },
  ),
  'a rule that opens the section that explains it is advice': inNote(
    `Kilns.\n\n## First of all\n\n${FACT}\n\nNot on the sill, and not by the stove.`,
    [5],
    { rules: `${FACT}\n`, severity: 'info', fixed: { 'a.md': expect.stringContaining('the kiln is sold\n\nNot on') } },
  ),
  'a first sentence that the next needs is reworded first': pair(
    `One. ${FACT}`,
    `Two.\n\nMugs.\n\n${FACT} Allow two days for that.`,
    ['b.md:5'],
    { fixed: { 'b.md': 'Two.\n\nMugs.\n\nthe kiln is sold Allow two days for that.\n' } },
  ),
  'a long stretch of a paragraph is advice, and is reworded first': inNote(
    `It was thought to be quick. ${FACT} ${OTHER}`,
    [1],
    {
      rules: `${FACT} ${OTHER}\n`,
      severity: 'info',
      fixed: { 'a.md': `It was thought to be quick. the kiln is sold ${OTHER}\n` },
    },
  ),
  'a line that two sections need is advice': inNote(`## Mugs\n\nOne.\n\n${FACT}\n\n## Bowls\n\nTwo.\n\n${FACT}`, [11], {
    severity: 'info',
    fixed: { 'a.md': expect.stringContaining('Two.\n\nthe kiln is sold') },
  }),
  'a near copy beside its original is not removed first': inNote(`- ${FACT}\n- ${FACT.replace('rack', 'shelf')}`, [2], {
    severity: 'info',
    fixed: { 'a.md': `- ${FACT}\n- the kiln is sold\n` },
  }),
  'a template': { notes: { 'standup_template.md': '- [Action] by [Owner]\n- [Action] by [Owner]\n' }, finds: [] },
  'no empty bullet or heading is left': pair(`One. ${FACT}`, `Two.\n\n## Drying\n\n- ${FACT}`, ['b.md:5'], {
    fixed: { 'b.md': 'Two.\n' },
  }),
  'a note is never emptied': pair(`One. ${FACT}`, FACT, ['b.md:1'], { fixed: { 'b.md': 'See [A](a.md).\n' } }),
  'rewrapped, restyled and reworded': pair(
    FACT,
    'Two.\n\nGlazed **pots** must dry on the open\nshelf until they stop feeling cold against a cheek.',
    ['b.md:3'],
  ),
  'the same remark on another file': pair(
    'In src/kiln/dry.ts the timer must be stopped before the door of the chamber is opened.',
    'In src/kiln/fire.ts the timer must be stopped before the door of the chamber is opened.',
    [],
  ),
  'parallel items of one list': {
    notes: { 'a.md': `- Bisque: ${FACT}\n- Raku: ${FACT}\n` },
    finds: [],
  },
  'another number or a negation': pair(
    `${FACT} Wait 2 days for every thick piece that the evening class has left behind.`,
    `${FACT.replace('must', 'must not')} Wait 3 days for every thick piece that the evening class has left behind.`,
    [],
  ),
  Chinese: pair(
    '- 每次烧窑之后都必须检查窑门的密封条，否则下一次烧制时热量会从缝隙里漏出去。',
    '- 甲\n- 每次烧窑之后都必须检查窑门的密封条，否则下一次烧制时热量会从缝隙中漏出去。',
    ['b.md:2'],
  ),
  'a long Chinese word changed among English ones': pair(
    '- 检查 kiln door seal by hand after each long firing 小心翼翼 按部就班',
    '- 检查 kiln door seal by hand after each long firing 小心翼翼 全神贯注',
    ['b.md:1'],
  ),
  'Chinese with the same characters in other words': pair(
    '- 上海工人喜欢蜜蜂牛奶，故事科学发出语法国王事实现象。',
    '- 海上人工欢喜蜂蜜奶牛，事故学科出发法语王国实事象现。',
    [],
  ),
  'another subject': pair(FACT.replace('Glazed pots', 'Mugs'), FACT.replace('Glazed pots', 'Bowls'), []),
  'each on the subject of its note': {
    notes: { 'rack.md': `${FACT}\n`, 'shelf.md': `${FACT.replace('rack', 'shelf')}\n` },
    finds: [],
  },
  'a negation in German': pair(
    'Der große Ofen darf am Abend von jedem Mitglied der Werkstatt allein geöffnet werden.',
    'Der große Ofen darf am Abend nicht von jedem Mitglied der Werkstatt allein geöffnet werden.',
    [],
  ),
  'little but a wikilink': pair(
    '[[reference-big-kiln-shelf-and-prop-layout]] has the shelf heights.',
    '[[reference-big-kiln-shelf-and-prop-layout]] has the shelf heights.',
    [],
  ),
  'entries of a running log': { notes: { 'a.md': `## 2026-01-01\n${FACT}\n## 2026-02-01\n${FACT}\n` }, finds: [] },
  'a copy of a rule': { rules: `Be kind.\n\n${FACT}\n`, notes: { 'a.md': `One.\n\n${FACT}\n` }, finds: ['a.md:3'] },
  'a rule that is quoted with its source': {
    rules: `Be kind.\n\n${FACT}\n`,
    ...inNote(`From CLAUDE.md, for reference:\n- ${FACT}\n- Lids come last.`),
  },
  'a copy that leads into code is not removed first': inNote(
    `${LONG_STEP} cart:\n\n    dry --fast\n\n${LONG_STEP} cart:\n\n    dry --slow`,
    [5],
    { fixed: { 'a.md': `${LONG_STEP} cart:\n\n    dry --fast\n\nthe kiln is sold\n\n    dry --slow\n` } },
  ),
  'a long copy with one word of its own is not removed first': {
    notes: { 'a.md': `Mugs.\n\n${LONG_STEP} cart.\n`, 'b.md': `Bowls.\n\n${LONG_STEP} trolley.\n` },
    finds: ['b.md:3'],
    severity: 'warning',
    fixed: { 'b.md': 'Bowls.\n\nthe kiln is sold\n' },
  },
  'a saved copy of the instruction file': {
    rules: `${FACT}\n`,
    notes: { 'upstream-CLAUDE.md': `${FACT}\n` },
    finds: [],
  },
  'a row that summarises its target': { notes: { 'a.md': `${FACT}\n` }, index: `- [A](a.md) — ${FACT}\n`, finds: [] },
  'a clause that only moves': pair(
    'One.\n\nBefore any glaze firing, brush a thin coat of wash onto each bare shelf.',
    'Two.\n\nBrush a thin coat of wash onto each bare shelf before any glaze firing.',
    ['b.md:3'],
  ),
  'a copy that says more is reworded first': pair(
    `One. ${FACT}`,
    `Two. ${FACT.replace('pots', 'porcelain lidded pots')}`,
    ['b.md:1'],
    { fixed: { 'b.md': 'Two. the kiln is sold\n' } },
  ),
  'a rule with its reason leaves a pointer': {
    rules: `Be kind.\n\n${FACT}\n`,
    ...inNote(`${FACT}\n\n**Why:** three jugs cracked.`, [1]),
    fixed: { 'a.md': 'See the rule in CLAUDE.md.\n\n**Why:** three jugs cracked.\n' },
  },
  'a label stays for the text after it': {
    notes: { 'a.md': 'a\n' },
    rules: `${FACT}\n`,
    index: `${ROW}\n- **Drying**: ${FACT} Two days.\n`,
    finds: ['MEMORY.md:2'],
    fixed: { 'MEMORY.md': `${ROW}\n- **Drying**: See the rule in CLAUDE.md. Two days.\n` },
  },
  'a field of two notes': pair(`Mugs.\n\nDrying: ${FACT}`, `Bowls.\n\nDrying: ${FACT}`, []),
  'many copies are one finding': {
    notes: { 'a.md': `One. ${FACT}\n`, 'b.md': `Two. ${FACT}\n`, 'c.md': `Three. ${FACT}\n` },
    finds: ['b.md:1'],
    message: /a\.md:1, and in 1 more place/,
    fixed: { 'a.md': `One. ${FACT}\n`, 'b.md': 'Two.\n', 'c.md': 'Three.\n' },
  },
  'a copy in a finished note is advice': pair(FACT, `---\nstatus: done\n---\nTwo. ${FACT}`, ['b.md:4'], {
    severity: 'info',
  }),
  'a live note does not give way to a finished one': pair(`---\nstatus: done\n---\nOne. ${FACT}`, `Two. ${FACT}`, []),

  'a step of two procedures': pair(`1. Trim.\n2. ${FACT}`, `1. Dip.\n2. ${FACT}\n3. Load.`, []),
  'one reason for two rules': pair(`Label it.\n\n**Why:** ${FACT}`, `Wait a day.\n\n**Why:** ${FACT}`, []),
  'a field of two records': inNote(`## Mugs\n- Drying: ${FACT}\n## Bowls\n- Drying: ${FACT}`),
  'a sentence that the next one leans on': pair(`One. ${FACT}`, `${FACT} Otherwise the lids stick.`, []),
  'a command under two lead-ins': pair(
    'To bisque:\n```\nkiln fire --slow --vent open --hold none --log on --user studio\n```',
    'To test:\n```\nkiln fire --slow --vent open --hold none --log on --user studio\n```',
    [],
  ),

  'a fact in the index and in a note that it names': {
    ...inNote(FACT),
    index: `${ROW}\n- ${FACT}\n`,
    finds: ['MEMORY.md:2'],
  },
  'a fact in a note that the index does not name': { ...inNote(FACT), index: `- Rest.\n- ${FACT}\n` },
  'a rule that must stay loaded': { ...inNote(`Always: ${FACT}`), index: `${ROW}\n- Always: ${FACT}\n` },
  'a long path and another verb': inNote(
    '- Wrote `studio/kilns/big/gas/burner/left/valve/check/list.txt` today.\n- Shredded `studio/kilns/big/gas/burner/left/valve/check/list.txt` today.',
  ),

  'lines of a log': inNote(`- 2026-01-05: ${FACT}\n- 2026-01-05: ${FACT}\n- kiln 2 door open\n- kiln 2 door open`),
  'a fact drawn from a dated entry': pair(`## Firing of 2026-01-05\n\n${FACT}`, `Two. ${FACT}`, []),
  'rows of a table': inNote(`| a |\n|---|\n| ${FACT} |\n| ${FACT} |`),
  "a note's opening is advice": pair(`One. ${FACT}`, `${FACT}\n\nTwo.`, ['b.md:1'], {
    severity: 'info',
    fixed: { 'b.md': 'the kiln is sold\n\nTwo.\n' },
  }),
  'a brief restatement is advice': pair(`One. ${FACT}`, `Two. ${FACT.replace('open', 'wire')}`, ['b.md:1'], {
    severity: 'info',
  }),
  'a short item twice in one list': inNote('- Sieve the glaze.\n- Wax the feet.\n- Sieve the glaze.', [3], {
    fixed: { 'a.md': '- Sieve the glaze.\n- Wax the feet.\n' },
  }),
  'a short ban under two headings': inNote('## Tips\n- Never fire alone.\n## More\n- Never fire alone.\n- Rest.', [4]),
  'a short item in two lists': inNote('## Mugs\n- Sieve the glaze.\n## Bowls\n- Sieve the glaze.'),
  'a short step that recurs': inNote('1. Stir the glaze.\n2. Dip.\n3. Stir the glaze.'),

  'a doubled row': rows(`${ROW}\n${ROW}\n`, ['MEMORY.md:2'], { safe: true, fixed: { 'MEMORY.md': `${ROW}\n` } }),
  'a doubled row with CRLF': rows(`${ROW}\r\n${ROW}`, ['MEMORY.md:2'], { safe: true }),
  'two rows for one note': rows(`${ROW}\n- [Also](a.md) — y\n`, ['MEMORY.md:2'], { safe: false }),
  'a row under two headings': rows(`## Bisque\n${ROW}\n\n## Raku\n${ROW}\n`, ['MEMORY.md:5'], {
    safe: false,
    severity: 'info',
  }),
  'a row in two lists': rows(`Bisque:\n${ROW}\n\nRaku:\n${ROW}\n`, ['MEMORY.md:5'], { safe: false }),
  'a row under two items': rows(`- Bisque\n  ${ROW}\n- Raku\n  ${ROW}\n`, ['MEMORY.md:4'], { safe: false }),
  'a row ticked and not': rows('- [x] [A](a.md)\n- [ ] [A](a.md)\n', ['MEMORY.md:2'], { safe: false }),
  'a row as two steps': rows('1. [A](a.md) — x\n2. [B](b.md)\n3. [A](a.md) — x\n', []),

  'two notes that mostly repeat each other are merged': {
    notes: {
      'a.md': `# Glazing\n\n${FACT}\n\n## Feet\n\n- ${OTHER}\n`,
      'b.md': `---\nname: b\n---\n# Again\n\n${FACT} Mind lids.\n\n## Feet\n\n- ${OTHER}\n- Wax helps.\n\n## Cones\n\nUse six.\n`,
      'c.md': 'See [cones](b.md#cones), [the top](b.md#again) and [[b]].\n',
    },
    finds: ['b.md:6'],
    message: /% of this note stands in a\.md/,
    safe: false,
    fixed: {
      'a.md': `# Glazing\n\n${FACT}\n\nMind lids.\n\n## Feet\n\n- ${OTHER}\n- Wax helps.\n\n## Cones\n\nUse six.\n`,
      'b.md': '---\nname: b\n---\nMerged into [Glazing](a.md).\n',
      'c.md': 'See [cones](a.md#cones), [the top](a.md) and [[a]].\n',
      'MEMORY.md': '- [Note 0](a.md)\n- [Note 2](c.md)\n',
    },
  },
  'the only row follows the merge, and line ends stay': {
    notes: { 'a.md': `${FACT}\r\n\r\n${OTHER}\r\n`, 'b.md': `${FACT}\n\n${OTHER}\n\nWax helps.\n` },
    index: '- [b.md](b.md) — drying\n',
    finds: ['b.md:1'],
    fixed: { 'a.md': `${FACT}\r\n\r\n${OTHER}\r\n\r\nWax helps.\r\n`, 'MEMORY.md': '- [a.md](a.md) — drying\n' },
  },
  'the note that the other contains is the one to go': pair(
    `${FACT}\n\n${OTHER}`,
    `${FACT}\n\n${OTHER}\n\n${times(12, (at) => `Shelf ${at} is warped.`).join(' ')}`,
    ['a.md:1'],
    { fixed: { 'a.md': 'Merged into [B](b.md).\n' } },
  ),
  'the same closing remark on two items is advice': inNote(`- Mugs. ${FACT}\n- Jugs. ${FACT}`, [2], {
    severity: 'info',
  }),
  'a copy below crossed fences': inNote(`\`\`\`md\n\`\`\`sh\non\n\`\`\`\n## Pots\n${MORE}\n\n## Jugs\n${MORE}`),
});

checkExample('duplicate', (text) => ({
  notes: {
    'a.md': 'Each night the sync job copies the price list from the warehouse to the storefront.\n',
    'b.md': text,
  },
}));

test.each([
  ['an operator', 'keeps the cone >= 6', 'keeps the cone < 6'],
  ['an operator in code', 'checks `heat != goal`', 'checks `heat == goal`'],
  ['a sign', 'adds an offset of -5', 'adds an offset of 5'],
  ['a unit', 'holds for 10 min', 'holds for 10 sec'],
  ['a joined unit', 'keeps 10MB', 'keeps 10Mb'],
  ['a unit in words', 'counts in hours', 'counts in days'],
  ['a flag', 'runs `vent -d`', 'runs `vent -D`'],
  ['a modal', 'must ring', 'may ring'],
  ['a direction', 'rounds the heat up', 'rounds the heat down'],
  ['a prefix', 'locks the door', 'unlocks the door'],
  ['the order of terms', 'sends ash from tray to bin', 'sends ash from bin to tray'],
  ['the order around an arrow', 'maps tray -> bin', 'maps bin -> tray'],
  ['the order in code', 'runs `cp tray bin`', 'runs `cp bin tray`'],
])('sentences that differ in %s are two facts', async (_, one, other) => {
  const sentence = (part) =>
    `Our controller ${part} whenever somebody starts a long firing during busy winter weekends.`;
  const count = async (a, b) => (await new Home(pair(sentence(a), sentence(b))).findings('duplicate')).length;
  expect([await count(one, other), await count(one, one)]).toEqual([0, 1]);
});

test('the join equals brute force', () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 22 }), { maxLength: 80, size: 'max' });
  let matches = 0;
  fc.assert(
    fc.property(sets, fc.constantFrom(0.5, 0.7, 0.8, 0.9), (lists, overlap) => {
      const accepts = (earlier, later) => (earlier + later) % 5 !== 0;
      const expected = [];
      for (const [later, own] of lists.entries()) {
        const isMatch = (other, earlier) =>
          expected[earlier] === -1 &&
          own.filter((id) => other.includes(id)).length > Math.max(own.length, other.length) * overlap + 1e-9 &&
          accepts(earlier, later);
        expected.push(later < 3 ? -1 : lists.findIndex(isMatch));
      }
      matches += expected.filter((first) => first >= 0).length;
      const given = lists.map((ids) => ({ ids }));
      expect(firstMatches(given, { overlap, from: 3, accepts })).toEqual(expected);
    }),
  );
  expect(matches).toBeGreaterThan(100);
});

test('among many look-alikes the comparisons are bounded, and a true copy is still found', () => {
  const count = 5 * MAX_SETS_PER_WORD;
  const sets = times(count + 1, (at) => ({ ids: [...times(12, (id) => id), 12 + Math.min(at, count - 1)] }));
  let compared = 0;
  const accepts = (earlier, later) => ++compared > 0 && sets[earlier].ids[12] === sets[later].ids[12];
  expect(firstMatches(sets, { overlap: 0.8, from: 0, accepts }).at(-1)).toBe(count - 1);
  expect(compared).toBeLessThan(count * MAX_SETS_PER_WORD);
});

test('hashing words where they stand agrees with splitting the text', () => {
  const piece = fc.constantFrom(
    'Kiln ',
    'kiln ',
    'a ',
    '7',
    '1.5 ',
    "don't ",
    '. ',
    '](x)',
    '—',
    '✅',
    'é ',
    '\n',
    '-',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 200 }), (pieces) => {
      const words = wordsOf(visibleText(pieces.join('')));
      const ids = [...new Set(words)].flatMap((word) => hashWords(word).ids);
      expect(hashWords(pieces.join(''))).toEqual({ isRough: false, wordCount: words.length, ids });
    }),
    { numRuns: 500 },
  );
});

test('a merge leaves no finding behind', async () => {
  const home = new Home(pair(`${FACT}\n\n${OTHER}`, `${FACT}\n\n${OTHER}\n\nWax helps.`));
  applyFix(home, (await home.findings('duplicate'))[0]);
  expect((await home.findings()).filter(({ severity }) => severity !== 'info')).toEqual([]);
  expect(await home.findings('orphan')).toEqual([]);
});

const NIGHTLY = 'Each night the sync job copies the price list from the warehouse to the storefront.';

checkTable('duplicate', {
  'a rule that sums up the note that it points at': {
    rules: `${NIGHTLY}\n\nMore in \`sync.md\`.\n`,
    notes: { 'sync.md': `${NIGHTLY}\n\nAsk Ann first.\n` },
    finds: [],
  },
  'two tasks, each read alone': { notes: { 'task-1.md': `${NIGHTLY}\n`, 'task-2.md': `${NIGHTLY}\n` }, finds: [] },
  'two editions of one text': { notes: { 'sync-v1.md': `${NIGHTLY}\n`, 'sync-v1.2.md': `${NIGHTLY}\n` }, finds: [] },
  'the only item under a lead-in is not removed first': {
    notes: { 'a.md': `${NIGHTLY}\n`, 'b.md': `Ask Ann.\n\nKeep in mind:\n- ${NIGHTLY}\n` },
    finds: ['b.md:4'],
    value: 'Prices sync nightly.',
    fixed: { 'b.md': 'Ask Ann.\n\nKeep in mind:\n- Prices sync nightly.\n' },
  },
  'one sentence of an entry that says more than the rule': {
    rules: `${NIGHTLY}\n`,
    index: `- ${NIGHTLY} Late prices come from a full disk.\n`,
    finds: ['MEMORY.md:1'],
    severity: 'info',
  },
});

test('a memory bank’s own files are never merged away', async () => {
  const text = `${NIGHTLY}\n\nEvery glaze is sieved twice through the fine mesh before it goes near a pot.\n`;
  const home = new Home({ repo: { 'memory-bank/techContext.md': text, 'memory-bank/systemPatterns.md': text } });
  const kinds = (await home.findings('duplicate')).flatMap((finding) => finding.fixes().map(({ kind }) => kind));
  expect([kinds.includes('remove'), kinds.includes('merge')]).toEqual([true, false]);
});

test('a merge that would scatter many lines is not offered first', async () => {
  const own = (word) => times(9, (at) => `- ${word} ${at}`).join('\n');
  const shared = `${FACT}\n\n${OTHER}\n\n${MORE}`;
  const home = new Home({ notes: { 'a.md': `${shared}\n\n${own('mug')}\n`, 'b.md': `${shared}\n\n${own('jug')}\n` } });
  const [finding] = await home.findings('duplicate');
  expect(finding.fixes().map(({ kind }) => kind)).toEqual(['reword', 'merge', 'merge']);
});
