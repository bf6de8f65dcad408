import { checkExample, checkTable, inNote } from '../support/check-table.ts';

const closing = (name) => `</${name}>`;
const becomes = (text) => ({ fixed: { 'a.md': `${text}\n` } });

checkTable('debris', {
  'tags on following lines are one': inNote(
    `Fire.\n${closing('content')}\n${closing('invoke')}`,
    [2],
    becomes('Fire.'),
  ),
  'a tag at the end of the last line': inNote(`Fire.${closing('parameter')}`, [1], becomes('Fire.')),
  'CRLF and trailing spaces': inNote(`Fire.\r\n${closing('content')}  \r\n\r\n[... rest unchanged ...] \r`, [2, 4]),
  'markup that opens and closes': inNote(`<content>\nFire.\n${closing('content')}`),
  'tags in code, or spoken of': inNote(`\`\`\`\n${closing('content')}\n\`\`\`\n\nRun it as kiln set <parameter>`),
  placeholders: inNote(
    'Fire.\n\n... rest of the file unchanged ...\n\n<!-- existing content here -->\n\n- (other entries remain the same)',
    [3, 5, 7],
  ),
  'a statement in the same words': inNote('The rest is unchanged.\n\nWe moved the kiln (the rest is unchanged).'),
  'a placeholder in an example': inNote('```js\n// ... rest unchanged\n```'),
  'a fence that is never closed': inNote(
    '```sh\nkiln on\n\nThen wait.',
    [1],
    becomes('```sh\nkiln on\n```\n\nThen wait.'),
  ),
  'code with an empty line in it': inNote(
    '```js\nlet a;\n\nfire(a);\n\n## Cooling',
    [1],
    becomes('```js\nlet a;\n\nfire(a);\n```\n\n## Cooling'),
  ),
  'a fence that was meant to close': inNote('Fire.\n```\n\nThen wait.', [2], {
    ...becomes('Fire.\n\nThen wait.'),
    severity: 'warning',
  }),
  'a fence that wrapped the whole text': inNote(
    '```markdown\n# Kiln\n\nThen wait.',
    [1],
    becomes('# Kiln\n\nThen wait.'),
  ),
  'a fence at the very end': inNote('Fire.\n```', [2], becomes('Fire.')),
  'an open fence that hides no prose': inNote('Fire.\n\n```sh\nkiln on', [3], { severity: 'info' }),
  'in an archive': { notes: { 'archive/a.md': 'Fire.\n</content>\n' }, finds: ['archive/a.md:2'], severity: 'info' },
  'a longer fence closes a shorter': inNote('```\nkiln on\n````'),
  'invisible characters': inNote('Fire.\nRun ki\u200bln\u{e0041}\u{e0042}.\n\ufeffWait.', [2], {
    message: /U\+200B, U\+E0041/,
    ...becomes('Fire.\nRun kiln.\nWait.'),
  }),
  'one that is shown between spaces': inNote('The label ends in \u200b and matches nothing.'),
  'one in a command': inNote('Run `\ufeffkiln on`.', [1]),
  'one that is quoted in a note about it': inNote('The log opens with a BOM.\n\nSo the key reads `\ufeffcone`.'),
  'those that emoji and scripts need': inNote(
    '👩\u200d🚒 🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f} می\u200cروم เตา\u200bเผา',
  ),
  'a missing fence further up is the fault, and the last one stays': inNote(
    '```\nkiln on\n\n## Cooling\n\n```\nkiln off\n```\n\nThen wait.',
    [1],
    { message: /ends only at line 6/, severity: 'warning' },
  ),
  'a block within a block': inNote('```md\nRun:\n```sh\nkiln on\n```\nDone.\n```\n\nThen wait.', [1], {
    message: /ends only at line 5/,
  }),
});

checkExample('debris');

checkTable('debris', {
  'an example of a call that a fence inside it cuts short': inNote(
    '```\n<content>\n```\nfire()\n```\nx\n```\nIt fires.</content>',
  ),
});

checkTable('debris', {
  'a template at the end is closed, and not unwrapped': inNote('# Kiln\n\nFill in:\n\n```md\n## Cone\n\n## Clay', [5], {
    severity: 'info',
    ...becomes('# Kiln\n\nFill in:\n\n```md\n## Cone\n\n## Clay\n```'),
  }),
  'a template with fences of its own is advice': inNote('```markdown\n# Kiln\n```sh\nfire\n```\nDone.\n```', [1], {
    severity: 'info',
  }),
});
