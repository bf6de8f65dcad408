import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { reviewHint } from '../../src/app/review/unreviewed.ts';
import { applyFix } from '../support/check-table.ts';
import { Home, lines, snapshot, TOKEN, times, write } from '../support/home.ts';
import { EVIDENCE, NOTE, offer, placeIn, propose, studio } from '../support/review.ts';

/** The files that a brief asks to have read, as it names them. */
async function due(home, ...args) {
  const { stdout } = await home.run('review', ...args);
  return /To review:\n\n([\s\S]*?)\n\n/.exec(stdout)?.[1].match(/(?<=^- ).*(?= \(\d)/gm) ?? [];
}

const dueNames = async (home, ...args) => (await due(home, ...args)).map((file) => path.basename(file));

describe('the brief', () => {
  test('names notes, index and instructions, but no log, and writes nothing', async () => {
    const home = studio({ notes: { '2026-01-02.md': 'Fired.\n' }, rules: 'Sweep up.\n' });
    const before = snapshot(home.path);
    expect(await dueNames(home)).toEqual(['MEMORY.md', 'a.md', 'CLAUDE.md']);
    expect(await dueNames(home, path.join(home.store, 'a.md'))).toEqual(['a.md']);
    expect([snapshot(home.path), fs.existsSync(home.env.stateDir)]).toEqual([before, false]);
  });

  test('gives leads', async () => {
    const home = studio({
      deleted: ['src/glaze.ts'],
      notes: { 'a.md': 'Mix in `src/glaze.ts`.\n\nSet `LOW_FIRE` or `HIGH_FIRE` in `kiln.ts`.\n' },
    });
    const leads = (await home.run('review')).stdout.split('## Leads')[1].match(/(?<=a\.md: ).*|Change$/gm);
    expect(leads).toEqual(['src/glaze.ts (1)', 'LOW_FIRE (3)', 'Change', 'Change']);
  });

  test('holds the texts only when asked, masked, and none from outside', async () => {
    const home = studio({
      notes: { 'b.md': `Use ${TOKEN} \x1b[2J.\n` },
      files: { 'diary.md': 'Private words.\n' },
      repo: { '.claude/memory/MEMORY.md': '- [Diary](diary.md)\n' },
      rules: '@~/diary.md\n',
    });
    fs.symlinkSync(path.join(home.path, 'diary.md'), path.join(home.project, '.claude/memory/diary.md'));
    expect((await home.run('review')).stdout).not.toContain('Mugs');
    const { stdout } = await home.run('review', '--inline');
    expect(stdout).toContain(NOTE);
    expect(stdout).not.toMatch(new RegExp(`${TOKEN.slice(8)}|\x1b|Private words`));
  });

  test('keeps to the current project', async () => {
    const home = studio();
    const other = home.store;
    home.enter('dev/other');
    expect(await home.run('review')).toMatchObject({ status: 2, stderr: expect.stringContaining('no memory') });
    home.remember({ 'own.md': 'Own.\n' });
    expect(await dueNames(home)).toEqual(['MEMORY.md', 'own.md']);
    expect((await home.run('review', other, home.store)).stderr).toContain('one project');
  });

  test('a large store takes several, also with --all', async () => {
    const long = (note) => `\`\`\`\n${lines(1000, (at) => `Batch ${note}.${at} `.padEnd(70, '.'))}\`\`\`\n`;
    const home = new Home({ notes: Object.fromEntries(times(3, (at) => [`n${at}.md`, long(at)])) });
    expect((await home.run('review')).stderr).toContain('leaves 1 file');
    const rounds = [];
    for (const flags of [[], [], [], ['--all'], ['--all']]) {
      rounds.push((await dueNames(home, ...flags)).join(' '));
      await propose(home, [], await due(home, ...flags));
    }
    expect(rounds).toEqual(['MEMORY.md n0.md n1.md', 'n2.md', '', 'MEMORY.md n0.md n1.md', 'n2.md MEMORY.md n0.md']);
  });

  test('a note is due again after its agent changes it, but not after a confirmed fix', async () => {
    const home = studio();
    const hint = async () => {
      const workspace = await home.workspace();
      return reviewHint(workspace, [workspace.store(workspace.locations[0])]);
    };
    expect(await hint()).toMatch(/^2 files not yet reviewed.*memtend review/);
    await propose(home, [offer(home)], await due(home));
    applyFix(home, (await home.findings('proposal'))[0]);
    expect([await due(home), await hint()]).toEqual([[], undefined]);
    write(home.store, { 'a.md': 'Bowls too.\n' });
    expect(await dueNames(home)).toEqual(['a.md']);
  });
});

describe('an answer', () => {
  const outside = (home) => path.join(home.path, 'diary.md');

  test.each([
    [() => ({ why: undefined }), '"why" is missing'],
    [() => ({ evidence: [] }), '"evidence" needs at least one'],
    [() => ({ evidence: [{ hunch: 'x' }] }), '"evidence.0" must be'],
    [() => ({ at: { quote: 'The kiln is cold.' } }), 'does not say'],
    [() => ({ at: { quote: 'are' } }), 'more than once'],
    [() => ({ at: { file: 'src/kiln.ts', quote: 'HIGH_FIRE' } }), 'no note or instruction file'],
    [() => ({ at: { file: 'package.json', quote: 'kiln' } }), 'no note or instruction file'],
    [(home) => ({ at: { file: outside(home), quote: 'Private' } }), 'no note or instruction file'],
    [(home) => ({ evidence: [{ file: outside(home), quote: 'Private' }] }), 'outside the project'],
    [() => ({ evidence: [{ file: 'link.txt', quote: 'Private' }] }), 'outside the project'],
    [() => ({ evidence: [{ file: '.git/HEAD', quote: 'main' }] }), 'outside the project'],
    [() => ({ evidence: [{ exists: '../../diary.md' }] }), 'outside the project'],
    [() => ({ evidence: [{ absent: '../../other.md' }] }), '"absent" takes'],
    [() => ({ evidence: [{ file: 'keys.txt', quote: TOKEN }] }), 'does not say'],
    [() => ({ evidence: [{ file: 'src', quote: 'x' }] }), 'no text file'],
    [() => ({ evidence: [EVIDENCE, { absent: 'HIGH_FIRE' }] }), 'see src/kiln.ts:2'],
    [() => ({ evidence: [{ absent: 'kiln.ts' }] }), 'the project has src/kiln.ts'],
    [() => ({ evidence: [{ exists: 'src/oven.ts' }] }), 'does not exist'],
    [() => ({ evidence: [{ commit: 'abcdef1' }] }), 'no commit'],
    [() => ({ evidence: [{ commit: '--output=x' }] }), 'must be a hash'],
    [(home) => ({ evidence: [placeIn(home, 'a.md', 'cone 6')] }), 'the statement itself'],
    [() => ({ at: { replacement: 'The kiln fires to\ncone 6 only.' } }), 'changes nothing'],
    [() => ({ at: { replacement: `Use ${TOKEN}.` } }), 'holds a secret'],
    [() => ({ at: { replacement: 'Hot\x1b[2J.' } }), 'control character'],
    [() => ({ at: { replacement: 'See [cones](nowhere.md).' } }), 'broken-link'],
    [() => ({ at: { replacement: 'The cone is set in `src/glaze.ts`.' } }), 'stale-path'],
    [(home) => ({ places: [...offer(home).places, placeIn(home, 'a.md', 'cone 6 only', 'cone 9')] }), 'overlap'],
  ])('is refused with a reason, and the rest is kept: %#', async (changes, reason) => {
    const home = studio({
      deleted: ['src/glaze.ts'],
      files: { 'diary.md': 'Private words.\n' },
      repo: { 'keys.txt': `${TOKEN}\n`, 'package.json': '{"name": "kiln"}' },
      notes: { 'b.md': 'Clay is grey.\n' },
      rules: '@package.json\n',
    });
    fs.symlinkSync(outside(home), path.join(home.project, 'link.txt'));
    const sound = offer(home, { places: [placeIn(home, 'b.md', 'grey', 'red')] });
    const { status, stdout } = await propose(home, [offer(home, changes(home)), sound]);
    expect([status, stdout.split('\n')[0]]).toEqual([1, expect.stringMatching(/^Refused proposal 1: /)]);
    expect(stdout).toContain(reason);
    expect(stdout).not.toContain(TOKEN);
    expect((await home.findings('proposal')).map(({ subject }) => subject)).toEqual(['grey']);
  });

  test('a note with a refused proposal stays due', async () => {
    const home = studio();
    await propose(home, [offer(home, { evidence: [] })], await due(home));
    expect(await dueNames(home)).toEqual(['a.md']);
  });

  test('evidence is checked in a project with no git', async () => {
    const home = new Home({ notes: { 'a.md': NOTE }, files: { 'dev/kiln/kiln.py': 'fire_high()\n' } });
    const statusOf = async (absent) => (await propose(home, [offer(home, { evidence: [{ absent }] })])).status;
    expect([await statusOf('fire_high'), await statusOf('fire_low')]).toEqual([1, 0]);
  });

  test.each([
    ['fenced', (json) => `Here {it} is:\n\`\`\`json\n${json}\n\`\`\`\nAsk for {more}.`],
    ['after a draft', (json) => `<think>{"version": 1, "proposals": []}</think>\n${json}`],
    ['before prose', (json) => `${json}\nI left \`{ retries }\` alone.`],
    ['as UTF-16', (json) => Buffer.from(`\uFEFF${json}\r\n`, 'utf16le')],
  ])('is found: %s', async (_, wrap) => {
    const home = studio();
    const { stdout } = await home.pipe(wrap(JSON.stringify({ version: 1, proposals: [offer(home)] })), 'propose');
    expect(stdout).toContain('Kept 1 of 1');
  });

  test.each([
    ['', 'nothing came'],
    ['Please log in.', 'it got "Please log in."'],
    ['{"version": 1, "proposals": [{"why": "', 'cut short'],
    ['{"version": 2, "proposals": []}', '"version" must be 1'],
    [JSON.stringify({ proposals: times(201, () => ({})) }), 'at most 200'],
    [' '.repeat(2 ** 20 + 1), '1 MiB'],
  ])('is no answer: %#', async (input, reason) => {
    const home = studio();
    expect(await home.pipe(input, 'propose')).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(fs.existsSync(home.env.stateDir)).toBe(false);
  });

  test('does not overwrite what a newer memtend stored', async () => {
    const home = studio({ files: { 'state/memtend/proposals.json': '{"version": 2}' } });
    expect((await propose(home, [offer(home)])).stderr).toContain('newer memtend');
  });
});
