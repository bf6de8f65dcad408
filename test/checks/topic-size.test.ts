import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/memory/config/config.ts';
import { checkExample, checkTable } from '../support/check-table.ts';
import { Home, lines } from '../support/home.ts';

const facts = (count) => lines(count, (at) => `- fact ${at}`);

checkTable('topic-size', {
  'over 500 lines': {
    notes: { 'a.md': `## Small\n${facts(9)}## Large\n${facts(490)}`, 'b.md': facts(500) },
    finds: ['a.md'],
    message: /Largest: "Large" \(491 lines from line 11\), "Small"/,
  },
  'links and anchors follow a split': {
    notes: {
      'a.md': `# Studio\n\nStart with [clay](#clay).\n\n## Clay\n### Notes\n[Up](#studio), [on](#notes-1), [web][w].\n${facts(300)}## Glaze\n### Notes\n${facts(300)}\n[w]: https://example.invalid\n`,
      'sub/b.md': '[One](../a.md#glaze), [[a#Clay]] and [all](../a.md).\n',
    },
    finds: ['a.md'],
    fixed: {
      'a.md':
        '# Studio\n\nStart with [clay](a-clay.md#clay).\n\n## Contents\n\n- [Clay](a-clay.md)\n- [Glaze](a-glaze.md)\n\n[w]: https://example.invalid\n',
      'a-clay.md': `# Studio: Clay\n\n## Clay\n### Notes\n[Up](a.md#studio), [on](a-glaze.md#notes), [web][w].\n${facts(300)}\n[w]: https://example.invalid\n`,
      'sub/b.md': '[One](../a-glaze.md#glaze), [[a-clay#Clay]] and [all](../a.md).\n',
    },
  },
  'a link to the title stays, though a moved section has its name': {
    notes: {
      'a.md': `# Clay\n\n## Clay\n${facts(300)}## Glaze\n<a id="dip"></a>\n${facts(300)}`,
      'b.md': '[Top](a.md#clay), [dip](a.md#dip)\n',
    },
    finds: ['a.md'],
    fixed: { 'b.md': '[Top](a.md#clay), [dip](a-glaze.md#dip)\n' },
  },
  'one long section is split at its subsections': {
    notes: { 'a.md': `---\ntype: feedback\n---\n## All\n### One\n${facts(300)}### Two\n${facts(300)}` },
    finds: ['a.md'],
    fixed: { 'a-two.md': expect.stringContaining('type: feedback\n---\n\n## All\n\n### Two\n') },
  },
  'lines above a rule are no section': {
    notes: {
      'a.md': `# Studio\n\n**Owner:** Ann\n**Kiln:** gas\n---\n\n## Clay\n${facts(300)}## Glaze\n${facts(300)}`,
    },
    finds: ['a.md'],
    fixed: {
      'a.md':
        '# Studio\n\n**Owner:** Ann\n**Kiln:** gas\n---\n\n## Contents\n\n- [Clay](a-clay.md)\n- [Glaze](a-glaze.md)\n',
    },
  },
  'a picture in a heading leaves nothing in a file’s name': {
    notes: { 'a.md': `## 🏗\ufe0f Clay\n${facts(300)}## Glaze\n${facts(300)}` },
    finds: ['a.md'],
    fixed: { 'a-clay.md': expect.stringContaining('Clay') },
  },
  'a specification is advice': { notes: { 'kiln_spec.md': facts(751) }, finds: ['kiln_spec.md'], severity: 'info' },
  'a log is advice': { notes: { 'changelog.md': facts(751) }, finds: ['changelog.md'], severity: 'info' },
  'a little over the limit is advice': { notes: { 'a.md': facts(520) }, finds: ['a.md'], severity: 'info' },
  'well over the limit': { notes: { 'a.md': facts(751) }, finds: ['a.md'], severity: 'warning' },
});

checkExample('topic-size', (text) => ({
  notes: { 'a.md': text },
  config: { limits: { ...DEFAULT_LIMITS, noteLines: 3 } },
}));

test('a note that the instructions import is not split, since its parts would not be loaded', async () => {
  const note = `## Clay\n${facts(400)}## Glaze\n${facts(400)}`;
  const fixesWith = async (rules) => {
    const home = new Home({ repo: { 'CLAUDE.md': rules, 'memory-bank/kiln.md': note } });
    return (await home.findings('topic-size'))[0].fixes().length;
  };
  expect([await fixesWith('Be brief.\n'), await fixesWith('@memory-bank/kiln.md\n')]).toEqual([1, 0]);
});

test('a note whose fences are crossed is not split', async () => {
  const sections = `## Clay\n${facts(300)}## Glaze\n${facts(300)}`;
  const home = new Home({ notes: { 'a.md': `\`\`\`md\n\`\`\`sh\non\n\`\`\`\n${sections}`, 'b.md': sections } });
  expect((await home.findings('topic-size')).map(({ fixes }) => fixes().length)).toEqual([0, 1]);
});

test('in a memory bank it is advice', async () => {
  const home = new Home({ repo: { 'memory-bank/techContext.md': facts(800) } });
  expect((await home.findings('topic-size')).map(({ severity }) => severity)).toEqual(['info']);
});

test('a note is not split between a folded block’s two tags', async () => {
  const note = `## Clay\n<details>\n\n${facts(300)}## Glaze\n${facts(300)}\n</details>\n`;
  const [finding] = await new Home({ notes: { 'a.md': note } }).findings('topic-size');
  expect(finding.fixes()).toEqual([]);
});
