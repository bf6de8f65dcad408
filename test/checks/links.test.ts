import { checkTable, inNote } from '../support/check-table.ts';

checkTable('broken-link', {
  'a row with no note': {
    notes: { 'a.md': 'a\n' },
    index: '- [A](a.md)\n- [Gone](gone.md) — old\n',
    finds: ['MEMORY.md:2'],
    severity: 'error',
    safe: false,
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
    fixed: { 'MEMORY.md': '- [F](firing-schedules.md)\n' },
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
  'a missing anchor': inNote('## Cone & heat\n\n[ok](#cone--heat) and\n[no](#cone-heats)', [4], {
    fixed: { 'a.md': '## Cone & heat\n\n[ok](#cone--heat) and\n[no](#cone--heat)\n' },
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
});

checkTable('dangling-wikilink', {
  'every spelling': {
    notes: {
      'project_kiln_log.md': '---\nname: firings\nkey: src/kiln.js:1\n---\nx\n',
      'a.md':
        '[[firings]] [[src/kiln.js:1]] [[kiln-log]] [[Project Kiln Log|log]] [[kiln_log]](a remark) [[:alpha:]]\n',
    },
    finds: [],
  },
  'a name that is nowhere': inNote('See [[unwritten]].', [1], {
    severity: 'info',
    fixed: { 'a.md': 'See unwritten.\n' },
  }),
  'a web link, TOML and C++': inNote('[[RFC 1]](https://example.invalid), a [[bin]] table, and [[nodiscard]].'),
  'a skill of the project': inNote('Use [[release]].', [], { repo: { '.claude/skills/release/SKILL.md': 'x' } }),
});

checkTable('orphan', {
  'a note that nothing names': {
    notes: { 'a.md': 'a\n', 'lost.md': '---\nname: Clay\ndescription: Where clay is bought\n---\nx\n' },
    index: '* [A](a.md): first\n',
    finds: ['lost.md'],
    safe: false,
    fixed: { 'MEMORY.md': '* [A](a.md): first\n* [Clay](lost.md): Where clay is bought\n' },
  },
  'named bare, by stem, by glob or through a sub-index': {
    notes: { 'a.md': '[d](d/e.md)\n', 'b_c.md': 'b\n', 'run-1.md': 'r\n', 'd/e.md': 'e\n' },
    index: '- a.md\n- `b_c`\n- `run-*.md`\n',
    finds: [],
  },
  'a row in a comment names nothing': {
    notes: { 'old_b.md': 'b\n' },
    index: 'Nothing.\n\n<!-- - [B](old_b.md) -->\n',
    finds: ['old_b.md'],
  },
  'READMEs, archives and logs': {
    notes: { 'README.md': 'r\n', 'archive/a.md': 'a\n', '2026-01-02.md': 'd\n' },
    index: 'Nothing.\n',
    finds: [],
  },
  'a store with no index': { notes: { 'a.md': 'a\n' }, index: null, finds: [] },
});

checkTable('outside-link', {
  'out of store and project': {
    files: { 'other/n.md': 'n\n' },
    index: '- [N](~/other/n.md)\n',
    finds: ['MEMORY.md:1'],
  },
  'into the project': { repo: { 'n.md': 'n\n' }, index: '- [N](~/dev/kiln/n.md)\n', finds: [] },
});
