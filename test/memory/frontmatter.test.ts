import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Frontmatter } from '../../src/memory/markdown/frontmatter.ts';
import { readAsYaml, readFields } from '../../src/memory/markdown/header-fields.ts';

const headerOf = (source) => Frontmatter.of(`---\n${source}\n---\nText.\n`);

const VALUES = [
  ['k: 1.10', '1.10', ['1.10']],
  ['k: 2026-02-30 # why', '2026-02-30', ['2026-02-30']],
  ['k: "a \\"b\\" #c"', 'a "b" #c', ['a "b" #c']],
  ["k: 'it''s'", "it's", ["it's"]],
  ['k: >\n  one\n  two', 'one two', ['one two']],
  ['k: one\n  two', 'one two', ['one two']],
  ['k: ~', undefined, []],
  ['k: [a, "b, c"]', 'a, b, c', ['a', 'b, c']],
  ['k:\n- a # why\n- b', 'a, b', ['a', 'b']],
  ['k: [[a]]', '[[a]]', ['[[a]]']],
  ['k: [[a]], [[b]]', '[[a]], [[b]]', ['[[a]]', '[[b]]']],
  ['metadata:\n  k: a', 'a', ['a']],
  ['other:\n  k: a', undefined, []],
  ['k: Cones: which to use', 'Cones: which to use', ['Cones: which to use']],
  ['k: *.ts,src/*.{js,jsx}', '*.ts,src/*.{js,jsx}', ['*.ts', 'src/*.{js,jsx}']],
  ['k:\n  - **/*.ts\n  - {a,b}/*.js', '**/*.ts, {a,b}/*.js', ['**/*.ts', '{a,b}/*.js']],
];

test.each(VALUES)('%j is read alone, under CRLF, and beside a line that YAML rejects', (source, text, list) => {
  for (const whole of [source, `${source.replaceAll('\n', '\r\n')}\r`, `bad: a: b\n${source}`])
    expect([headerOf(whole).text('k'), headerOf(whole).list('k')], whole).toEqual([text, list]);
});

test('quoted keys and flow maps are read', () => {
  expect([headerOf('"k": a').text('k'), headerOf('metadata: { k: a }').text('k')]).toEqual(['a', 'a']);
});

test.each([
  ['a: b\nk: one # why', 'one', 3],
  ['k:\n  - a\n  - b # why\nz: 1', '\n  - a\n  - b', 2],
  ['k: # why', '', 2],
  ['bad: a: b\nk: one # why', 'one', 3],
])('the place of the value in %j', (source, raw, line) => {
  const field = headerOf(source).field('k');
  expect([`---\n${source}`.slice(field.start, field.end), field.raw, field.line]).toEqual([raw, raw, line]);
});

test('a header that is spared the parser is read as the parser reads it', () => {
  const piece = fc.constantFrom('a', 'é1', 'b c', ' ', ':', '#', '"', "'", '-', ',', '[', '*', '\\');
  const value = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
  const line = fc.tuple(fc.constantFrom('k: ', 'k: a', 'k: a', '  j: a', 'm:'), value, fc.constantFrom('\n', '\r\n'));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 3 }), (lines) => {
      const source = lines.flat().join('');
      const [own, parsed] = [readFields(source), readAsYaml(source)];
      expect(own.problem).toEqual(parsed.problem);
      if (!parsed.problem) expect(own.fields).toEqual(parsed.fields);
    }),
    { numRuns: 1000 },
  );
});
