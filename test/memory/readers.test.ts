import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTES } from '../../src/app/demo/sample.ts';
import { decode, encode } from '../../src/memory/text/encoding.ts';
import { Home, typed, write } from '../support/home.ts';

test('any bytes that decode also encode to themselves', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ min: 1, maxLength: 40 }),
      fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]),
      (body, mark) => {
        const bytes = Buffer.from([...mark, ...body]);
        expect(encode(decode(bytes))).toEqual(bytes);
      },
    ),
    { numRuns: 2000 },
  );
});

const DEBRIS = [
  '[',
  ']',
  '](',
  ')',
  '[[',
  ']]',
  '`',
  '```\n',
  '---\n',
  '|',
  '\n',
  '\r',
  '<!--',
  '**',
  '%',
  '\\',
  '\x1b',
  '\0',
  '#',
  '> ',
  '- ',
  '/',
  '~/',
  '$&',
  '🔥',
  '__proto__',
  'constructor',
  ': ',
];
const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...DEBRIS)), { maxLength: 12 });
const mutate = (text, edits) =>
  edits.reduce(
    (result, [at, length, debris]) =>
      result.slice(0, at % (result.length + 1)) + debris + result.slice((at % (result.length + 1)) + length),
    text,
  );

test('no reader, check, fix or report fails on mutated input', async () => {
  const samples = {
    ...NOTES,
    'index.md':
      '---\ntype: memory_index\nupdated_at: 2026-01-01 (x)\n---\n## Superseded (archived)\n| A | B |\n|---|---|\n| DEC-1 | x || DEC-2 | y |\n',
    '_context.md':
      '## Active Reasoning Artifacts\n| # | Artifact | Priority | Date |\n|---|---|---|---|\n| | `[D] x` | | |\n',
  };
  const home = new Home({ index: 'x' });
  await fc.assert(
    fc.asyncProperty(mutations, async (edits) => {
      write(home.store, Object.fromEntries(Object.entries(samples).map(([name, text]) => [name, mutate(text, edits)])));
      write(home.project, {
        'CLAUDE.md': mutate('- Use Bun, never npm.\n- The dev server runs on port 3000.\n', edits),
      });
      write(home.logs, {
        'mutated.jsonl': mutate(
          JSON.stringify(typed('Always use tabs, please.', { timestamp: '2026-06-14T12:00:00Z' })),
          edits,
        ),
      });
      const { stdout, stderr } = await home.run('check', '--format', 'json');
      expect(stderr).toBe('');
      expect(JSON.parse(stdout).stores[0].notChecked.join()).not.toContain('failed');
    }),
    { numRuns: 80 },
  );
});
