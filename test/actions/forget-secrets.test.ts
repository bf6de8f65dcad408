import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Home, snapshot, TOKEN } from '../support/home.ts';

const NOTE = `See [it](a-b.md).\n\nTag with ${TOKEN}.\n`;

async function redactedHoursAgo(hours) {
  const home = new Home({ notes: { 'a_b.md': 'x\n', 'n.md': NOTE } });
  await home.run('fix', '--yes');
  await home.run('fix', '--id', (await home.findings('secret'))[0].id, '--yes');
  const journal = path.join(home.env.stateDir, 'journal');
  const time = new Date(Date.now() - hours * 3_600_000);
  for (const name of fs.readdirSync(journal)) fs.utimesSync(path.join(journal, name), time, time);
  return home;
}

const holdsToken = (home) =>
  Object.values(snapshot(home.env.stateDir))
    .flatMap((text) => [
      text,
      ...(text.match(/[\w+/]{24,}/g) ?? []).map((run) => Buffer.from(run, 'base64').toString()),
    ])
    .some((text) => text.includes(TOKEN));

test('a redaction can be undone within a day', async () => {
  const home = await redactedHoursAgo(23);
  await home.run('check');
  expect(holdsToken(home)).toBe(true);
  await home.run('undo');
  expect(home.read('n.md')).toContain(TOKEN);
});

test('after a day any run takes the secret out of every record, and earlier changes can still be undone', async () => {
  const home = await redactedHoursAgo(25);
  await home.run('check');
  expect(holdsToken(home)).toBe(false);
  expect(await home.run('undo', '2')).toMatchObject({ status: 1, stderr: expect.stringContaining('one day only') });
  await home.run('undo');
  expect(home.read('n.md')).toBe(NOTE.replace(TOKEN, 'REDACTED'));
});
