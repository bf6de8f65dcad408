import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Home } from '../support/home.ts';

const TOPIC = 'All that we learned about the big kiln in the spring, and who is to be asked before it is fired again.';

/** Each fact with a look-alike that says something else. */
const FACTS = [
  ['Stoneware is fired at `cone >= 6` in the back room.', 'Stoneware is fired at `cone < 6` in the back room.'],
  ['Old programs are cleared with `kiln -d` every week.', 'Old programs are cleared with `kiln -D` every week.'],
  ['The probe reads -5 degrees off near the floor.', 'The probe reads +5 degrees off near the floor.'],
  ['Open the vent before the last ramp begins.', 'Never open the vent before the last ramp begins.'],
  ['The shelves take 10 kg each when they are new.', 'The shelves take 10 kg each when they are new, if dry.'],
  ['Pots go from the rack to the kiln at noon.', 'Pots go from the kiln to the rack at noon.'],
];

/** The ways in which a note may have a fact. Only under those that are `true` does it still stand. */
const FRAMES = [
  [true, (fact) => fact],
  [true, (fact) => `- ${fact.replace(' ', '\n  ')}`],
  [false, (_, other) => other],
  [false, (fact) => `~~${fact}~~`],
  [false, (fact) => `<!-- ${fact} -->`],
  [false, (fact) => `\`\`\`\n${fact}\n\`\`\``],
  [false, (fact) => `> ${fact}`],
  [false, (fact) => `The seller claimed:\n\n- ${fact}`],
  [false, (fact) => `Wrong: ${fact}`],
  [false, (fact) => `${fact} This is no longer true.`],
  [false, (fact) => `### Old setup\n\n${fact}`],
  [false, () => 'Nothing here.'],
] as const;

const row = fc.record({
  facts: fc.shuffledSubarray(FACTS, { minLength: 2, maxLength: 3 }),
  frames: fc.array(fc.oneof(fc.constant(FRAMES[0]), fc.constantFrom(...FRAMES)), { minLength: 3, maxLength: 3 }),
  repeat: fc.constantFrom('none', 'same list', 'other heading'),
});

test('safe fixes never remove a statement that does not still stand, in the same sense', async () => {
  let cuts = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 4, maxLength: 8 }),
      fc.constantFrom('\n', '\r\n'),
      async (rows, end) => {
        const lineOf = ({ facts }, at) =>
          `- [Kiln ${at}](n${at}.md) — ${TOPIC} ${facts.map(([fact]) => fact).join(' ')}\n`;
        const again = (where) => rows.map((one, at) => (one.repeat === where ? lineOf(one, at) : '')).join('');
        const noteOf = ({ facts, frames }) =>
          facts.map((pair, n) => `## Part ${n}\n\n${frames[n][1](...pair)}\n\n`).join('');
        const home = new Home({
          index:
            `## Daily\n${rows.map(lineOf).join('')}${again('same list')}\n## Yearly\n${again('other heading')}`.replaceAll(
              '\n',
              end,
            ),
          notes: Object.fromEntries(rows.map((one, at) => [`n${at}.md`, noteOf(one).replaceAll('\n', end)])),
        });
        await home.run('fix', '--yes');

        const [daily, yearly] = home.read('MEMORY.md').split('## Yearly');
        for (const [at, { facts, frames, repeat }] of rows.entries()) {
          for (const list of repeat === 'other heading' ? [daily, yearly] : [daily]) {
            const left = list.split('\n').find((line) => line.includes(`(n${at}.md)`));
            expect(left).toContain(TOPIC);
            const gone = facts.flatMap(([fact], n) => (left.includes(fact) ? [] : [{ fact, stands: frames[n][0] }]));
            expect(gone.filter(({ stands }) => !stands)).toEqual([]);
            cuts += gone.length;
          }
        }
      },
    ),
    { numRuns: 25, seed: 13 },
  );
  expect(cuts).toBeGreaterThan(10);
});
