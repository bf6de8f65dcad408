import { checkExample, checkTable, inNote } from '../support/check-table.ts';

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
  'a document by its number': inNote('See [[ADR-7]] and [[rfc-0012]].', [], {
    repo: { 'docs/adr/0007-queues.md': 'x', 'docs/rfc-0012-shelves.md': 'y' },
  }),
  'another number': inNote('See [[ADR-8]].', [1], { repo: { 'docs/adr/0007-queues.md': 'x' } }),
  'a lone word is a tag': inNote('Cracks come from fast cooling. [[firing]] [[safety]]'),
  'synced text': inNote('<!-- Synced from the wiki -->\n\nSee [[shelf-plan]].'),
  'a guess is not first': {
    notes: { 'a.md': 'See [[shelf-plan]].\n', 'shelf-plans.md': 'x\n' },
    finds: ['a.md:1'],
    fixed: { 'a.md': 'See shelf-plan.\n' },
  },
});

checkExample('dangling-wikilink');
