import { describe, expect, test } from 'vitest';
import { textsIn } from '../../src/project/objects.ts';
import { applyFix, changed, inRepository } from '../support/check-table.ts';
import { Home } from '../support/home.ts';

const withBom = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const asUtf16 = (text) => Buffer.from(withBom(text), 'utf16le');
const SAVINGS = { plainly: (text) => text, 'with a BOM': withBom, 'as UTF-16': asUtf16 };

const messagesOf = async (home, id) =>
  (await home.findings(id)).map(({ message }) => message.replace(/\b[\da-f]{7}\b/, 'a commit'));

describe.each(Object.entries(SAVINGS))('saved %s', (_, save) => {
  const manifests = (version, script) => ({
    'package.json': save(JSON.stringify({ scripts: { [script]: 'node a.js' } })),
    'requirements.txt': save(`kilnkit==${version}\n`),
  });

  test('a manifest’s old versions are read', async () => {
    const home = new Home({
      ...changed(manifests('2.4.1', 'glaze'), manifests('3.0.2', 'weigh')),
      notes: { 'a.md': 'The shop uses kilnkit 2.4.1.\n\nRun `npm run glaze`.\n' },
    });
    expect(await messagesOf(home, 'stale-value')).toEqual(['kilnkit was 2.4.1 until a commit, and is ==3.0.2 now.']);
    expect((await home.findings('dead-command')).map(({ subject }) => subject)).toEqual(['npm run glaze']);
  });

  test('a name that moved to such a source file lives on', async () => {
    const home = new Home({
      ...changed(
        { 'a.py': 'def warmKiln():\n  pass\n\ndef coolKiln():\n  pass\n' },
        { 'a.py': '', 'b.ps1': save('function warmKiln() {\n}\n') },
      ),
      notes: { 'a.md': 'Call `warmKiln()`.\n\nCall `coolKiln()`.\n' },
    });
    expect((await home.findings('dead-symbol')).map(({ subject }) => subject)).toEqual(['coolKiln']);
  });

  test('a deleted note is restored', async () => {
    const home = new Home(
      inRepository({
        '.claude/memory/MEMORY.md': '- [Tax](tax.md) — when rates change\n',
        '.claude/memory/tax.md': save('Ask Zoë.'),
      }),
    );
    home.git('rm', '-q', '.claude/memory/tax.md');
    const [finding] = await home.findings('broken-link');
    applyFix(home, finding);
    expect(home.read('tax.md')).toBe('Ask Zoë.');
  });

  test('an index’s history shows which row was taken out', async () => {
    const [tax, clay] = ['- [Tax](tax.md) — rates\n', '- [Clay](clay.md) — bodies\n'];
    const home = new Home(
      inRepository({
        '.claude/memory/MEMORY.md': save(`# Index\n${tax}${clay}`),
        '.claude/memory/tax.md': 'Rates change in July.\n',
        '.claude/memory/clay.md': 'Wedge it twice.\n',
      }),
    );
    home.commit({ '.claude/memory/MEMORY.md': save(`# Index\n${tax}`) });
    expect((await home.findings('orphan')).map(({ severity }) => severity)).toEqual(['info']);
  });
});

test('a line of code is quoted as it was written, without the BOM before it', async () => {
  const source = (cones) => withBom(`MAX_CONES = ${cones} # 锥 voilà\n`);
  const home = new Home({
    ...changed({ 'a.py': source(3) }, { 'a.py': source(5) }),
    notes: { 'a.md': '`MAX_CONES` is 3.\n' },
  });
  const [finding] = await home.findings('stale-value');
  expect(finding.evidence[0]).toBe('a.py:1: MAX_CONES = 5 # 锥 voilà');
});

test('git’s objects are told apart by their sizes, whatever they hold', () => {
  const [a, b, c, d] = [...'abcd'].map((digit) => digit.repeat(40));
  const blob = (id, text) => `${id} blob ${Buffer.byteLength(text)}\n${text}\n`;
  const text = `Zoë\n${b} missing\n\x01${c}\n${'f'.repeat(200_000)}`;
  const answer = `${blob(a, text)}${b} missing\n${blob(c, 'bin\0ary')}${blob(d, '')}`;
  expect(Object.fromEntries(textsIn(Buffer.from(answer)))).toEqual({ [a]: text, [d]: '' });
});
