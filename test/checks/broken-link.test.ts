import fs from 'node:fs';
import { expect, test } from 'vitest';
import { applyFix, checkExample, checkTable, inNote, inRepository } from '../support/check-table.ts';
import { Home, times } from '../support/home.ts';

const WITH_NOTE = {
  '.claude/memory/MEMORY.md': '- [Tax](tax.md) — when rates change\n',
  '.claude/memory/tax.md': 'Rates change in July.\r\nAsk Zoë.\r\n',
};

const titlesOf = (finding) => finding.fixes().map(({ title }) => title);

checkTable('broken-link', {
  'a document that the project has lost is no lost note': {
    deleted: ['docs/firing-guide.md'],
    index: '- `firing-guide.md`: cones and times\n',
    finds: [],
  },
  'beside a mark of finished work': inNote('Lids are next.\n\n- Mugs are DONE: [plan](gone.md)', [3], {
    severity: 'error',
  }),
  'in a dated entry of a live note': inNote('## 2026-03-02 firing\n\nSee [the plan](gone.md).', [3], {
    severity: 'info',
  }),
  'into a folder that the note says is not there': inNote(
    'The `art/shots/` folder does not yet exist.\n\n![Lid](art/shots/lid.png)',
    [3],
    {
      repo: {},
      severity: 'info',
    },
  ),
  'a name that another folder of the project has is not dropped first': {
    ...inRepository({ '.claude/memory/MEMORY.md': '- [Tax](tax.md) — when rates change\n', 'notes/tax.md': 'July.\n' }),
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- the kiln is sold\n' },
  },
  'a row with no note': {
    notes: { 'a.md': 'a\n' },
    index: '- [A](a.md)\n- [Gone](gone.md) — old\n',
    finds: ['MEMORY.md:2'],
    severity: 'error',
    safe: false,
  },
  'a note that is said to be still unwritten': {
    notes: { 'a.md': 'a\n' },
    index:
      '- [A](a.md)\n- [Cones](cones.md) — firing cones (create when needed)\n- `slips.md` — not written yet\n- [Tags](tags.md) — tags are created on demand\n',
    finds: ['MEMORY.md:4'],
  },
  'a stocktaking of files': {
    index: '- `slips.md` — MISSING\n- `cones.md` — EXISTS, and is whole\n- `lids.md` — missing lids\n',
    finds: ['MEMORY.md:3'],
  },
  'a column of slugs, and a name in a remark': {
    index:
      '| Decision | Slug |\n|---|---|\n| Gas | gas-kiln.md |\n\n| Topic | Note |\n|---|---|\n| Lids | lids.md |\n\nUpdated in May (task 1 — task-plan.md)\n',
    finds: ['MEMORY.md:7'],
  },
  'a pointer that may not exist': { index: '- `slips.md` (if created) has the ratios\n', finds: [] },
  'a section by its number': {
    notes: { 'a.md': 'See [this](b.md#2).\n\nSee [that](b.md#3).\n', 'b.md': '## 1. Slips\n\n## 2. Glazes\n' },
    finds: ['a.md:3'],
  },
  'the first word of a long heading': {
    notes: { 'a.md': 'See [this](b.md#slips).\n', 'b.md': '## Slips for the big bowls and the small jugs\n' },
    finds: ['a.md:1'],
    fixed: { 'a.md': 'See [this](b.md#slips-for-the-big-bowls-and-the-small-jugs).\n' },
  },
  'another separator is a safe retarget': {
    notes: { 'glaze_mix.md': 'x\n' },
    index: '- [G](glaze-mix.md)\n',
    finds: ['MEMORY.md:1'],
    safe: true,
    fixed: { 'MEMORY.md': '- [G](glaze_mix.md)\n' },
  },
  'a type prefix is a safe retarget': {
    notes: { 'feedback_tone.md': 'x\n' },
    index: '- [T](tone.md)\n',
    finds: ['MEMORY.md:1'],
    safe: true,
  },
  'a merely similar name is not': {
    notes: { 'firing-schedules.md': 'x\n' },
    index: '- [F](firing-schedule.md)\n',
    finds: ['MEMORY.md:1'],
    safe: false,
  },
  'two equal names are not': {
    notes: { 'a_b.md': 'x\n', 'A b.md': 'y\n' },
    index: '- [A](a-b.md)\n',
    finds: ['MEMORY.md:1'],
    safe: false,
  },
  'code and comments': inNote('`[a](no.md)`\n\n```\n[b](no.md)\n```\n\n<!-- [c](no.md) -->'),
  'encoded, bracketed and reference links': {
    notes: { 'two words.md': '# Top\n', 'b (1).md': 'b\n' },
    index: '- [A](two%20words.md#top)\n- [B][b]\n\n[b]: <b (1).md>\n',
    finds: [],
  },
  'a bracketed address keeps its brackets': {
    notes: { 'b_c d.md': 'b\n' },
    index: '- [B](<b-c d.md>)\n',
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- [B](<b_c d.md>)\n' },
  },
  'a target that git ignores': {
    repo: { '.gitignore': 'scratch/\n', '.claude/memory/MEMORY.md': 'See [it](scratch/).\n' },
    finds: [],
  },
  'in a store that git ignores': {
    repo: { '.gitignore': '.claude/\n', '.claude/memory/MEMORY.md': 'See [it](gone.md).\n' },
    setUp: (home) => Object.assign(home, { store: `${home.project}/.claude/memory` }),
    finds: ['MEMORY.md:1'],
  },
  'a dead definition': inNote('See [it][x].\n\n[x]: gone.md', [3]),
  'a missing anchor': inNote('## Cone & heat work\n\n[ok](#cone--heat-work) and\n[no](#cone-heat)', [4], {
    fixed: { 'a.md': '## Cone & heat work\n\n[ok](#cone--heat-work) and\n[no](#cone--heat-work)\n' },
  }),
  'a sample row in backticks': {
    notes: { 'a.md': 'a\n' },
    index: 'One line each: `- [Title](file.md) — hook`.\n\n- [A](a.md)\n',
    finds: [],
  },
  'a note that is yet to be written': {
    notes: { 'a.md': 'a\n' },
    index: '- [A](a.md)\n- `glazes.md` — recipes (to be created as needed)\n',
    finds: [],
  },
  'a log of another file': {
    notes: { 'a.md': 'a\n' },
    index: '- [A](a.md)\n- glazes.md updated 2026-03-09\n',
    finds: [],
  },
  'a bare pointer': {
    notes: { 'a.md': 'a\n' },
    index: '- see a.md\n- see gone.md\n- keep README.md short\n',
    finds: ['MEMORY.md:2'],
  },
  'a file that git renamed': inNote('See [it](docs/a.md).', [1], {
    renamed: { 'docs/a.md': 'guide/a.md' },
    safe: true,
    fixed: { 'a.md': 'See [it](guide/a.md).\n' },
  }),
  'a note that has a row is no target for a second': {
    notes: { 'project_glaze.md': 'x\n' },
    index: '- [Never thin the glaze](glaze.md)\n- [Stock](project_glaze.md)\n',
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- Never thin the glaze\n- [Stock](project_glaze.md)\n' },
  },
  'another type prefix is another note': {
    notes: { 'project_glaze.md': 'x\n' },
    index: '- [Glaze](feedback_glaze.md) — sieve it twice\n',
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- Glaze — sieve it twice\n' },
  },
  'a line that tells of the new name': {
    notes: { 'a.md': '[glaze-mix.md](glaze-mix.md) is called glaze_mix.md now.\n', 'glaze_mix.md': 'x\n' },
    finds: ['a.md:1'],
    safe: false,
  },
  'a label that repeats the name follows it': {
    notes: { 'glaze_mix.md': 'x\n' },
    index: '- [`glaze-mix.md`](glaze-mix.md)\n',
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- [`glaze_mix.md`](glaze_mix.md)\n' },
  },
  'a sentence that only points is removed': inNote('Wedge it twice. See [the notes](gone.md).', [1], {
    fixed: { 'a.md': 'Wedge it twice.\n' },
  }),
  'a sentence with a fact keeps it': inNote('Wedge it twice, as [the notes](gone.md) say.', [1], {
    fixed: { 'a.md': 'Wedge it twice, as the notes say.\n' },
  }),
  'a ban keeps its path': inNote('Never edit [it](docs/a.md).', [1], {
    renamed: { 'docs/a.md': 'guide/a.md' },
    safe: false,
  }),
  'a file name with a line break is not pasted': inNote('The steps are in [the guide](docs/a.md).', [1], {
    renamed: { 'docs/a.md': 'docs/a\n\nb.md' },
    fixed: { 'a.md': 'The steps are in the guide.\n' },
  }),
  'a link that climbs one folder too few': {
    ...inRepository({ 'docs/a.md': 'a\n', '.claude/memory/MEMORY.md': '- [Guide](../docs/a.md) — steps\n' }),
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- [Guide](../../docs/a.md) — steps\n' },
  },
  'the project’s file at that path goes before a note of that name': {
    ...inRepository({
      'docs/KILN.md': 'a\n',
      '.claude/memory/kiln.md': 'b\n',
      '.claude/memory/MEMORY.md': '- [Guide](../docs/KILN.md) — steps\n',
    }),
    finds: ['MEMORY.md:1'],
    fixed: { 'MEMORY.md': '- [Guide](../../docs/KILN.md) — steps\n' },
  },
  'a label that names the folder follows the move': {
    repo: { 'a.ts': '' },
    renamed: { 'lib/cone.ts': 'src/lib/cone.ts' },
    ...inNote('Cones are in [`lib/`](lib/cone.ts).', [1]),
    fixed: { 'a.md': 'Cones are in [`src/lib/`](src/lib/cone.ts).\n' },
  },
  'a label that gives the path without its way up follows the move': {
    repo: { 'a.ts': '' },
    renamed: { 'lib/cone.ts': 'src/lib/cone.ts' },
    ...inNote('Cones are in [`lib/cone.ts`](./lib/cone.ts).', [1]),
    fixed: { 'a.md': 'Cones are in [`src/lib/cone.ts`](./src/lib/cone.ts).\n' },
  },
  'a common name in another folder is only a guess': {
    notes: { 'kilns/a.md': 'Read [the steps](setup.md) first.\n', 'wheels/setup.md': 'Oil it.\n' },
    finds: ['kilns/a.md:1'],
    fixed: { 'kilns/a.md': 'the kiln is sold\n' },
  },
  'a dead folder is not kept as plain text': inNote('The readings are in [data/cones/](data/cones/).', [1], {
    fixed: { 'a.md': 'the kiln is sold\n' },
  }),
  'a link of a template is advice': {
    notes: { 'firing-template.md': 'Attach [the curve](curve.md).\n' },
    finds: ['firing-template.md:1'],
    severity: 'info',
  },
  'a dead path is not kept as plain text': {
    deleted: ['lib/cone.ts'],
    ...inNote('Cones are drawn by [`lib/cone.ts`](lib/cone.ts) each night.', [1]),
    fixed: { 'a.md': 'the kiln is sold\n' },
  },
  'a checkout beside the repository': {
    ...inRepository({ '.claude/memory/MEMORY.md': '- [Shop](../../../shop/README.md)\n' }),
    finds: [],
  },
  'a neighbouring repository, named from the top of the project': {
    ...inRepository({ '.claude/memory/MEMORY.md': 'Prices are set in [the shop](../shop/src/prices.ts).\n' }),
    finds: [],
  },
  'a note that was taken out of git on purpose': {
    ...inRepository({ '.claude/memory/MEMORY.md': '- [B](b.md)\n' }, (home) =>
      home.commit({ '.gitignore': '.claude/\n' }),
    ),
    finds: [],
  },
  'a note that was deleted by accident comes back first': {
    ...inRepository(WITH_NOTE, (home) => fs.rmSync(`${home.store}/tax.md`)),
    finds: ['MEMORY.md:1'],
    fixed: { 'tax.md': 'Rates change in July.\r\nAsk Zoë.\r\n' },
  },
  'in a log it is advice': {
    notes: { '2026-01-02.md': 'Wrote [it](gone.md) today.\n' },
    finds: ['2026-01-02.md:1'],
    severity: 'info',
  },
  'many on one line are one finding': inNote(times(30, (at) => `[a](g${at}.md)`).join(' '), [1], {
    message: /^30 links/,
    fixed: { 'a.md': `${times(30, () => 'a').join(' ')}\n` },
  }),
  'a link in Serena’s form': {
    repo: {
      '.serena/memories/core.md': 'Kilns: `mem:shop/kilns`, `mem:global/style`.\n\nGlaze: `mem:shop/glaze-mix`.\n',
      '.serena/memories/shop/kilns.md': 'k\n',
      '.serena/memories/shop/glaze_mix.md': 'g\n',
    },
    setUp: (home) => Object.assign(home, { store: `${home.project}/.serena/memories` }),
    finds: ['core.md:3'],
    fixed: { 'core.md': expect.stringContaining('`mem:shop/glaze_mix`') },
  },
  'a link in Cursor’s form, if the project had its target': {
    repo: { '.cursor/rules/a.mdc': 'Use [the cart](mdc:lib/cart.ts).\n\nWrite links as [name](mdc:src/name.ts).\n' },
    renamed: { 'lib/cart.ts': 'shop/cart.ts' },
    setUp: (home) => Object.assign(home, { store: `${home.project}/.cursor/rules` }),
    finds: ['a.mdc:1'],
    fixed: { 'a.mdc': expect.stringContaining('[the cart](mdc:shop/cart.ts)') },
  },
  'a target that is said to be on some machines only': inNote('See [the drafts](drafts/) — not committed.'),
  'in an instruction file': {
    repo: { 'docs/a.md': 'a\n' },
    rules:
      'Follow [the steps](docs/steps.md) closely.\n\n@docs/a.md\n\n@docs/gone.md\n\nAsk @odile about @types/node.\n',
    setUp: (home) => Object.assign(home, { store: home.project }),
    finds: ['CLAUDE.md:1', 'CLAUDE.md:5'],
    severity: 'warning',
  },
  'an address that starts with a digit': inNote('Ask <4417+kiln@example.invalid>, or [ring](tel:5550100).'),
  'an index that was committed with only a few of its notes': {
    repo: {
      '.claude/memory/MEMORY.md': times(6, (at) => `- [Firing](firing-${at}.md) — how it went\n`).join(''),
      '.claude/memory/firing-0.md': 'It went well.\n',
    },
    setUp: (home) => Object.assign(home, { store: `${home.project}/.claude/memory` }),
    finds: ['MEMORY.md:2'],
    message: /5 links to notes/,
  },
  'many links to one missing note of a repository': {
    repo: {
      '.claude/memory/MEMORY.md': times(5, (at) => `- [Firing](firings.md#day-${at}) — how it went\n`).join(''),
      '.claude/memory/glazes.md': 'Celadon.\n',
    },
    setUp: (home) => Object.assign(home, { store: `${home.project}/.claude/memory` }),
    finds: times(5, (at) => `MEMORY.md:${at + 1}`),
  },
  'an index that was copied without its notes': {
    index: times(5, (at) => `- [Firing](firing-${at}.md) — how it went\n`).join(''),
    finds: ['MEMORY.md:1'],
    message: /5 links to notes of which there is no trace/,
  },
  'the end of a Windows path is no pointer': { index: '- **Source**: `D:\\kiln\\docs\\cones.md`\n', finds: [] },
});

checkExample('broken-link');

test('a similar name is offered, but not first and never with another number', async () => {
  const notes = { 'firing-schedules.md': 'x\n', 'batch3_results.md': 'y\n' };
  const index = '- [F](firing-schedule.md) — when to fire\n- [B](batch11_results.md) — what cracked\n';
  const [similar, numbered] = await new Home({ notes, index }).findings('broken-link');
  expect(titlesOf(similar).indexOf('Point at firing-schedules.md')).toBeGreaterThan(0);
  expect(titlesOf(numbered).join()).not.toContain('batch3');
});

test('a note that a commit deleted can be restored', async () => {
  const home = new Home(inRepository(WITH_NOTE));
  home.git('rm', '-q', '.claude/memory/tax.md');
  home.commit();
  const [finding] = await home.findings('broken-link');
  expect(titlesOf(finding).slice(0, 2)).toEqual(['Keep the text, drop the link', 'Restore tax.md from git']);
  applyFix(home, finding, finding.fixes()[1]);
  expect(home.read('tax.md')).toBe(WITH_NOTE['.claude/memory/tax.md']);
});

test('one moved folder is one fix', async () => {
  const home = new Home({
    renamed: Object.fromEntries(times(3, (at) => [`plans/p${at}.md`, `docs/design/p${at}.md`])),
    notes: Object.fromEntries(times(3, (at) => [`n${at}.md`, `Step ${at} is in [the plan](plans/p${at}.md).\n`])),
  });
  const findings = await home.findings('broken-link');
  expect(findings.map(({ cause }) => cause)).toEqual(times(3, () => 'plans moved to docs/design'));
  const forAll = findings[0].fixes().find(({ title }) => /\ball\b/.test(title));
  applyFix(home, findings[0], forAll);
  expect(home.read('n2.md')).toBe('Step 2 is in [the plan](docs/design/p2.md).\n');
});

test('an import is not removed first while one other file has its name', async () => {
  const home = new Home({
    repo: { 'CLAUDE.md': 'Be brief.\n\n@old/glazes.md\n', 'notes/glazes.md': 'Quite another text.\n' },
    deleted: ['old/glazes.md'],
  });
  const [first, second] = (await home.findings('broken-link'))[0].fixes();
  expect([first.kind, second.title]).toEqual(['reword', 'Point at notes/glazes.md']);
});

test.each([
  ['cones.json', 'cones.old.json', false],
  ['cones.md', 'cones.old.md', true],
])('a link to %s that became %s: safe is %s', async (from, to, safe) => {
  const home = new Home({
    repo: { '.claude/memory/a.md': `See [the cones](../../etc/${from}).\n` },
    renamed: { [`etc/${from}`]: `etc/${to}` },
  });
  const [fix] = (await home.findings('broken-link'))[0].fixes();
  expect([fix.title, fix.safe]).toEqual([`Point at ../../etc/${to}`, safe]);
});

test('a common name in another folder is offered once', async () => {
  const notes = { 'a.md': 'Read [the steps](kilns/setup.md) first.\n', 'wheels/setup.md': 'Oil it.\n' };
  const [finding] = await new Home({ notes }).findings('broken-link');
  expect(
    finding
      .fixes()
      .filter(({ kind }) => kind === 'retarget')
      .map(({ title }) => title),
  ).toEqual(['Point at wheels/setup.md']);
});
