import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstMatches } from '../../src/checks/duplicates/join.ts';
import { passageOf, visibleText } from '../../src/memory/markdown/passages.ts';
import { vocabulary } from '../../src/memory/text/vocabulary.ts';
import { wordsOf } from '../../src/memory/text/words.ts';
import { checkTable } from '../support/check-table.ts';
import { times } from '../support/home.ts';

const FACT = 'Glazed pots must dry on the open rack until they stop feeling cold against a cheek.';
const pair = (a, b, finds, more = {}) => ({ notes: { 'a.md': `${a}\n`, 'b.md': `${b}\n` }, finds, ...more });

checkTable('duplicate', {
  'a copied sentence leaves its neighbours': pair(`One. ${FACT}`, `Two. ${FACT} Three.`, ['b.md:1'], {
    safe: false,
    fixed: { 'b.md': 'Two. Three.\n' },
  }),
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
  'a row that summarises its target': { notes: { 'a.md': `${FACT}\n` }, index: `- [A](a.md) — ${FACT}\n`, finds: [] },
  'a doubled row': {
    notes: { 'a.md': 'a\n' },
    index: '- [A](a.md) — x\n- [A](a.md) — x\n',
    finds: ['MEMORY.md:2'],
    safe: true,
    fixed: { 'MEMORY.md': '- [A](a.md) — x\n' },
  },
  'two rows for one note': {
    notes: { 'a.md': 'a\n' },
    index: '- [A](a.md) — x\n- [Also](a.md) — y\n',
    finds: ['MEMORY.md:2'],
    safe: false,
  },
});

test('the join equals brute force', () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 22 }), { maxLength: 80, size: 'max' });
  let matches = 0;
  fc.assert(
    fc.property(sets, fc.constantFrom(0.5, 0.7, 0.8, 0.9), (lists, overlap) => {
      const isDecisive = (id) => id > 22;
      const accepts = (earlier, later) => (earlier + later) % 5 !== 0;
      const expected = lists.map((own, later) =>
        lists.slice(0, later).findIndex((other, earlier) => {
          const shared = own.filter((id) => other.includes(id));
          const sameDecisive = [...own, ...other].filter(isDecisive).every((id) => shared.includes(id));
          return (
            shared.length > Math.max(own.length, other.length) * overlap + 1e-9 &&
            sameDecisive &&
            accepts(earlier, later)
          );
        }),
      );
      matches += expected.filter((first) => first >= 0).length;
      expect(
        firstMatches(
          lists.map((ids) => ({ ids })),
          { words: 25, overlap, isDecisive, accepts },
        ),
      ).toEqual(expected);
    }),
  );
  expect(matches).toBeGreaterThan(100);
});

test('numbering words from the text equals splitting it', () => {
  const pieces = fc.array(
    fc.constantFrom('Kiln', 'kiln', 'a', '7', '.', ']', '(', ')', "'", '’', ' ', '—', 'é', '窑', '\n', '-'),
    { maxLength: 14 },
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      const text = parts.join('');
      const { ids, wordCount } = passageOf({ text: `x${text}9` }, { start: 1, end: text.length + 1 });
      const words = wordsOf(visibleText(text));
      expect([ids.map((id) => vocabulary.words[id]), wordCount]).toEqual([[...new Set(words)], words.length]);
    }),
    { numRuns: 3000 },
  );
});

test('a word keeps its number when the vocabulary grows', () => {
  const text = times(40_000, (at) => `w${at}`).join(' ');
  const read = () => passageOf({ text }, { start: 0, end: text.length }).ids;
  const first = read();
  expect(new Set(first).size).toBe(40_000);
  expect(read()).toEqual(first);
});
