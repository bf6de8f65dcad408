import { expect } from 'vitest';
import { checkTable } from '../support/check-table.ts';
import { called, ran, TOKEN, times, typed } from '../support/home.ts';

const thrice = (make) => times(3, () => [make()]);
const SEED = 'make seed KILN=big';
const WISH = 'From now on always write temperatures in Celsius.';

checkTable('repeated-command', {
  'through cd, && and pipes': {
    sessions: [SEED, `cd /x && time ${SEED}`, `git pull && ${SEED} 2>&1 | tail -3`].map((command) => [ran(command)]),
    finds: ['commands.md'],
    safe: false,
    fixed: {
      'commands.md': expect.stringMatching(/^---\nname: Commands\n[\s\S]*- Often run: `make seed KILN=big`\n$/),
      'MEMORY.md': expect.stringContaining('(commands.md)'),
    },
  },
  'two sessions': { sessions: times(2, () => times(5, () => ran(SEED)).flat()), finds: [] },
  'looking around': { sessions: thrice(() => ran('git -C x status && ls -la | grep x')), finds: [] },
  failures: { sessions: thrice(() => ran(SEED, true)), finds: [] },
  'a credential': { sessions: thrice(() => ran('./ship --password hunter')), finds: [] },
  'one that is known': { rules: `Seed with \`${SEED}\`.\n`, sessions: thrice(() => ran(SEED)), finds: [] },
  forks: {
    sessions: ((records) => times(3, () => records))(
      ran(SEED).map((record, at) => ({ ...record, uuid: `same-${at}` })),
    ),
    finds: [],
  },
  'before the window': {
    sessions: thrice(() => ran(SEED).map((record) => ({ ...record, timestamp: '2026-06-01T12:00:00Z' }))),
    finds: [],
  },
});

checkTable('repeated-path', {
  'by any tool': {
    files: { '.config/pyro/rc': '' },
    sessions: [[ran('cat ~/.config/pyro/rc')], [ran('pyro --config=$HOME/.config/pyro/rc')]],
    setUp: (home) => home.session(called('Read', { file_path: `${home.path}/.config/pyro/rc` })),
    finds: ['files-outside-the-project.md'],
  },
  'in the project': { rules: 'x\n', sessions: thrice(() => ran('cat ~/dev/kiln/CLAUDE.md')), finds: [] },
});

checkTable('stated-preference', {
  'once is enough, and similar ones merge': {
    sessions: [[typed(WISH)], [typed('again: always write temperatures in celsius')]],
    finds: ['preferences.md'],
    message: /2 times in 2 sessions/,
  },
  'into the note that fits': {
    notes: { 'units.md': '---\ndescription: Temperatures in Celsius or not\n---\n- Weigh in grams.\n' },
    sessions: [[typed(WISH)]],
    finds: ['units.md'],
    fixed: { 'units.md': expect.stringMatching(/grams\.\n- Always write temperatures in Celsius\.\n$/) },
  },
  'typed mid-turn': {
    sessions: [[{ type: 'attachment', attachment: { type: 'queued_command', commandMode: 'prompt', prompt: WISH } }]],
    finds: ['preferences.md'],
  },
  'among damaged records': { sessions: [['{"type":"user","mes', 'null', typed(WISH), '{']], finds: ['preferences.md'] },
  'not typed': {
    sessions: [
      [
        typed(WISH, { isMeta: true }),
        typed(WISH, { isSidechain: true }),
        typed(`<system-reminder>${WISH}</system-reminder>`),
      ],
    ],
    finds: [],
  },
  'a quotation of two sentences': {
    sessions: [[typed('The manual has: "Keep it dry. Never open it hot." Do we?')]],
    finds: [],
  },
  'held in other words': {
    notes: { 'a.md': 'Temperatures are written in Celsius.\n' },
    sessions: [[typed(WISH)]],
    finds: [],
  },
  'the reverse of a memory': {
    notes: { 'a.md': 'Always squash commits before merging.\n' },
    sessions: [[typed('From now on never squash commits before merging.')]],
    finds: ['preferences.md'],
  },
  'already a rule': { rules: '- Write temperatures in Celsius.\n', sessions: [[typed(WISH)]], finds: [] },
  'a credential': { sessions: [[typed(`Always tag with ${TOKEN}.`)]], finds: [] },
});
