import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isPlainProse } from '../../src/checks/suggestions/credentials.ts';
import { applyFix, checkExample, checkTable } from '../support/check-table.ts';
import { Home, TOKEN, typed, write } from '../support/home.ts';

const WISH = 'From now on always write temperatures in Celsius.';

checkExample('stated-preference', (text) => ({ sessions: [[typed(text)]] }));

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

test.each([
  ['Never log tokens or passwords.', true],
  ['Always run `pytest -x -q` on python3.12, and pass -v to curl.', true],
  ["Don't use `any` in *.tsx; prefer useMemo (see docs/i18n.md)!", true],
  ['Always use the password swordfish on staging.', false],
  ['Always log in as ann with swordfish.', false],
  ['Always flush with `redis-cli -a swordfish`.', false],
  ['Always set DB=swordfish first.', false],
  ['Always unlock it with hunter2.', false],
  ['Always unlock it with blue-horse-42.', false],
  ['From now on send QzmKpXvLwRtb along.', false],
])('"%s" may be quoted: %s', (sentence, isPlain) => {
  expect(isPlainProse(sentence)).toBe(isPlain);
});

test.each([
  [{ 'AGENTS.md': '# Kiln\n' }, '# Kiln\n\n'],
  [{}, ''],
])('what was typed to Codex goes to AGENTS.md, given %j', async (files, before) => {
  const home = new Home({ repo: files });
  const record = (type, payload) => `${JSON.stringify({ timestamp: '2026-06-13T12:00:00Z', type, payload })}\n`;
  write(home.path, {
    '.codex/sessions/2026/06/13/rollout-2026-06-13T12-00-00-a.jsonl':
      record('session_meta', { id: 'a', cwd: home.project }) +
      record('event_msg', { type: 'user_message', message: WISH }),
  });
  applyFix(home, (await home.findings('stated-preference'))[0]);
  expect(fs.readFileSync(path.join(home.project, 'AGENTS.md'), 'utf8')).toBe(
    `${before}- Always write temperatures in Celsius.\n`,
  );
  expect(await home.findings('stated-preference')).toEqual([]);
});
