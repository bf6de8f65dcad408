import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { applyFix, checkExample, checkTable } from '../support/check-table.ts';
import { called, Home, ran, times, typed } from '../support/home.ts';

const dated = (text, day = '2026-06-01') => `---\nmodified: ${day}\n---\n${text}\n`;
const twice = (make) => times(2, () => [make()].flat());
const row = (text, command, isFound, more) => ({
  notes: { 'a.md': dated(text) },
  sessions: twice(() => ran(command)),
  finds: isFound ? [`a.md:${3 + text.split('\n').length}`] : [],
  ...more,
});
const BAN = 'Never run `make wipe`.';

checkExample('ignored-rule', (text) => row(text, 'git push --force'));

checkTable('ignored-rule', {
  'options in any order': row('Never run `git push --force`.', 'git add . && git push origin main --force', true),
  'options written apart': row('- **NEVER use `rm -rf`** — move things to the bin.', 'rm -f -r build', true),
  'one of several': row("Don't run `make wipe` or `make reset`, because the data is shared.", 'make reset', true),
  'a choice of tools': row('Use pnpm, not `npm`.', 'npm ci', true),
  'a name that is not set as code': row('Do not run gradle here.', 'gradle build', true),
  'under a lead-in': row('Rules:\n- Avoid `git stash`.', 'git stash pop', true),
  'a tool': row('Never use the WebFetch tool.', '', true, { sessions: twice(() => called('WebFetch', { url: 'x' })) }),
  'another option': row('Never run `git push --force`.', 'git push --force-with-lease', false),
  'a search for it': row(BAN, 'grep -r "make wipe" docs', false),
  'a dry run': row(BAN, 'make wipe --dry-run', false),
  'a keyword of a language': row("Don't use `test`; use `it`.", 'test -f x', false),
  'one session': row(BAN, '', false, { sessions: [[ran('make wipe'), ran('make wipe')]] }),
  'calls that were refused': row(BAN, '', false, { sessions: twice(() => ran('make wipe', true)) }),
  'sessions before the note': row(BAN, 'make wipe', false, { notes: { 'a.md': dated(BAN, '2026-06-13') } }),
  'the user asked for it': row(BAN, '', false, {
    sessions: twice(() => [typed('run make wipe'), ...ran('make wipe')]),
  }),
  ...Object.fromEntries(
    [
      'Never run `make wipe` without asking.',
      'Never run `make wipe` on Fridays.',
      'On Fridays, never run `make wipe`.',
      'Production: never run `make wipe`.',
      'While a firing is logged:\n- Never run `make wipe`.',
      '## Staging\nNever run `make wipe`.',
      'Never run `make wipe`. The exception is a fresh clone.',
      'The nightly job does not run `make wipe`.',
      "Don't forget to run `make wipe`.",
      '~~Never run `make wipe`.~~',
    ].map((text) => [text, row(text, 'make wipe', false)]),
  ),
});

test('it shows the deny rule and not the command line, and the fix makes the instruction file', async () => {
  const home = new Home(row(BAN, 'make wipe WORD=swordfish', true));
  const [finding] = await home.findings('ignored-rule');
  expect(finding.evidence.join('\n')).toContain('"Bash(make wipe *)"');
  expect(JSON.stringify(await home.report())).not.toContain('swordfish');
  applyFix(home, finding);
  expect(fs.readFileSync(path.join(home.project, 'CLAUDE.md'), 'utf8')).toBe(`- ${BAN}\n`);
});

test('a ban that is broken though the instructions hold it is not copied again', async () => {
  const home = new Home(row(BAN, 'make wipe', true, { rules: `${BAN}\n` }));
  fs.utimesSync(path.join(home.project, 'CLAUDE.md'), new Date('2026-06-05'), new Date('2026-06-05'));
  expect((await home.findings('ignored-rule')).map((finding) => finding.fixes())).toEqual([[]]);
});
